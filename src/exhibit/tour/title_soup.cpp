#include "exhibit/tour/title_soup.h"

#include "exhibit/board/document.h"
#include "exhibit/board/line.h"

namespace vivarium::exhibit {
namespace {

using namespace std::chrono_literals;

constexpr life::Surface torus{{128, 128}, life::Edges::wrap};
constexpr float cells_across = 120;
constexpr int head_start = 48;     // generations: raw noise has by then become shapes
constexpr life::Coord patch = 24;  // the side of a square that is judged quiet or not
constexpr int quiet_changes = 48;
constexpr base::Seconds ease = 100ms;

}  // namespace

TitleSoup::TitleSoup(std::uint64_t seed)
    : random_(seed),
      board_(torus, {}, 0, make_soup(torus, {}, torus.box(), soup_density, random_)),
      previous_(board_),
      in_sight_(torus.box()) {
  afterglow_.move_to(board_.read({.blocks = torus.box()}));
  for (int generation = 0; generation < head_start; ++generation) step();
  while (!afterglow_.at_rest()) afterglow_.tick(ease);
}

void TitleSoup::cover(base::Rect window, float least_pitch) {
  view_ = {std::ceil(std::max({window.w / cells_across, window.h / cells_across, least_pitch})),
           std::round(window.center().x), std::round(window.center().y)};
  window_ = window;
  in_sight_ = view_.cells_in(window);
}

life::Cell TitleSoup::any_cell_in(life::Box box) {
  const auto below = [this](life::Coord count) {
    return static_cast<life::Coord>(random_() % static_cast<std::uint64_t>(count));
  };
  const life::Coord x = below(box.width);
  return {box.x + x, box.y + below(box.height)};
}

void TitleSoup::scatter(life::Cell center, life::Coord radius, unsigned percent) {
  for (life::Coord y = -radius; y <= radius; ++y) {
    for (life::Coord x = -radius; x <= radius; ++x) {
      if (random_() % 100 < percent) board_.set({center.x + x, center.y + y}, true);
    }
  }
}

void TitleSoup::stir(base::Point from, base::Point to) {
  const std::vector<life::Cell> way = line(view_.cell_at(from), view_.cell_at(to));
  for (const life::Cell cell : std::span(way).subspan(1)) scatter(cell, 1, 22);
  afterglow_.show_edit(board_.read(afterglow_.window()));
}

void TitleSoup::touch(base::Point at) {
  scatter(view_.cell_at(at), 2, 45);
  afterglow_.show_edit(board_.read(afterglow_.window()));
}

// Comparing with two generations ago counts blinkers as quiet too.
void TitleSoup::reseed_if_quiet(const Board& earlier) {
  const life::Cell center = any_cell_in(in_sight_);
  const life::BlockArea around{.blocks = life::Box{center.x, center.y, 0, 0}.grown(patch / 2)};
  const CellWindow now = board_.read(around);
  const CellWindow then = earlier.read(around);
  int changes = 0;
  for (std::size_t i = 0; i < now.shares.size(); ++i) changes += now.shares[i] == then.shares[i] ? 0 : 1;
  if (changes < quiet_changes) scatter(center, 3, 42);
}

void TitleSoup::step() {
  const Board earlier = std::exchange(previous_, board_);
  board_ = board_.advanced(1);
  reseed_if_quiet(earlier);
  afterglow_.show_step(board_.read(afterglow_.window()));
}

void TitleSoup::tick(Accessibility accessibility) {
  if (speed_.accrue() > 0) step();
  afterglow_.tick(ease, accessibility.flash_guard ? std::optional(ViewingConditions{view_, window_}) : std::nullopt);
}

}  // namespace vivarium::exhibit
