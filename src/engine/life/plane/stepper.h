// What a TreeUniverse asks of an engine: take a tree, advance it a stride at a time, and give a tree back.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stop_token>

#include "base/worker.h"
#include "engine/life/rule.h"
#include "engine/life/surface.h"
#include "engine/life/tree.h"

namespace vivarium::life {

// When to give up a stride that is under way.
struct Halt {
  using Clock = std::chrono::steady_clock;

  std::stop_token stop;
  Clock::time_point deadline = Clock::time_point::max();

  bool due() const { return base::is_stopped(stop) || Clock::now() >= deadline; }
};

struct Setting {
  Rule rule;
  Surface surface;
  Generation generation = 0;  // of the cells that it will load
  std::size_t memory = 0;
};

// Whatever throws OutOfRoom leaves the cells as they were.
class Stepper {
 public:
  Stepper() = default;
  Stepper(const Stepper&) = delete;
  Stepper& operator=(const Stepper&) = delete;
  virtual ~Stepper() = default;

  virtual void load(const Tree& cells) = 0;
  // Advances by as many generations as suit the engine, up to `most`. Gives how many; 0 if it was halted.
  virtual Generation stride(Generation most, const Halt& halt) = 0;
  virtual Tree tree() const = 0;
  // Only from an engine that can tell it for much less than a tree.
  virtual std::optional<Population> population() const { return std::nullopt; }
};

// These two are for a plain rule on the open plane. The first costs what changes, however irregular it is.
std::unique_ptr<Stepper> make_tiles(const Setting& setting);
// The second costs what is new, however large or long it is.
std::unique_ptr<Stepper> make_hashlife(const Setting& setting);

// About how many tiles the cells would take.
inline double tile_estimate(const Tree& cells) { return cells.count_squares(Root::least_level); }

}  // namespace vivarium::life
