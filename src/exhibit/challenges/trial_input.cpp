#include "exhibit/challenges/trial_input.h"

#include "exhibit/board/line.h"

namespace vivarium::exhibit {

using Standing = Trial::Standing;

life::Cell TrialInput::to_corner() const {
  return life::Cell{} - analysis::bounds_of(trial_.challenge().piece).center();
}

void TrialInput::put_piece(life::Cell corner) {
  Attempt attempt = trial_.attempt();
  const Challenge& challenge = trial_.challenge();
  attempt.piece = challenge.spots.empty() ? challenge.places().nearest(corner) : challenge.nearest_spot(corner);
  trial_.change(attempt);
}

// On a board that has run on, nobody can tell which cell of the attempt a tap would hit. So it only gives that back.
void TrialInput::touch(life::Cell cell) {
  if (trial_.lens()) {
    trial_.aim_lens(cell);
  } else if (trial_.standing() == Standing::failed) {
    trial_.again();
  } else if (trial_.standing() == Standing::edit && trial_.challenge().is_tapped()) {
    Attempt attempt = trial_.attempt();
    refusal_ = tap(trial_.challenge(), attempt, cell);
    refused_at_ = attempt;
    trial_.change(attempt);
  }
}

void TrialInput::press(int pointer, life::Cell cell) {
  const Challenge& challenge = trial_.challenge();
  const bool is_editing = trial_.standing() == Standing::edit;
  cursor_.hide();
  for (std::size_t index = 0; index < challenge.switches.size(); ++index) {
    if (!challenge.switches[index].box.contains(cell)) continue;
    trial_.switch_input(index);
    return;
  }
  if (challenge.move == Challenge::Move::choose) {
    if (!is_editing && trial_.standing() != Standing::failed) return;
    grip_ = {pointer, cell};
    put_piece(cell);
  } else if (challenge.move != Challenge::Move::place) {
    if (is_editing) grip_ = {pointer, cell, {}, false, std::ranges::count(trial_.attempt().cells, cell) == 0};
    touch(cell);
  } else if (is_editing || trial_.standing() == Standing::failed) {
    const life::Cell corner = trial_.attempt().piece;
    const bool holds_it = analysis::bounds_of(challenge.piece).moved(corner).grown(1).contains(cell);
    grip_ = {pointer, cell, holds_it ? corner - cell : to_corner(), !is_editing && holds_it};
    put_piece(cell + grip_->offset);
  }
}

void TrialInput::drag(life::Cell cell) {
  const Challenge& challenge = trial_.challenge();
  const life::Cell from = std::exchange(grip_->cell, cell);
  grip_->has_moved = true;
  if (!challenge.piece.empty() || !challenge.spots.empty()) {
    put_piece(cell + grip_->offset);
    return;
  }
  for (const life::Cell on_the_way : line(from, cell)) {
    const bool is_set = std::ranges::count(trial_.attempt().cells, on_the_way) > 0;
    if (is_set != grip_->sets && challenge.lets_tap(on_the_way)) touch(on_the_way);
  }
}

void TrialInput::follow(const base::Pointer& pointer) {
  const View& view = trial_.simulation().camera.view();
  const life::Cell cell = view.cell_at(pointer.at);
  if (pointer.phase == base::Phase::down) {
    grip_.reset();
    press(pointer.id, cell);
  }
  if (!grip_ || grip_->pointer != pointer.id) return;
  if (trial_.standing() != Standing::edit) {
    grip_.reset();
    return;
  }
  // A finger that trembles on the line between two cells must not set both.
  const base::Rect last = view.pixels_of({grip_->cell.x, grip_->cell.y, 1, 1});
  if (!last.inset(-last.w / 4).contains(pointer.at)) drag(cell);
  if (pointer.phase != base::Phase::up) return;
  if (!grip_->has_moved && trial_.challenge().move == Challenge::Move::place) put_piece(cell + to_corner());
  if (trial_.challenge().is_tapped() && trial_.challenge().area.contains(cell)) trial_.stage().close_in_on(cell);
  grip_.reset();
}

void TrialInput::move(life::Cell way) {
  const Challenge& challenge = trial_.challenge();
  if (trial_.standing() == Standing::running || trial_.standing() == Standing::solved) return;
  if (challenge.move == Challenge::Move::place) put_piece(trial_.attempt().piece + way);
  if (challenge.move == Challenge::Move::choose) {
    const std::ptrdiff_t count = std::ssize(challenge.spots);
    const std::ptrdiff_t place = std::ranges::find(challenge.spots, trial_.attempt().piece) - challenge.spots.begin();
    put_piece(challenge.spots.at(static_cast<std::size_t>((place + way.x + way.y + count) % count)));
  }
  if (!challenge.is_tapped()) return;
  trial_.stage().draw_back();
  if (const auto lens = trial_.lens()) {
    cursor_.hide();
    cursor_.show(*lens);
  }
  cursor_.move(way, challenge.area);
  const life::Cell cell = cursor_.show(challenge.area.center());
  if (trial_.standing() == Standing::failed) touch(cell);
}

void TrialInput::press_cursor() { cursor() ? touch(*cursor()) : move({}); }

}  // namespace vivarium::exhibit
