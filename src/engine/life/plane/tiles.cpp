// The open plane as sparse tiles, stepped in passes of 8 generations.
//
// A cell's future in a pass depends only on those within 8 of it. If the last pass left all of them as they were, so
// will the next. Only rows near a change are therefore stepped, and a tile with none sleeps. Seen every 8 generations,
// blinkers are still too.
#include <absl/container/flat_hash_map.h>

#include <utility>

#include "engine/life/grid/kernel.h"
#include "engine/life/plane/patch_pass.h"
#include "engine/life/plane/stepper.h"

namespace vivarium::life {
namespace {

class Tiles final : public Stepper {
 public:
  Tiles(const BlockRule& rule, std::size_t memory) : wiring_(rule), memory_(memory) {}

  void load(const Tree& cells) override {
    check_room(tile_estimate(cells));
    tiles_.assign(1, {});
    patches_.assign(1, {});
    places_.clear();
    free_.clear();
    awake_.clear();
    last_pass_ = 0;
    cells.for_squares(Leaf::level, [&](Cell corner, Id id) {
      const Cell at{tile_of(corner.x), tile_of(corner.y)};
      const Cell within = corner - corner_of(at);
      Index tile = find(at);
      if (tile == 0) tile = create(at);
      Word* rows = patches_[tile].rows.data() + within.y;
      for (Coord y = 0; y < Leaf::side; ++y)
        rows[y] |= Word{cells.nodes().leaf(id).row(y)} << (Patch::margin + within.x);
      check_room(static_cast<double>(places_.size()));
    });
  }

  Generation stride(Generation most, const Halt& /*halt*/) override {
    check_room(static_cast<double>(places_.size()));
    const Generation pass = std::min<Generation>(most, Patch::margin);
    if (std::exchange(last_pass_, pass) != pass) wake_all();
    if (awake_.empty()) return most - most % pass;

    std::swap(awake_, stepped_);
    awake_.clear();
    pass_.begin(stepped_.size());
    for (std::size_t i = 0; i < stepped_.size(); ++i) {
      pace(i);
      Tile& tile = tiles_[stepped_[i]];
      std::array<const Patch*, 9> around{};
      std::ranges::transform(tile.around, around.begin(), [this](Index index) { return &patches_[index]; });
      pass_.add(patches_[stepped_[i]], around, std::exchange(tile.awake, 0));
    }
    const std::span<const Change> changes = pass_.run(wiring_, static_cast<Coord>(pass));
    for (std::size_t i = 0; i < stepped_.size(); ++i) wake_around(stepped_[i], changes[i]);
    for (const Index tile : stepped_) {
      if (tiles_[tile].awake == 0 && columns_of(tile) == 0) remove(tile);
    }
    return pass;
  }

  Tree tree() const override {
    Nodes nodes;
    std::vector<std::pair<Box, Id>> leaves;
    Box all;
    for (Index tile = 1; tile < tiles_.size(); ++tile) {
      pace(tile);
      for (Coord part = 0; part < 9; ++part) {
        const Cell within{part % 3 * Leaf::side, part / 3 * Leaf::side};
        const Word* rows = patches_[tile].rows.data() + within.y;
        Leaf leaf;
        for (Coord y = 0; y < Leaf::side; ++y)
          leaf.add(y, static_cast<unsigned>(rows[y] >> (Patch::margin + within.x)));
        if (leaf.empty()) continue;
        all = hull(
            all,
            leaves.emplace_back(square(corner_of(tiles_[tile].at) + within, Leaf::level), nodes.id_of(leaf)).first);
      }
    }
    Root root{0, level_for(all)};
    root.id = assemble(
        nodes, std::span(leaves), root.corner(), root.level, [](const auto& leaf) { return leaf.first; },
        [](auto one, Cell /*corner*/) { return one.front().second; });
    return Tree(std::move(nodes), root);
  }

  std::optional<Population> population() const override {
    std::uint64_t count = 0;
    for (const Patch& patch : patches_) count += count_cells(patch.rows);
    return count;
  }

 private:
  using Index = std::uint32_t;  // 0 stands for every tile that does not exist, and stays empty

  struct Tile {
    Cell at;                        // in tiles
    std::array<Index, 9> around{};  // in reading order, itself in the middle
    Rows awake = 0;
  };

  static constexpr std::size_t tile_bytes =
      sizeof(Tile) + sizeof(Patch) + PatchPass::bytes_per_patch + 64;  // and its place

  static void pace(std::size_t tiles_done) {
    if (tiles_done % 1024 == 1023) base::give_way();
  }
  static Coord tile_of(Coord at) { return (at >= 0 ? at : at - Patch::side + 1) / Patch::side; }
  static Cell corner_of(Cell tile) { return {tile.x * Patch::side, tile.y * Patch::side}; }
  static Cell way(std::size_t side) { return {static_cast<Coord>(side % 3) - 1, static_cast<Coord>(side / 3) - 1}; }

  void check_room(double tiles) const {
    if (tiles * tile_bytes <= static_cast<double>(memory_)) return;
    throw OutOfRoom("many_tiles", {{"size", base::size_text(memory_)}});
  }

  Word columns_of(Index tile) const {
    Word columns = 0;
    for (const Word row : patches_[tile].rows) columns |= row;
    return columns;
  }

  Index find(Cell at) const {
    const auto found = places_.find(std::pair{at.x, at.y});
    return found == places_.end() ? 0 : found->second;
  }

  Index create(Cell at) {
    if (free_.empty()) {
      free_.push_back(static_cast<Index>(tiles_.size()));
      tiles_.emplace_back();
      patches_.emplace_back();
    }
    pace(places_.size());
    const Index tile = free_.back();
    free_.pop_back();
    places_[{at.x, at.y}] = tile;
    tiles_[tile].at = at;
    for (std::size_t side = 0; side < 9; ++side) {
      const Index neighbor = find(at + way(side));
      tiles_[tile].around[side] = neighbor;
      tiles_[neighbor].around[8 - side] = tile;
    }
    return tile;
  }

  void remove(Index tile) {
    const Tile gone = tiles_[tile];
    for (std::size_t side = 0; side < 9; ++side) tiles_[gone.around[side]].around[8 - side] = 0;
    places_.erase({gone.at.x, gone.at.y});
    free_.push_back(tile);
  }

  // Of `rows`, only those count that lie in the tile itself.
  void wake(Index from, std::size_t side, Rows rows) {
    rows &= own_rows;
    if (rows == 0) return;
    Index tile = tiles_[from].around[side];
    if (tile == 0) tile = create(tiles_[from].at + way(side));
    if (tiles_[tile].awake == 0) awake_.push_back(tile);
    tiles_[tile].awake |= rows;
  }

  // Wakes all rows within a margin of the change.
  void wake_around(Index tile, const Change& change) {
    const auto wake_column = [&](std::size_t column, Rows changed) {
      if (changed == 0) return;
      const Rows rows = within_margin(changed);
      wake(tile, column, rows << Patch::side);
      wake(tile, column + 3, rows);
      wake(tile, column + 6, rows >> Patch::side);
    };
    wake_column(0, change.west_edge);
    wake_column(1, change.anywhere);
    wake_column(2, change.east_edge);
  }

  // That a tile is the same after a pass says nothing about a pass of another length.
  void wake_all() {
    for (Index tile = 1; tile < tiles_.size(); ++tile) {
      const Word columns = columns_of(tile);
      const auto if_in = [columns](Word part) { return (columns & part) != 0 ? own_rows : 0; };
      wake_around(tile, {if_in(Patch::cells), if_in(Patch::west_edge), if_in(Patch::east_edge)});
    }
  }

  PatchPass pass_;
  Wiring wiring_;
  std::size_t memory_;
  std::vector<Tile> tiles_;
  std::vector<Patch> patches_;
  absl::flat_hash_map<std::pair<Coord, Coord>, Index> places_;
  std::vector<Index> free_;
  std::vector<Index> awake_;
  std::vector<Index> stepped_;
  Generation last_pass_ = 0;
};

}  // namespace

std::unique_ptr<Stepper> make_tiles(const Setting& setting) {
  return std::make_unique<Tiles>(setting.rule.living(), setting.memory);
}

}  // namespace vivarium::life
