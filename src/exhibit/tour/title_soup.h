// The soup behind the title. Left alone, a soup settles; this one is reseeded wherever it has gone quiet.
#pragma once

#include "base/input.h"
#include "engine/life/soup.h"
#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

class TitleSoup {
 public:
  explicit TitleSoup(std::uint64_t seed);
  TitleSoup(const TitleSoup&) = delete;
  TitleSoup& operator=(const TitleSoup&) = delete;

  const Simulation& simulation() const { return simulation_; }

  // The soup is square and covers any window, so a resize changes only the view.
  void cover(base::Rect window, float least_pitch);
  // Scatters cells along the pointer's way, and more where it presses.
  void set_running(bool running) {
    if (running != simulation_.running()) simulation_.toggle_running();
  }
  void stir(const base::PointerMove& move);
  void tick(Accessibility accessibility) { simulation_.tick(base::WaitPolicy::endless, accessibility); }

 private:
  void reseed_if_quiet(Board& next);
  std::vector<life::Cell> scatter(life::Cell center, life::Coord radius, unsigned percent);
  life::Cell any_cell_in(life::Box box);

  life::Random random_;
  Simulation simulation_;
  Board previous_;
  life::Box in_sight_;
};

}  // namespace vivarium::exhibit
