// Seeded property tests, and the random inputs that several of them share.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

#include <map>
#include "engine/life/rule.h"
#include "engine/life/soup.h"

namespace vivarium::tests {

// The same cases on every run, each drawn from its full range.
template <typename Property>
void for_all(int cases, Property property) {
  rc::detail::TestParams parameters;
  parameters.seed = 1970;
  parameters.maxSuccess = cases;
  const auto result = rc::detail::checkTestable(std::move(property), rc::detail::TestMetadata(), parameters);
  std::ostringstream message;
  rc::detail::printResultMessage(result, message);
  EXPECT_TRUE(result.template is<rc::detail::SuccessResult>()) << message.str();
}

inline life::Coord between(life::Coord least, life::Coord most) {
  return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(least, most + 1));
}

inline bool coin() { return between(0, 1) == 1; }

// Any function of the block, of the cells that a neighborhood has, or of Hensel's arrangements.
inline life::Rule any_table_rule() {
  using namespace life::neighborhood;
  life::Random random(static_cast<std::uint64_t>(between(0, 1 << 30)));
  const life::Block seen = *rc::gen::element(moore, moore, hexagonal, von_neumann) | life::block_center;
  const auto kind = between(0, 2);
  const bool is_nearly_life = between(0, 2) == 0;  // which has a circuit of its own
  std::map<std::string, bool> outcomes;
  return life::BlockRule::where([&](life::Block block) {
    block &= seen;
    const std::array keys{std::to_string(block), std::to_string(std::popcount(block)),
                          seen == (moore | life::block_center) ? life::hensel_name(block) : std::to_string(block)};
    const std::string key = keys.at(static_cast<std::size_t>(kind)) + ((block & life::block_center) != 0 ? "+" : "");
    const bool lives = is_nearly_life ? life::BlockRule().lives(block) != (random() % 24 == 0) : random() % 3 == 0;
    return block != 0 && outcomes.try_emplace(key, lives).first->second;
  });
}

// Conway's half of the time. Some of the other kinds leave out the counts that the cheaper circuits cannot handle.
inline life::Rule any_rule() {
  if (coin()) return {};
  if (coin()) return any_table_rule();
  const auto counts = [](int allowed) { return static_cast<std::uint16_t>(between(0, 0x1ff) & allowed); };
  const auto [birth, survival] =
      *rc::gen::element(std::pair{0x1fe, 0x1ff}, std::pair{0x1fc, 0x1fe}, std::pair{0xfc, 0x7e});
  const std::uint16_t born = counts(birth);
  return life::BlockRule(born, counts(survival));
}

}  // namespace vivarium::tests
