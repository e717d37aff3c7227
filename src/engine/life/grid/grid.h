// A plain rule between walls or on a torus: two bitmaps, one to read and one to write, swapped after every pass of the
// kernel.
#pragma once

#include "engine/life/bitmap.h"
#include "engine/life/universe.h"

namespace vivarium::life {

class Grid final : public Universe {
 public:
  static bool suits(const Rule& rule, Surface surface) {
    return rule.is_plain() && (surface.edges == Edges::walls || surface.edges == Edges::wrap);
  }

  // Throws if a side is not from 1 to max_grid_side.
  Grid(Surface surface, const BlockRule& rule, int threads);
  Grid(Surface surface, const BlockRule& rule, int threads, Bitmap cells);

  // Sets up to 64 cells from `start` to the right, lowest bit first, leaving those of the zero bits as they are.
  void add(Cell start, std::uint64_t cells);

  void set(std::span<const Run> runs, bool alive) override;
  void read(BlockArea window, std::span<std::uint8_t> shares) const override;
  void read_states(BlockArea window, std::span<State> states) const override;
  void visit(Box within, const RunVisitor& visitor) const override;
  Tree tree() const override;
  Generation step(Generation generations, const Watch& watch) override;
  std::unique_ptr<Universe> snapshot() const override;
  Population population() const override;
  Box bounds() const override;
  Population difference(const Universe& other) const override;
  std::size_t bytes() const override { return front_.words().size_bytes(); }
  double effort() const override { return static_cast<double>(bytes()); }

 private:
  Coord worker_count(Generation generations, Coord tiles) const;

  Box box_;
  Edges edges_;
  BlockRule rule_;
  int threads_;
  Bitmap front_;
  Bitmap back_;  // made at the first step, so that a snapshot costs one bit a cell
};

}  // namespace vivarium::life
