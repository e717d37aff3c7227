#include "engine/formats/rules/enclosed_rule.h"

#include <algorithm>

#include "engine/formats/codecs.h"
#include "engine/formats/markup.h"
#include "engine/formats/rle_header.h"

namespace vivarium::formats {
namespace {

// From the line "@RULE" up to a pattern or, if it has the tag, up to the first line without.
std::optional<std::string_view> rule_lines_in(std::string_view text) {
  Lines lines(text);
  const char* start = nullptr;
  const char* end = nullptr;
  bool has_tag = false;
  while (const auto line = lines.next()) {
    const bool is_tagged = line->starts_with(enclosed_tag);
    std::string_view words = line->substr(is_tagged ? enclosed_tag.size() : 0);
    const std::string first = lowercase(take_word(words));
    const bool begins_pattern =
        first == "#cxrle" || first == "[m2]" || (is_rle_header(*line) && line->find('{') == npos);
    if (start != nullptr && (has_tag ? !is_tagged : begins_pattern)) break;
    if (start == nullptr && first == "@rule")
      std::tie(start, has_tag) = std::pair{std::to_address(line->begin()), is_tagged};
    if (!line->empty()) end = std::to_address(line->end());
  }
  return start != nullptr ? std::optional(std::string_view(start, end)) : std::nullopt;
}

}  // namespace

std::optional<EnclosedRule> enclosed_rule(std::string_view text, Lines& at) {
  if (text.find('@') == npos) return std::nullopt;
  std::optional<std::string_view> found;
  for (const std::string_view block : code_blocks(text)) {
    if (!found) found = rule_lines_in(block);
  }
  if (!found) found = rule_lines_in(text);
  if (!found) return std::nullopt;

  std::string file;
  for (Lines lines(*found); const auto line = lines.next();)
    file.append(line->substr(found->starts_with(enclosed_tag) ? enclosed_tag.size() : 0)).push_back('\n');
  const std::string_view above = text.substr(0, static_cast<std::size_t>(found->data() - text.data()));
  std::string rest(text);
  const auto place = rest.begin() + std::ssize(above);
  std::replace_if(place, place + std::ssize(*found), [](char c) { return c != '\n' && c != '\r'; }, ' ');
  Lines own(file, above);
  try {
    return EnclosedRule{read_rule_file(own), std::move(rest)};
  } catch (const base::Error&) {
    (at = Lines(text)).go_to(std::max(own.number(), 1));
    throw;
  }
}

}  // namespace vivarium::formats
