#include "exhibit/challenges/stage.h"

#include <cmath>
#include "exhibit/challenges/attempt.h"

namespace vivarium::exhibit {

Stage::Stage(const Challenge& challenge)
    : simulation(Document(start_board(challenge, challenge.first)), {}), challenge_(challenge) {
  simulation.holds_camera = true;
}

View Stage::whole_view() const {
  constexpr double largest_pitch = 124;
  const Viewport& viewport = simulation.camera.viewport();
  const life::Box view = challenge_.view;
  Fit fit{static_cast<double>(view.width) + 2 * margin_, static_cast<double>(view.height) + 2 * margin_,
          largest_pitch * viewport.scale};
  if (margin_ == 0) fit.whole_above = Fit::even_grid;
  const double pitch = std::max(fit.pitch_in(viewport.clear), 0.01);
  return View::centered(view, pitch, viewport.clear.center(), view.center());
}

bool Stage::is_too_fine() const {
  constexpr double least_to_tap = 18;
  return challenge_.is_tapped() && whole_view().pitch < least_to_tap * simulation.camera.viewport().scale;
}

void Stage::aim() {
  constexpr double close_pitch = 40;
  View view = whole_view();
  if (close_to_ && is_too_fine()) {
    const life::Box cell{close_to_->x, close_to_->y, 1, 1};
    const double pitch = std::round(close_pitch * simulation.camera.viewport().scale);
    view = View::centered(cell, pitch, view.pixels_of(cell).center(), *close_to_);
  }
  simulation.camera.steer(view);
}

void Stage::close_in_on(life::Cell cell) {
  if (is_close() || !is_too_fine()) return;
  close_to_ = cell;
  aim();
}

void Stage::draw_back() {
  if (std::exchange(close_to_, std::nullopt)) aim();
}

void Stage::place(Viewport viewport) {
  if (viewport == simulation.camera.viewport()) return;
  simulation.camera.set_viewport(viewport);
  aim();
  simulation.camera.settle();
  simulation.refresh();
}

void Stage::show(const Attempt& attempt) {
  simulation.waits_at.reset();
  simulation.change([&](Document& document) { document.adopt(start_board(challenge_, attempt), document.drawing()); });
  margin_ = wanted_margin_ = 0;
  aim();
  simulation.camera.settle();
  simulation.refresh();
}

life::Generation Stage::tick(base::WaitPolicy policy, Accessibility accessibility) {
  constexpr life::Coord widest_margin = 42;  // gliders are let go beyond it
  constexpr double easing = 0.05;
  const life::Box view = challenge_.view;
  if (!challenge_.is_machine() && !challenge_.previews && challenge_.surface.is_open()) {
    const life::Box cells = hull(view, simulation.board().bounds());
    const life::Coord beyond =
        std::max({view.x - cells.x, view.y - cells.y, cells.right() - view.right(), cells.bottom() - view.bottom()});
    const life::Coord most = challenge_.is_scored() ? widest_margin : widest_margin / 3;
    if (beyond > 0 && simulation.running())
      wanted_margin_ = std::max(wanted_margin_, static_cast<double>(std::min(beyond + 2, most)));
  }
  if (margin_ != wanted_margin_) {
    const bool jumps = accessibility.reduced_motion || wanted_margin_ - margin_ < 0.01;
    if (accessibility.reduced_motion) wanted_margin_ = std::ceil(wanted_margin_ / 14) * 14;  // a few cuts, and no zoom
    margin_ = jumps ? wanted_margin_ : std::lerp(margin_, wanted_margin_, easing);
    aim();
  }
  return simulation.tick(policy, accessibility);
}

}  // namespace vivarium::exhibit
