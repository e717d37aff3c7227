// The symbols that people draw cells with, and which of two is the dead one.
#pragma once

#include <string>
#include <string_view>

#include "engine/formats/pattern_file.h"

namespace vivarium::formats {

using Symbol = char32_t;
using Symbols = std::u32string;

// A cell with nothing in it.
inline constexpr Symbol blank_symbol = U' ';

// Whether people draw cells with it, dead or alive.
bool is_mark(Symbol symbol);
// Whether it is one for dead cells, such as a dot or a zero.
bool is_dead_mark(Symbol symbol);
// A letter's two cases are one symbol.
Symbol in_capitals(Symbol symbol);

// Nothing if convention does not say.
std::optional<Symbol> dead_one(Symbol first, Symbol second);

std::string text_of(std::u32string_view symbols);

}  // namespace vivarium::formats
