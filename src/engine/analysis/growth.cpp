// The search watches the population, for twice as long each time, until it rises by the same amount in every cycle of
// some length. What is then left without the objects that stand alone is the engine. Its period is the first time that
// all of it is found again, and the far future must confirm that.
#include "engine/analysis/growth.h"

#include <map>
#include <numeric>

#include "base/worker.h"
#include "engine/analysis/effort.h"
#include "engine/analysis/outcome.h"

namespace vivarium::analysis {
namespace {

constexpr life::Generation first_growth_window = 256;
constexpr life::Generation cycles_in_a_window = 4;
// The population can repeat sooner than the cells, as when an engine comes back mirrored or turned.
constexpr life::Generation most_cycles_in_a_period = 12;
constexpr std::size_t most_growing_cells = 500'000;

// The shortest time after which every population has risen by as much as it did in the time before.
std::optional<life::Generation> rising_cycle(std::span<const absl::int128> populations) {
  for (std::size_t cycle = 1; cycle <= populations.size() / cycles_in_a_window; ++cycle) {
    const auto rise_at = [&](std::size_t at) { return populations[at + cycle] - populations[at]; };
    std::size_t at = 0;
    while (at + 2 * cycle < populations.size() && rise_at(at) == rise_at(at + cycle)) ++at;
    if (at + 2 * cycle == populations.size()) return rise_at(0) > 0 ? std::optional(cycle) : std::nullopt;
  }
  return std::nullopt;
}

bool lies_in(const Figure& part, life::Cell way, const Figure& all) {
  return std::ranges::all_of(
      part, [&](life::Cell cell) { return std::ranges::binary_search(all, cell + way, reading_order); });
}

struct GaveUp : std::exception {};

// A period that goes unchecked ends the search. Going on would give a multiple of it for the answer.
void give_up_unless(bool is_afforded) {
  if (!is_afforded) throw GaveUp();
}

class GrowthSearch {
 public:
  GrowthSearch(const Moment& start, double effort, std::stop_token stop)
      : start_(start),
        effort_(effort, stop),
        watch_{std::move(stop)},
        cells_(start.cells.snapshot()),
        now_(start.generation) {}

  std::optional<Growth> run() {
    for (life::Generation window = first_growth_window; effort_.affords_single_steps(*cells_, window); window *= 2) {
      std::vector<absl::int128> populations(window);
      for (absl::int128& population : populations) {
        now_ += cells_->step(1, watch_);
        population = absl::int128(cells_->population());
      }
      // The long span suits a slow cycle, and the short one an engine that has only just calmed down.
      auto cycle = rising_cycle(std::span(populations).last(window * 3 / 4));
      if (!cycle) cycle = rising_cycle(std::span(populations).last(window / 2));
      if (auto growth = cycle ? take_apart(*cycle) : std::nullopt) return growth;
    }
    return std::nullopt;
  }

 private:
  Figure cells_in(const life::Universe& cells, life::Box box = life::whole_plane) const {
    return figure_in({cells, life::open_plane, start_.rule}, box, most_growing_cells);
  }

  std::unique_ptr<life::Universe> after(const life::Universe& cells, life::Generation generations) const {
    auto later = cells.snapshot();
    later->step(generations, watch_);
    return later;
  }

  std::vector<Object> standing_alone(const life::Universe& cells, life::Generation horizon) const {
    return objects_among(cells_in(cells), {cells, life::open_plane, start_.rule, now_}, horizon, watch_.stop);
  }

  Figure at_work_in(const life::Universe& cells, const std::vector<Object>& objects) const {
    Figure alone;
    for (const Object& object : objects) std::ranges::copy(object.cells, std::back_inserter(alone));
    std::ranges::sort(alone, reading_order);
    Figure at_work;
    std::ranges::set_difference(cells_in(cells), alone, std::back_inserter(at_work), reading_order);
    return at_work;
  }

  // Within a cycle, it might be found again as only a part of what is then at work.
  bool is_all_at_work(const Object& engine, const life::Universe& later, life::Generation cycle) {
    if (engine.period % cycle == 0) return true;
    const life::Generation horizon = std::max(calm_horizon, cycle);
    give_up_unless(effort_.affords_families(later, horizon));
    return at_work_in(later, standing_alone(later, horizon)) == moved(engine.cells, engine.travel);
  }

  // `generation` is a whole number of periods from the one that it was seen at.
  bool is_there(const Object& engine, const life::Universe& cells, life::Generation generation) const {
    const life::Cell way = engine.way_by(generation);
    return lies_in(engine.cells, way, cells_in(cells, bounds_of(engine.cells).moved(way)));
  }

  // Long enough for anything that is on its way to have come across the whole pattern.
  bool lasts(const Object& engine, life::Generation cycle) {
    const life::Box bounds = cells_->bounds();
    const life::Generation round = std::lcm(engine.period, cycle);
    const life::Generation rounds = 16 * static_cast<life::Generation>(bounds.width + bounds.height) / round + 4;
    const life::Population rise = after(*cells_, round)->population() - cells_->population();
    give_up_unless(effort_.affords_stride(*cells_, std::min<life::Generation>(rounds * round, 4096)));
    const auto future = after(*cells_, rounds * round);
    return is_there(engine, *future, now_ + rounds * round) &&
           future->population() == cells_->population() + rise * rounds;
  }

  std::optional<Object> engine_of(const Figure& at_work, life::Generation cycle) {
    const auto later = cells_->snapshot();
    const life::Generation longest = most_cycles_in_a_period * cycle;
    const life::Cell first = at_work.front();
    life::Generation done = 0;
    for (life::Generation period = 1; period <= longest; ++period) {
      if (longest % period != 0) continue;
      give_up_unless(effort_.affords_stride(*later, period - done));
      done += later->step(period - done, watch_);
      const life::Box within_reach = life::Box{first.x, first.y, 1, 1}.grown(static_cast<life::Coord>(period));
      const Figure all = cells_in(*later);
      for (const life::Cell cell : all) {
        if (!within_reach.contains(cell) || !lies_in(at_work, cell - first, all)) continue;
        Object engine{
            .period = period, .travel = cell - first, .seen_at = now_, .cells = at_work, .reach = bounds_of(at_work)};
        if (is_all_at_work(engine, *later, cycle) && lasts(engine, cycle)) return engine;
      }
    }
    return std::nullopt;
  }

  // A pattern that is mostly its engine from the start counts from there, though its first output may be unusual.
  void find_beginning(Growth& growth) const {
    const Object& engine = growth.engine;
    const life::Generation first = start_.generation + (now_ - start_.generation) % engine.period;
    const auto cells = after(start_.cells, first - start_.generation);
    Figure shared;
    std::ranges::set_intersection(cells_in(*cells), moved(engine.cells, engine.way_by(first)),
                                  std::back_inserter(shared), reading_order);
    growth.since = start_.generation;
    if (2 * shared.size() >= cells->population()) return;
    for (growth.since = first; growth.since < now_ && !is_there(engine, *cells, growth.since);
         growth.since += engine.period)
      cells->step(engine.period, watch_);
  }

  // The kinds that there are more of, the most frequent first.
  static std::vector<Tally> newcomers(const std::vector<Object>& before, const std::vector<Object>& later) {
    std::map<std::string, std::size_t> earlier;
    for (const Object& object : before) ++earlier[object.apgcode];
    std::vector<Tally> kinds = census(later);
    for (Tally& kind : kinds) kind.count -= std::min(kind.count, earlier[kind.example.apgcode]);
    std::erase_if(kinds, [](const Tally& kind) { return kind.count == 0; });
    std::ranges::stable_sort(kinds, std::greater(), &Tally::count);
    return kinds;
  }

  std::optional<Growth> take_apart(life::Generation cycle) {
    const life::Generation horizon = std::max(calm_horizon, cycle);
    if (!effort_.affords_families(*cells_, 2 * horizon)) return std::nullopt;
    const std::vector<Object> objects = standing_alone(*cells_, horizon);
    const Figure at_work = at_work_in(*cells_, objects);
    auto engine = at_work.empty() ? std::nullopt : engine_of(at_work, cycle);
    if (!engine) return std::nullopt;

    const auto emitted = newcomers(objects, standing_alone(*after(*cells_, std::lcm(engine->period, cycle)), horizon));
    if (emitted.empty()) return std::nullopt;
    const bool all_move = std::ranges::all_of(emitted, [](const Tally& kind) { return kind.example.moves(); });
    Growth growth{.type = all_move ? Growth::Type::rake : Growth::Type::puffer, .engine = std::move(*engine)};
    if (!growth.engine.moves()) growth.type = Growth::Type::gun;
    for (const Tally& kind : emitted) growth.emits.push_back(kind.example.apgcode);
    find_beginning(growth);
    return base::is_stopped(watch_.stop) ? std::nullopt : std::optional(std::move(growth));
  }

  Moment start_;
  Effort effort_;
  life::Watch watch_;
  std::unique_ptr<life::Universe> cells_;
  life::Generation now_;
};

}  // namespace

bool Growth::is_at_work_in(const Moment& moment) const {
  if (moment.generation < since) return false;
  if (moment.surface.is_open()) return true;
  const life::Box place = engine.reach.moved(engine.way_by(moment.generation));
  return std::ranges::all_of(engine.cells_at(moment.generation, life::open_plane, moment.rule), [&](life::Cell cell) {
    return !place.contains(cell) || moment.rule.counts(state_at(moment.cells, wrapped(cell, moment.surface)));
  });
}

std::optional<Growth> growth_of(const Moment& start, double effort, const std::stop_token& stop) {
  if (!start.surface.is_open() || start.generation > life::max_generation / 2 || !has_objects(start))
    return std::nullopt;
  if (!start.rule.is_plain())
    return growth_of({*without_marks(start), start.surface, start.rule.living(), start.generation}, effort, stop);
  try {
    return GrowthSearch(start, effort, stop).run();
  } catch (const life::OutOfRoom&) {
    return std::nullopt;
  } catch (const GaveUp&) {
    return std::nullopt;
  }
}

std::optional<Growth> growth_without_edges(const Moment& start, double effort, const std::stop_token& stop) {
  constexpr life::Population most_cells = 1000;  // fewer than a soup has
  if (start.cells.population() > most_cells || !has_objects(start)) return std::nullopt;
  const auto cells =
      make_universe(life::open_plane, start.rule, start.cells.tree(), {.memory = std::size_t{16} << 20U});
  const Moment in_the_open{*cells, life::open_plane, start.rule, start.generation};
  // What settles is found out much sooner this way.
  return outcome_of(in_the_open, effort, stop).settles_at ? std::nullopt : growth_of(in_the_open, effort, stop);
}

}  // namespace vivarium::analysis
