// Play: one wrapping board that keeps running while any number of people draw on it.
#pragma once

#include "base/input.h"
#include "exhibit/play/discoveries.h"
#include "exhibit/play/keyboard_finger.h"

namespace vivarium::exhibit {

class Play {
 public:
  // What Clear or a change of world has replaced, for as long as it can be had back.
  struct Regret {
    static constexpr base::Ticks life = std::chrono::seconds(8);

    Board board;
    Hues hues;
    base::Ticks age{0};
  };

  explicit Play(std::uint64_t seed, const World& first = all_worlds().front());
  Play(const Play&) = delete;
  Play& operator=(const Play&) = delete;

  const Simulation& simulation() const { return simulation_; }
  const Board& board() const { return simulation_.board(); }
  const Hues& hues() const { return hues_; }
  const World& world() const { return *strokes.world; }
  const std::optional<Regret>& regret() const { return regret_; }
  // How long there has been nothing on the board or under a finger.
  base::Ticks empty_for() const { return empty_for_; }
  bool at_rest() const;
  // The strokes since the last Clear, as if none of them had run.
  Board as_drawn() const;

  void cover(Viewport viewport);
  void follow(const base::Pointer& pointer);
  void toggle_running();
  void clear();
  // The cells stay, and go on under its rule.
  void choose(const World& world);
  void undo();
  // Goes on from these cells, if they lie on a board like its own and under a world's rule.
  void take_back(const Board& cells);
  // The same, on a board of any size, which is then fitted to the screen.
  void resume(const Board& cells);
  life::Generation tick(base::WaitPolicy policy, Accessibility accessibility);

 private:
  void show(const Board& cells);

  Hues hues_;
  Simulation simulation_;
  std::optional<Regret> regret_;
  base::Ticks empty_for_{0};

 public:
  Strokes strokes;
  KeyboardFinger keyboard{strokes, simulation_};
  Discoveries discoveries;
};

}  // namespace vivarium::exhibit
