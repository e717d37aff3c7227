// A world of Play: a rule, with the look, brush and creatures that suit it. docs/settings.md says what each part means.
#pragma once

#include "base/ticks.h"
#include "exhibit/catalog/figures.h"
#include "exhibit/language/words.h"

namespace vivarium::exhibit {

// In pixels at 1920×1080.
inline constexpr float play_cell_size = 15;

// A ship for a flick has only the last two.
struct Creature {
  std::string id;
  LocalizedText name;
  std::string preset;  // that it is, if any
  StateFigure cells;
  life::Cell faces;  // the way that it flies or fires, if any

  // How nearly it faces that way in an orientation, as a score.
  long nearness(life::Cell way, int orientation) const;
};

struct Brush {
  double radius = 0;
  int percent = 0;  // of the cells under it that it takes
  life::State state = life::live;
  double gap = 0;           // it leaves out what lies this near to the stroke's first seed
  life::Coord spacing = 0;  // of further seeds along a stroke; 0 for none
  bool livens = false;      // a stroke that would die down, with one more seed
  base::Ticks hold{84};     // before a held cell comes alive by itself
};

// Something to point out, under a rule whose objects have no names.
struct Find {
  std::string id;
  LocalizedText title;
  LocalizedText line;
  bool is_spiral = false;  // otherwise a patch: so many cells that touch, with states from `first` to `last`
  std::size_t least = 1;
  std::size_t most = 1'000'000;
  life::State first = life::live;
  life::State last = life::max_states - 1;
  bool moves = false;
};

struct World {
  std::string id;
  LocalizedText name;
  LocalizedText line;
  life::Rule rule;
  double rate = 8;  // generations a second
  float cell_size = play_cell_size;
  std::vector<base::Color> colors;  // as spread_colors() gives them; or none
  Brush brush;
  std::vector<StateFigure> seeds;
  std::vector<Creature> ships;
  std::vector<Creature> creatures;
  std::vector<Find> finds;
  double ground = 0;        // the share of a new board that is in state 1 already
  double crowded = 0.3;     // the share of cells around a place, from which a finger carves there and growth ages
  base::Seconds lasts{10};  // before crowded growth gives way; 0 for ever

  struct Picture {
    std::string creature;  // otherwise the first seed
    double soup = 0;       // in place of either
    life::Generation from = 0;
    life::Generation stride = 1;
  } picture;
  mutable std::vector<CellWindow> made_phases;

  // Whether each cell has the hue of whoever planted it.
  bool has_hues() const { return colors.empty() && rule.states() == 2 && rule.reach() == 1; }
  // So many cells are as long on the screen as `length` of Life's.
  life::Coord cells_for(double length) const { return std::lround(length * play_cell_size / cell_size); }
  // With what suits it. One that starts from a spot among other cells gets those for its ground.
  void take_rule(const life::Rule& taken);
  // With nothing but its ground.
  Board new_board(life::Surface surface) const;
  // What its picture starts from, at each of these places.
  Board sample(life::Surface surface, const Figure& places) const;
  // Of its picture, one after another. They are made when first needed.
  const std::vector<CellWindow>& phases() const;
};

using SharedWorld = std::shared_ptr<const World>;
using WorldList = std::vector<SharedWorld>;

// The first is Conway's.
const WorldList& built_in_worlds();
// Null if none has that rule.
SharedWorld world_under(const life::Rule& rule, const WorldList& worlds);
// One that is made up for it, with the id "lab".
SharedWorld world_for(const life::Rule& rule);
// Gives it the brush and the seeds that keep strokes liveliest under its rule, by trying some.
void choose_brush(World& world);

}  // namespace vivarium::exhibit
