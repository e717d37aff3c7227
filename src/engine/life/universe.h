// The one interface to everything that steps cells. Nobody outside life/ knows which engine is behind it.
#pragma once

#include <atomic>
#include <cstddef>
#include <memory>
#include <span>
#include <stop_token>

#include "engine/life/rule.h"
#include "engine/life/surface.h"
#include "engine/life/tree.h"

namespace vivarium::life {

// How another thread stops a long step, and sees how far it has come.
struct Watch {
  std::stop_token stop;
  std::atomic<Generation>* done = nullptr;

  void report(Generation generations) const {
    if (done != nullptr) done->store(generations, std::memory_order_relaxed);
  }
};

// Only a snapshot may be read by several threads at once.
class Universe {
 public:
  virtual ~Universe() = default;

  // Gives cells the states of the runs, or else empties them. A state that the rule lacks becomes 1.
  // Cells beyond a grid's edges are left out. On the open plane, they must lie within allowed_box.
  virtual void set(std::span<const Run> runs, bool alive) = 0;
  // Gives each block, row by row, its share of cells that are not empty, from 0 to 255. Only an empty block reads 0.
  virtual void read(BlockArea window, std::span<std::uint8_t> shares) const = 0;
  // Gives each block the lowest state in it that is not 0.
  virtual void read_states(BlockArea window, std::span<State> states) const = 0;
  // Visits the runs of cells that are not empty, cut to `within`, in reading order.
  virtual void visit(Box within, const RunVisitor& visitor) const = 0;
  virtual Tree tree() const = 0;
  // Returns the generations done: all of them, unless it was stopped. Throws OutOfRoom past the memory limit.
  virtual Generation step(Generation generations, const Watch& watch) = 0;
  // Chance and B0 go by it. It starts at 0, and each step counts it on.
  virtual void set_generation(Generation /*generation*/) {}
  // The cells alone, without what an engine has learned about them.
  virtual std::unique_ptr<Universe> snapshot() const = 0;
  // The cells that the rule counts; and those of each state, with none for the empty one.
  virtual Population population() const = 0;
  virtual std::vector<Population> populations() const { return {0, population()}; }
  // The cells that are not empty, whether or not the rule counts them.
  virtual Population occupied() const { return population(); }
  virtual Box bounds() const = 0;
  // The cells that differ. `other` must be on the same surface.
  virtual Population difference(const Universe& other) const = 0;
  // Frees what set() has left behind.
  virtual void compact() {}
  // As Tuning::memory, for its steps and its snapshots from now on.
  virtual void limit_memory(std::size_t /*bytes*/) {}
  // The size of a snapshot.
  virtual std::size_t bytes() const = 0;
  // The most that one generation can cost, as the bytes of a grid that would cost the same.
  virtual double effort() const = 0;

 protected:
  Universe() = default;
  Universe(const Universe&) = default;
  Universe(Universe&&) = default;
  Universe& operator=(const Universe&) = default;
  Universe& operator=(Universe&&) = default;
};

enum class Engine : std::uint8_t { automatic, tiles, hash };

inline constexpr int automatic_threads = 0;

// None of this changes a result.
struct Tuning {
  int threads = automatic_threads;             // on a grid
  Engine engine = Engine::automatic;           // on the open plane
  std::size_t memory = std::size_t{1} << 30U;  // in bytes, for each engine but that of a plain grid
};

// These leave out the cells beyond a grid's edges, and throw if a side is not from 1 to max_grid_side. A state that the
// rule lacks becomes 1.
std::unique_ptr<Universe> make_universe(Surface surface, const Rule& rule, const Tree& cells = {}, Tuning tuning = {});
std::unique_ptr<Universe> make_universe(Surface surface, const Rule& rule, const Universe& cells);

// Cells of one rule, as another takes them over.
Tree adopted(const Tree& cells, const Rule& from, const Rule& to);

// Otherwise there is only one engine, and no choice.
bool has_hashlife(const Rule& rule, Surface surface);

// The vector instructions that stepping uses on this machine.
std::string_view instruction_set();

State state_at(const Universe& universe, Cell cell);
inline bool is_alive(const Universe& universe, Cell cell) { return state_at(universe, cell) != 0; }

inline constexpr Coord max_listed_cells = 4'000'000;
// Throws if there are more than max_listed_cells.
Pattern cells_of(const Universe& universe, Box within = whole_plane);

}  // namespace vivarium::life
