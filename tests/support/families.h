// Random rules of each family, as text, each with its definition written out in the plainest way.
#pragma once

#include <functional>

#include "engine/life/universe.h"

namespace vivarium::tests {

struct DefinedRule {
  using Around = std::function<int(life::Coord x, life::Coord y)>;  // the state of the cell that lies this way

  std::string text;  // a notation, or a rule file
  std::function<int(const Around&)> next;
  life::Rule rule;
};

// These are for use within for_all().
DefinedRule any_generations_rule();
DefinedRule any_history_rule();
DefinedRule any_wide_rule();
DefinedRule any_transition_table();
DefinedRule any_sentence_rule();

// Of all of the rule's states, and often more of the first.
life::Tree any_cells(const life::Rule& rule, life::Box area);

}  // namespace vivarium::tests
