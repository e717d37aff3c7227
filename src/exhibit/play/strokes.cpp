#include "exhibit/play/strokes.h"

#include "exhibit/board/line.h"

namespace vivarium::exhibit {
namespace {

constexpr base::Ticks between_sowings{85};
constexpr base::Ticks carving_lasts{84};
constexpr std::size_t most_held = 1500;  // by one finger, however fast it moves
// These are in Life's cells.
constexpr double tremble = 2;
constexpr double carving_margin = 2.5;  // around the brush

bool is_flick(const Strokes::Stroke& stroke, const World& world) {
  constexpr base::Ticks longest{20};
  constexpr double least_pace = 24;  // a second
  const life::Cell way = stroke.at - stroke.start;
  const double length = length_of(way) * world.cell_size / play_cell_size;
  const bool is_straight = 4 * stroke.length <= 5 * std::max(std::abs(way.x), std::abs(way.y));
  return is_straight && stroke.age <= longest && length >= 4 && length <= 48 &&
         length >= least_pace * base::Seconds(stroke.age).count();
}

// Those that a disk covers at `to`, and did not at `from`. So a brush's density does not depend on how fast it goes.
Figure newly_covered(double radius, std::optional<life::Cell> from, life::Cell to) {
  const auto is_within = [radius](life::Cell way) {
    return static_cast<double>(way.x * way.x + way.y * way.y) <= radius * radius;
  };
  const auto reach = static_cast<life::Coord>(radius);
  Figure cells;
  for (life::Coord y = -reach; y <= reach; ++y) {
    for (life::Coord x = -reach; x <= reach; ++x) {
      const life::Cell cell = to + life::Cell{x, y};
      if (is_within({x, y}) && !(from && is_within(cell - *from))) cells.push_back(cell);
    }
  }
  return cells;
}

std::size_t count_older(const std::deque<Strokes::HeldCell>& cells, base::Ticks than) {
  return static_cast<std::size_t>(std::ranges::lower_bound(cells, than, {}, &Strokes::HeldCell::since) - cells.begin());
}

}  // namespace

StateFigure Strokes::images_of(const StateFigure& cells) const {
  StateFigure images;
  for (const auto [at, state] : cells) {
    const auto all = reflections(analysis::wrapped(at, simulation_.board().surface()));
    for (const life::Cell image : std::span(all).first(mirrors ? all.size() : 1)) images.push_back({image, state});
  }
  return images;
}

StateFigure Strokes::images_of(const std::deque<HeldCell>& cells) const {
  StateFigure figure(cells.size());
  std::ranges::transform(cells, figure.begin(), &HeldCell::cell);
  return images_of(figure);
}

Hue Strokes::hue_at(life::Cell cell) const {
  return referee.hue_at ? referee.hue_at(cell) : hue_of_place(cell, simulation_.board().surface().box());
}

void Strokes::plant(const StateFigure& cells, Hue hue) {
  if (cells.empty()) return;
  const StateFigure images = images_of(cells);
  simulation_.set_cells(images);
  listener.on_plant(images, hue);
}

void Strokes::plant_oldest(Stroke& stroke, std::size_t count) {
  StateFigure cells;
  for (; cells.size() < count; stroke.held.pop_front()) cells.push_back(stroke.held.front().cell);
  plant(cells, stroke.hue);
}

void Strokes::show() {
  Figure cells = also_held_;
  for (const auto& [pointer, stroke] : strokes_) {
    for (const StateCell image : images_of(stroke.held)) cells.push_back(image.at);
  }
  simulation_.hold(std::move(cells));
}

void Strokes::also_hold(Figure cells) {
  if (cells == also_held_) return;
  also_held_ = std::move(cells);
  show();
}

StateFigure Strokes::any_seed() {
  const StateFigure& seed = world->seeds[random_() % world->seeds.size()];
  return oriented(seed, random_below(random_, orientations));
}

void Strokes::hold_seed(Stroke& stroke, const StateFigure& seed) const {
  stroke.last_drew = stroke.age;
  stroke.is_dry = !referee.allows_seed(stroke.hue);
  if (stroke.is_dry) return;
  for (const StateCell cell : moved(seed, stroke.at)) stroke.held.push_back({cell, stroke.age});
}

// It goes by the cells that it comes upon: behind it, there is only its own path.
void Strokes::carve(Stroke& stroke, std::optional<life::Cell> from) {
  const Board& board = simulation_.board();
  const double radius = world->brush.radius + carving_margin * play_cell_size / world->cell_size;
  StateFigure passed;
  for (const life::Cell cell : newly_covered(2 * radius, from, stroke.at)) passed.push_back({cell});
  listener.on_pass(images_of(passed));
  const life::Cell way = stroke.at - from.value_or(stroke.at);
  const auto ahead = static_cast<life::Coord>(radius);
  const life::Cell middle = stroke.at + life::Cell{2 * ahead * way.x, 2 * ahead * way.y};
  const life::Box around = life::Box{middle.x, middle.y, 1, 1}.grown(ahead);
  life::Coord cells = 0;
  visit_around(board.moment(), around, [&](life::Run run) { cells += run.length; });
  if (static_cast<double>(cells) <= world->crowded * static_cast<double>(around.width * around.height)) return;
  StateFigure gone;
  for (const life::Cell cell : newly_covered(radius, stroke.carved.empty() ? std::nullopt : from, stroke.at))
    stroke.carved.push_back({gone.emplace_back(StateCell{cell, life::dead}), stroke.age});
  plant(gone, stroke.hue);
}

void Strokes::brush(Stroke& stroke, life::Cell from) {
  const Brush& brush = world->brush;
  if (!stroke.is_dry) stroke.last_drew = stroke.age;
  for (const life::Cell cell : newly_covered(brush.radius, from, stroke.at)) {
    if (random_below(random_, 100) >= brush.percent || length_of(cell - stroke.start) < brush.gap) continue;
    stroke.is_dry = stroke.is_dry || !referee.allows_cell(stroke.hue);
    if (!stroke.is_dry) stroke.held.push_back({{cell, brush.state}, stroke.age});
  }
  if (++stroke.length % std::max<life::Coord>(brush.spacing, 1) == 0 && brush.spacing > 0)
    hold_seed(stroke, any_seed());
}

// Half of all scribbles would soon die down. Such a one gets a seed at the fingertip that keeps it going.
void Strokes::liven(Stroke& stroke) {
  const int most_tries = world->rule.is_plain() ? 32 : 3;  // as many as a frame has time for
  constexpr double seconds = 11;
  constexpr life::Generation common_period = 6;
  if (!world->brush.livens) return;
  const auto lasts = [&] {
    const Board then = board_with(images_of(stroke.held), simulation_.board().surface(), world->rule)
                           .advanced(static_cast<life::Generation>(seconds * world->rate));
    return then.advanced(common_period).cells().difference(then.cells()) > 0;
  };
  const std::size_t drawn = stroke.held.size();
  for (int tries = 0; tries < most_tries && !lasts(); ++tries) {
    stroke.held.resize(drawn);
    hold_seed(stroke, any_seed());
  }
}

void Strokes::press(int pointer, life::Cell cell) {
  let_go(pointer);
  press(pointer, cell, any_seed(), hue_at(cell));
}

void Strokes::press(int pointer, life::Cell cell, const StateFigure& seed, Hue hue) {
  if (strokes_.empty()) listener.on_begin();
  Stroke& stroke = strokes_[pointer] = {hue, cell, cell};
  carve(stroke, std::nullopt);
  hold_seed(stroke, seed);
  show();
}

void Strokes::move(int pointer, life::Cell cell) {
  const auto found = strokes_.find(pointer);
  if (found == strokes_.end()) return;
  Stroke& stroke = found->second;
  const bool trembles = length_of(cell - stroke.start) <= static_cast<double>(world->cells_for(tremble));
  if (cell == stroke.at || (stroke.length == 0 && trembles)) return;
  const std::vector<life::Cell> way = line(stroke.at, cell);
  for (const life::Cell next : std::span(way).subspan(1)) {
    const life::Cell from = std::exchange(stroke.at, next);
    carve(stroke, from);
    brush(stroke, from);
  }
  plant_oldest(stroke, stroke.held.size() - std::min(stroke.held.size(), most_held));
  show();
}

void Strokes::release(int pointer) {
  const auto found = strokes_.find(pointer);
  if (found == strokes_.end()) return;
  Stroke& stroke = found->second;
  if (!stroke.held.empty() && is_flick(stroke, *world) && launch(stroke.at, stroke.at - stroke.start, stroke.hue))
    stroke = {};
  let_go(pointer);
}

void Strokes::let_go(int pointer) {
  auto stroke = strokes_.extract(pointer);
  if (!stroke) return;
  if (stroke.mapped().length > 0) liven(stroke.mapped());
  plant_oldest(stroke.mapped(), stroke.mapped().held.size());
  show();
}

void Strokes::let_all_go() {
  while (!strokes_.empty()) let_go(strokes_.begin()->first);
}

void Strokes::drop_all() {
  strokes_.clear();
  show();
}

// One of those that fly nearest to that way.
bool Strokes::launch(life::Cell from, life::Cell way, Hue hue) {
  std::map<long, std::vector<std::pair<const Creature*, int>>> by_nearness;
  for (const Creature& ship : world->ships) {
    for (int turn = 0; turn < orientations; ++turn) by_nearness[ship.nearness(way, turn)].emplace_back(&ship, turn);
  }
  if (by_nearness.empty()) return false;
  const auto& nearest = by_nearness.rbegin()->second;
  const auto [ship, turn] = nearest[random_() % nearest.size()];
  put_down(moved(oriented(ship->cells, turn), from), hue);
  return true;
}

void Strokes::put_down(const StateFigure& figure, Hue hue) {
  if (strokes_.empty()) listener.on_begin();
  const life::Coord runway = world->ground > 0 ? 0 : 2 + world->rule.reach();
  const life::Box room = runway > 0 ? analysis::bounds_of(places_of(figure)).grown(runway) : life::Box{};
  StateFigure cleared;
  for (life::Coord y = room.y; y < room.bottom(); ++y) {
    for (life::Coord x = room.x; x < room.right(); ++x) cleared.push_back({{x, y}, life::dead});
  }
  plant(cleared, hue);
  plant(figure, hue);
  show();
}

void Strokes::tick() {
  for (auto& [pointer, stroke] : strokes_) {
    ++stroke.age;
    stroke.carved.erase(stroke.carved.begin(), stroke.carved.begin() + static_cast<std::ptrdiff_t>(count_older(
                                                                           stroke.carved, stroke.age - carving_lasts)));
    plant_oldest(stroke, count_older(stroke.held, stroke.age - world->brush.hold));
    if (stroke.held.empty() && stroke.age - stroke.last_drew >= between_sowings) hold_seed(stroke, any_seed());
  }
  if (!strokes_.empty()) show();
}

void Strokes::keep_carved(Board& next) const {
  for (const auto& [pointer, stroke] : strokes_) next.set(images_of(stroke.carved));
}

}  // namespace vivarium::exhibit
