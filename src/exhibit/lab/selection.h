// A box of the board, and the changes that are made to its cells in place.
//
// Cells that are moved, turned or advanced float over the rest of the board until anything else changes it. So they
// can be nudged across other cells, without erasing those or picking them up.
#pragma once

#include <map>

#include "engine/life/soup.h"
#include "exhibit/lab/changes.h"
#include "exhibit/lab/stamp.h"

namespace vivarium::exhibit {

class Selection {
 public:
  Selection(const Simulation& simulation, Changes& changes, Notices& notices)
      : simulation_(simulation), changes_(changes), notices_(notices) {}

  // Empty if there is none.
  life::Box box() const { return intersection(box_, board().surface().box()); }
  // On a torus, this may reach across the seam.
  life::Box whole_box() const { return box_; }
  // Its cells, less any that they float over. A job may call what this gives.
  std::function<Stamp()> cells() const;
  void set(life::Box cells);
  // After an undo or a redo, it goes back to where it was then.
  void follow_history();

  // Against a wall, it stops.
  void move(life::Cell by);
  void reorient(void (Stamp::*change)());
  void advance();
  void retreat();

  // Gives the generator back through `then`, as it has become.
  void fill(life::Random random, std::function<void(const life::Random&)> then);
  void clear_inside();
  void clear_outside();

 private:
  struct Floating {
    Stamp cells;
    Board rest;
    life::Box box;

    life::Cell at() const { return box.corner() - cells.frame().corner(); }
    Board put_on(Board board, const std::stop_token& stop) const;
  };
  struct Place {
    life::Box box;
    std::shared_ptr<const Floating> floating;
  };

  const Board& board() const { return simulation_.board(); }
  double cost() const;
  // Null unless the board shows them.
  std::shared_ptr<const Floating> floating() const;
  // What floats, or else what is in the box. A job may call what this gives.
  std::function<Floating()> lifted() const;
  void rework(std::function<void(Floating&)> change, Revision revision, double further_cost = 0);
  void note_place(std::shared_ptr<const Floating> floating);

  const Simulation& simulation_;
  Changes& changes_;
  Notices& notices_;
  life::Box box_;
  std::map<int, Place> places_;  // by the document's run
};

}  // namespace vivarium::exhibit
