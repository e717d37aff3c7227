// The soup behind the title. Left alone, a soup settles; this one is reseeded wherever it has gone quiet.
#pragma once

#include "engine/life/soup.h"
#include "exhibit/board/speed.h"
#include "exhibit/settings/settings.h"
#include "exhibit/view/afterglow.h"
#include "exhibit/view/camera.h"

namespace vivarium::exhibit {

class TitleSoup {
 public:
  explicit TitleSoup(std::uint64_t seed);

  const Board& board() const { return board_; }
  const View& view() const { return view_; }
  const Afterglow& afterglow() const { return afterglow_; }
  double rate() const { return speed_.rate(); }

  // The soup is square and covers any window, so a resize changes only the view.
  void cover(base::Rect window, float least_pitch);
  // Scatters cells along the pointer's way.
  void stir(base::Point from, base::Point to);
  void touch(base::Point at);
  void tick(Accessibility accessibility);

 private:
  void step();
  void reseed_if_quiet(const Board& earlier);
  void scatter(life::Cell center, life::Coord radius, unsigned percent);
  life::Cell any_cell_in(life::Box box);

  life::Random random_;
  Board board_;
  Board previous_;
  Speed speed_{8};
  View view_;
  base::Rect window_;
  life::Box in_sight_;
  Afterglow afterglow_;
};

}  // namespace vivarium::exhibit
