#include "exhibit/lab/editor.h"

#include <utility>

#include "exhibit/board/line.h"

namespace vivarium::exhibit {
namespace {

constexpr double least_drawing_pitch = 1.0 / 16;  // further out, one stroke could be millions of cells

}  // namespace

void Editor::apply(const std::function<void(Document&)>& change) {
  drop_strokes();
  const int board_id = simulation_.document().board_id();
  simulation_.change(change);
  if (simulation_.document().board_id() != board_id) selection_ = {};
}

void Editor::change(const std::function<void(Document&)>& change) {
  Document before = simulation_.document();
  apply(change);
  if (simulation_.document().run_id() != before.run_id()) history_.remember(std::move(before));
}

void Editor::drop_strokes() {
  strokes_.clear();
  simulation_.holds_camera = false;
}

void Editor::set_tool(Tool tool) {
  tool_ = tool;
  drop_strokes();
  lens.reset();
  if (tool != Tool::select && tool != Tool::move) selection_ = {};
}

bool Editor::let_go() {
  if (!std::exchange(selection_, {}).empty()) return true;
  if (board().twin() != nullptr && tool_ != Tool::stamp) {
    change(&Document::drop_twin);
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
  simulation_.pause();
  if (!board().differs(cell, alive)) return;
  if (!std::exchange(strokes_remembered_, true)) history_.remember(simulation_.document());
  simulation_.set_cell(cell, alive);
}

void Editor::begin_stroke(int pointer, life::Cell cell) {
  if (strokes_.empty()) strokes_remembered_ = false;
  const bool paints = tool_ == Tool::draw;
  strokes_[pointer] = {cell, paints, paints && board().is_alive(cell), cell};
  simulation_.holds_camera = true;
  if (tool_ == Tool::select) selection_ = {};
  if (tool_ == Tool::draw || tool_ == Tool::erase) paint(cell, paints);
}

void Editor::extend_stroke(int pointer, life::Cell cell) {
  const auto found = strokes_.find(pointer);
  if (found == strokes_.end() || found->second.at == cell) return;
  Stroke& stroke = found->second;
  if (tool_ == Tool::select) {
    select(life::hull({stroke.start.x, stroke.start.y, 1, 1}, {cell.x, cell.y, 1, 1}));
  } else if ((tool_ == Tool::draw || tool_ == Tool::erase) && simulation_.camera.view().pitch >= least_drawing_pitch) {
    for (const life::Cell crossed : line(stroke.at, cell)) paint(crossed, stroke.paints);
  }
  stroke = {cell, stroke.paints, false, stroke.start};
}

void Editor::end_stroke(int pointer) {
  const auto stroke = strokes_.extract(pointer);
  if (!stroke) return;
  simulation_.holds_camera = !strokes_.empty();
  if (stroke.mapped().removes_on_release) paint(stroke.mapped().at, false);
  if (!simulation_.camera.in_sight().contains(stroke.mapped().at)) return;
  if (tool_ == Tool::stamp) put_stamp(stroke.mapped().at);
  if (tool_ == Tool::what_if) what_if(stroke.mapped().at);
}

std::optional<life::Cell> Editor::stroke_end() const {
  return strokes_.empty() ? std::nullopt : std::optional(strokes_.begin()->second.at);
}

void Editor::what_if(life::Cell cell) {
  if (!board().room().contains(cell)) return;
  change([cell](Document& document) { document.fork(cell); });
  simulation_.start();
}

void Editor::take_up(Stamp stamp) {
  stamp_ = std::move(stamp);
  stamp_is_new_ = true;
  set_tool(Tool::stamp);
}

void Editor::change_stamp(void (Stamp::*change)()) {
  (stamp_.value().*change)();
  stamp_is_new_ = true;
}

void Editor::put_stamp(life::Cell at) {
  life::Pattern cells = stamp_.value().cells;
  cells.shift(at);
  stamp_is_new_ = false;
  if (!board().room().contains(cells.bounds())) notices_.tell(NoticeKind::stamp_cut);
  change([&](Document& document) { document.edit(cells, true); });
}

void Editor::select(life::Box cells) { selection_ = intersection(cells, board().surface().box()); }

void Editor::remove_selected() {
  change([this](Document& document) { document.edit(cells_of(board().cells(), selection_), false); });
}

}  // namespace vivarium::exhibit
