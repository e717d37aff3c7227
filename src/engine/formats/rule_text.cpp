#include "engine/formats/rule_text.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>
#include <toml++/toml.h>
#include <map>

#include "base/assets.h"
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

// Names are the same whatever their case, spaces and hyphens.
std::string bare_name(std::string_view name) {
  std::string bare = lowercase(name);
  std::erase_if(bare,
                [](char c) { return c == '-' || c == '_' || absl::ascii_isspace(static_cast<unsigned char>(c)); });
  return bare;
}

std::optional<life::Rule> rule_named(std::string_view name) {
  static const auto by_name = [] {
    std::map<std::string, life::Rule> rules;
    for (const NamedRule& named : named_rules()) {
      for (const std::string& one : named.names) rules[bare_name(one)] = named.rule;
    }
    return rules;
  }();
  const auto found = by_name.find(bare_name(name));
  return found == by_name.end() ? std::nullopt : std::optional(found->second);
}

std::string_view without_history(std::string_view name) {
  constexpr std::string_view history = "history";
  const bool has_it = name.size() > history.size() && lowercase(name).ends_with(history);
  return name.substr(0, name.size() - (has_it ? history.size() : 0));
}

}  // namespace

const std::vector<NamedRule>& named_rules() {
  static const std::vector<NamedRule> all = [] {
    std::vector<NamedRule> rules;
    const toml::table file = toml::parse(base::assets::get("content/rules.toml"));
    for (const toml::node& node : *file["rule"].as_array()) {
      const toml::node_view entry(node);
      NamedRule& named = rules.emplace_back(NamedRule{entry["id"].ref<std::string>(),
                                                      {entry["name"].ref<std::string>()},
                                                      life::Rule::parse(entry["rule"].ref<std::string>())});
      if (const toml::array* others = entry["also"].as_array()) {
        for (const toml::node& other : *others) named.names.push_back(other.ref<std::string>());
      }
    }
    return rules;
  }();
  return all;
}

base::Message RuleText::history_warning() const {
  return rule == life::Rule() ? base::Message{"history"} : base::Message{"other_history", {{"rule", rule.name()}}};
}

RuleText parse_rule_text(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::string_view name = trimmed(text.substr(0, colon));
  RuleText parsed;
  const std::string_view plain = without_history(name);
  parsed.history = plain != name;
  const auto named = rule_named(plain);
  parsed.rule = named ? *named : life::Rule::parse(plain);
  if (colon != std::string_view::npos) parsed.surface = parse_grid(text.substr(colon + 1));
  return parsed;
}

bool is_rule_name(std::string_view text) { return rule_named(without_history(text)).has_value(); }

std::string rule_text(life::Rule rule, life::Surface surface) {
  if (surface.is_open()) return rule.name();
  const char letter = surface.edges == life::Edges::wrap ? 'T' : 'P';
  return fmt::format("{}:{}{},{}", rule.name(), letter, surface.size.width, surface.size.height);
}

}  // namespace vivarium::formats
