// The cells at one moment. A board is a value: copies share their cells until one of them is changed.
//
// For What if?, a board carries a twin: the same moment as it would have been without one flipped cell. So whatever
// keeps boards, such as undo and rewind, keeps both futures. An edit leaves the twin behind.
#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "base/geometry.h"
#include "engine/analysis/figure.h"
#include "engine/formats/pattern_file.h"

namespace vivarium::exhibit {

// A window of a board, as Universe::read and read_states give it.
struct CellWindow {
  life::BlockArea window;
  std::vector<std::uint8_t> shares;
  std::vector<std::uint8_t> twin_shares;  // empty without a twin
  // These are empty under a rule of two states.
  std::vector<life::State> states;
  std::vector<life::State> twin_states;
  std::vector<base::Color> colors;  // of each state

  bool is_hexagonal = false;

  base::Color color_at(std::size_t index, base::Color otherwise) const {
    return states.empty() ? otherwise : colors.at(states[index]);
  }
};

struct StateCell {
  life::Cell at;
  life::State state = life::live;

  bool operator==(const StateCell&) const = default;
};

class Board {
 public:
  Board(life::Surface surface, life::Rule rule, life::Generation generation, std::unique_ptr<life::Universe> cells);

  bool is_endless() const { return surface_.is_endless(); }
  life::Surface surface() const { return surface_; }
  const life::Rule& rule() const { return rule_; }
  life::Generation generation() const { return generation_; }
  life::Population population() const { return population_; }
  // Marks too, which the population leaves out.
  life::Population occupied() const { return occupied_; }
  // Around the twin's cells too.
  life::Box bounds() const;
  bool has_life() const { return occupied_ > 0 || (twin_ && twin_->occupied_ > 0); }
  std::size_t bytes() const { return cells_->bytes() + (twin_ ? twin_->bytes() : 0); }
  const life::Universe& cells() const { return *cells_; }
  analysis::Moment moment() const { return {*cells_, surface_, rule_, generation_}; }
  life::State state_at(life::Cell cell) const { return life::state_at(*cells_, cell); }
  bool is_alive(life::Cell cell) const { return rule_.is_alive(state_at(cell)); }
  CellWindow read(life::BlockArea window) const;
  // Of `cells`, in blocks that are large enough to make it small.
  CellWindow thumbnail(life::Box cells, life::Coord most_blocks = 46) const;
  bool shares_cells_with(const Board& other) const { return cells_ == other.cells_; }
  // RLE, or macrocell for a large pattern.
  formats::Format best_format() const;
  // Where cells can be put.
  life::Box room() const { return intersection(surface_.box(), life::allowed_box); }

  // Whether set() would change anything.
  bool differs(life::Cell cell, life::State state) const { return room().contains(cell) && state_at(cell) != state; }
  void set(life::Cell cell, life::State state);
  // Of two in one place, the later counts.
  void set(std::span<const StateCell> cells);
  // `give_runs` hands them over a few at a time. What lies beyond room() is left out.
  using RunSource = std::function<void(const std::function<void(std::span<const life::Run>)>& use)>;
  void set(const RunSource& give_runs, bool alive);

  const Board* twin() const { return twin_.get(); }
  // The cells that differ between the two.
  life::Population difference() const { return difference_; }
  void set_twin(Board twin);
  void drop_twin() { twin_.reset(); }
  // With that cell flipped to `state`, or to empty if it has that, and with what it was as its twin. If it has a twin
  // already, it starts from that.
  Board forked(life::Cell cell, life::State state = life::live) const;

  // These three give a board with no twin.
  Board advanced(life::Generation generations) const;
  // The same cells on another surface, less those that do not fit.
  Board moved_to(life::Surface surface) const;
  // It gets a grid if the rule needs one, and throws if its cells are too far apart for that.
  Board under(const life::Rule& rule) const;

 private:
  void count();
  life::Universe& own_cells();

  life::Surface surface_;
  life::Rule rule_;
  life::Generation generation_;
  std::shared_ptr<life::Universe> cells_;
  life::Population population_ = 0;
  life::Population occupied_ = 0;
  std::shared_ptr<const Board> twin_;
  life::Population difference_ = 0;
  mutable std::optional<life::Box> bounds_;  // found again on demand, so that a long erasure scans only once
};

}  // namespace vivarium::exhibit
