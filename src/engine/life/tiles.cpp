// The open plane as sparse tiles, stepped in passes of 8 generations.
//
// A cell's future in a pass depends only on those within 8 of it. If the last pass left all of them as they were, so
// will the next. Only rows near a change are therefore stepped, and a tile with none sleeps. Seen every 8 generations,
// blinkers are still too.
#include <absl/container/flat_hash_map.h>

#include <utility>

#include "engine/life/patch.h"
#include "engine/life/stepper.h"

namespace vivarium::life {
namespace {

class Tiles final : public Stepper {
 public:
  Tiles(const Rule& rule, std::size_t memory) : wiring_(rule), memory_(memory) {}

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
    futures_.resize(std::max(futures_.size(), stepped_.size()));
    changes_.resize(futures_.size());
    for (std::size_t i = 0; i < stepped_.size(); ++i) {
      pace(i);
      Tile& tile = tiles_[stepped_[i]];
      std::array<const Patch*, 9> around{};
      std::ranges::transform(tile.around, around.begin(), [this](Index index) { return &patches_[index]; });
      changes_[i] =
          step_patch(around, std::exchange(tile.awake, {}), wiring_, static_cast<Coord>(pass), scratch_, futures_[i]);
    }
    for (std::size_t i = 0; i < stepped_.size(); ++i) commit(stepped_[i], futures_[i], changes_[i]);
    for (const Index tile : stepped_) {
      if (tiles_[tile].awake.empty() && columns_of(tile) == 0) remove(tile);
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

 private:
  using Index = std::uint32_t;  // 0 stands for every tile that does not exist, and stays empty

  struct Tile {
    Cell at;                        // in tiles
    std::array<Index, 9> around{};  // in reading order, itself in the middle
    RowRange awake;
  };

  static constexpr std::size_t tile_bytes = sizeof(Tile) + 2 * sizeof(Patch) + sizeof(Change) + 64;  // and its place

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

  void wake(Index from, std::size_t side, RowRange rows) {
    Index tile = tiles_[from].around[side];
    if (tile == 0) tile = create(tiles_[from].at + way(side));
    RowRange& awake = tiles_[tile].awake;
    if (awake.empty()) awake_.push_back(tile);
    awake = {std::min(awake.first, rows.first), std::max(awake.last, rows.last)};
  }

  // Wakes all rows within a margin of the change.
  void wake_around(Index tile, Change change) {
    constexpr Word west = low_bits(Patch::margin) << Patch::margin;
    constexpr Word east = low_bits(Patch::margin) << Patch::side;
    for (std::size_t side = 1; side < 9; side += 3) {
      const Coord top = way(side).y * Patch::side;
      const RowRange rows{std::max<Coord>(change.rows.first - Patch::margin - top, 0),
                          std::min(change.rows.last + Patch::margin - top, Patch::side)};
      if (rows.empty()) continue;
      wake(tile, side, rows);
      if ((change.columns & west) != 0) wake(tile, side - 1, rows);
      if ((change.columns & east) != 0) wake(tile, side + 1, rows);
    }
  }

  // That a tile is the same after a pass says nothing about a pass of another length.
  void wake_all() {
    for (Index tile = 1; tile < tiles_.size(); ++tile) {
      if (const Word columns = columns_of(tile); columns != 0) wake_around(tile, {{0, Patch::side}, columns});
    }
  }

  void commit(Index tile, const Patch& future, Change change) {
    if (change.columns == 0) return;
    const auto [first, last] = change.rows;
    std::copy(future.rows.begin() + first, future.rows.begin() + last, patches_[tile].rows.begin() + first);
    wake_around(tile, change);
  }

  PatchScratch scratch_;
  Wiring wiring_;
  std::size_t memory_;
  std::vector<Tile> tiles_;
  std::vector<Patch> patches_;
  absl::flat_hash_map<std::pair<Coord, Coord>, Index> places_;
  std::vector<Index> free_;
  std::vector<Index> awake_;
  std::vector<Index> stepped_;
  std::vector<Patch> futures_;
  std::vector<Change> changes_;
  Generation last_pass_ = 0;
};

}  // namespace

std::unique_ptr<Stepper> make_tiles(Rule rule, std::size_t memory) { return std::make_unique<Tiles>(rule, memory); }

}  // namespace vivarium::life
