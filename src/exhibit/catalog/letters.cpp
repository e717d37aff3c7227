#include "exhibit/catalog/letters.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>
#include <utf8.h>

#include "engine/formats/text.h"
#include "exhibit/language/content_list.h"
#include "exhibit/language/english.h"
#include "unicode/text.h"

namespace vivarium::exhibit {
namespace {

constexpr life::Coord letter_height = 7;

// Empty if there is no such sign.
std::string_view rows_of(std::string_view section, std::string_view sign) {
  static const toml::table signs = content_file("content/letters.toml");
  return signs[section][sign].value_or(std::string_view());
}

std::vector<std::string> signs_in(std::string_view text) {
  std::vector<std::string> signs;
  for (auto at = text.begin(); at != text.end();)
    utf8::append(utf8::next(at, text.end()), std::back_inserter(signs.emplace_back()));
  return signs;
}

bool is_accent(std::string_view sign) { return sign >= "\u0300" && sign <= "\u036f"; }

life::Extent size_of(std::string_view rows) {
  return {static_cast<life::Coord>(std::min(rows.find(' '), rows.size())), std::ranges::count(rows, ' ') + 1};
}

void add_dots(analysis::Figure& dots, std::string_view rows, life::Cell corner) {
  life::Cell at = corner;
  for (const char mark : rows) {
    if (mark == '#') dots.push_back(at);
    at = mark == ' ' ? life::Cell{corner.x, at.y + 1} : at + life::Cell{1, 0};
  }
}

// Gives its width. An accent may be wider than its letter.
life::Coord add_letter(analysis::Figure& dots, const std::string& letter, life::Coord left) {
  const std::vector<std::string> signs = signs_in(unicode::decomposed(letter));
  life::Coord width = size_of(rows_of("letter", signs.front())).width;
  for (const std::string& sign : signs)
    width = std::max({width, size_of(rows_of("above", sign)).width, size_of(rows_of("below", sign)).width});
  const auto add = [&](std::string_view rows, life::Coord top) {
    add_dots(dots, rows, {left + (width - size_of(rows).width) / 2, top});
  };
  add(rows_of("letter", signs.front()), 0);
  life::Coord top = 0;
  life::Coord bottom = letter_height;
  for (const std::string& sign : signs) {
    if (const std::string_view rows = rows_of("above", sign); !rows.empty()) add(rows, top -= size_of(rows).height + 1);
    if (const std::string_view rows = rows_of("below", sign); !rows.empty())
      add(rows, std::exchange(bottom, bottom + size_of(rows).height));
  }
  return width;
}

std::vector<std::string> lines_of(std::string_view text, std::size_t per_line) {
  std::vector<std::string> lines;
  for (const absl::string_view piece : absl::StrSplit(std::string(text), ' ', absl::SkipEmpty())) {
    const std::string word(piece);
    if (lines.empty() || letters_of(lines.back() + ' ' + word).value().size() > per_line) {
      lines.push_back(word);
    } else {
      lines.back() += ' ' + word;
    }
  }
  return lines;
}

}  // namespace

std::optional<std::vector<std::string>> letters_of(std::string_view text) {
  constexpr std::size_t most_signs = 3;  // of a letter, with its accents
  if (!utf8::is_valid(text.begin(), text.end())) return std::nullopt;
  std::vector<std::string> letters;
  for (const std::string& sign : signs_in(english().uppercase(unicode::decomposed(text)))) {
    if (is_accent(sign) && !letters.empty() && letters.back() != " ") {
      if (signs_in(letters.back()).size() < most_signs) letters.back() += sign;
    } else if (rows_of("letter", sign).empty()) {
      return std::nullopt;
    } else {
      letters.push_back(sign);
    }
  }
  std::ranges::transform(letters, letters.begin(), unicode::composed);
  return letters;
}

std::string spellable(std::string_view text, std::size_t most) {
  const auto letters = letters_of(formats::trimmed(text));
  if (!letters) throw base::Error("no_such_letter");
  if (std::ranges::count(*letters, " ") == std::ssize(*letters) || letters->size() > most)
    throw base::Error("word_length", {{"count", static_cast<std::int64_t>(most)}});
  return absl::StrJoin(*letters, "");
}

Lettering spelled(std::string_view text, std::size_t per_line) {
  constexpr life::Coord between_lines = 2;
  Lettering lettering;
  std::size_t count = 0;
  for (const std::string& line : lines_of(text, per_line)) {
    analysis::Figure dots;
    life::Coord width = 0;
    const std::vector<std::string> letters = letters_of(line).value();
    for (const std::string& letter : letters) {
      width += add_letter(dots, letter, width) + 1;
      lettering.letters.resize(lettering.dots.size() + dots.size(), count);
      if (letter != " ") ++count;
    }
    const life::Coord top = lettering.dots.empty() ? 0 : analysis::bounds_of(lettering.dots).bottom() + between_lines;
    std::ranges::copy(analysis::moved(dots, {-width / 2, top - analysis::bounds_of(dots).y}),
                      std::back_inserter(lettering.dots));
  }
  return lettering;
}

}  // namespace vivarium::exhibit
