#include "exhibit/play/finds.h"

namespace vivarium::exhibit {
namespace {

class StateMap {
 public:
  StateMap(const Board& board, life::Box within) : area_{within}, states_(area_.area()) {
    board.cells().read_states(area_, states_);
  }

  life::Box box() const { return area_.blocks; }
  life::State& at(life::Cell cell) { return states_[area_.index(cell)]; }

 private:
  life::BlockArea area_;
  std::vector<life::State> states_;
};

// Empties it in the map.
Figure take_patch(const Find& find, StateMap& map, life::Cell start) {
  Figure patch;
  const auto add = [&](life::Cell cell) {
    if (!map.box().contains(cell) || map.at(cell) < find.first || map.at(cell) > find.last) return;
    map.at(cell) = life::dead;
    patch.push_back(cell);
  };
  add(start);
  for (std::size_t done = 0; done < patch.size();) {
    const life::Cell from = patch[done++];
    for (life::Coord way = 0; way < 9; ++way) add(from + life::Cell{way % 3 - 1, way / 3 - 1});
  }
  return patch;
}

// Once round the core of a spiral, the cells go once through all their states.
bool is_wound(StateMap& map, life::Cell core, life::Coord radius, int states) {
  if (!map.box().contains(life::Box{core.x, core.y, 1, 1}.grown(radius))) return false;
  int turns = 0;
  life::Cell at = core - life::Cell{radius, radius};
  for (const life::Cell way : {life::Cell{1, 0}, {0, 1}, {-1, 0}, {0, -1}}) {
    for (life::Coord step = 0; step < 2 * radius; ++step, at = at + way)
      turns += (map.at(at + way) - map.at(at) + states + states / 2) % states - states / 2;
  }
  return turns != 0;
}

// Any broken wave is wound at its ends. A spiral still is, two turns later.
std::optional<life::Box> look_for_spiral(const Board& board, life::Box within) {
  const int states = board.rule().states();
  const life::Coord radius = 2 * board.rule().reach();
  StateMap now(board, within);
  std::optional<StateMap> later;
  for (life::Coord y = within.y; y < within.bottom(); y += radius) {
    for (life::Coord x = within.x; x < within.right(); x += radius) {
      if (!is_wound(now, {x, y}, radius, states)) continue;
      if (!later) later.emplace(board.advanced(2 * static_cast<life::Generation>(states)), within);
      if (is_wound(*later, {x, y}, 2 * radius, states)) return life::Box{x, y, 1, 1}.grown(2 * radius);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<life::Box> look_for(const Find& find, const Board& board, life::Box within) {
  within = intersection(within, board.surface().box());
  if (find.is_spiral) return look_for_spiral(board, within);
  StateMap map(board, within);
  for (life::Coord y = within.y; y < within.bottom(); ++y) {
    for (life::Coord x = within.x; x < within.right(); ++x) {
      if (map.at({x, y}) == life::dead) continue;
      const Figure patch = take_patch(find, map, {x, y});
      const life::Box box = analysis::bounds_of(patch);
      if (patch.size() >= find.least && patch.size() <= find.most && within.grown(-1).contains(box)) return box;
    }
  }
  return std::nullopt;
}

}  // namespace vivarium::exhibit
