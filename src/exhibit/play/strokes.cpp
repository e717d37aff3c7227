#include "exhibit/play/strokes.h"

#include <cmath>

#include "exhibit/board/line.h"

namespace vivarium::exhibit {
namespace {

constexpr base::Ticks longest_hold{84};
constexpr std::size_t most_held = 1500;  // by one finger, however fast it moves

double length_of(life::Cell way) { return std::hypot(way.x, way.y); }

bool is_flick(const Strokes::Stroke& stroke) {
  constexpr base::Ticks longest{20};
  constexpr double least_pace = 24;  // cells a second
  const life::Cell way = stroke.at - stroke.start;
  const bool is_straight = 4 * stroke.length <= 5 * std::max(std::abs(way.x), std::abs(way.y));
  return is_straight && stroke.age <= longest && length_of(way) >= 4 && length_of(way) <= 48 &&
         length_of(way) >= least_pace * base::Seconds(stroke.age).count();
}

}  // namespace

template <typename Use>
void Strokes::for_images(life::Cell cell, const Use& use) const {
  const auto images = reflections(analysis::wrapped(cell, simulation_.board().surface()));
  for (const life::Cell image : std::span(images).first(mirrors ? images.size() : 1)) use(image);
}

void Strokes::plant(life::Cell cell, Hue hue) {
  for_images(cell, [&](life::Cell image) {
    simulation_.set_cell(image, life::live);
    listener.on_plant(image, hue);
  });
}

void Strokes::show() {
  std::vector<life::Cell> cells;
  for (const auto& [pointer, stroke] : strokes_) {
    for (const HeldCell& held : stroke.held) for_images(held.cell, [&](life::Cell image) { cells.push_back(image); });
  }
  simulation_.hold(std::move(cells));
}

void Strokes::hold_seed(Stroke& stroke) {
  const Figure& seed = world->seeds[random_() % world->seeds.size()];
  for (const life::Cell cell : oriented(seed, random_below(random_, orientations)))
    stroke.held.push_back({stroke.at + cell, stroke.age});
}

// Only the cells that the brush newly covers, so that its density does not depend on how fast it goes.
void Strokes::brush(Stroke& stroke, life::Cell from, life::Cell to) {
  const auto reach = static_cast<life::Coord>(world->brush_radius);
  for (life::Coord y = -reach; y <= reach; ++y) {
    for (life::Coord x = -reach; x <= reach; ++x) {
      const life::Cell cell = to + life::Cell{x, y};
      const bool is_new = length_of({x, y}) <= world->brush_radius && length_of(cell - from) > world->brush_radius;
      if (is_new && random_below(random_, 100) < world->brush_percent) stroke.held.push_back({cell, stroke.age});
    }
  }
}

// Half of all scribbles would soon die down. Such a one gets a seed at the fingertip that keeps it going.
void Strokes::liven(Stroke& stroke) {
  constexpr int most_tries = 32;
  constexpr double seconds = 11;
  constexpr life::Generation common_period = 6;
  const life::Surface surface = simulation_.board().surface();
  const auto lasts = [&] {
    std::vector<life::Run> runs;
    for (const HeldCell& held : stroke.held)
      for_images(held.cell, [&](life::Cell image) { runs.push_back({image.x, image.y, 1}); });
    const auto cells = make_universe(surface, world->rule);
    cells->set(runs, true);
    cells->step(static_cast<life::Generation>(seconds * world->rate), {});
    const auto then = cells->snapshot();
    cells->step(common_period, {});
    return cells->difference(*then) > 0;
  };
  const std::size_t drawn = stroke.held.size();
  for (int tries = 0; tries < most_tries && !lasts(); ++tries) {
    stroke.held.resize(drawn);
    hold_seed(stroke);
  }
}

void Strokes::press(int pointer, life::Cell cell) {
  let_go(pointer);
  if (strokes_.empty()) listener.on_begin();
  hold_seed(strokes_[pointer] = {hue_of_place(cell, simulation_.board().surface().box()), cell, cell});
  show();
}

void Strokes::move(int pointer, life::Cell cell) {
  constexpr double tremble = 2;
  const auto found = strokes_.find(pointer);
  if (found == strokes_.end()) return;
  Stroke& stroke = found->second;
  if (cell == stroke.at || (stroke.length == 0 && length_of(cell - stroke.start) <= tremble)) return;
  const std::vector<life::Cell> way = line(stroke.at, cell);
  for (const life::Cell next : std::span(way).subspan(1)) {
    brush(stroke, std::exchange(stroke.at, next), next);
    ++stroke.length;
  }
  for (; stroke.held.size() > most_held; stroke.held.pop_front()) plant(stroke.held.front().cell, stroke.hue);
  show();
}

void Strokes::release(int pointer) {
  const auto found = strokes_.find(pointer);
  if (found == strokes_.end()) return;
  Stroke& stroke = found->second;
  if (is_flick(stroke) && launch(stroke.at, stroke.at - stroke.start, stroke.hue)) stroke = {};
  let_go(pointer);
}

void Strokes::let_go(int pointer) {
  auto stroke = strokes_.extract(pointer);
  if (!stroke) return;
  if (stroke.mapped().length > 0) liven(stroke.mapped());
  for (const HeldCell& held : stroke.mapped().held) plant(held.cell, stroke.mapped().hue);
  show();
}

void Strokes::let_all_go() {
  while (!strokes_.empty()) let_go(strokes_.begin()->first);
}

bool Strokes::launch(life::Cell from, life::Cell way, Hue hue) {
  constexpr life::Coord runway = 3;
  const Ship* ship = world->ship_toward(way, random_);
  if (ship == nullptr) return false;
  if (strokes_.empty()) listener.on_begin();
  const life::Box room = analysis::bounds_of(ship->cells).moved(from).grown(runway);
  for (life::Coord y = room.y; y < room.bottom(); ++y) {
    for (life::Coord x = room.x; x < room.right(); ++x)
      for_images({x, y}, [this](life::Cell image) { simulation_.set_cell(image, life::dead); });
  }
  for (const life::Cell cell : ship->cells) plant(from + cell, hue);
  show();
  return true;
}

void Strokes::tick() {
  for (auto& [pointer, stroke] : strokes_) {
    ++stroke.age;
    for (; !stroke.held.empty() && stroke.age - stroke.held.front().since > longest_hold; stroke.held.pop_front())
      plant(stroke.held.front().cell, stroke.hue);
    if (stroke.held.empty()) hold_seed(stroke);
  }
  if (!strokes_.empty()) show();
}

}  // namespace vivarium::exhibit
