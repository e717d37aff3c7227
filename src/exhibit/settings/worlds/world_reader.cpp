#include "exhibit/settings/worlds/world_reader.h"

#include "base/assets.h"
#include "exhibit/board/state_colors.h"
#include "exhibit/catalog/presets.h"
#include "exhibit/settings/cell_values.h"
#include "exhibit/settings/values.h"

namespace vivarium::exhibit {
namespace {

constexpr std::size_t most_listed = 24;  // of a file's worlds, and of a world's seeds, ships, creatures and finds
constexpr life::Coord widest_creature = 128;

StateFigure figure_under(const life::Rule& rule, const life::Tree& cells, const life::Rule& own) {
  const life::Box bounds = cells.bounds();
  if (bounds.empty()) throw std::runtime_error("has no cells");
  if (std::max(bounds.width, bounds.height) > widest_creature)
    throw std::runtime_error(fmt::format("is over the limit of {} cells on a side", widest_creature));
  return figure_of(adopted(cells, own, rule), rule);
}

StateFigure figure_named(const std::string& text, const life::Rule& rule) {
  return figure_under(rule, cells_named(text, rule), rule);
}

class WorldReader {
 public:
  // A built-in world's words are in the language files.
  WorldReader(const Languages& languages, formats::RuleFinder rules, bool is_built_in)
      : languages_(languages), rules_(std::move(rules)), is_built_in_(is_built_in) {}

  World read(const Table& table) const {
    World world{.id = id_of(table, {"id", "name", "rule"})};
    table.text("rule", [&](const std::string& text) { world.take_rule(rule_named(text, rules_)); });
    words(table, "name", "world." + world.id, world.name);
    words(table, "line", "world." + world.id, world.line);
    table.number("speed", world.rate, 1.0, 30.0);
    table.number("cell_size", world.cell_size, 6.F, 40.F);
    world.colors = spread_colors(read_color_list(table, "colors"), world.rule);
    table.number("ground", world.ground, 0.0, 1.0);
    table.number("crowded", world.crowded, 0.02, 1.0);
    table.number("lasts", world.lasts, 0.F, 600.F);
    read_brush(table, world);
    for (const Table& one : some_tables(table, "ship")) world.ships.push_back(shape(one, world.rule));
    for (const Table& one : some_tables(table, "creature")) {
      world.creatures.push_back(creature(one, world.rule));
      if (std::ranges::count(world.creatures, world.creatures.back().id, &Creature::id) > 1)
        one.complain("id", "is another creature's too");
    }
    for (const Table& one : some_tables(table, "find")) world.finds.push_back(find(one));
    read_picture(table.table("picture"), world);
    return world;
  }

  static std::vector<Table> some_tables(const Table& table, std::string_view key) {
    std::vector<Table> tables = table.tables(key);
    if (tables.size() <= most_listed) return tables;
    table.complain(key, fmt::format("is over the limit of {}", most_listed));
    return {};
  }

 private:
  static std::string id_of(const Table& table, std::initializer_list<const char*> needed) {
    for (const char* key : needed) {
      if (table.lacks(key)) table.complain(key, "is missing");
    }
    std::string id;
    table.text("id", [&](const std::string& text) { id = id_named(text); });
    return id;
  }

  void words(const Table& table, std::string_view key, std::string_view prefix, LocalizedText& target) const {
    read_words(table, key, languages_, target);
    if (is_built_in_) target.key = fmt::format("{}.{}", prefix, key);
  }

  static void read_brush(const Table& table, World& world) {
    std::vector<StateFigure> seeds;
    table.texts("seeds", [&](const std::string& text) {
      if (seeds.size() == most_listed) throw std::runtime_error(fmt::format("is over the limit of {}", most_listed));
      seeds.push_back(figure_named(text, world.rule));
    });
    const Table own = table.table("brush");
    Brush& brush = world.brush;
    brush.state = world.rule.traits().pen;
    if (seeds.empty() || own.lacks("radius") || own.lacks("percent")) choose_brush(world);
    if (!seeds.empty()) world.seeds = std::move(seeds);
    own.number("radius", brush.radius, 0.0, 40.0);
    own.number("percent", brush.percent, 0, 100);
    own.number("state", brush.state, 1, world.rule.states() - 1);
    own.number("gap", brush.gap, 0.0, 40.0);
    own.number("spacing", brush.spacing, life::Coord{0}, life::Coord{200});
    brush.livens = world.rule.is_plain();
    own.flag("livens", brush.livens);
    base::Seconds hold = brush.hold;
    own.number("hold", hold, 0.F, 5.F);
    brush.hold = std::chrono::round<base::Ticks>(hold);
  }

  static Creature shape(const Table& table, const life::Rule& rule) {
    Creature creature;
    table.text("cells", [&](const std::string& text) { creature.cells = figure_named(text, rule); });
    table.text("preset", [&](const std::string& text) {
      const Preset& preset = preset_with_id(preset_named(text));
      creature.cells = figure_under(rule, preset.source->cells, preset.source->about.rule);
      creature.faces = preset.travel;
      creature.preset = preset.id();
    });
    if (table.lacks("cells") == table.lacks("preset")) table.complain("", "needs either cells or a preset");
    read_cell(table, "faces", creature.faces);
    return creature;
  }

  Creature creature(const Table& table, const life::Rule& rule) const {
    Creature creature = shape(table, rule);
    creature.id = id_of(table, {"id", "name"});
    words(table, "name", "creature." + creature.id, creature.name);
    return creature;
  }

  Find find(const Table& table) const {
    Find find{.id = id_of(table, {"id", "title"})};
    words(table, "title", "find." + find.id, find.title);
    words(table, "line", "find." + find.id, find.line);
    table.flag("spiral", find.is_spiral);
    table.flag("moves", find.moves);
    table.number("least", find.least, std::size_t{1}, Find().most);
    table.number("most", find.most, find.least, Find().most);
    table.number("first_state", find.first, 1, life::max_states - 1);
    table.number("last_state", find.last, int{find.first}, life::max_states - 1);
    return find;
  }

  static void read_picture(const Table& table, World& world) {
    table.text("creature", [&](const std::string& text) {
      std::vector<std::string> ids(world.creatures.size());
      std::ranges::transform(world.creatures, ids.begin(), &Creature::id);
      world.picture.creature = ids.at(choice_among(ids, text));
    });
    table.number("soup", world.picture.soup, 0.001, 0.99);
    table.number("from", world.picture.from, life::Generation{0}, life::Generation{200});
    table.number("stride", world.picture.stride, life::Generation{1}, life::Generation{10});
  }

  const Languages& languages_;
  formats::RuleFinder rules_;
  bool is_built_in_;
};

WorldList worlds_of_content() {
  constexpr std::string_view path = "content/worlds.toml";
  std::vector<Fault> faults;
  WorldList worlds;
  TomlReader reader(base::assets::get(path), faults);
  for (const Table& table : reader.root().tables("world"))
    worlds.push_back(std::make_shared<const World>(WorldReader(Languages::built_in(), {}, true).read(table)));
  reader.finish();
  if (!faults.empty()) throw std::runtime_error(faults.front().described(path));
  return worlds;
}

}  // namespace

const WorldList& built_in_worlds() {
  static const WorldList worlds = worlds_of_content();
  return worlds;
}

WorldList read_worlds(const Table& file, const Languages& languages, const formats::RuleFinder& rules) {
  WorldList worlds = built_in_worlds();
  for (const Table& table : WorldReader::some_tables(file, "world")) {
    auto world = std::make_shared<const World>(WorldReader(languages, rules, false).read(table));
    if (!world->id.empty() && (world->id == "lab" || std::ranges::count(worlds, world->id, &World::id) > 0))
      table.complain("id", "is another world's too");
    worlds.push_back(std::move(world));
  }
  return worlds;
}

WorldList read_world_choice(const Table& play, const WorldList& all) {
  WorldList chosen;
  play.texts("worlds", [&](const std::string& text) {
    const SharedWorld world = world_named(text, all);
    if (std::ranges::count(chosen, world) == 0) chosen.push_back(world);
  });
  return chosen.empty() ? all : chosen;
}

SharedWorld world_named(const std::string& text, const WorldList& worlds) {
  std::vector<std::string> ids(worlds.size());
  std::ranges::transform(worlds, ids.begin(), &World::id);
  return worlds[choice_among(ids, text)];
}

}  // namespace vivarium::exhibit
