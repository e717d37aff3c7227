// Square tiles of bytes, kept only where there are cells. Of each, only the box within reach of a change is stepped.
#include <absl/container/flat_hash_map.h>
#include <cmath>
#include <utility>

#include "engine/life/states/steppers.h"

namespace vivarium::life {
namespace {

class ByteTiles final : public Stepper {
 public:
  explicit ByteTiles(Setting setting)
      : setting_(std::move(setting)),
        level_(std::max(6, static_cast<int>(std::bit_width(static_cast<std::uint64_t>(setting_.rule.reach()))) + 1)) {}

  void load(const Tree& cells) override {
    check_memory(cells.count_squares(Leaf::level) * sizeof(StateLeaf), setting_);
    tiles_.clear();
    due_.clear();
    cells.for_squares(Leaf::level, [&](Cell corner, Id id) {
      check_room();
      const StateLeaf leaf = cells.nodes().states(id);
      write(square(corner, Leaf::level), leaf.data());
    });
  }

  Generation stride(Generation most, const Halt& halt) override {
    if (due_.empty()) return most;
    check_room();
    results_.clear();
    for (std::size_t count = 0; const auto& [key, box] : due_) {
      if (++count % 16 == 0 && halt.due()) return 0;
      const Box seen = box.grown(setting_.rule.reach());
      gather(seen);
      const std::size_t start = results_.size();
      results_.resize(start + BlockArea{box}.area());
      setting_.rule.step(
          {&around_[offset(seen, box.corner())], seen.width, &results_[start], box.width, box, setting_.generation});
    }
    const Boxes stepped = std::exchange(due_, {});
    for (const State* result = results_.data(); const auto& [key, box] : stepped)
      write(box, std::exchange(result, result + BlockArea{box}.area()));
    ++setting_.generation;
    return 1;
  }

  Tree tree() const override {
    std::vector<Box> places;
    for (const auto& [key, tile] : tiles_) places.push_back(box_of(key));
    return Tree::of_rows(places, [&](Cell start, std::span<State> cells) {
      const Key key = key_of(start);
      std::copy_n(&tiles_.at(key).cells[offset(box_of(key), start)], cells.size(), cells.begin());
    });
  }

 private:
  using Key = std::pair<Coord, Coord>;
  using Boxes = absl::flat_hash_map<Key, Box>;  // each within its tile
  struct ByteTile {
    std::vector<State> cells;
    Coord occupied = 0;
  };

  static std::size_t offset(Box box, Cell cell) { return BlockArea{box}.index(cell); }
  Key key_of(Cell cell) const { return {cell.x >> level_, cell.y >> level_}; }
  Box box_of(Key key) const {
    return square({key.first * (Coord{1} << level_), key.second * (Coord{1} << level_)}, level_);
  }
  void check_room() const {
    check_memory(std::ldexp(static_cast<double>(tiles_.size() + 2 * due_.size()), 2 * level_), setting_);
  }

  template <typename Use>
  void for_parts(Box cells, const Use& use) const {
    const Box tiles = blocks_of(cells, level_);
    for (Coord y = tiles.y; y < tiles.bottom(); ++y) {
      for (Coord x = tiles.x; x < tiles.right(); ++x) use(Key{x, y}, intersection(cells, box_of({x, y})));
    }
  }

  void gather(Box seen) {
    around_.assign(BlockArea{seen}.area(), 0);
    for_parts(seen, [&](Key key, Box part) {
      const auto tile = tiles_.find(key);
      for (Cell at = part.corner(); tile != tiles_.end() && at.y < part.bottom(); ++at.y)
        std::copy_n(&tile->second.cells[offset(box_of(key), at)], part.width, &around_[offset(seen, at)]);
    });
    setting_.surface.for_rim(seen, [&](Cell place, Cell cell) {
      if (const auto tile = tiles_.find(key_of(cell)); tile != tiles_.end())
        around_[offset(seen, place)] = tile->second.cells[offset(box_of(tile->first), cell)];
    });
  }

  // Under a rule that alternates, a cell that stays as it is may still change next time.
  void write(Box box, const State* cells) {
    const Key key = key_of(box.corner());
    if (!tiles_.contains(key) && std::count(cells, cells + BlockArea{box}.area(), 0) == box.width * box.height) return;
    ByteTile& tile = tiles_[key];
    tile.cells.resize(std::size_t{1} << (2 * level_));
    const bool alternates = setting_.rule.traits().alternates;
    Box changed;
    for (Cell at = box.corner(); at.y < box.bottom(); ++at.y, cells += box.width) {
      State* const row = &tile.cells[offset(box_of(key), at)];
      const auto is_settled = [&](Coord x) { return row[x] == cells[x] && (!alternates || row[x] == 0); };
      Coord first = 0;
      Coord end = box.width;
      while (first < end && is_settled(first)) ++first;
      while (first < end && is_settled(end - 1)) --end;
      changed = hull(changed, {at.x + first, at.y, end - first, 1});
      tile.occupied += std::count(row + first, row + end, 0) - std::count(cells + first, cells + end, 0);
      std::copy(cells + first, cells + end, row + first);
    }
    if (tile.occupied == 0) tiles_.erase(key);
    if (!changed.empty()) make_due(changed.grown(setting_.rule.reach()));
  }

  void make_due(Box cells) {
    const auto add = [&](Key key, Box part) {
      Box& due = due_[key];
      due = hull(due, part);
    };
    for_parts(intersection(cells, setting_.surface.box()), add);
    setting_.surface.for_rim(cells, [&](Cell /*place*/, Cell cell) { add(key_of(cell), {cell.x, cell.y, 1, 1}); });
  }

  Setting setting_;
  int level_;  // of a tile
  absl::flat_hash_map<Key, ByteTile> tiles_;
  Boxes due_;
  std::vector<State> around_;
  std::vector<State> results_;
};

}  // namespace

std::unique_ptr<Stepper> make_byte_tiles(const Setting& setting) { return std::make_unique<ByteTiles>(setting); }

}  // namespace vivarium::life
