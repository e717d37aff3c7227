#include "exhibit/view/export_run.h"

namespace vivarium::exhibit {
namespace {

constexpr life::Generation most_glimpses = 300;
constexpr life::Generation longest_trail = 16;
constexpr std::int64_t longest_ease = 60;  // in ticks, like the next
constexpr std::int64_t trial_length = 600;
constexpr double fewest_cells_across = 10;

View view_of(life::Box cells, base::Rect window) {
  const base::Rect size = View().pixels_of(cells);
  const auto to_fit = [](double pixels, double length) { return pixels / (length * 1.12 + 3); };
  double pitch = std::min(
      {to_fit(window.w, size.w), to_fit(window.h, size.h), std::min(window.w, window.h) / fewest_cells_across});
  if (pitch > 6) pitch = std::floor(pitch);  // whole pixels keep the grid even
  return {pitch, std::round((window.w - size.w * pitch) / 2), std::round((window.h - size.h * pitch) / 2),
          cells.corner()};
}

}  // namespace

ExportRun::ExportRun(const Board& start, ExportPlan plan, base::Size size, std::stop_token stop)
    : plan_(plan),
      surface_(start.surface()),
      stop_(std::move(stop)),
      cells_(start.cells().snapshot()),
      first_view_(view_of(subject(), base::Rect::of(size))) {
  camera_.set_board(surface_);
  camera_.set_viewport({base::Rect::of(size), base::Rect::of(size)});
  aim();
  if (!plan_.loop) return;
  for (life::Generation run = 0; run < longest_trail || now_ < longest_ease; run += plan_.generations) {
    for (std::int64_t left = plan_.ticks; left > 0; --left) tick();
  }
}

bool ExportRun::flashes(const Board& start, ExportPlan plan, base::Size size, const std::stop_token& stop) {
  ExportRun trial(start, plan, size, stop);
  for (std::int64_t tick = 0; tick < (plan.loop ? trial_length : std::min(trial_length, plan.ticks)); ++tick) {
    trial.tick(true);
    if (trial.afterglow_.would_flash()) return true;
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

void ExportRun::step(life::Universe& cells, life::Generation generations) const {
  cells.step(generations, {stop_});
  if (stop_.stop_requested()) throw std::runtime_error("it was stopped");
}

// All that the cells will cover, less the way that the camera goes with them.
life::Box ExportRun::subject() const {
  const auto future = cells_->snapshot();
  const life::Generation length = plan_.loop ? plan_.loop->period : plan_.generations;
  life::Box reach = future->bounds();
  for (life::Generation done = 0; done < length;) {
    const life::Generation stride = std::min(length / most_glimpses + 1, length - done);
    step(*future, stride);
    reach = hull(reach, future->bounds().moved(life::Cell{} - travel_in(done += stride)));
  }
  const life::Box grid = surface_.box();
  if (surface_.edges == life::Edges::wrap && (reach.width == grid.width || reach.height == grid.height)) return grid;
  return reach.empty() ? life::Box::centered({2, 2}) : reach;
}

CellWindow ExportRun::read(life::BlockArea window) const {
  CellWindow reading{window, std::vector<std::uint8_t>(window.area())};
  cells_->read(window, reading.shares);
  return reading;
}

// Whole rounds move the anchor, and the window of cells is chosen afresh, so the pixels are the same in each.
void ExportRun::aim() {
  View view = first_view_;
  const life::Cell round = travel_in(plan_.generations);
  const double way = view.pitch * static_cast<double>(now_ % plan_.ticks) / static_cast<double>(plan_.ticks);
  view.anchor = view.anchor + life::Cell{round.x * (now_ / plan_.ticks), round.y * (now_ / plan_.ticks)};
  view.x -= static_cast<double>(round.x) * way;
  view.y -= static_cast<double>(round.y) * way;
  camera_.steer(view);
  camera_.tick();
  if (const life::BlockArea window = camera_.window({}); window != afterglow_.window())
    afterglow_.move_to(read(window));
}

// Each generation comes at the start of its time, so a clip ends on one that has fully eased in.
void ExportRun::tick(bool guarded) {
  const auto due_by = [this](std::int64_t time) {
    return static_cast<life::Generation>((absl::uint128(plan_.generations) * time + plan_.ticks - 1) / plan_.ticks);
  };
  const life::Generation due = due_by(now_ + 1) - due_by(now_);
  ++now_;
  aim();
  step(*cells_, due);
  if (due > 0) afterglow_.show_step(read(afterglow_.window()));
  const ViewingConditions viewing{view(), camera_.viewport().area, rate(), camera_.drives()};
  afterglow_.tick(Afterglow::ease_at(rate()), guarded ? std::optional(viewing) : std::nullopt);
}

}  // namespace vivarium::exhibit
