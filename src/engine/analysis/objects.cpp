#include "engine/analysis/objects.h"

#include <fmt/format.h>

#include <map>
#include <optional>

#include "base/worker.h"
#include "engine/analysis/apgcode.h"
#include "engine/analysis/families.h"

namespace vivarium::analysis {
namespace {

using life::Cell;
using life::Coord;
using life::Generation;

struct ByShape {
  bool operator()(const Figure& a, const Figure& b) const {
    return std::ranges::lexicographical_compare(a, b, reading_order);
  }
};

// Runs a figure by itself until it repeats. On a grid, it has to repeat in place.
std::optional<Object> object_alone(const Figure& figure, life::Surface surface, const life::Rule& rule,
                                   Generation longest, const std::stop_token& stop) {
  Families alone(figure, surface, rule);
  for (Generation period = 1; period <= longest && alone.population() > 0 && !base::is_stopped(stop); ++period) {
    alone.step();
    if (alone.population() != figure.size()) continue;
    const Figure now = alone.living();
    const Cell travel = surface.is_open() ? now.front() - figure.front() : Cell{};
    if (now == moved(figure, travel)) return Object{.period = period, .travel = travel, .cells = figure};
  }
  return std::nullopt;
}

// Goes through its phases for its code and its reach.
void describe(Object& object, life::Surface surface, const life::Rule& rule, const std::stop_token& stop) {
  Families alone(object.cells, surface, rule);
  std::string shape;
  for (Generation phase = 0; phase < object.period && !base::is_stopped(stop); ++phase, alone.step()) {
    const Figure now = alone.living();
    object.reach = hull(object.reach, bounds_of(now).moved(Cell{} - object.way_by(object.seen_at + phase)));
    if (surface.is_open()) shape = best_wechsler(now, rule, std::move(shape));
  }
  if (shape.empty()) return;
  const bool is_still = object.period == 1 && !object.moves();
  const char kind = object.moves() ? 'q' : 'p';
  object.apgcode =
      fmt::format("x{}{}_{}", is_still ? 's' : kind, is_still ? object.cells.size() : object.period, shape);
}

// What a family has become, as it must have been `horizon` generations before if it was the same object all along.
std::optional<Object> traced_back(const Figure& living, life::Surface surface, const Moment& moment, Generation horizon,
                                  const std::stop_token& stop) {
  std::optional<Object> object = object_alone(living, surface, moment.rule, horizon, stop);
  if (!object) return object;
  object->seen_at = moment.generation + horizon;
  object->cells = object->cells_at(moment.generation, surface, moment.rule);
  object->seen_at = moment.generation;
  describe(*object, surface, moment.rule, stop);
  return object;
}

bool fits_on(const Object& object, life::Surface surface) {
  const life::Box room = object.reach.grown(1);
  return surface.edges != life::Edges::wrap || (room.width <= surface.size.width && room.height <= surface.size.height);
}

}  // namespace

Cell Object::way_by(Generation generation) const {
  const absl::int128 time = absl::int128(generation) - absl::int128(seen_at);
  const auto along = [&](Coord step) {
    const absl::int128 length = time * std::abs(step);
    const auto cells = static_cast<Coord>((length < 0 ? length - (period - 1) : length) / period);  // rounded down
    return step < 0 ? -cells : cells;
  };
  return {along(travel.x), along(travel.y)};
}

Figure Object::cells_at(Generation generation, life::Surface surface, const life::Rule& rule) const {
  const Generation phase = (generation % period + period - seen_at % period) % period;
  Figure figure = cells;
  if (phase > 0) {
    Families alone(cells, apgcode.empty() ? surface : life::open_plane, rule);
    for (Generation done = 0; done < phase; ++done) alone.step();
    figure = alone.living();
  }
  return wrapped(moved(std::move(figure), way_by(generation + period - phase) - travel), surface);
}

std::vector<Object> objects_among(const Figure& cells, const Moment& moment, Generation horizon,
                                  const std::stop_token& stop) {
  if (!has_objects(moment)) return {};
  Families families(cells, moment.surface, moment.rule);
  for (Generation done = 0; done < horizon && !base::is_stopped(stop); ++done) families.step();

  std::map<Figure, std::optional<Object>, ByShape> known;  // at the origin
  const auto in_the_open = [&](const Figure& living) {
    const auto [entry, is_new] = known.try_emplace(at_origin(living));
    if (is_new) entry->second = traced_back(entry->first, life::open_plane, moment, horizon, stop);
    std::optional<Object> object = entry->second;
    if (!object) return object;
    const Cell corner = bounds_of(living).corner();
    object->cells = moved(std::move(object->cells), corner);
    object->reach = object->reach.moved(corner);
    return object;
  };

  std::vector<Object> objects;
  for (const Family& family : families.list()) {
    const Figure living = unwrapped(family.living, moment.surface);
    std::optional<Object> object = family.walled_in ? std::nullopt : in_the_open(living);
    const bool rings = !fits_on(object.value_or(Object{.reach = bounds_of(living).grown(2)}), moment.surface);
    if (family.walled_in || rings) object = traced_back(family.living, moment.surface, moment, horizon, stop);
    if (!object) continue;
    // The founders may lack a loose spark, which had no descendants.
    const Figure now = wrapped(object->cells, moment.surface);
    const auto is_there = [&](Cell cell) { return std::ranges::binary_search(cells, cell, reading_order); };
    if (std::ranges::includes(now, family.founders, reading_order) && std::ranges::all_of(now, is_there))
      objects.push_back(std::move(*object));
  }
  return base::is_stopped(stop) ? std::vector<Object>() : objects;
}

std::vector<Tally> census(const std::vector<Object>& objects) {
  std::map<std::tuple<std::size_t, std::string_view, Generation>, Tally> kinds;
  for (const Object& object : objects) {
    Tally& tally = kinds[{object.apgcode.size(), object.apgcode, object.period}];
    if (tally.count++ == 0) tally.example = object;
  }
  std::vector<Tally> tallies;
  tallies.reserve(kinds.size());
  for (auto& [kind, tally] : kinds) tallies.push_back(std::move(tally));
  std::ranges::stable_sort(tallies, std::greater(), &Tally::count);
  return tallies;
}

}  // namespace vivarium::analysis
