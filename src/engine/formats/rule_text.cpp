#include "engine/formats/rule_text.h"

#include <fmt/core.h>

#include "base/error.h"
#include "engine/formats/text.h"

namespace vivarium::formats {
namespace {

life::Surface parse_grid(std::string_view suffix) {
  std::string_view rest = suffix;
  const bool wraps = take(rest, "T");
  const bool known = wraps || take(rest, "P");
  const life::Coord width = take_integer(rest).value_or(0);
  const life::Coord height = take(rest, ",") ? take_integer(rest).value_or(0) : width;
  if (!known || !rest.empty() || std::min(width, height) < 1 || std::max(width, height) > life::max_grid_side) {
    throw base::Error("bad_grid", {{"grid", fmt::format(":{:.60}", suffix)}, {"most", life::max_grid_side}});
  }
  return {{width, height}, wraps ? life::Edges::wrap : life::Edges::walls};
}

}  // namespace

RuleText parse_rule_text(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::string_view name = trimmed(text.substr(0, colon));
  RuleText parsed;
  parsed.history = lowercase(name) == "lifehistory";
  if (!parsed.history) parsed.rule = life::Rule::parse(name);
  if (colon != std::string_view::npos) parsed.surface = parse_grid(text.substr(colon + 1));
  return parsed;
}

std::string rule_text(life::Rule rule, life::Surface surface) {
  if (surface.is_open()) return rule.name();
  const char letter = surface.edges == life::Edges::wrap ? 'T' : 'P';
  return fmt::format("{}:{}{},{}", rule.name(), letter, surface.size.width, surface.size.height);
}

}  // namespace vivarium::formats
