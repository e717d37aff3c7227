#include "exhibit/play/worlds.h"

#include <cmath>

#include "engine/analysis/objects.h"
#include "exhibit/language/content_list.h"

namespace vivarium::exhibit {
namespace {

constexpr life::Surface picture_surface{{27, 19}, life::Edges::wrap};
constexpr std::size_t picture_phases = 36;

Board board_with(const Figure& figure, life::Surface surface, const life::Rule& rule) {
  Board board(surface, rule, 0, make_universe(surface, rule));
  for (const life::Cell cell : figure) board.set(cell, life::live);
  return board;
}

void add_ships(World& world, const Figure& cells) {
  constexpr life::Generation longest_period = 48;
  const Board board = board_with(cells, life::open_plane, world.rule);
  const life::Cell travel = objects_among(cells, board.moment(), longest_period).at(0).travel;
  for (int way = 0; way < orientations; ++way) world.ships.push_back({oriented(cells, way), oriented(travel, way)});
}

World read_world(const toml::table& entry) {
  World world{.id = entry["id"].value_or(std::string()),
              .rule = life::Rule::parse(entry["rule"].value_or(std::string())),
              .rate = entry["speed"].value_or(0.0),
              .brush_radius = entry["brush_radius"].value_or(0.0),
              .brush_percent = entry["brush_percent"].value_or(0)};
  for (const toml::node& rle : *entry["seeds"].as_array()) world.seeds.push_back(figure_of_rle(rle.ref<std::string>()));
  for (const toml::node& rle : *entry["ships"].as_array()) add_ships(world, figure_of_rle(rle.ref<std::string>()));

  Board board = board_with(world.seeds.front(), picture_surface, world.rule);
  if (const auto density = entry["picture_soup"].value<double>()) {
    life::Random random(1);
    board = {picture_surface, world.rule, 0,
             make_soup(picture_surface, world.rule, picture_surface.box(), *density, random)};
  }
  board = board.advanced(entry["picture_from"].value_or(0U));
  while (world.phases.size() < picture_phases) {
    world.phases.push_back(board.read({picture_surface.box()}));
    board = board.advanced(entry["picture_stride"].value_or(1U));
  }
  return world;
}

}  // namespace

const Ship* World::ship_toward(life::Cell way, life::Random& random) const {
  const auto nearness = [way](const Ship& ship) {
    const auto along = static_cast<double>(ship.travel.x * way.x + ship.travel.y * way.y);
    return std::lround(100 * along / std::hypot(ship.travel.x, ship.travel.y));
  };
  if (ships.empty()) return nullptr;
  const auto best = nearness(*std::ranges::max_element(ships, {}, nearness));
  std::vector<const Ship*> nearest;
  for (const Ship& ship : ships) {
    if (nearness(ship) == best) nearest.push_back(&ship);
  }
  return nearest[random() % nearest.size()];
}

const std::vector<World>& all_worlds() {
  static const std::vector<World> worlds = read_entries("content/worlds.toml", "world", read_world);
  return worlds;
}

const World* world_under(const life::Rule& rule) {
  const auto found = std::ranges::find(all_worlds(), rule, &World::rule);
  return found == all_worlds().end() ? nullptr : &*found;
}

}  // namespace vivarium::exhibit
