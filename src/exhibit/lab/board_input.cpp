#include "exhibit/lab/board_input.h"

#include <cmath>

namespace vivarium::exhibit {

// Two fingers that land close together, and then go apart or toward each other, never meant to draw. On a phone, any
// two are close.
bool BoardInput::follow_finger(const base::Pointer& pointer) {
  const float scale = camera_.viewport().scale;
  const base::Rect board = camera_.viewport().area;
  const bool is_for_one = std::min(board.w, board.h) < 560 * scale && board.w * board.h < 500'000 * scale * scale;
  const float hand = is_for_one ? std::hypot(board.w, board.h) : 240 * scale;
  const float stir = 24 * scale;
  if (pointer.phase == base::Phase::down) {
    Finger& landed = fingers_[pointer.id] = {pointer.at, pointer.at};
    for (auto& [id, other] : fingers_) {
      const bool is_fresh = (other.at - other.start).length() < stir && editor_.is_stroking(id);
      if (id != pointer.id && fingers_.size() == 2 && is_fresh && (other.at - pointer.at).length() < hand) {
        landed.partner = id;
        other.partner = pointer.id;
      }
    }
  }
  const auto found = fingers_.find(pointer.id);
  if (found == fingers_.end()) return false;
  Finger& finger = found->second;
  finger.at = pointer.at;
  const auto partner = finger.partner ? fingers_.find(*finger.partner) : fingers_.end();
  if (partner != fingers_.end() && partner->second.partner == pointer.id && !finger.pinches &&
      editor_.stroke_count() == 2) {
    Finger& other = partner->second;
    const base::Point apart = finger.start - other.start;
    const auto outward = [&](base::Point way) {
      return (way.x * apart.x + way.y * apart.y) / std::max(apart.length(), 1.F);
    };
    const float mine = outward(finger.at - finger.start);
    const float theirs = -outward(other.at - other.start);
    const bool goes_along = std::abs(mine) > 0.7F * (finger.at - finger.start).length();
    if (!goes_along && (finger.at - finger.start).length() > 2 * stir) finger.partner = other.partner = std::nullopt;
    if (goes_along && mine * theirs >= 0 && std::abs(mine + theirs) > 2 * stir &&
        (theirs != 0 || std::abs(mine) > 4 * stir)) {
      editor_.take_back_strokes();
      finger.pinches = other.pinches = true;
      pinch_.follow({partner->first, base::Phase::move, other.at}, other.at, camera_);
    }
  }
  if (partner != fingers_.end() && (finger.at - finger.start).length() > hand) finger.partner.reset();
  const bool pinches = finger.pinches;
  if (pointer.phase == base::Phase::up) fingers_.erase(found);
  return pinches;
}

void BoardInput::follow(const base::PointerMove& move) {
  using base::Phase;
  const base::Pointer& pointer = move.pointer;
  const Tool tool = editor_.tool();
  const life::Cell cell = camera_.view().cell_at(pointer.at);
  const bool pinches = pointer.id != base::Pointer::mouse && follow_finger(pointer);
  const bool pans = pinches || pointer.button != base::Button::left || tool == Tool::move;
  // A finger goes on painting after another has pressed a button that ended its stroke.
  const life::Cell last = camera_.view().cell_at(move.from);
  const bool resumes = pointer.id != base::Pointer::mouse && !editor_.is_stroking(pointer.id) && cell != last &&
                       (tool == Tool::draw || tool == Tool::erase);
  if (pans) {
    pinch_.follow(pointer, move.from, camera_);
  } else {
    if (pointer.phase == Phase::down || resumes) editor_.begin_stroke(pointer.id, last);
    editor_.extend_stroke(pointer.id, cell);
  }
  if (!pans || pointer.phase == Phase::up) pinch_.let_go(pointer.id);
  if (pointer.phase == Phase::up) editor_.end_stroke(pointer.id);
}

void BoardInput::turn_wheel(const base::Wheel& wheel) {
  constexpr double zoom_a_step = 1.2;
  camera_.zoom(wheel.at, std::pow(zoom_a_step, wheel.steps));
}

std::optional<life::Cell> BoardInput::cursor() const {
  const auto cell = cursor_.cell();
  const life::Box board = simulation_.board().surface().box();
  const bool is_seen =
      cell && (intersection(camera_.in_sight(), board).contains(*cell) || cell == board.nearest(camera_.middle()));
  return is_seen ? cell : std::nullopt;
}

life::Cell BoardInput::show_cursor() {
  if (!cursor()) cursor_.hide();
  return cursor_.show(simulation_.board().surface().box().nearest(camera_.middle()));
}

void BoardInput::nudge_selection(life::Cell way) {
  editor_.selection.move(way);
  cursor_.move(way, simulation_.board().surface().box());
}

void BoardInput::press_cursor() {
  const life::Cell cell = show_cursor();
  lift_cursor();
  camera_.reveal(cell);
  editor_.begin_stroke(keyboard, cell, true);
  lift_cursor();
}

void BoardInput::move_cursor(life::Cell way, bool paints) {
  const life::Cell from = show_cursor();
  cursor_.move(way, simulation_.board().surface().box());
  const life::Cell to = *cursor_.cell();
  camera_.reveal(to);
  if (!paints) lift_cursor();
  if (!paints || editor_.tool() == Tool::stamp || to == from) return;
  if (!cursor_paints()) editor_.begin_stroke(keyboard, from, true);
  editor_.extend_stroke(keyboard, to);
}

}  // namespace vivarium::exhibit
