// Finds where the cells of an RLE begin, when no header at the start of a line says so.
#include <algorithm>
#include <array>

#include "engine/formats/finding.h"
#include "engine/formats/rle_header.h"

namespace vivarium::formats {
namespace {

constexpr std::string_view run_signs = "0123456789bo.ABOxyz$ \t";
constexpr std::size_t shortest_wrapped_line = 20;

bool is_run_sign(char c) { return run_signs.find(c) != npos; }
bool has_live_run(std::string_view text) { return text.find_first_of("oOAxyz") != npos; }

// Up to any "!".
bool is_all_runs(std::string_view line) {
  const std::string_view cells = line.substr(0, line.find('!'));
  return !cells.empty() && std::ranges::all_of(cells, is_run_sign);
}

// No word has a count in it, or is as long as a line.
bool is_surely_runs(std::string_view line) {
  const auto is_count = [](char digit, char tag) { return digit >= '0' && digit <= '9' && (tag == 'b' || tag == 'o'); };
  const std::string cells = lowercase(line.substr(0, line.find('!')));
  return cells.find_first_of("boa") != npos && (cells.find('$') != npos || cells.size() >= shortest_wrapped_line ||
                                                std::ranges::adjacent_find(cells, is_count) != cells.end());
}

// The reader will name what is wrong with it.
bool has_damaged_runs(std::string_view line) {
  const std::string_view last = line.substr(line.find_last_of(" \t") + 1);
  return std::ranges::any_of(std::array{last, take_word(line)}, [](std::string_view word) {
    word = word.substr(0, word.find('!'));
    return 4 * std::ranges::count_if(word, is_run_sign) >= 3 * std::ssize(word) && is_surely_runs(word);
  });
}

// Follows the lines of runs that come right before the present one.
class Beginning {
 public:
  Beginning() = default;

  void pass(std::string_view line, int number) {
    if (line.empty() && is_sure_) return;
    const bool is_sure = (is_all_runs(line) && is_surely_runs(line)) || has_damaged_runs(line);
    if (line.find('!') != npos || (!is_sure && !is_all_runs(line))) {
      *this = {};
    } else if (number_ == 0) {
      *this = {line, number, is_sure || line.find('$') != npos};
    }
  }

  // `line` ends a row or the pattern, and is the last that `lines` gave.
  Finding finding(Certainty certainty, std::string_view line, Lines lines) const {
    const int first = number_ != 0 ? number_ : lines.number();
    std::string_view text = from_to(number_ != 0 ? first_ : line, line);
    for (std::optional next = line; next && next->find('!') == npos && (next = lines.next());)
      text = from_to(text, *next);
    return {certainty, first, text,
            [first, is_doubtful = number_ != 0 && !is_sure_](Lines& all, const RuleFinder& find) {
              if (!is_doubtful) return read_rle(all, first, find);
              all.go_to(first);
              throw base::Error("stray_row");
            }};
  }

 private:
  Beginning(std::string_view first, int number, bool is_sure) : first_(first), number_(number), is_sure_(is_sure) {}

  std::string_view first_;
  int number_ = 0;
  bool is_sure_ = false;
};

// After words, "x = 3, y = 3" may be only a place. It is a header if cells come next.
std::optional<Finding> header_after_words(std::string_view line, Lines lines) {
  const std::string_view header = from_rle_header(line);
  if (header.empty()) return std::nullopt;
  const int number = lines.number();
  const std::string_view text = from_to(line, lines.rest());
  std::optional cells = header;
  if (header.find('$') == npos && !header.ends_with('!')) {
    for (cells = lines.next(); cells && (cells->empty() || cells->starts_with('#'));) cells = lines.next();
    const bool is_one_word = cells && cells->find(' ') == npos && cells->find('$') != npos;
    if (!is_one_word && !(cells && is_all_runs(*cells) && is_surely_runs(*cells))) return std::nullopt;
  }
  return Finding{Certainty::header, number, text,
                 [first = lines.number()](Lines& all, const RuleFinder& find) { return read_rle(all, first, find); }};
}

}  // namespace

std::string_view after_label(std::string_view line) {
  const std::size_t colon = line.substr(0, line.find('$')).rfind(':');
  const std::string_view rest = colon == npos ? line : trimmed(line.substr(colon + 1));
  return is_all_runs(rest) && is_surely_runs(rest) ? rest : line;
}

std::optional<Finding> find_runs(Lines lines) {
  std::optional<Finding> best;
  Beginning beginning;
  while (const auto whole = lines.next()) {
    if (whole->starts_with('!')) beginning = {};
    if (whole->starts_with('#') || whole->starts_with('!')) continue;
    if (auto header = header_after_words(*whole, lines)) return header;
    const std::string_view line = after_label(*whole);
    const std::string_view runs = line.substr(0, line.find_first_not_of(run_signs));
    const std::string_view cells = is_all_runs(line) ? runs : runs.substr(0, runs.find_first_of(" \t"));
    const bool ends = line.substr(runs.size()).starts_with('!');
    const Certainty certainty = is_surely_runs(cells) ? Certainty::likely : Certainty::possible;
    const bool is_found = has_live_run(cells) && (ends || cells.find('$') != npos);
    if (is_found && (!best || certainty < best->certainty)) best = beginning.finding(certainty, line, lines);
    beginning.pass(line, lines.number());
  }
  return best;
}

}  // namespace vivarium::formats
