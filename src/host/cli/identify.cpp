// vivarium identify
#include <fmt/ranges.h>

#include <ostream>

#include "engine/analysis/growth.h"
#include "engine/analysis/outcome.h"
#include "engine/analysis/repetition.h"
#include "host/cli/commands.h"
#include "host/cli/object_table.h"
#include "host/services/batch.h"
#include "host/services/json.h"
#include "host/services/progress.h"
#include "interface/screens/naming.h"

namespace vivarium::cli {
namespace {

using analysis::Moment;
using analysis::Outcome;

constexpr double patience = 6 * analysis::effort_of_a_second;
constexpr double growth_patience = 10 * analysis::effort_of_a_second;  // enough for the period 140 puffer
constexpr std::size_t most_unsettled_cells = 200'000;

std::string_view kind_of(const Outcome& outcome, const Moment& start) {
  if (!outcome.settles_at) return "unsettled";
  if (outcome.settles_at != start.generation || !outcome.keeps_together()) return "settles";
  if (outcome.objects.empty()) return "empty";
  if (outcome.objects.front().moves()) return "spaceship";
  return outcome.period() == 1 ? "still life" : "oscillator";
}

// What the lab would label.
std::vector<analysis::Object> standing_alone(const Moment& start) {
  if (start.cells.occupied() > most_unsettled_cells) return {};
  return objects_among(figure_in(start, start.surface.box(), most_unsettled_cells), start, analysis::calm_horizon);
}

// The bounds of each in that generation, in reading order.
auto places_by_kind(const std::vector<analysis::Object>& objects, const Moment& start, life::Generation generation) {
  std::map<std::pair<std::string, life::Generation>, std::vector<life::Box>> places;
  for (const analysis::Object& object : objects) {
    const analysis::Figure cells = object.cells_at(generation, start.surface, start.rule);
    places[{object.apgcode, object.period}].push_back(analysis::bounds_of(analysis::unwrapped(cells, start.surface)));
  }
  for (auto& [kind, boxes] : places) std::ranges::sort(boxes, analysis::reading_order, &life::Box::corner);
  return places;
}

struct Verdict {
  std::string_view kind;
  std::optional<life::Generation> period;
  life::Cell travel;
};

Verdict verdict_on(const Outcome& outcome, const Moment& start) {
  Verdict verdict{kind_of(outcome, start), outcome.objects.empty() ? std::nullopt : outcome.period()};
  if (verdict.kind == "spaceship" && verdict.period) {
    const analysis::Object& ship = outcome.objects.front();
    verdict.travel = ship.way_by(ship.seen_at + *verdict.period);
  }
  return verdict;
}

std::string headline(const Verdict& verdict, const Outcome& outcome, life::Population population) {
  const std::string cells = life::to_string(population) + (population == 1 ? " cell" : " cells");
  const std::string period = verdict.period ? std::to_string(*verdict.period) : "over 1e18";
  if (verdict.kind == "unsettled") {
    return fmt::format(
        "not found to settle by generation {}{}", outcome.looked_to,
        population > most_unsettled_cells ? fmt::format("; at {} it is too large to look far", cells) : "");
  }
  if (verdict.kind == "empty") return "empty";
  if (population == 0 && !verdict.period) return fmt::format("vanishes at generation {}", *outcome.settles_at);
  if (verdict.kind == "settles" && outcome.objects.empty()) {
    const std::string moving =
        verdict.travel != life::Cell{} ? fmt::format(", moving by {}, {}", verdict.travel.x, verdict.travel.y) : "";
    return fmt::format("settles at generation {} with {}, period {}{}", *outcome.settles_at, cells, period, moving);
  }
  if (verdict.kind == "settles") return fmt::format("settles at generation {} with {}", *outcome.settles_at, cells);
  if (verdict.kind == "still life") return fmt::format("still life of {}", cells);
  if (verdict.kind == "oscillator") return fmt::format("oscillator of period {}", period);
  return fmt::format("spaceship of period {}, moving by {}, {}", period, verdict.travel.x, verdict.travel.y);
}

std::string headline(const analysis::Growth& growth) {
  const analysis::Object& engine = growth.engine;
  std::vector<std::string> emitted;
  for (const std::string& apgcode : growth.emits) {
    const auto species = std::ranges::find(exhibit::all_species(), apgcode, &exhibit::Species::apgcode);
    emitted.push_back(species != exhibit::all_species().end() ? species->name : fmt::format("{:.60}", apgcode));
  }
  return fmt::format("{} of period {}{}; it emits: {}", growth.type_name(), engine.period,
                     engine.moves() ? fmt::format(", moving by {}, {}", engine.travel.x, engine.travel.y) : "",
                     fmt::join(emitted, ", "));
}

services::Json json_of(const std::optional<analysis::Growth>& growth) {
  if (!growth) return {};
  return {{"type", growth->type_name()},
          {"period", growth->engine.period},
          {"dx", growth->engine.travel.x},
          {"dy", growth->engine.travel.y},
          {"emits", growth->emits}};
}

struct Finding {
  Outcome outcome;
  Verdict verdict;
  life::Population population = 0;
};

// Where there are no objects, all of the pattern is taken as one.
Finding finding_of_whole(const Moment& start, const std::stop_token& stop) {
  if (start.rule.traits().has_chance)
    throw std::runtime_error(fmt::format("{} has chance, so nothing repeats under it", start.rule.short_name()));
  const auto [cycle, looked_to] = cycle_of(start, patience, stop);
  if (!cycle) return {{.looked_to = looked_to}, {"unsettled"}, start.cells.population()};
  const auto settled = start.cells.snapshot();
  settled->step(cycle->since - start.generation, {stop});
  Verdict verdict{"settles", cycle->period, cycle->travel};
  if (settled->occupied() == 0) verdict.period.reset();
  if (cycle->since == start.generation) {
    verdict.kind = cycle->period == 1 ? "still life" : "oscillator";
    if (cycle->travel != life::Cell{}) verdict.kind = "spaceship";
    if (!verdict.period) verdict.kind = "empty";
  }
  return {{.settles_at = cycle->since, .looked_to = looked_to}, verdict, settled->population()};
}

Finding finding_of_objects(const Moment& start, const std::stop_token& stop) {
  Finding finding{outcome_of(start, patience, stop)};
  const Outcome& outcome = finding.outcome;
  finding.verdict = verdict_on(outcome, start);
  if (!outcome.settles_at) finding.population = start.cells.population();
  for (const analysis::Object& object : outcome.objects)
    finding.population += object.cells_at(*outcome.settles_at, start.surface, start.rule).size();
  return finding;
}

}  // namespace

void identify(const RunOptions& options, bool lists_places, Console console) {
  using services::Json;
  if (options.output == "-") throw UsageError("identify needs standard output for itself; give --output a file");
  const services::Batch batch = services::carry_out(options, console);
  const Moment start{*batch.cells, batch.about.surface, batch.about.rule, batch.about.generation};
  Finding finding;
  const Outcome& outcome = finding.outcome;
  std::optional<analysis::Growth> growth;
  const auto look = [&](const std::stop_token& stop) {
    finding = has_objects(start) ? finding_of_objects(start, stop) : finding_of_whole(start, stop);
    if (!outcome.settles_at) growth = growth_of(start, growth_patience, stop);
    return !stop.stop_requested();
  };
  services::with_progress(console, look, [] { return "looking for its end"; });
  const Verdict& verdict = finding.verdict;
  const life::Population population = finding.population;

  std::string text = (growth ? headline(*growth) : headline(verdict, outcome, population)) + '\n';
  Json objects = Json::array();
  const std::vector<analysis::Object> found = outcome.settles_at ? outcome.objects : standing_alone(start);
  const auto places = places_by_kind(found, start, outcome.settles_at.value_or(start.generation));
  for (const analysis::Tally& tally : census(found)) {
    text += tally_line(tally) + '\n';
    objects.push_back(tally_json(tally));
    for (const life::Box place : places.at({tally.example.apgcode, tally.example.period})) {
      objects.back()["places"].push_back({place.x, place.y, place.width, place.height});
      if (lists_places) text += fmt::format("{:9}at {}, {}\n", "", place.x, place.y);
    }
  }
  const auto or_null = [](std::optional<life::Generation> number) { return number ? Json(*number) : Json(); };
  Json result{{"kind", verdict.kind},
              {"period", or_null(verdict.period)},
              {"dx", verdict.travel.x},
              {"dy", verdict.travel.y},
              {"settles_at", or_null(outcome.settles_at)},
              {"population", services::json_of(population)},
              {"looked_to", outcome.looked_to},
              {"growth", json_of(growth)},
              {"objects", objects}};
  if (options.density) result["seed"] = batch.seed;
  console.out << (options.json ? result.dump() + '\n' : text);
}

}  // namespace vivarium::cli
