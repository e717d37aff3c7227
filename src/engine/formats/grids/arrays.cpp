// A grid as a program prints it: [[0, 1], [1, 1]], [0 1; 1 1] or [".O", "OO"], on any number of lines.
// It is written again with a row to a line, and read as any other grid.
#include <absl/strings/ascii.h>

#include <memory>

#include "engine/formats/grids/grid.h"

namespace vivarium::formats {
namespace {

constexpr std::string_view openers = "[({";
constexpr std::string_view closers = "])}";

bool is_in(std::string_view set, char c) { return set.find(c) != npos; }

// It stops at once at most prose.
bool is_a_word(std::string_view text) {
  const auto is_letter = [&](std::size_t at) {
    return at < text.size() && absl::ascii_isalpha(static_cast<unsigned char>(text[at]));
  };
  const std::string start = lowercase(text.substr(0, 4));
  return is_letter(0) && is_letter(1) && start != "true" && start != "fals";
}

class ArrayScanner {
 public:
  // `text` starts with a bracket.
  explicit ArrayScanner(std::string_view text) : text_(text) {
    const std::size_t second = text.find_first_not_of(" \t\r\n", 1);
    is_nested_ = second != npos && is_in(openers, text[second]);
    do {
      if (!take_next()) return;
    } while (depth_ > 0 && length_ < text_.size());
    is_whole_ = depth_ == 0;
  }

  bool is_whole() const { return is_whole_; }
  // Of the array, or else of the text in which no other can start.
  std::size_t length() const { return length_; }
  const std::string& rows() const { return rows_; }

 private:
  void end_row() {
    while (rows_.ends_with(' ') || rows_.ends_with('\t')) rows_.pop_back();
    if (!rows_.empty() && !rows_.ends_with('\n')) rows_ += '\n';
  }

  bool take_string(char quote) {
    const std::size_t end = text_.find_first_of(std::string{quote, '\r', '\n'}, length_);
    if (end == npos || text_[end] != quote) return false;
    const std::string_view inside = text_.substr(length_, end - length_);
    length_ = end + 1;
    rows_ += inside;
    if (!is_nested_ && Row(inside).cells.size() > 1) end_row();
    return true;
  }

  bool take_next() {
    const bool follows_a_letter = length_ > 0 && absl::ascii_isalpha(static_cast<unsigned char>(text_[length_ - 1]));
    if (!follows_a_letter && is_a_word(text_.substr(length_))) return false;
    const char c = text_[length_++];
    if (c == '"' || c == '\'') return take_string(c);
    if (is_in(openers, c)) {
      if (++depth_ <= (is_nested_ ? 2 : 1)) return true;
      length_ = is_nested_ ? 1 : length_ - 1;
      return false;
    }
    const bool is_line_end = c == '\n' || c == '\r';
    const bool starts_row = rows_.empty() || rows_.ends_with('\n');
    depth_ -= is_in(closers, c) ? 1 : 0;
    if (is_in(closers, c) || c == ';' || (is_line_end && !is_nested_)) {
      end_row();
    } else if (!starts_row || (is_nested_ && depth_ == 2 && c == ',') || !is_in(", \t\r\n", c)) {
      rows_ += is_line_end || c == '\t' ? ' ' : c;
    }
    return true;
  }

  std::string_view text_;
  bool is_nested_ = false;
  bool is_whole_ = false;
  int depth_ = 0;
  std::size_t length_ = 0;
  std::string rows_;
};

std::optional<Finding> finding_of(const ArrayScanner& array, std::string_view text, const Lines& at) {
  const auto rows = std::make_shared<const std::string>(array.rows());
  const auto grid = array.is_whole() ? best_grid(Lines(*rows)) : std::nullopt;
  if (!grid || grid->rows < 2 || std::cmp_not_equal(grid->rows, std::ranges::count(*rows, '\n'))) return std::nullopt;
  return Finding{grid->certainty().value(), at.number(), text.substr(0, array.length()),
                 [rows, grid = *grid, at](Lines& lines, const RuleFinder& /*find*/) {
                   lines = at;
                   Lines own(*rows);
                   return read_grid(grid, own);
                 }};
}

}  // namespace

std::optional<Finding> find_array(Lines lines) {
  const std::string_view whole = lines.rest();
  std::size_t done = 0;
  while (const auto line = lines.next()) {
    if (line->starts_with('#') || line->starts_with('!')) continue;
    const auto start = static_cast<std::size_t>(line->data() - whole.data());
    for (std::size_t at = 0; (at = line->find_first_of(openers, std::max(done, start) - start)) != npos;) {
      const ArrayScanner array(whole.substr(start + at));
      if (auto finding = finding_of(array, whole.substr(start + at), lines)) return finding;
      done = start + at + array.length();
    }
  }
  return std::nullopt;
}

}  // namespace vivarium::formats
