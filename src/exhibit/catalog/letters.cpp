#include "exhibit/catalog/letters.h"

#include <fmt/format.h>

#include "engine/formats/text.h"
#include "exhibit/language/content_list.h"
#include "unicode/text.h"

namespace vivarium::exhibit {
namespace {

// Empty if there is no such letter.
std::string_view rows_of(char letter) {
  static const toml::table letters = content_file("content/letters.toml");
  return letters[std::string(1, letter)].value_or(std::string_view());
}

}  // namespace

std::string spellable(std::string_view text) {
  constexpr std::size_t longest = 24;
  std::string folded = unicode::folded(formats::trimmed(text));
  if (std::ranges::any_of(folded, [](char letter) { return rows_of(letter).empty(); }))
    throw std::runtime_error("can have only Latin letters, digits, spaces and ! ? - . '");
  if (!text.empty() && spelled(folded).empty()) throw std::runtime_error("needs a letter");
  if (folded.size() > longest) throw std::runtime_error(fmt::format("can have at most {} letters", longest));
  return folded;
}

analysis::Figure spelled(std::string_view text) {
  analysis::Figure cells;
  life::Coord left = 0;
  for (const char letter : text) {
    life::Cell at{left, 0};
    for (const char mark : rows_of(letter)) {
      if (mark == '#') cells.push_back(at);
      at = mark == ' ' ? life::Cell{left, at.y + 1} : at + life::Cell{1, 0};
    }
    left = at.x + 1;
  }
  std::ranges::sort(cells, analysis::reading_order);
  return cells;
}

}  // namespace vivarium::exhibit
