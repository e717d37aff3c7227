// A rule file within a pattern's text: before or after an RLE, as forums have it, or on lines that start with "#T".
#pragma once

#include "engine/formats/rules/rule_file.h"

namespace vivarium::formats {

struct EnclosedRule {
  life::Rule rule;
  std::string rest;  // the text with spaces in its place
};

inline constexpr std::string_view enclosed_tag = "#T ";

// Throws the cause alone, and leaves `at` at the fault.
std::optional<EnclosedRule> enclosed_rule(std::string_view text, Lines& at);

}  // namespace vivarium::formats
