// Writes a rule in sentences. Its names may be any text, and still read back as they were.
#pragma once

#include "engine/life/rule.h"

namespace vivarium::formats {

// On one line, as --rule takes them, with no title, names or colors.
std::string sentences_of(const life::Traits& traits);
// The rule with that title, seed, pen, and those states and clauses. With no clauses, nothing changes under it.
life::Rule rule_of_sentences(const life::Traits& traits);
bool is_in_sentences(const life::Rule& rule);

}  // namespace vivarium::formats
