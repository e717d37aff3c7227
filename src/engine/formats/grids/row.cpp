#include "engine/formats/grids/row.h"

#include <utf8.h>

#include <algorithm>

#include "engine/formats/text.h"

namespace vivarium::formats {
namespace {

using View = std::u32string_view;

constexpr View spaces = U" \t";

View without_spaces(View text) {
  text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
  return text.substr(0, text.find_last_not_of(spaces) + 1);
}

// Brackets and quotes go, unless one bracket opens after another has closed: that is several rows.
Symbols bare_symbols(std::string_view line) {
  constexpr View unseen = U"\ufe0e\ufe0f\u200b\ufeff\"'“”‘’";
  constexpr View wide_spaces = U"\u00a0\u3000\f\v";
  const bool is_several = line.find_first_of("[({", line.find_first_of("])}")) != std::string_view::npos;
  Symbols symbols;
  for (const Symbol symbol : utf8::utf8to32(utf8::replace_invalid(line))) {
    if (symbol == U'…') {
      symbols += U"...";
    } else if (wide_spaces.find(symbol) != View::npos) {
      symbols += U' ';
    } else if (unseen.find(symbol) == View::npos && (is_several || View(U"[](){}").find(symbol) == View::npos)) {
      symbols += symbol;
    }
  }
  return symbols;
}

std::optional<Symbol> cell_of(View word) {
  constexpr std::size_t longest = 32;
  if (word.size() <= 1) return word.empty() ? blank_symbol : word.front();
  if (word.size() > longest) return std::nullopt;
  const std::string plain = lowercase(text_of(word));
  if (plain == "true" || plain == "verdadero") return U'1';
  if (plain == "false" || plain == "falso") return U'0';
  const bool is_whole = (plain[1] == '.' || plain[1] == ',') && plain.find_first_not_of("0e+", 2) == std::string::npos;
  return is_whole && (plain[0] == '0' || plain[0] == '1') ? std::optional(word.front()) : std::nullopt;
}

// Nothing unless there is a separator, and one cell at most between any two.
std::optional<Symbols> split_cells(View text, Symbol separator) {
  if (text.find(separator) == View::npos) return std::nullopt;
  Symbols cells;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    const auto cell = cell_of(without_spaces(text.substr(start, end - start)));
    if (!cell) return std::nullopt;
    cells += *cell;
    start = end + 1;
  }
  return cells;
}

}  // namespace

Row::Row(std::string_view line) {
  const Symbols symbols = bare_symbols(line);
  for (const Symbol separator : {U';', U',', U'|', U'\t'}) {
    if (auto split = split_cells(symbols, separator)) {
      style = Style::separated;
      cells = std::move(*split);
      return;
    }
  }
  View text = without_spaces(symbols);
  if (text.ends_with(U',') || text.ends_with(U';')) text = without_spaces(text.substr(0, text.size() - 1));
  if (text.size() > 2 && text.starts_with(U'|') && text.ends_with(U'|'))
    text = without_spaces(text.substr(1, text.size() - 2));
  if (auto split = split_cells(text, U' ')) {
    style = Style::spaced;
    cells = std::move(*split);
    std::erase(cells, blank_symbol);
  } else {
    cells = text;
    std::ranges::replace(cells, U'\t', blank_symbol);
  }
}

std::u32string_view Row::inner() const { return without_spaces(cells); }

// The two signs that end a row of RLE are never cells.
Alphabet::Alphabet(const Row& row) {
  for (const Symbol symbol : row.cells) {
    if (symbol == U'!' || symbol == U'$') symbols_ = U"!$?";
    if (!is_of_a_grid()) return;
    if (symbol != blank_symbol) add(symbol);
  }
}

bool Alphabet::has(Symbol symbol) const { return std::ranges::count(symbols_, in_capitals(symbol), in_capitals) > 0; }

void Alphabet::add(Symbol symbol) {
  if (is_of_a_grid() && !has(symbol)) symbols_ += symbol;
}

Alphabet Alphabet::with(const Alphabet& other) const {
  Alphabet both = *this;
  for (const Symbol symbol : other.symbols_) both.add(symbol);
  return both;
}

}  // namespace vivarium::formats
