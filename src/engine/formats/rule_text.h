// A rule as people and pattern files write it: by name, with History after it, and with Golly's suffix for a bounded
// grid, as in B3/S23:T100,80.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "engine/life/rule.h"
#include "engine/life/space.h"

namespace vivarium::formats {

struct NamedRule {
  std::string id;
  std::vector<std::string> names;  // the first is the usual one
  life::Rule rule;
};

// Those of content/rules.toml.
const std::vector<NamedRule>& named_rules();

struct RuleText {
  life::Rule rule;
  life::Surface surface = life::open_plane;
  bool history = false;  // as in LifeHistory: the rule, with extra states that only mark cells

  // What running it without those states should be told with.
  base::Message history_warning() const;
};

// Throws for any rule or surface that cannot be run exactly, naming it.
RuleText parse_rule_text(std::string_view text);
// Whether it is one of named_rules(), in any way that parse_rule_text takes it.
bool is_rule_name(std::string_view text);

std::string rule_text(life::Rule rule, life::Surface surface);

}  // namespace vivarium::formats
