#include "exhibit/tour/scene_camera.h"

namespace vivarium::exhibit {
namespace {

constexpr life::Generation opening_generations = 32;  // framed from the start, so that no oscillator shakes the camera
constexpr life::Generation glimpses = 12;
// The frame may have to wait for a rehearsal, so it gets about a second at most, judged by effort times generations.
constexpr double most_rehearsed = 3e9;
constexpr double stride_overhead = 1e4;
constexpr life::Generation longest_stride = 128;
constexpr life::Extent close_up{80, 50};

constexpr float usual_largest_pitch = 84;
constexpr double margin = 1.12;
constexpr double margin_cells = 2;
constexpr double first_margin = 0.25;  // a scene starts this much wider, as a logarithm, and eases in
constexpr double easing = 1.0 / 30;    // of the remaining way, each tick

// Screens are wider than high.
life::Box within_reach(life::Box cells, life::Coord reach) {
  return {cells.x - reach, cells.y - reach / 2, cells.width + 2 * reach, cells.height + reach / 2 * 2};
}

}  // namespace

SceneCamera::SceneCamera(const Scene& scene, const Board& start, life::Generation generations, const life::Watch& watch)
    : move_(scene.camera_move),
      largest_pitch_(scene.cell_size.value_or(usual_largest_pitch)),
      anchor_(start.bounds().center()),
      limit_(move_ == CameraMove::frame || move_ == CameraMove::still ? within_reach(start.bounds(), scene.reach)
                                                                      : life::whole_plane),
      close_up_(life::Box::centered(close_up).moved(anchor_ + scene.focus)),
      seen_(start.bounds()) {
  const auto future = start.cells().snapshot();
  double spent = 0;
  const auto rehearse = [&](life::Box& reach, life::Generation length, life::Generation stride) {
    for (life::Generation done = 0; done < length; done += stride) {
      spent += (future->effort() + stride_overhead) * static_cast<double>(stride);
      if (spent > most_rehearsed) return;
      future->step(stride, watch);
      reach = hull(reach, intersection(future->bounds(), limit_));
    }
  };
  if (move_ == CameraMove::frame) rehearse(seen_, opening_generations, 1);
  whole_ = seen_;
  rehearse(whole_, generations, std::min(generations / glimpses + 1, longest_stride));
  // What would leave the frame altogether is followed instead.
  if (const life::Box last = future->bounds(); !last.empty() && intersection(last, limit_).empty()) {
    move_ = CameraMove::follow;
    limit_ = life::whole_plane;
    seen_ = start.bounds();
    whole_ = hull(seen_, last);
  }
  // What will grow starts small, and so the camera has less far to go.
  if (move_ == CameraMove::frame)
    seen_ = hull(seen_, life::Box::centered({whole_.width / 2, whole_.height / 2}).moved(anchor_));

  Aim first = wanted(start.bounds(), 0);
  first.width += first_margin;
  first.height += first_margin;
  eased_.fill(first);
}

double SceneCamera::widening_to(life::Box cells) {
  return std::max(
      {static_cast<double>(cells.width) / close_up.width, static_cast<double>(cells.height) / close_up.height, 1.0});
}

SceneCamera::Aim SceneCamera::aim_at(life::Box cells) const {
  const auto center = [](life::Coord start, life::Coord length) {
    return static_cast<double>(start) + static_cast<double>(length) / 2;
  };
  const auto side = [](life::Coord length) { return std::log(static_cast<double>(length) * margin + margin_cells); };
  return {center(cells.x - anchor_.x, cells.width), center(cells.y - anchor_.y, cells.height), side(cells.width),
          side(cells.height)};
}

SceneCamera::Aim SceneCamera::wanted(life::Box cells, float progress) {
  if (move_ == CameraMove::follow) {
    seen_ = {cells.x, cells.y, std::max(seen_.width, cells.width), std::max(seen_.height, cells.height)};
    const Aim size = aim_at(seen_.grown(3));
    return {aim_at(cells).x, aim_at(cells).y, size.width, size.height};
  }
  seen_ = hull(seen_, intersection(cells, limit_));
  if (move_ == CameraMove::frame) return aim_at(seen_);

  const Aim near = aim_at(close_up_);
  const Aim far = aim_at(hull(hull(seen_, whole_), close_up_));
  const double way = zoomed_at(progress);
  // The center moves as the width grows, which keeps the close-up in view all the way.
  const double growth = far.width - near.width;
  const double moved = growth > 0.01 ? std::expm1(way * growth) / std::expm1(growth) : way;
  return {std::lerp(near.x, far.x, moved), std::lerp(near.y, far.y, moved), std::lerp(near.width, far.width, way),
          std::lerp(near.height, far.height, way)};
}

void SceneCamera::tick(life::Box cells, float progress) {
  if (cells.empty()) return;
  Aim ahead = wanted(cells, progress);
  for (Aim& aim : eased_) {
    for (const auto part : {&Aim::x, &Aim::y, &Aim::width, &Aim::height})
      aim.*part = std::lerp(aim.*part, ahead.*part, easing);
    ahead = aim;
  }
}

double SceneCamera::pitch_for(Aim aim, base::Rect room) {
  return Fit{std::exp(aim.width), std::exp(aim.height)}.pitch_in(room);
}

base::Rect SceneCamera::better_room(base::Rect first, base::Rect second) const {
  const Aim aim = aim_at(whole_);
  return pitch_for(aim, second) > pitch_for(aim, first) ? second : first;
}

View SceneCamera::view(const Viewport& viewport, bool still) const {
  Aim aim = still || move_ == CameraMove::still ? aim_at(whole_) : eased_.back();
  if (!still && move_ == CameraMove::follow) {  // makes up for all that easing lags behind a steady motion
    aim.x += 3 * (eased_[1].x - aim.x);
    aim.y += 3 * (eased_[1].y - aim.y);
  }
  const double pitch = std::min(pitch_for(aim, viewport.clear), largest_pitch_ * viewport.scale);
  const base::Point center = viewport.clear.center();
  const life::Cell near{std::llround(aim.x), std::llround(aim.y)};
  return {pitch, center.x - (aim.x - static_cast<double>(near.x)) * pitch,
          center.y - (aim.y - static_cast<double>(near.y)) * pitch, anchor_ + near};
}

}  // namespace vivarium::exhibit
