// Steps a figure while keeping track of which cells have anything to do with each other.
//
// Cells are of one family if they touch, if they are parents and child, or if one keeps the other from giving birth.
// So each family would have run just the same with the others gone: two blocks side by side stay two, while the four
// arms of a pulsar become one.
#pragma once

#include "engine/analysis/figure.h"

namespace vivarium::analysis {

struct Family {
  Figure founders;
  Figure living;
  bool walled_in = false;  // a wall has kept it from giving birth
};

class Families {
 public:
  Families(const Figure& cells, life::Surface surface, const life::Rule& rule);

  void step();
  std::size_t population() const { return members_.size(); }
  Figure living() const;
  // Those that have not died out.
  std::vector<Family> list();

 private:
  using Kin = std::uint32_t;  // a founder's index, which stands for the family

  struct Member {
    life::Cell cell;
    Kin kin = 0;
  };
  // The live ones among a cell and its neighbors.
  struct Neighborhood {
    std::array<Kin, 9> kin{};
    std::array<std::uint16_t, 9> bit{};  // of each in the block
    std::size_t count = 0;
    life::Block block = 0;

    bool is_alive() const { return (block & life::block_center) != 0; }
    std::span<Kin> all_kin() { return std::span(kin).first(count); }
  };

  Kin head(Kin kin);
  Kin unite(std::span<const Kin> kin);
  std::vector<Member> with_wrapped_rim() const;
  template <typename Use>
  void for_neighborhoods(const Use& use);
  bool would_be_born_to_one(Neighborhood& around);
  void review_crowds();

  life::Surface surface_;
  life::BlockRule rule_;
  Figure founders_;
  std::vector<Member> members_;
  std::vector<Kin> elders_;  // a forest, with a tree for each family
  std::vector<bool> walled_in_;
  std::vector<Neighborhood> crowds_;  // unborn among three families, of which two may yet turn out to be one
};

}  // namespace vivarium::analysis
