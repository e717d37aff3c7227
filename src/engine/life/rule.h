// A birth/survival rule on the eight neighbors, and its spellings.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace vivarium::life {

// The default is Conway's, B3/S23.
class Rule {
 public:
  Rule() = default;
  // Bit n of each mask stands for n live neighbors. Throws for B0, which would light all of empty space.
  Rule(std::uint16_t birth, std::uint16_t survival);

  // Reads B3/S23, b3s23, S23/B3, 23/3 and Life. Throws for any other kind of rule, naming it.
  static Rule parse(std::string_view text);

  bool is_born(int neighbors) const { return has(birth_, neighbors); }
  bool survives(int neighbors) const { return has(survival_, neighbors); }
  Rule with_birth_switched(int neighbors) const { return {switched(birth_, neighbors), survival_}; }
  Rule with_survival_switched(int neighbors) const { return {birth_, switched(survival_, neighbors)}; }
  std::string name() const;

  bool operator==(const Rule&) const = default;

 private:
  static std::uint16_t switched(std::uint16_t mask, int neighbors) {
    return static_cast<std::uint16_t>(mask ^ 1U << neighbors);
  }
  static bool has(std::uint16_t mask, int neighbors) { return neighbors >= 0 && ((mask >> neighbors) & 1) != 0; }

  std::uint16_t birth_ = 1U << 3;
  std::uint16_t survival_ = 1U << 2 | 1U << 3;
};

}  // namespace vivarium::life
