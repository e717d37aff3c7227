#include "engine/formats/text.h"

#include <absl/strings/ascii.h>
#include <absl/strings/match.h>
#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <utility>

#include "engine/life/space.h"

namespace vivarium::formats {
namespace {

constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";
constexpr std::string_view no_break_space = "\xc2\xa0";  // what a web page's spaces become when copied

}  // namespace

Lines::Lines(std::string_view text, std::string_view before) : rest_(before) {
  while (next()) {
  }
  if (!before.empty() && !before.ends_with('\n') && !before.ends_with('\r')) --number_;
  rest_ = text;
  if (rest_.starts_with(byte_order_mark)) rest_.remove_prefix(byte_order_mark.size());
}

std::optional<std::string_view> Lines::next() {
  if (rest_.empty()) return std::nullopt;
  const std::string_view line(rest_.begin(),
                              std::ranges::find_if(rest_, [](char c) { return c == '\n' || c == '\r'; }));
  rest_.remove_prefix(line.size());
  // A CRLF file that was converted once too often has two CRs.
  const std::size_t ending = rest_.starts_with("\r\r\n") ? 3 : 1 + static_cast<std::size_t>(rest_.starts_with("\r\n"));
  rest_.remove_prefix(std::min(ending, rest_.size()));
  ++number_;
  untrimmed_ = line;
  const std::string_view words = trimmed(line);
  indent_ = static_cast<std::size_t>(words.data() - line.data());
  return words;
}

std::string_view Lines::go_to(int number) {
  while (number_ + 1 < number) next().value();
  return next().value();
}

std::string_view trimmed(std::string_view text) {
  while (!text.empty()) {
    if (absl::ascii_isspace(static_cast<unsigned char>(text.front()))) {
      text.remove_prefix(1);
    } else if (absl::ascii_isspace(static_cast<unsigned char>(text.back()))) {
      text.remove_suffix(1);
    } else if (text.starts_with(no_break_space)) {
      text.remove_prefix(no_break_space.size());
    } else if (text.ends_with(no_break_space)) {
      text.remove_suffix(no_break_space.size());
    } else {
      break;
    }
  }
  return text;
}

std::string lowercase(std::string_view text) { return absl::AsciiStrToLower({text.data(), text.size()}); }

std::string usual_form(std::string_view key) {
  std::string usual = lowercase(key);
  std::ranges::replace_if(usual, [](char c) { return c == '-' || c == ' '; }, '_');
  return usual;
}

bool take(std::string_view& text, std::string_view word) {
  const std::string_view start = trimmed(text);
  if (!absl::StartsWithIgnoreCase({start.data(), start.size()}, {word.data(), word.size()})) return false;
  text = trimmed(start.substr(word.size()));
  return true;
}

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, std::min(text.find_first_of(" \t"), text.find(no_break_space)));
  text = trimmed(text.substr(word.size()));
  return word;
}

std::optional<std::int64_t> take_integer(std::string_view& text) {
  const std::string_view start = trimmed(text);
  const char* const last = std::to_address(start.end());
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(std::to_address(start.begin()), last, value);
  if (error != std::errc()) return std::nullopt;
  text = trimmed({end, last});
  return value;
}

std::optional<std::uint64_t> parse_generation(std::string_view text) {
  std::int64_t value = take_integer(text).value_or(-1);
  std::int64_t base = 10;
  std::int64_t power = 0;
  const auto fits = [&](std::int64_t factor) {
    return value >= 0 && absl::uint128(value) * factor <= life::max_generation;
  };
  for (std::string_view rest = text;
       take(rest, ",") && rest.find(',') == (rest.size() == 3 ? std::string_view::npos : 3); text = rest) {
    const std::int64_t group = take_integer(rest).value_or(-1);
    if (!fits(1000) || group < 0 || group > 999) return std::nullopt;
    value = value * 1000 + group;
  }
  if (const bool raised = take(text, "^"); raised || take(text, "e")) {
    if (raised) base = std::exchange(value, 1);
    power = take_integer(text).value_or(-1);
  }
  if (!text.empty() || base < 2 || power < 0 || power > 63) return std::nullopt;
  for (; power > 0; --power, value *= base) {
    if (!fits(base)) return std::nullopt;
  }
  return fits(1) ? std::optional(static_cast<std::uint64_t>(value)) : std::nullopt;
}

std::string printable(std::string_view bytes) {
  std::u32string text = utf8::utf8to32(utf8::replace_invalid(bytes));
  std::ranges::replace_if(text, [](char32_t c) { return c < U' ' || (c >= 0x7f && c <= 0x9f); }, U' ');
  return utf8::utf32to8(text);
}

}  // namespace vivarium::formats
