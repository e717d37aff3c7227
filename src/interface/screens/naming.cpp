#include "interface/screens/naming.h"

#include <fmt/format.h>

#include <numeric>

namespace vivarium::screens {
namespace {

std::string_view kind_of(life::Generation period, life::Cell travel) {
  if (travel != life::Cell{}) return "spaceship";
  return period == 1 ? "still_life" : "oscillator";
}

// A speed is a fraction of c, which is one cell a generation.
std::string trait_of(const Words& words, life::Generation period, life::Cell travel) {
  if (period == 1 && travel == life::Cell{}) return words["object.still"];
  if (travel == life::Cell{}) return words.fill("object.period", {{"period", period}});
  const auto far = static_cast<life::Generation>(std::max(std::abs(travel.x), std::abs(travel.y)));
  const auto near = static_cast<life::Generation>(std::min(std::abs(travel.x), std::abs(travel.y)));
  if (near != 0 && near != far)
    return words.fill("object.oblique", {{"speed", fmt::format("({},{})c/{}", far, near, period)}});
  const life::Generation shared = std::gcd(far, period);
  const std::string speed = fmt::format("{}c{}", far == shared ? "" : std::to_string(far / shared),
                                        period == shared ? "" : fmt::format("/{}", period / shared));
  return words.fill(near == 0 ? "object.orthogonal" : "object.diagonal", {{"speed", speed}});
}

std::string species_name(const Words& words, const exhibit::Species& species) {
  if (species.is_rare) return species.name;
  return species.preset != nullptr ? species.preset->in(words, "name")
                                   : words[fmt::format("species.{}.name", species.name)];
}

}  // namespace

Naming naming(const Words& words, const exhibit::Species& species) {
  return {species_name(words, species), trait_of(words, species.period, species.travel)};
}

Naming naming(const Words& words, const analysis::Object& object, const exhibit::Species* species) {
  const std::string trait = trait_of(words, object.period, object.travel);
  if (species != nullptr) return {species_name(words, *species), trait};
  const std::string_view kind = kind_of(object.period, object.travel);
  return {words[fmt::format("object.{}.name", kind)],
          kind == "still_life" ? words.fill("object.cells", {{"count", object.cells.size()}}) : trait};
}

Naming naming(const Words& words, const exhibit::Sighting& sighting) {
  const analysis::Object& object = sighting.object;
  if (sighting.growth.empty()) return naming(words, object, sighting.species);
  const std::string period = words.fill("object.period", {{"period", object.period}});
  return {words[fmt::format("object.{}", sighting.growth)],
          object.moves() ? fmt::format("{}, {}", period, trait_of(words, object.period, object.travel)) : period};
}

std::string counted(const Words& words, const analysis::Tally& tally, const exhibit::Species* species) {
  if (species == nullptr) {
    return words.fill(fmt::format("object.{}.count", kind_of(tally.example.period, tally.example.travel)),
                      {{"count", tally.count}, {"period", tally.example.period}});
  }
  return words.fill(
      species->preset != nullptr || species->is_rare ? "object.times" : fmt::format("species.{}.count", species->name),
      {{"count", tally.count}, {"name", species_name(words, *species)}});
}

}  // namespace vivarium::screens
