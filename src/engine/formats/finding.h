// Where in a text a pattern may be. Each format has a finder, and recognize.cpp chooses among what they find.
#pragma once

#include <functional>
#include <memory>

#include "engine/formats/codecs.h"

namespace vivarium::formats {

// From the surest to the least sure. The first three say what they are, and the rest only look like something.
enum class Certainty : std::uint8_t {
  header,
  tag,   // a line that only one format has, such as "!Name:"
  code,  // a link or an apgcode
  likely,
  plausible,
  possible,  // it may as well be a word, such as "xx" or "boo!"
};

struct Finding {
  Certainty certainty{};
  int line = 0;           // its first
  std::string_view text;  // all that it takes up
  // Takes the lines that the finder was given, and leaves them at any fault.
  std::function<PatternFile(Lines&, const RuleFinder&)> read;
};

using Finder = std::optional<Finding> (*)(Lines lines);

// RLE with no header, or with one that follows other words.
std::optional<Finding> find_runs(Lines lines);
// Life 1.06 without its first line.
std::optional<Finding> find_positions(Lines lines);
// Rows of two symbols, of which plaintext is one kind.
std::optional<Finding> find_grid(Lines lines);
// The same in brackets, as a program prints them.
std::optional<Finding> find_array(Lines lines);

// From the start of one to the end of the other. Both lie in the same text.
inline std::string_view from_to(std::string_view first, std::string_view last) {
  return {std::to_address(first.begin()), std::to_address(last.end())};
}

}  // namespace vivarium::formats
