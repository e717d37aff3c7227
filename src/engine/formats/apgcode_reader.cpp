// An apgcode such as xq4_153, by itself or with a rule after a slash. analysis/apgcode.h describes the code.
#include <utility>

#include "engine/formats/codecs.h"

namespace vivarium::formats {
namespace {

constexpr std::string_view code_digits = "0123456789abcdefghijklmnopqrstuvwxyz";
constexpr life::Coord strip_height = 5;

// Gives how many there are.
std::int64_t read_strips(std::string_view code, life::TreeBuilder& cells) {
  std::int64_t population = 0;
  life::Cell at;
  bool counts_zeros = false;
  for (const char letter : code) {
    const auto digit = static_cast<life::Coord>(code_digits.find(letter));
    if (std::exchange(counts_zeros, false)) {
      at.x += digit;
    } else if (letter == 'z') {
      at = {0, at.y + strip_height};
    } else if (letter >= 'w') {
      at.x += 2 + letter - 'w';
      counts_zeros = letter == 'y';
    } else {
      for (life::Coord row = 0; row < strip_height; ++row) {
        if ((digit >> row & 1) != 0) cells.add({at.x, at.y + row, 1});
      }
      population += std::popcount(static_cast<unsigned>(digit));
      ++at.x;
    }
  }
  return counts_zeros ? -1 : population;
}

}  // namespace

bool is_apgcode(std::string_view line) {
  const bool has_kind = take(line, "xs") || take(line, "xp") || take(line, "xq") || take(line, "yl");
  return has_kind && take_integer(line) && line.starts_with('_') && line.find(' ') == npos;
}

PatternFile pattern_of_apgcode(std::string_view text) {
  const std::size_t slash = std::min(text.find('/'), text.size());
  const std::string code = lowercase(text.substr(0, slash));
  std::string_view rest = code;
  const bool is_still = take(rest, "xs");
  const bool has_cells = is_still || take(rest, "xp") || take(rest, "xq");
  const std::int64_t number = take_integer(rest).value_or(0);
  life::TreeBuilder cells = file_builder();
  const bool is_well_formed = has_cells && take(rest, "_") && rest.find_first_not_of(code_digits) == npos;
  const std::int64_t population = is_well_formed ? read_strips(rest, cells) : 0;
  if (population <= 0 || (is_still && population != number))
    throw base::Error("bad_apgcode", {{"text", excerpt(text, 30)}});

  PatternFile file{.about = {.name = excerpt(code, 60)}, .cells = cells.finish()};
  const std::string_view rule = text.substr(std::min(slash + 1, text.size()));
  if (!rule.empty()) read_rule(rule, file);
  return file;
}

PatternFile read_apgcode(Lines& lines, int first, const RuleFinder& /*find*/) {
  return pattern_of_apgcode(lines.go_to(first));
}

}  // namespace vivarium::formats
