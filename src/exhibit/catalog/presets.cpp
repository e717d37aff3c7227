#include "exhibit/catalog/presets.h"

#include <fmt/format.h>

#include "engine/formats/text.h"
#include "exhibit/language/content_list.h"
#include "exhibit/language/english.h"

namespace vivarium::exhibit {
namespace {

constexpr life::Generation longest_thumbnail = 30;
constexpr life::Coord largest_thumbnail_grid = 256;
constexpr double most_thumbnail_cells = 5000;  // a curator's larger pattern gets a still picture

Preset read_preset(const toml::table& entry) {
  const auto text = [&](std::string_view key) { return entry[key].value_or(std::string()); };
  Preset preset{.kind = text("kind"),
                .caption = text("caption"),
                .sentence = text("sentence"),
                .nickname = text("nickname"),
                .credit = {text("discoverer"), text("with"), entry["group"].value_or(false)},
                .year = entry["year"].value_or(0),
                .has_card = entry["card"].value_or(false),
                .period = entry["period"].value_or(0U),
                .travel = {entry["travel"][0].value_or(0), entry["travel"][1].value_or(0)},
                .lifespan = entry["lifespan"].value_or(0U)};
  for (std::size_t index = 0; const auto pair = entry["populations"][index]; ++index) {
    preset.populations.emplace_back(pair[0].value_or(0U), pair[1].value_or(0U));
  }
  formats::PatternFile file = formats::parse_pattern(text("rle"), text("id"));
  file.about.name = text("name");
  file.about.author = preset.credit.in(english());
  Source source = Source::from(file, "");
  source.origin = origin::Preset{text("id")};
  if (!source.size)
    source.edges = entry.contains("edges") ? std::optional(life::edges_named(text("edges"))) : std::nullopt;
  preset.source = std::make_shared<const Source>(std::move(source));
  return preset;
}

}  // namespace

std::string Credit::in(const Words& words) const {
  if (!partner.empty()) return words.fill("credit.both", {{"first", discoverer}, {"second", partner}});
  return group ? words.fill("credit.group", {{"who", discoverer}}) : discoverer;
}

std::string Preset::in(const Words& words, std::string_view part) const {
  if (is_own()) return part == "name" ? words.say(own_title, source->name) : words.say(own_caption, "");
  return words[fmt::format("pattern.{}.{}", id(), part)];
}

const std::string& Preset::kind_in(const Words& words) const { return words["tour.kind." + kind]; }

// What stays in place is seen through one window. A spaceship is followed, and what grows is kept whole.
const std::vector<CellWindow>& Preset::phases() const {
  if (!made_phases.empty()) return made_phases;
  const bool loops = period > 0 && period <= longest_thumbnail;
  const bool has_small_grid =
      source->size && std::max(source->size->width, source->size->height) <= largest_thumbnail_grid;
  const life::Surface surface = has_small_grid ? source->surface(life::open_plane) : life::open_plane;
  std::vector<Board> boards{
      Board(surface, source->about.rule, 0, make_universe(surface, source->about.rule, source->cells))};
  const life::Box start = boards.front().bounds();
  life::Box reach = start;
  const bool is_small = !is_own() || source->cells.rough_population() <= most_thumbnail_cells;
  while (is_small && boards.size() < (loops ? period : longest_thumbnail)) {
    boards.push_back(boards.back().advanced(1));
    reach = hull(reach, boards.back().bounds());
  }
  for (const Board& board : boards) {
    const life::Box at = board.bounds();
    const life::Box followed{at.x, at.y, start.width, start.height};
    const life::Box moving = kind == "spaceship" ? followed : hull(start, at);
    made_phases.push_back(board.thumbnail(period > 0 && travel == life::Cell{} ? reach : moving));
  }
  return made_phases;
}

const std::vector<Preset>& built_in_presets() {
  static const std::vector<Preset> all = [] {
    std::vector<Preset> presets = read_entries("content/catalog.toml", "pattern", read_preset);
    std::ranges::stable_partition(presets, &Preset::has_card);
    return presets;
  }();
  return all;
}

const Preset& preset_with_id(std::string_view id) {
  const auto found = std::ranges::find(built_in_presets(), formats::lowercase(id), &Preset::id);
  if (found != built_in_presets().end()) return *found;
  throw std::runtime_error(fmt::format(R"(there is no preset "{}"; "vivarium presets" lists them)", id));
}

}  // namespace vivarium::exhibit
