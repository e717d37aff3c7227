#include "exhibit/tour/title_soup.h"

#include <cmath>
#include <span>
#include <utility>

#include "exhibit/board/line.h"

namespace vivarium::exhibit {
namespace {

constexpr life::Surface torus{{128, 128}, life::Edges::wrap};
constexpr float cells_across = 120;
constexpr double title_rate = 8;
constexpr int head_start = 48;     // generations: raw noise has by then become shapes
constexpr life::Coord patch = 24;  // the side of a square that is judged quiet or not
constexpr int quiet_changes = 48;

}  // namespace

TitleSoup::TitleSoup(std::uint64_t seed)
    : random_(seed),
      simulation_(Document(Board(torus, {}, 0, make_soup(torus, {}, torus.box(), soup_density, random_))),
                  {.after_step = [this](Board& next) { reseed_if_quiet(next); }}),
      previous_(simulation_.board()),
      in_sight_(torus.box()) {
  simulation_.camera.steer({.pitch = 16});
  for (int generation = 0; generation < head_start; ++generation) simulation_.step();
  while (!simulation_.afterglow().at_rest()) tick({.flash_guard = false});
  simulation_.speed.set_rate(title_rate);
  simulation_.start();
}

void TitleSoup::cover(base::Rect window, float least_pitch) {
  Camera& camera = simulation_.camera;
  camera.set_viewport({window, window});
  camera.steer({std::ceil(std::max({window.w / cells_across, window.h / cells_across, least_pitch})),
                std::round(window.center().x), std::round(window.center().y)});
  camera.settle();
  in_sight_ = camera.in_sight();
  simulation_.refresh();
}

life::Cell TitleSoup::any_cell_in(life::Box box) {
  const auto below = [this](life::Coord count) {
    return static_cast<life::Coord>(random_() % static_cast<std::uint64_t>(count));
  };
  const life::Coord x = below(box.width);
  return {box.x + x, box.y + below(box.height)};
}

std::vector<life::Cell> TitleSoup::scatter(life::Cell center, life::Coord radius, unsigned percent) {
  std::vector<life::Cell> cells;
  for (life::Coord y = -radius; y <= radius; ++y) {
    for (life::Coord x = -radius; x <= radius; ++x) {
      if (random_() % 100 < percent) cells.push_back({center.x + x, center.y + y});
    }
  }
  return cells;
}

void TitleSoup::stir(const base::PointerMove& move) {
  const View& view = simulation_.camera.view();
  const auto sow = [this](const std::vector<life::Cell>& cells) {
    for (const life::Cell cell : cells) simulation_.set_cell(cell, life::live);
  };
  if (move.pointer.phase == base::Phase::down) sow(scatter(view.cell_at(move.pointer.at), 2, 45));
  const std::vector<life::Cell> way = line(view.cell_at(move.from), view.cell_at(move.pointer.at));
  for (const life::Cell cell : std::span(way).subspan(1)) sow(scatter(cell, 1, 22));
  simulation_.refresh();
}

// Comparing with two generations ago counts blinkers as quiet too.
void TitleSoup::reseed_if_quiet(Board& next) {
  const life::Cell center = any_cell_in(in_sight_);
  const life::BlockArea around{.blocks = life::Box{center.x, center.y, 0, 0}.grown(patch / 2)};
  const CellWindow now = next.read(around);
  const CellWindow then = std::exchange(previous_, simulation_.board()).read(around);
  int changes = 0;
  for (std::size_t i = 0; i < now.shares.size(); ++i) changes += now.shares[i] == then.shares[i] ? 0 : 1;
  if (changes >= quiet_changes) return;
  for (const life::Cell cell : scatter(center, 3, 42)) next.set(cell, life::live);
}

}  // namespace vivarium::exhibit
