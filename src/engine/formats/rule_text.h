// A rule as pattern files write it: with Golly's suffix for a bounded grid, as in B3/S23:T100,80.
#pragma once

#include <string>
#include <string_view>

#include "engine/life/rule.h"
#include "engine/life/space.h"

namespace vivarium::formats {

struct RuleText {
  life::Rule rule;
  life::Surface surface = life::open_plane;
  bool history = false;  // LifeHistory: Life, with extra states that only mark cells
};

// Throws for any rule or surface that cannot be run exactly, naming it.
RuleText parse_rule_text(std::string_view text);
std::string rule_text(life::Rule rule, life::Surface surface);

}  // namespace vivarium::formats
