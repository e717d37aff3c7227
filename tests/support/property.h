// Seeded property tests, and the random inputs that several of them share.
#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <sstream>

#include "engine/life/rule.h"
#include "engine/life/space.h"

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

// Conway's half of the time. The other kinds leave out the counts that the cheaper circuits cannot handle.
inline life::Rule any_rule() {
  if (coin()) return {};
  const auto counts = [](int allowed) { return static_cast<std::uint16_t>(between(0, 0x1ff) & allowed); };
  const auto [birth, survival] =
      *rc::gen::element(std::pair{0x1fe, 0x1ff}, std::pair{0x1fc, 0x1fe}, std::pair{0xfc, 0x7e});
  const std::uint16_t born = counts(birth);
  return {born, counts(survival)};
}

}  // namespace vivarium::tests
