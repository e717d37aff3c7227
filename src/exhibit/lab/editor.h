// What a visitor changes cells with: the tool in hand, its strokes, the stamp and the selection.
#pragma once

#include <map>

#include "exhibit/lab/pencil.h"
#include "exhibit/lab/selection.h"
#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

enum class Tool : std::uint8_t { draw, erase, move, stamp, select, why, what_if };

inline std::string_view name(Tool tool) {
  constexpr std::array names{"draw", "erase", "move", "stamp", "select", "why", "whatif"};
  return names.at(static_cast<std::size_t>(tool));
}

// Where the Why? tool points.
struct Lens {
  life::Cell cell;
  bool by_touch = false;

  bool operator==(const Lens&) const = default;
};

class Editor {
 public:
  Editor(Simulation& simulation, Changes& changes, Tasks& tasks, Notices& notices);
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;

  Tool tool() const { return tool_; }
  void set_tool(Tool tool);
  // The state that Draw and What if? give a cell. Each rule begins with its own.
  life::State pen() const { return pen_rule_ == board().rule() ? pen_ : board().rule().traits().pen; }
  void set_pen(life::State state);
  // Drops the selection, or puts away a comparison or a tool. Gives whether there was anything to let go of.
  bool let_go();

  // Strokes with the present tool, one for each pointer. Cells out of sight are left alone.
  // One that begins inside the selection drags it, unless it `selects_anew`.
  void begin_stroke(int pointer, life::Cell cell, bool selects_anew = false);
  void extend_stroke(int pointer, life::Cell cell);
  void end_stroke(int pointer);
  // Those under way end, and leave no trace.
  void take_back_strokes();
  std::size_t stroke_count() const { return strokes_.size(); }
  bool is_stroking(int pointer) const { return strokes_.contains(pointer); }
  std::optional<life::Cell> stroke_end() const;

  const std::optional<Stamp>& stamp() const { return stamp_; }
  // Whether it has not been put down as it is now.
  bool stamp_is_new() const { return stamp_is_new_; }
  // Also changes to the Stamp tool.
  void take_up(Stamp stamp);
  // These three change the stamp if that is the tool in hand, and otherwise the selected cells.
  void reorient(void (Stamp::*change)());
  void advance();
  void retreat();
  // How far the selection has been dragged. Its cells move when it is let go of.
  life::Cell dragged() const;

  Selection selection;
  std::optional<Lens> lens;

 private:
  // A stroke only ever sets cells one way, so it cannot undo itself. A click toggles all the same: a pencil that is
  // pressed on a cell of its own state and lifted without leaving it takes that cell away.
  struct Stroke {
    life::Cell at;
    bool paints = true;
    bool removes_on_release = false;
    life::Cell start;    // a selection reaches from here
    bool drags = false;  // the selection
    bool has_moved = false;
  };

  struct Before {
    int run_id = 0;
    bool was_running = false;
    life::Box selection;
  };

  const Board& board() const { return simulation_.board(); }

  void drop_strokes();
  void paint(life::Cell cell, bool alive);
  void step_stamp(void (Stamp::*step)(const life::Rule&, MemoryBudget), double cost);
  void put_stamp(life::Cell at);
  void warn_of_other_rule();
  void what_if(life::Cell cell);

  Simulation& simulation_;
  Changes& changes_;
  Tasks& tasks_;
  Notices& notices_;
  Tool tool_ = Tool::draw;
  life::State pen_ = life::live;
  life::Rule pen_rule_;
  std::map<int, Stroke> strokes_;
  Before before_strokes_;
  Pencil pencil_;
  std::optional<Stamp> stamp_;
  bool stamp_is_new_ = false;
};

}  // namespace vivarium::exhibit
