#include "exhibit/view/export_run.h"
#include "base/worker.h"

namespace vivarium::exhibit {
namespace {

constexpr life::Generation most_glimpses = 300;
constexpr life::Generation longest_trail = 16;
constexpr std::int64_t longest_ease = 60;  // in ticks, like the next
constexpr std::int64_t trial_length = 600;
constexpr double fewest_cells_across = 10;

View view_of(life::Box cells, base::Rect window) {
  const base::Rect size = View().pixels_of(cells);
  const Fit fit{size.w * 1.12 + 3, size.h * 1.12 + 3, std::min(window.w, window.h) / fewest_cells_across,
                Fit::even_grid};
  return View::centered(cells, fit.pitch_in(window), window.center(), cells.corner());
}

}  // namespace

ExportRun::ExportRun(const Board& start, ExportPlan plan, base::Size size, const std::stop_token& stop)
    : plan_(plan),
      stop_(stop),
      simulation_(
          Document(start),
          {.exact = true, .stop = stop, .on_failure = [this](const base::Message& cause) { failure_ = cause; }}),
      first_view_(view_of(subject(), base::Rect::of(size))) {
  simulation_.camera.set_viewport({base::Rect::of(size), base::Rect::of(size)});
  simulation_.speed = Speed::exactly(plan.generations / plan.stride, base::Ticks(plan.ticks));
  simulation_.stride = plan.stride;
  simulation_.start();
  aim();
  simulation_.refresh();
  if (!plan_.loop) return;
  for (life::Generation run = 0; run < longest_trail || now_ < longest_ease; run += plan_.generations) {
    for (std::int64_t left = plan_.ticks; left > 0; --left) tick();
  }
}

bool ExportRun::flashes(const Board& start, ExportPlan plan, base::Size size, const std::stop_token& stop) {
  ExportRun trial(start, plan, size, stop);
  for (std::int64_t tick = 0; tick < (plan.loop ? trial_length : std::min(trial_length, plan.ticks)); ++tick) {
    trial.tick(true);
    if (trial.simulation_.afterglow().would_flash()) return true;
  }
  return false;
}

life::Cell ExportRun::travel_in(life::Generation generations) const {
  if (!plan_.loop) return {};
  const auto along = [&](life::Coord way) {
    return static_cast<life::Coord>(absl::int128(way) * generations / plan_.loop->period);
  };
  return {along(plan_.loop->travel.x), along(plan_.loop->travel.y)};
}

void ExportRun::check() const {
  if (base::is_stopped(stop_)) throw std::runtime_error("it was stopped");
  if (failure_) throw base::Error(*failure_);
}

// All that the cells will cover, less the way that the camera goes with them.
life::Box ExportRun::subject() const {
  if (!plan_.subject.empty()) return plan_.subject;
  const auto future = simulation_.board().cells().snapshot();
  const life::Surface surface = simulation_.board().surface();
  const life::Generation length = plan_.loop ? plan_.loop->period : plan_.generations;
  life::Box reach = future->bounds();
  for (life::Generation done = 0; done < length;) {
    const life::Generation stride = std::min(length / most_glimpses + 1, length - done);
    future->step(stride, {stop_});
    check();
    reach = hull(reach, future->bounds().moved(life::Cell{} - travel_in(done += stride)));
  }
  const life::Box grid = surface.box();
  if (surface.edges == life::Edges::wrap && (reach.width == grid.width || reach.height == grid.height)) return grid;
  return reach.empty() ? life::Box::centered({2, 2}) : reach;
}

// Whole rounds move the anchor, and the window of cells is chosen afresh, so the pixels are the same in each.
void ExportRun::aim() {
  View view = first_view_;
  const life::Cell round = travel_in(plan_.generations);
  const double way = view.pitch * static_cast<double>(now_ % plan_.ticks) / static_cast<double>(plan_.ticks);
  view.anchor = view.anchor + life::Cell{round.x * (now_ / plan_.ticks), round.y * (now_ / plan_.ticks)};
  view.x -= static_cast<double>(round.x) * way;
  view.y -= static_cast<double>(round.y) * way;
  simulation_.camera.steer(view);
}

// Each generation comes at the start of its time, so an export ends on one that has fully eased in.
void ExportRun::tick(bool guarded) {
  ++now_;
  aim();
  simulation_.tick(base::WaitPolicy::endless, {.flash_guard = guarded});
  check();
}

}  // namespace vivarium::exhibit
