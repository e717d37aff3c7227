#include "engine/formats/markup.h"

#include <absl/strings/ascii.h>

#include "engine/formats/codecs.h"

namespace vivarium::formats {
namespace {

constexpr std::size_t most_blocks = 1000;

std::size_t offset_in(std::string_view text, std::string_view part) {
  return static_cast<std::size_t>(part.data() - text.data());
}

struct Opening {
  std::size_t length = 0;
  std::string_view closing;
};

// A grid may be drawn with them too.
bool has_only_fences_of_tildes(std::string_view text) {
  Lines lines(text);
  for (auto line = lines.next(); line; line = lines.next()) {
    if (line->find('~') != npos && (!line->starts_with("~~~") || line->find('~', line->find_first_not_of('~')) != npos))
      return false;
  }
  return true;
}

// The mark that `rest` of a line starts with, if any.
std::optional<Opening> opening_of(std::string_view rest) {
  if (rest.front() != '[') {
    const std::string_view fence = rest.substr(0, rest.find_first_not_of(rest.front()));
    const std::string_view after = rest.substr(fence.size());
    const bool names_a_language =
        fence.size() >= 3 && after.find_first_not_of("OoXx") != npos &&
        std::ranges::all_of(after, [](unsigned char c) { return c == ' ' || absl::ascii_isalpha(c); });
    return Opening{names_a_language ? rest.size() : fence.size(), fence};
  }
  const std::string tag = lowercase(rest.substr(0, 6));
  const std::size_t end = rest.substr(0, 80).find(']');
  if (end == npos || (tag != "[code]" && tag != "[code=")) return std::nullopt;
  return Opening{end + 1, "[/code]"};
}

// In any letter case. The text's size if it is not there.
std::size_t find_mark(std::string_view text, std::string_view mark) {
  std::size_t at = text.find(mark.front());
  while (at != npos) {
    const std::string_view here = text.substr(at, mark.size());
    const auto same = std::ranges::mismatch(here, mark, {}, absl::ascii_tolower).in1 - here.begin();
    if (same == std::ssize(mark)) break;
    at = text.find(mark.front(), at + static_cast<std::size_t>(same));
  }
  return std::min(at, text.size());
}

}  // namespace

std::optional<std::string> unquoted(std::string_view text) {
  if (text.find('>') == npos) return std::nullopt;
  std::string plain;
  bool had_quotes = false;
  Lines lines(text);
  for (auto line = lines.next(); line; line = lines.next()) {
    std::string_view rest = lines.untrimmed();
    for (std::size_t mark = 0; (mark = rest.find_first_not_of(" \t")) != npos && rest[mark] == '>'; had_quotes = true)
      rest.remove_prefix(mark + 1);
    plain.append(rest).push_back('\n');
  }
  return had_quotes ? std::optional(std::move(plain)) : std::nullopt;
}

std::vector<std::string_view> code_blocks(std::string_view text) {
  std::vector<std::string_view> blocks;
  if (std::ranges::all_of(std::array{'`', '~', '['}, [&](char mark) { return text.find(mark) == npos; })) return blocks;
  const std::string_view marks = has_only_fences_of_tildes(text) ? "`~[" : "`[";
  std::size_t done = 0;
  Lines lines(text);
  for (auto line = lines.next(); line && blocks.size() < most_blocks; line = lines.next()) {
    const std::size_t start = offset_in(text, *line);
    if (start >= done && (line->starts_with('#') || line->starts_with('!'))) continue;
    for (std::size_t at = line->find_first_of(marks, std::max(done, start) - start);
         at != npos && blocks.size() < most_blocks;
         at = line->find_first_of(marks, std::max(done - std::min(done, start), at + 1))) {
      const auto opening = opening_of(line->substr(at));
      if (!opening) continue;
      const std::string_view inside = text.substr(start + at + opening->length);
      blocks.push_back(inside.substr(0, find_mark(inside, opening->closing)));
      done = offset_in(text, inside) + blocks.back().size() + opening->closing.size();
    }
  }
  return blocks;
}

}  // namespace vivarium::formats
