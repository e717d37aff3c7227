// The view's memory of the cells in sight: how old they are, what they left behind, and how far each has eased.
// No engine knows any of this.
#pragma once

#include "base/input.h"
#include "exhibit/board/board.h"
#include "exhibit/view/flash_guard.h"

namespace vivarium::exhibit {

class Afterglow {
 public:
  // For a run of so many generations a second, which is 0 for a pause.
  static base::Seconds ease_at(double rate);

  life::BlockArea window() const { return window_; }
  bool at_rest() const { return at_rest_ && (!guard_ || guard_->at_rest()); }

  // Whether its looks are the colors of states. Two futures are compared without those.
  bool is_colored() const { return is_colored_; }

  // In place of the usual ones: one for each state, or under a rule of two the grown cell's and the newborn's.
  void set_colors(std::vector<base::Color> colors) { colors_ = std::move(colors); }
  const std::vector<base::Color>& colors() const { return colors_; }

  // Looks through another window. Cells that stay in sight keep their looks, and the others come in settled.
  void move_to(const CellWindow& reading);

  // These take a reading of the present window. With a twin, they show which future each cell is in, and not its age.
  // Time has passed: the newborn are young, the living age, and the dead leave a trail.
  void show_step(const CellWindow& reading);
  // Cells were set by hand: they come in full-grown, and go without a trail. Any part of the window will do.
  void show_edit(const CellWindow& part);
  // Another board: nothing of the old one stays.
  void show_new(const CellWindow& reading);

  // These are shown as ghosts, whatever the board has there, until the next call. They appear at once.
  void hold(std::vector<life::Cell> cells);
  // Whether its ghosts are held cells, and not those of another future.
  bool is_for_fingers() const { return is_for_fingers_; }

  // A tick's worth, for a board that stands still: whoever counts its cells should see only the living.
  void fade_trails();
  bool has_trails() const { return has_trails_; }

  // Moves every look toward its goal, at a pace that goes from nothing to full in `ease`. Without
  // `guarded`, nothing is done against flashing.
  void tick(base::Seconds ease, const std::optional<ViewingConditions>& guarded = {});
  // Between the last tick's looks (0) and this one's (1).
  std::vector<base::CellLook> looks(float between) const;
  // Whether any of these cells is shown alive. Far out, any of their blocks.
  bool shows_any(life::Box cells) const;
  bool would_flash() const { return guard_ && guard_->steps_in(); }
  float brightness() const { return guard_ ? guard_->brightness() : 1; }

 private:
  base::CellLook settled_look(const CellWindow& reading, std::size_t index) const;
  base::CellLook held_look(std::uint8_t presence) const;
  void take_coloring_of(const CellWindow& reading);
  void show_comparison(const CellWindow& reading);
  void appear(std::size_t index);
  void ease_looks(base::Seconds ease);
  std::vector<std::size_t> held_indices() const;

  life::BlockArea window_;
  std::vector<base::CellLook> goal_;
  std::vector<base::CellLook> now_;
  std::vector<base::CellLook> before_;
  std::vector<life::Cell> held_;
  std::vector<base::Color> colors_;
  bool is_colored_ = false;
  bool is_for_fingers_ = false;
  bool at_rest_ = true;
  bool has_trails_ = false;
  std::unique_ptr<FlashGuard> guard_;
  std::vector<base::CellLook> last_guarded_;  // the looks of the last tick, if a held cell has appeared since
};

}  // namespace vivarium::exhibit
