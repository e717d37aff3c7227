#include "engine/formats/grids/symbols.h"

#include <utf8.h>

namespace vivarium::formats {
namespace {

// These are dead beside anything but each other.
constexpr std::u32string_view faint_marks = U"._-=·∙⋅–—−░";
// Dead beside a solid mark.
constexpr std::u32string_view hollow_marks = U"□▢▫◻◽⬜☐○◯◦⚪◇";
constexpr std::u32string_view solid_marks = U"■▪◼◾⬛█▓▒●•⬤⚫◆☒☑✓✔";
// Dead beside a colored one.
constexpr std::u32string_view plain_tiles = U"⬛⚫";
constexpr std::u32string_view colored_marks = U"🟥🟧🟨🟩🟦🟪🟫🔴🟠🟡🟢🔵🟣🟤";
constexpr std::u32string_view typed_marks = U"OoXx*#@+1";

bool is_among(std::u32string_view marks, Symbol symbol) { return marks.find(symbol) != std::u32string_view::npos; }

bool is_dead_beside(Symbol symbol, Symbol other) {
  if (is_among(faint_marks, symbol)) return !is_among(faint_marks, other);
  if (is_among(hollow_marks, symbol)) return is_among(solid_marks, other) || is_among(colored_marks, other);
  if (is_among(plain_tiles, symbol)) return is_among(colored_marks, other);
  return symbol == U'0' && other >= U'1' && other <= U'9';
}

}  // namespace

bool is_dead_mark(Symbol symbol) {
  return symbol == U'0' || is_among(faint_marks, symbol) || is_among(hollow_marks, symbol);
}

bool is_mark(Symbol symbol) {
  return is_dead_mark(symbol) || is_among(typed_marks, symbol) || is_among(solid_marks, symbol) ||
         is_among(colored_marks, symbol);
}

Symbol in_capitals(Symbol symbol) { return symbol >= U'a' && symbol <= U'z' ? symbol - U'a' + U'A' : symbol; }

std::optional<Symbol> dead_one(Symbol first, Symbol second) {
  if (is_dead_beside(first, second)) return first;
  return is_dead_beside(second, first) ? std::optional(second) : std::nullopt;
}

std::string text_of(std::u32string_view symbols) { return utf8::utf32to8(symbols); }

}  // namespace vivarium::formats
