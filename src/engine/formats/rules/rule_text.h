// A rule as people and pattern files write it: by notation or by name, and with Golly's suffix for a bounded grid, as
// in B3/S23:T100,80.
#pragma once

#include "base/error.h"
#include "engine/formats/rules/rule_file.h"
#include "engine/life/surface.h"

namespace vivarium::formats {

struct NamedRule {
  std::string id;
  std::vector<std::string> names;  // the first is the usual one
  life::Rule rule;
};

// The rule picker's.
const std::vector<NamedRule>& named_rules();

struct RuleText {
  life::Rule rule;
  life::Surface surface = life::open_plane;
};

// A notation comes first, then what `find` has, then the built-in names. Throws for any rule or surface that cannot be
// run exactly, naming it.
RuleText parse_rule_text(std::string_view text, const RuleFinder& find = {});
// Whether it is the name of a plain rule, with or without History or Super.
bool is_rule_name(std::string_view text);
bool is_built_in(std::string_view name);

std::string rule_text(const life::Rule& rule, life::Surface surface);
// The rule file that must go with it wherever it is written; or nothing.
std::string_view definition_to_send(const life::Rule& rule);

// What follows the colon. The surface of the second must not be the open plane.
life::Surface parse_surface(std::string_view suffix);
std::string surface_text(life::Surface surface);

}  // namespace vivarium::formats
