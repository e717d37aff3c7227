#include "exhibit/catalog/species.h"

#include <map>
#include <mutex>

#include "exhibit/language/content_list.h"

namespace vivarium::exhibit {
namespace {

constexpr life::Generation linking_horizon = 256;  // for a machine's gliders to get from one part to the next

Board in_the_open(const life::Tree& cells) {
  return {life::open_plane, {}, 0, make_universe(life::open_plane, life::Rule(), cells)};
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
  const Board board = in_the_open(formats::parse_pattern(text("apgcode")).cells);
  Species species{.name = text("name"), .apgcode = text("apgcode"), .picture = board.thumbnail(board.bounds())};
  // An apgcode starts with xs and a population, or with xp or xq and a period.
  if (!species.apgcode.starts_with("xs")) species.period = std::stoull(species.apgcode.substr(2));
  if (species.apgcode.starts_with("xq"))
    species.travel = board.advanced(species.period).bounds().corner() - board.bounds().corner();
  return species;
}

const std::string& apgcode_of(const Preset& preset) {
  static std::mutex mutex;
  static std::map<const Preset*, std::string> codes;
  const std::scoped_lock lock(mutex);
  const auto [entry, is_new] = codes.try_emplace(&preset);
  if (is_new)
    entry->second =
        main_object(in_the_open(preset.source->cells), std::max(2 * preset.period, linking_horizon)).apgcode;
  return entry->second;
}

}  // namespace

const std::vector<Species>& all_species() {
  static const std::vector<Species> all = [] {
    std::vector<Species> list = read_entries("content/objects.toml", "object", read_species);
    for (const Preset& preset : built_in_presets()) {
      const bool repeats = preset.period > 0 && preset.kind != "gun" && preset.kind != "puffer";
      if (!repeats || std::ranges::count(list, preset.source->name, &Species::name) > 0) continue;
      const Board board = in_the_open(preset.source->cells);
      list.push_back({.name = preset.source->name,
                      .preset = &preset,
                      .period = preset.period,
                      .travel = preset.travel,
                      .picture = board.thumbnail(board.bounds())});
    }
    for (Species& rare : read_entries("content/rare_objects.toml", "object", read_species)) {
      rare.is_rare = true;
      list.push_back(std::move(rare));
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
    source.cells = formats::parse_pattern(species.apgcode).cells;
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
