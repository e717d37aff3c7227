#include "exhibit/settings/worlds/world.h"

#include "engine/formats/rules/rule_text.h"

namespace vivarium::exhibit {

long Creature::nearness(life::Cell way, int orientation) const {
  const life::Cell turned = oriented(faces, orientation);
  const auto along = static_cast<double>(turned.x * way.x + turned.y * way.y);
  return std::lround(100 * along / std::max(length_of(faces), 1.0));
}

void World::take_rule(const life::Rule& taken) {
  rule = taken;
  if (rule.reach() > 1) cell_size = play_cell_size / 2;
  const std::vector<life::StateInfo>& states = rule.traits().states;
  if (std::ranges::none_of(states, &life::StateInfo::starts_as_spot)) return;
  for (const life::StateInfo& state : states) ground += state.start_percent / 100.0;
  if (ground > 0) std::tie(crowded, lasts) = std::pair{1, base::Seconds(0)};
}

Board World::new_board(life::Surface surface) const {
  const auto has_share = [](const life::StateInfo& state) { return state.start_percent > 0; };
  if (ground > 0 && std::ranges::any_of(rule.traits().states, has_share))
    return board_with(strewn(rule.traits(), surface.box()), surface, rule);
  life::Random random(1);
  StateFigure cells;
  const life::Box all = ground > 0 ? surface.box() : life::Box{};
  for (life::Coord y = all.y; y < all.bottom(); ++y) {
    for (life::Coord x = all.x; x < all.right(); ++x) {
      if (random_below(random, 1000) < 1000 * ground) cells.push_back({{x, y}});
    }
  }
  return board_with(cells, surface, rule);
}

Board World::sample(life::Surface surface, const Figure& places) const {
  life::Random random(1);
  if (picture.soup > 0) return {surface, rule, 0, make_soup(surface, rule, surface.box(), picture.soup, random)};
  const auto creature = std::ranges::find(creatures, picture.creature, &Creature::id);
  const StateFigure& figure = creature != creatures.end() ? creature->cells : seeds.front();
  Board board = new_board(surface);
  for (const life::Cell place : places) board.set(moved(figure, place));
  return board;
}

const std::vector<CellWindow>& World::phases() const {
  constexpr std::size_t count = 36;
  if (!made_phases.empty()) return made_phases;
  const life::Surface surface{{cells_for(32), cells_for(20)}, life::Edges::wrap};
  for (Board board = sample(surface, {{}}).advanced(picture.from); made_phases.size() < count;) {
    CellWindow& phase = made_phases.emplace_back(board.read({surface.box()}));
    if (phase.colors.size() == colors.size()) phase.colors = colors;
    board = board.advanced(picture.stride);
  }
  return made_phases;
}

SharedWorld world_under(const life::Rule& rule, const WorldList& worlds) {
  const auto found = std::ranges::find(worlds, rule, &World::rule);
  return found == worlds.end() ? nullptr : *found;
}

SharedWorld world_for(const life::Rule& rule) {
  World world{.id = "lab", .name = {{{"", rule.short_name()}}}, .line = {.key = "play.from_lab"}};
  world.take_rule(rule);
  const std::vector<formats::NamedRule>& all = formats::named_rules();
  if (const auto named = std::ranges::find(all, rule, &formats::NamedRule::rule); named != all.end())
    world.name.key = "named_rule." + named->id + ".name";
  choose_brush(world);
  return std::make_shared<const World>(std::move(world));
}

}  // namespace vivarium::exhibit
