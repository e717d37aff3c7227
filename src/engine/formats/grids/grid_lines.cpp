#include "engine/formats/grids/grid_lines.h"

#include <algorithm>

#include "engine/formats/codecs.h"

namespace vivarium::formats {
namespace {

// Rows may start with # too, and a damaged one must not pass for a comment.
bool is_hash_comment(std::string_view text, const Row& row) {
  const auto marks = std::ranges::count_if(row.cells, is_mark);
  const bool has_two_symbols = Alphabet(row).is_of_a_grid() && (row.cells.size() > 2 || marks == std::ssize(row.cells));
  return text.starts_with('#') && !has_two_symbols && 2 * marks <= std::ssize(row.cells);
}

bool is_table_rule(std::string_view text) {
  return text.find('|') != npos && text.find_first_not_of("|-: ") == npos &&
         (text.find("--") != npos || text.find(":-") != npos) && std::ranges::count(text, '|') > 2;
}

}  // namespace

bool GridLine::is_name() const {
  std::string_view rest = text;
  return take(rest, "!") && take(rest, "Name:");
}

std::optional<GridLine> GridLines::next() {
  using Kind = GridLine::Kind;
  const auto text = lines_.next();
  if (!text) return std::nullopt;
  if (text->starts_with('!')) {
    is_plaintext_ = is_plaintext_ || text->find_first_not_of('!') != npos;
    return GridLine{Kind::comment, *text, Row("")};
  }
  GridLine line{Kind::words, *text, Row(lines_.untrimmed())};
  if (line.row.cells.empty()) line.kind = text->empty() ? Kind::empty : Kind::frame;
  if (is_table_rule(*text)) line.kind = Kind::frame;
  if (is_hash_comment(*text, line.row)) line.kind = Kind::comment;
  const auto is_alive = [](Symbol symbol) { return std::u32string_view(U"o*Xx").find(symbol) != npos; };
  if (is_plaintext_) std::ranges::replace_if(line.row.cells, is_alive, U'O');
  return line;
}

}  // namespace vivarium::formats
