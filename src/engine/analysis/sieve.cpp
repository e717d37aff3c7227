#include "engine/analysis/sieve.h"

#include <numeric>

#include "engine/analysis/outcome.h"

namespace vivarium::analysis {
namespace {

constexpr life::Generation sieve_stride = 60;  // the periods of nearly all ash divide it
// Past either of these, the thorough search takes over.
constexpr life::Generation longest_sieving = 12'000;
constexpr std::size_t most_sieved_cells = 8000;
constexpr std::size_t most_clusters = 100'000;

// Cells that have a neighbor in common are of one cluster.
std::vector<Figure> clusters_among(const Figure& cells) {
  std::vector<std::size_t> elders(cells.size());
  std::iota(elders.begin(), elders.end(), 0);
  const auto head = [&](std::size_t index) {
    while (elders[index] != index) index = elders[index] = elders[elders[index]];
    return index;
  };
  for (std::size_t index = 0; index < cells.size(); ++index) {
    for (std::size_t other = index + 1; other < cells.size() && cells[other].y <= cells[index].y + 2; ++other) {
      if (std::abs(cells[other].x - cells[index].x) <= 2) elders[head(other)] = head(index);
    }
  }
  std::vector<Figure> clusters(cells.size());
  for (std::size_t index = 0; index < cells.size(); ++index) clusters[head(index)].push_back(cells[index]);
  std::erase(clusters, Figure());
  return clusters;
}

life::Cell way_in_a_stride(const Object& object) {
  const auto periods = static_cast<life::Coord>(sieve_stride / object.period);
  return {object.travel.x * periods, object.travel.y * periods};
}

}  // namespace

Figure Sieve::all_of(const life::Universe& cells) const {
  return figure_in({cells, life::open_plane, rule_}, life::whole_plane, life::max_listed_cells);
}

const std::vector<Object>& Sieve::objects_in(const Figure& cluster) {
  std::vector<life::Coord> key;
  key.reserve(cluster.size());
  for (const life::Cell cell : cluster) key.push_back(cell.y << 32U | cell.x);
  const auto [entry, is_new] = clusters_.try_emplace(std::move(key));
  if (!is_new) return entry->second;
  const auto alone = make_universe(life::open_plane, rule_, *universe_of(cluster));
  std::vector<Object> objects = objects_among(cluster, {*alone, life::open_plane, rule_}, sieve_stride);
  std::size_t cells = 0;
  for (const Object& object : objects) cells += sieve_stride % object.period == 0 ? object.cells.size() : 0;
  if (cells == cluster.size()) entry->second = std::move(objects);
  return entry->second;
}

std::optional<std::vector<Sieve::Placed>> Sieve::taken_apart(const Figure& cells) {
  std::vector<Placed> all;
  for (const Figure& cluster : clusters_among(cells)) {
    const std::vector<Object>& objects = objects_in(at_origin(cluster));
    if (objects.empty()) return std::nullopt;
    for (const Object& object : objects) all.push_back({&object, bounds_of(cluster).corner()});
  }
  for (const Placed& ship : all) {
    const auto is_in_the_way = [&](const Placed& other) { return may_meet(ship, other); };
    if (ship.object->moves() && std::ranges::any_of(all, is_in_the_way)) return std::nullopt;
  }
  return all;
}

// Whether their reaches ever come near each other. Two that keep their distance have shown that they can.
bool Sieve::may_meet(const Placed& ship, const Placed& other) {
  constexpr life::Coord margin = 4;
  const life::Cell way = way_in_a_stride(*ship.object) - way_in_a_stride(*other.object);
  const life::Box own = ship.object->reach.moved(ship.offset).grown(margin);
  const life::Box theirs = other.object->reach.moved(other.offset);
  double from = 0;
  double until = std::numeric_limits<double>::infinity();
  for (const auto [speed, least, most] : {std::array{way.x, theirs.x - own.right(), theirs.right() - own.x},
                                          std::array{way.y, theirs.y - own.bottom(), theirs.bottom() - own.y}}) {
    if (speed == 0 && (least >= 0 || most <= 0)) return false;
    if (speed == 0) continue;
    from = std::max(from, static_cast<double>(speed > 0 ? least : most) / static_cast<double>(speed));
    until = std::min(until, static_cast<double>(speed > 0 ? most : least) / static_cast<double>(speed));
  }
  return way != life::Cell{} && from < until;
}

bool Sieve::goes_on_alike(const std::vector<Placed>& objects, const Figure& later) {
  Figure predicted;
  for (const auto& [object, offset] : objects)
    std::ranges::copy(moved(object->cells, offset + way_in_a_stride(*object)), std::back_inserter(predicted));
  std::ranges::sort(predicted, reading_order);
  return predicted == later;
}

std::optional<std::vector<const Object*>> Sieve::ash_of(const life::Tree& soup, const std::stop_token& stop) {
  if (clusters_.size() > most_clusters) clusters_.clear();
  const auto cells = make_universe(life::open_plane, rule_, soup, {.engine = life::Engine::tiles});
  std::vector<const Object*> ash;
  std::optional<std::vector<Placed>> objects;
  life::Population population = 0;
  for (life::Generation done = 0; done < longest_sieving && population < most_sieved_cells; done += sieve_stride) {
    cells->step(sieve_stride, {});
    const bool is_steady = std::exchange(population, cells->population()) == cells->population();
    const Figure now = is_steady ? all_of(*cells) : Figure();
    if (is_steady && objects && goes_on_alike(*objects, now)) {
      std::ranges::transform(*objects, std::back_inserter(ash), &Placed::object);
      return ash;
    }
    objects = is_steady ? taken_apart(now) : std::nullopt;
  }
  const auto later = make_universe(life::open_plane, rule_, *cells);
  Outcome outcome = outcome_of({*later, life::open_plane, rule_}, effort_of_a_second / 4, stop);
  if (!outcome.settles_at) return std::nullopt;
  unusual_ = std::move(outcome.objects);
  for (const Object& object : unusual_) ash.push_back(&object);
  return ash;
}

}  // namespace vivarium::analysis
