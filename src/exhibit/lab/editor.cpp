#include "exhibit/lab/editor.h"

#include <utility>

#include "exhibit/board/line.h"

namespace vivarium::exhibit {
namespace {

constexpr double least_drawing_pitch = 1.0 / 16;  // further out, one stroke could be millions of cells

}  // namespace

Editor::Editor(Simulation& simulation, Changes& changes, Tasks& tasks, Notices& notices)
    : selection(simulation, changes, notices),
      simulation_(simulation),
      changes_(changes),
      tasks_(tasks),
      notices_(notices),
      pencil_(simulation, changes, tasks) {
  changes.on_change = [this](bool is_other_board) {
    drop_strokes();
    pencil_.drop();
    if (is_other_board) selection.set({});
    selection.follow_history();
  };
}

void Editor::drop_strokes() {
  strokes_.clear();
  simulation_.holds_camera = false;
}

void Editor::set_tool(Tool tool) {
  tool_ = tool;
  drop_strokes();
  lens.reset();
  if (tool != Tool::select && tool != Tool::move) selection.set({});
}

void Editor::set_pen(life::State state) {
  pen_ = state < board().rule().states() ? state : life::live;
  pen_rule_ = board().rule();
}

bool Editor::let_go() {
  if (!selection.box().empty()) {
    selection.set({});
  } else if (board().twin() != nullptr && tool_ != Tool::stamp) {
    changes_.make({&Document::drop_twin});
  } else if (tool_ == Tool::stamp || tool_ == Tool::why || tool_ == Tool::what_if) {
    set_tool(Tool::draw);
  } else {
    return false;
  }
  return true;
}

void Editor::paint(life::Cell cell, bool alive) {
  const Camera& camera = simulation_.camera;
  if (camera.view().pitch < least_drawing_pitch || !intersection(camera.in_sight(), board().room()).contains(cell))
    return;
  pencil_.set(cell, alive ? pen() : life::dead);
}

void Editor::begin_stroke(int pointer, life::Cell cell, bool selects_anew) {
  if (strokes_.empty() && !tasks_.is_editing()) {  // strokes that overlap in time are one step
    pencil_.begin_step();
    before_strokes_ = {simulation_.document().run_id(), simulation_.running(), selection.box()};
  }
  const bool paints = tool_ == Tool::draw;
  const bool drags = tool_ == Tool::select && !selects_anew && selection.box().contains(cell);
  strokes_[pointer] = {cell, paints, paints && board().state_at(cell) == pen(), cell, drags};
  simulation_.holds_camera = true;
  if (tool_ == Tool::select && !drags) selection.set({});
  if (tool_ == Tool::draw || tool_ == Tool::erase) paint(cell, paints);
}

void Editor::extend_stroke(int pointer, life::Cell cell) {
  const auto found = strokes_.find(pointer);
  if (found == strokes_.end() || found->second.at == cell) return;
  Stroke& stroke = found->second;
  if (tool_ == Tool::select && !stroke.drags) {
    selection.set(life::hull({stroke.start.x, stroke.start.y, 1, 1}, {cell.x, cell.y, 1, 1}));
  } else if ((tool_ == Tool::draw || tool_ == Tool::erase) && simulation_.camera.view().pitch >= least_drawing_pitch) {
    for (const life::Cell crossed : line(stroke.at, cell)) paint(crossed, stroke.paints);
  }
  stroke = {cell, stroke.paints, false, stroke.start, stroke.drags, true};
}

life::Cell Editor::dragged() const {
  const auto drag = std::ranges::find_if(strokes_, [](const auto& entry) { return entry.second.drags; });
  return drag == strokes_.end() ? life::Cell{} : drag->second.at - drag->second.start;
}

void Editor::end_stroke(int pointer) {
  const auto stroke = strokes_.extract(pointer);
  if (!stroke) return;
  simulation_.holds_camera = !strokes_.empty();
  if (stroke.mapped().removes_on_release) paint(stroke.mapped().at, false);
  if (tasks_.is_editing() || !simulation_.camera.in_sight().contains(stroke.mapped().at)) return;
  if (stroke.mapped().drags && !stroke.mapped().has_moved) selection.set({});
  if (stroke.mapped().drags && !selection.box().empty()) selection.move(stroke.mapped().at - stroke.mapped().start);
  if (tool_ == Tool::stamp) put_stamp(stroke.mapped().at);
  if (tool_ == Tool::what_if) what_if(stroke.mapped().at);
}

void Editor::take_back_strokes() {
  const Before before = before_strokes_;
  drop_strokes();
  if (simulation_.document().run_id() != before.run_id || tasks_.is_editing()) changes_.take_back(before.run_id);
  if (selection.box() != before.selection) selection.set(before.selection);
  if (before.was_running) simulation_.start();
}

std::optional<life::Cell> Editor::stroke_end() const {
  return strokes_.empty() ? std::nullopt : std::optional(strokes_.begin()->second.at);
}

void Editor::what_if(life::Cell cell) {
  if (!board().room().contains(cell)) return;
  bool is_alone = true;
  const Board& original = board().twin() != nullptr ? *board().twin() : board();
  visit_around(original.moment(), life::Box{cell.x, cell.y, 1, 1}.grown(2),
               [&](life::Run /*run*/) { is_alone = false; });
  const life::Rule& rule = board().rule();
  if (is_alone && rule.is_plain() && !rule.living().is_born(1) && !rule.living().lives(life::block_center))
    notices_.tell(notice::flip_alone);
  changes_.make({[cell, state = pen()](Document& document) { document.fork(cell, state); }, cost_of(board()),
                 [this] { simulation_.start(); }});
}

void Editor::take_up(Stamp stamp) {
  stamp_ = std::move(stamp);
  stamp_is_new_ = true;
  set_tool(Tool::stamp);
  warn_of_other_rule();
}

void Editor::warn_of_other_rule() {
  const bool loses_marks = stamp_.value().has_marks() && !board().rule().traits().has_marks;
  if (!loses_marks && stamp_->rule().without_marks() == board().rule().without_marks()) return;
  notices_.tell(notice::other_rule,
                {"other_rule", {{"rule", stamp_->rule().short_name()}, {"present", board().rule().short_name()}}});
}

void Editor::reorient(void (Stamp::*change)()) {
  if (tool_ != Tool::stamp) {
    selection.reorient(change);
    return;
  }
  (stamp_.value().*change)();
  stamp_is_new_ = true;
}

void Editor::advance() {
  tool_ == Tool::stamp ? step_stamp(&Stamp::advance, cost_of_cells(stamp_->cell_count())) : selection.advance();
}

void Editor::retreat() {
  tool_ == Tool::stamp ? step_stamp(&Stamp::retreat, Stamp::cost_of_retreat) : selection.retreat();
}

void Editor::step_stamp(void (Stamp::*step)(const life::Rule&, MemoryBudget), double cost) {
  const auto work = [this, step, stamp = stamp_.value(), rule = board().rule(), budget = changes_.budget()] {
    Stamp stepped = stamp;
    (stepped.*step)(rule, budget);
    return [this, stepped] {
      stamp_ = stepped;
      stamp_is_new_ = true;
    };
  };
  tasks_.do_at_cost(cost, work);
}

void Editor::put_stamp(life::Cell at) {
  const auto put = [stamp = stamp_.value(), at](Document& document, const std::stop_token& stop) {
    document.edit(stamp.runs_at(at, document.board(), stop), true);
  };
  if (std::exchange(stamp_is_new_, false)) warn_of_other_rule();
  changes_.make(
      {put, cost_of(board()) + cost_of_cells(stamp_->cell_count()), [this, is_cut = stamp_->is_cut(at, board())] {
         if (is_cut) notices_.tell(notice::stamp_cut);
       }});
}

}  // namespace vivarium::exhibit
