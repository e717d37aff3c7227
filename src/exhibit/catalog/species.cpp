#include "exhibit/catalog/species.h"

#include <map>
#include <mutex>

#include "engine/analysis/apgcode.h"
#include "exhibit/language/content_list.h"

namespace vivarium::exhibit {
namespace {

constexpr life::Generation longest_common_period = 30;
constexpr life::Generation linking_horizon = 256;  // for a machine's gliders to get from one part to the next

Board in_the_open(const Preset& preset) {
  return {life::open_plane, {}, 0, make_universe(life::open_plane, life::Rule(), preset.source->cells)};
}

// The largest one, which is all of it unless some parts stand alone.
analysis::Object main_object(const Board& board, life::Generation horizon) {
  const analysis::Figure cells = figure_in(board.moment(), life::whole_plane, life::max_listed_cells);
  const std::vector<analysis::Object> objects = objects_among(cells, board.moment(), horizon);
  const auto largest = std::ranges::max_element(objects, {}, [](const auto& object) { return object.cells.size(); });
  return largest == objects.end() ? analysis::Object{} : *largest;
}

Species read_species(const toml::table& entry) {
  const auto text = [&](std::string_view key) { return entry[key].value_or(std::string()); };
  Board board(life::open_plane, {}, 0, make_universe(life::open_plane, life::Rule()));
  for (const life::Cell cell : analysis::figure_of(text("apgcode"))) board.set(cell, true);
  const analysis::Object object = main_object(board, longest_common_period);
  return {text("name"), text("apgcode"), nullptr, object.period, object.travel, board.thumbnail(board.bounds())};
}

const std::string& apgcode_of(const Preset& preset) {
  static std::mutex mutex;
  static std::map<const Preset*, std::string> codes;
  const std::scoped_lock lock(mutex);
  const auto [entry, is_new] = codes.try_emplace(&preset);
  if (is_new) entry->second = main_object(in_the_open(preset), std::max(2 * preset.period, linking_horizon)).apgcode;
  return entry->second;
}

}  // namespace

const std::vector<Species>& all_species() {
  static const std::vector<Species> all = [] {
    std::vector<Species> list = read_entries("content/objects.toml", "object", read_species);
    for (const Preset& preset : built_in_presets()) {
      const bool repeats = preset.period > 0 && preset.kind != "gun" && preset.kind != "puffer";
      if (!repeats || std::ranges::count(list, preset.source->name, &Species::name) > 0) continue;
      const Board board = in_the_open(preset);
      list.push_back({.name = preset.source->name,
                      .preset = &preset,
                      .period = preset.period,
                      .travel = preset.travel,
                      .picture = board.thumbnail(board.bounds())});
    }
    return list;
  }();
  return all;
}

std::shared_ptr<const Source> source_of(const Species& species) {
  const auto listed =
      std::ranges::find(built_in_presets(), species.name, [](const Preset& preset) { return preset.source->name; });
  Source source = listed != built_in_presets().end() ? *listed->source : Source{.name = species.name};
  if (source.cells.empty()) {
    Board board(life::open_plane, {}, 0, make_universe(life::open_plane, life::Rule()));
    for (const life::Cell cell : analysis::figure_of(species.apgcode)) board.set(cell, true);
    source.cells = board.cells().tree();
    source.about.name = species.name;
  }
  source.edges = life::Edges::open;
  return std::make_shared<const Source>(std::move(source));
}

const Species* species_of(const analysis::Object& object) {
  const auto found = std::ranges::find_if(all_species(), [&](const Species& species) {
    return species.period == object.period &&
           object.apgcode == (species.preset != nullptr ? apgcode_of(*species.preset) : species.apgcode);
  });
  return found == all_species().end() ? nullptr : &*found;
}

}  // namespace vivarium::exhibit
