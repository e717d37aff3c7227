// Golly's .rule files, which may also hold a rule in sentences. docs/rules.md has their forms and limits.
#pragma once

#include <functional>

#include "engine/formats/text.h"
#include "engine/life/rule.h"

namespace vivarium::formats {

inline constexpr std::size_t max_rule_bytes = std::size_t{16} << 20U;

// Throws the cause alone, and leaves `lines` at the fault.
life::Rule read_rule_file(Lines& lines);
// Throws, naming `source`, the line and the cause.
life::Rule parse_rule_file(std::string_view text, std::string_view source);
// Sentences on one line, with semicolons or full stops between them.
life::Rule parse_sentences(std::string_view text);
// Whether it begins as they do.
bool is_sentences(std::string_view text);
// The same rule with other luck, if it has chance.
life::Rule with_seed(const life::Rule& rule, std::uint64_t seed);

// Gives the rule of a file with that name, if it has one. Throws if that is faulty.
using RuleFinder = std::function<std::optional<life::Rule>(std::string_view name)>;
// It tries this rule first.
RuleFinder with_rule(const life::Rule& rule, RuleFinder others);
// Names are the same whatever their case, spaces and hyphens.
std::string bare_name(std::string_view name);
inline bool is_same_name(std::string_view first, std::string_view second) {
  return bare_name(first) == bare_name(second);
}

}  // namespace vivarium::formats
