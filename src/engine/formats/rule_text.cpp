#include "engine/formats/rule_text.h"

#include <absl/strings/ascii.h>
#include <fmt/core.h>
#include <toml++/toml.h>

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

life::Rule rule_called(std::string_view name) {
  for (const NamedRule& named : named_rules()) {
    if (std::ranges::count(named.names, bare_name(name), bare_name) > 0) return named.rule;
  }
  return life::Rule::parse(name);
}

bool looks_like_a_rule(std::string_view word) {
  const auto has_halves = [word](char first, std::string_view second) {
    return word.starts_with(first) && word.find(second) != std::string_view::npos;
  };
  return (has_halves('b', "/s") || has_halves('s', "/b")) && absl::ascii_isdigit(static_cast<unsigned char>(word[1]));
}

bool is_conways(std::string_view word) {
  try {
    return life::Rule::parse(word) == life::Rule();
  } catch (const base::Error&) {
    return false;
  }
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
  constexpr std::string_view history = "history";
  parsed.history = name.size() > history.size() && lowercase(name).ends_with(history);
  parsed.rule = rule_called(name.substr(0, name.size() - (parsed.history ? history.size() : 0)));
  if (colon != std::string_view::npos) parsed.surface = parse_grid(text.substr(colon + 1));
  return parsed;
}

std::optional<std::string_view> other_rule_mentioned_in(std::string_view prose) {
  const auto is_in_a_word = [](unsigned char c) { return absl::ascii_isalnum(c) || c == '/' || c == '-'; };
  for (auto start = prose.begin(); start != prose.end();) {
    const std::string_view word(start, std::find_if_not(start, prose.end(), is_in_a_word));
    if (looks_like_a_rule(lowercase(word)) && !is_conways(word)) return word;
    start = std::find_if(start + std::ssize(word), prose.end(), is_in_a_word);
  }
  return std::nullopt;
}

std::string rule_text(life::Rule rule, life::Surface surface) {
  if (surface.is_open()) return rule.name();
  const char letter = surface.edges == life::Edges::wrap ? 'T' : 'P';
  return fmt::format("{}:{}{},{}", rule.name(), letter, surface.size.width, surface.size.height);
}

}  // namespace vivarium::formats
