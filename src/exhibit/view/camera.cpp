#include "exhibit/view/camera.h"

#include <utility>

namespace vivarium::exhibit {
namespace {

// In pixels, at an interface scale of 1.
constexpr double framing_pitch = 28;   // a small pattern is shown no larger than this
constexpr double fitting_pitch = 112;  // or than this, when it is asked to fill the room

constexpr double finger_pitch = 20;
constexpr double board_in_sight = 48;  // however far it is panned

constexpr double most_blocks = 1920 * 1080;  // in sight; past so many pixels, a block is more than one
constexpr double glide = 0.2;                // of the remaining way, each tick
constexpr double small_board = 1 << 16;      // blocks; read whole, so that ages and trails outlast a pan

constexpr double following_glide = 0.08;                   // slower, to smooth a pattern's hops from cell to cell
constexpr life::Extent open_stage{192, 108};               // how far the open plane's frame widens by itself
constexpr life::Coord widest_view = life::Coord{1} << 42;  // on the open plane, unless the pattern is wider

View blend(View from, const View& to, double amount) {
  from = from.anchored_at(to.anchor);
  return {std::lerp(from.pitch, to.pitch, amount), std::lerp(from.x, to.x, amount), std::lerp(from.y, to.y, amount),
          to.anchor, to.is_hexagonal};
}

double area(life::Box box) { return static_cast<double>(box.width) * static_cast<double>(box.height); }

// How far the span from `start` to `end` must move to lie between `least` and `most`.
float shortfall(float start, float end, float least, float most) {
  return std::max(least - start, 0.F) + std::min(most - end, 0.F);
}

base::Point way_into(base::Rect rect, base::Rect room) {
  return {shortfall(rect.x, rect.right(), room.x, room.right()),
          shortfall(rect.y, rect.bottom(), room.y, room.bottom())};
}

}  // namespace

View Camera::shown(float between) const { return blend(before_, now_, between); }

View Camera::shaped(View view) const {
  const double old_lean = view.lean();
  view.is_hexagonal = is_hexagonal_;
  view.x += (view.lean() - old_lean) * (viewport_.clear.center().y - view.y - view.pitch / 2);
  return view;
}

void Camera::set_board(life::Surface surface, bool is_hexagonal) {
  surface_ = surface;
  if (std::exchange(is_hexagonal_, is_hexagonal) == is_hexagonal) return;
  view_ = framed_ ? framing(*framed_, margin_) : shaped(view_);
  settle();
}

void Camera::set_viewport(Viewport viewport) {
  // A window can be too small to have a board, but cells must have a size.
  for (base::Rect* rect : {&viewport.area, &viewport.clear}) {
    *rect = {rect->x, rect->y, std::max(rect->w, 1.F), std::max(rect->h, 1.F)};
  }
  if (viewport == viewport_) return;
  const base::Point from = viewport_.clear.center();
  const base::Point to = viewport.clear.center();
  const double growth = viewport.scale / viewport_.scale;
  viewport_ = viewport;
  if (framed_) {
    view_ = framing(*framed_, margin_);
  } else {
    move_to({view_.pitch * growth, to.x + (view_.x - from.x) * growth, to.y + (view_.y - from.y) * growth, view_.anchor,
             is_hexagonal_});
  }
  settle();
}

life::Box Camera::or_default(life::Box cells) const {
  if (!intersection(cells, board()).empty()) return cells;
  return surface_.is_endless() ? life::Box::centered({96, 54}) : board();
}

View Camera::centered_on(life::Box cells, double pitch) const {
  return shaped(View::centered(cells, pitch, viewport_.clear.center(), cells.center()));
}

View Camera::framing(life::Box cells, Margin margin) const {
  cells = or_default(cells);
  const bool is_snug = margin == Margin::snug;
  const life::Coord margin_x = is_snug ? cells.width / 40 : cells.width / 5 + 1;
  const life::Coord margin_y = is_snug ? cells.height / 40 : cells.height / 5 + 1;
  const life::Box roomy = intersection(
      {cells.x - margin_x, cells.y - margin_y, cells.width + 2 * margin_x, cells.height + 2 * margin_y}, board());
  const base::Rect box = View{.is_hexagonal = is_hexagonal_}.pixels_of(roomy);
  const Fit fit{box.w, box.h, static_cast<float>(is_snug ? fitting_pitch : framing_pitch) * viewport_.scale,
                Fit::even_grid};
  return centered_on(roomy, static_cast<float>(fit.pitch_in(viewport_.clear)));
}

void Camera::frame(life::Box cells, Margin margin) {
  framed_ = or_default(cells);
  margin_ = margin;
  view_ = framing(*framed_, margin_);
  widest_frame_ = hull(framed_->grown(std::max(framed_->width, framed_->height) / 4),
                       life::Box::centered(open_stage).moved(framed_->center()));
  if (followed_) followed_ = framed_;
}

void Camera::follow(life::Box cells) {
  followed_ = cells;
  keep_up_with(cells);
}

void Camera::keep_up_with(life::Box cells) {
  if (followed_ && !cells.empty()) {
    // It draws back in strides, and only when it must, or the grid would never hold still.
    const double snug = framing(cells).pitch;
    view_ = centered_on(cells, view_.pitch > 1.3 * snug ? snug : view_.pitch);
    followed_ = cells;
    framed_.reset();
  }
  const life::Box limit = surface_.is_endless() ? widest_frame_ : board();
  if (!framed_ || in_sight().grown(-1).contains(intersection(cells, limit))) return;
  const life::Box both = intersection(hull(*framed_, cells), limit);
  const life::Box wider = intersection(both.grown(std::max(both.width, both.height) / 4), limit);
  framed_ = 2 * area(wider) > area(limit) ? limit : wider;  // the whole board looks better than most of it
  margin_ = Margin::roomy;
  view_ = framing(*framed_);
}

double Camera::closest() const { return std::min(viewport_.clear.w, viewport_.clear.h); }

double Camera::farthest() const {
  const life::Box stage = life::Box::centered({widest_view, widest_view}).moved(widest_frame_.center());
  return framing(surface_.is_endless() ? hull(stage, intersection(widest_frame_, board())) : board()).pitch / 2;
}

void Camera::move_to(View view) {
  // Some of the board stays in sight.
  const base::Rect area = viewport_.area;
  const base::Rect size = View{view.pitch}.pixels_of(board());
  const double margin =
      std::min({static_cast<float>(board_in_sight) * viewport_.scale, size.w, size.h, area.w, area.h});
  const View first = view.anchored_at(board().corner());
  const View last = view.anchored_at({board().right(), board().bottom()});
  const double left = view.anchored_at({board().x, board().bottom()}).x;
  const double right = view.anchored_at({board().right(), board().y}).x;
  view.x += std::max(area.x + margin - right, 0.0) + std::min(area.right() - margin - left, 0.0);
  view.y += std::max(area.y + margin - last.y, 0.0) + std::min(area.bottom() - margin - first.y, 0.0);
  view_ = view.anchored_at(view.cell_at(area.center()));
  framed_.reset();
}

void Camera::zoom(base::Point anchor, double factor) {
  const double pitch =
      std::min(std::max(view_.pitch * factor, std::min(farthest(), view_.pitch)), std::max(closest(), view_.pitch));
  const double growth = pitch / view_.pitch;
  move_to({pitch, anchor.x + (view_.x - anchor.x) * growth, anchor.y + (view_.y - anchor.y) * growth, view_.anchor,
           is_hexagonal_});
  if (followed_ && pitch > 1.3 * framing(*followed_).pitch) stop_following();
}

void Camera::close_in_on(const std::function<life::Cell(life::Extent)>& spot) {
  const double pitch = std::ceil(finger_pitch * viewport_.scale);
  if (view_.pitch >= pitch) return;
  const life::Cell cell = spot(View{pitch}.cells_in(viewport_.clear).size());
  View view = centered_on({cell.x, cell.y, 1, 1}, pitch);
  if (!surface_.is_endless()) {  // with as little as it can of what lies beyond the edges
    const base::Point way = way_into(viewport_.clear, view.pixels_of(board()));
    view.x -= way.x;
    view.y -= way.y;
  }
  stop_following();
  move_to(view);
}

void Camera::pan(base::Point pixels) {
  if (pixels == base::Point{}) return;
  stop_following();
  move_to({view_.pitch, view_.x + pixels.x, view_.y + pixels.y, view_.anchor, is_hexagonal_});
}

void Camera::drag(base::Point pixels) {
  const View from = view_;
  pan(pixels);
  const View to = view_.anchored_at(from.anchor);
  for (View* shown : {&before_, &now_}) {
    shown->x += to.x - from.x;
    shown->y += to.y - from.y;
  }
}

void Camera::reveal(life::Cell cell) { pan(way_into(view_.pixels_of({cell.x, cell.y, 1, 1}), viewport_.clear)); }

void Camera::steer(View view) {
  view_ = shaped(view);
  framed_.reset();
  if (!std::exchange(steered_, true)) settle();
}

void Camera::tick() {
  before_ = now_;
  if (steered_) now_ = view_;
  now_ = blend(now_, view_, followed_ ? following_glide : glide);
  if (followed_ && way_into(now_.pixels_of(*followed_), viewport_.area) != base::Point{} &&
      way_into(view_.pixels_of(*followed_), viewport_.area) == base::Point{}) {
    before_ = now_ = view_;  // it is outrunning the glide
  }
  // Near enough when no cell in sight is a twentieth of a pixel from its place.
  const double growth = now_.pitch / view_.pitch;
  const base::Point center = viewport_.area.center();
  const double offset =
      std::hypot(now_.x + (center.x - view_.x) * growth - center.x, now_.y + (center.y - view_.y) * growth - center.y);
  if (offset + std::abs(growth - 1) * viewport_.area.w < 0.05) now_ = view_;
}

life::BlockArea Camera::window(life::BlockArea current) const {
  int level = 0;
  const double pitch = std::min(before_.pitch, now_.pitch);
  const double smallest_block = std::max(1.0, std::sqrt(double{viewport_.area.w} * viewport_.area.h / most_blocks));
  while (level < 60 && std::ldexp(pitch, level) < smallest_block) ++level;

  const life::Box whole = blocks_of(board(), level);
  if (area(whole) <= small_board) return {whole, level};
  // In a long glide the last tick's view lies far off. Reading all that is between would cost many screens.
  const life::Box sight = blocks_of(now_.cells_in(viewport_.area), level);
  const life::Coord slack = std::max(sight.width, sight.height) / 16 + 4;
  const life::Box swept = hull(sight, blocks_of(before_.cells_in(viewport_.area), level));
  const life::Box needed = intersection(intersection(swept, sight.grown(4 * slack)), whole);
  const life::Box ample = intersection(needed.grown(slack), whole);
  const bool will_do =
      current.level == level && current.blocks.contains(needed) && area(current.blocks) <= 2 * area(ample);
  return will_do ? current : life::BlockArea{ample, level};
}

}  // namespace vivarium::exhibit
