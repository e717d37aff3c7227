#include "engine/formats/rules/rule_text.h"

#include <toml++/toml.h>
#include <map>

#include "base/assets.h"
#include "engine/formats/codecs.h"

namespace vivarium::formats {
namespace {

// One of content/rules/.
std::optional<life::Rule> built_in_rule(std::string_view name) {
  static const std::vector<life::Rule> all = [] {
    std::vector<life::Rule> rules;
    for (const auto& [path, text] : base::assets::all()) {
      if (path.ends_with(".rule")) rules.push_back(parse_rule_file(text, path));
    }
    return rules;
  }();
  const auto found = std::ranges::find_if(all, [&](const life::Rule& rule) { return is_same_name(rule.name(), name); });
  return found == all.end() ? std::nullopt : std::optional(*found);
}

std::vector<NamedRule> rules_listed_as(std::string_view list) {
  std::vector<NamedRule> rules;
  const toml::table file = toml::parse(base::assets::get("content/rules.toml"));
  for (const toml::node& node : *file[list].as_array()) {
    const toml::node_view entry(node);
    const auto& text = entry["rule"].ref<std::string>();
    const auto written = life::Rule::from_notation(text);
    NamedRule& named = rules.emplace_back(NamedRule{entry["id"].value_or(std::string()),
                                                    {entry["name"].ref<std::string>()},
                                                    written ? *written : built_in_rule(text).value()});
    for (std::size_t index = 0; const auto other = entry["also"][index]; ++index)
      named.names.push_back(other.ref<std::string>());
  }
  return rules;
}

// With History or Super after it, if it is a plain one.
std::optional<life::Rule> rule_named(std::string_view name) {
  static const auto by_name = [] {
    std::map<std::string, life::Rule> rules;
    for (const std::vector<NamedRule>& list : {named_rules(), rules_listed_as("other")}) {
      for (const NamedRule& named : list) {
        for (const std::string& one : named.names) rules[bare_name(one)] = named.rule;
        if (!named.rule.traits().definition.empty()) rules[bare_name(named.rule.name())] = named.rule;
      }
    }
    return rules;
  }();
  const std::string bare = bare_name(name);
  for (const std::string ending : {"", "history", "super"}) {
    const auto found =
        bare.ends_with(ending) ? by_name.find(bare.substr(0, bare.size() - ending.size())) : by_name.end();
    if (found != by_name.end())
      return ending.empty() ? found->second : life::Rule::from_notation(found->second.name() + ending);
  }
  return std::nullopt;
}

life::Rule rule_called(std::string_view name, const RuleFinder& find) {
  if (auto rule = life::Rule::from_notation(name)) return *rule;
  if (auto rule = find ? find(name) : std::nullopt) return *rule;
  if (auto rule = rule_named(name)) return *rule;

  const bool is_von_neumanns =
      is_same_name(name, "JvN29") || is_same_name(name, "Nobili32") || is_same_name(name, "Hutton32");
  throw base::Error(is_von_neumanns ? "von_neumann_rule" : "bad_rule", {{"rule", excerpt(name, 60)}});
}

}  // namespace

const std::vector<NamedRule>& named_rules() {
  static const std::vector<NamedRule> all = rules_listed_as("rule");
  return all;
}

RuleText parse_rule_text(std::string_view text, const RuleFinder& find) {
  if (is_sentences(text) || lowercase(text).find(" becomes ") != npos) return {parse_sentences(text)};
  const std::size_t colon = text.find(':');
  RuleText parsed{rule_called(trimmed(text.substr(0, colon)), find)};
  if (colon == npos) return parsed;
  parsed.surface = parse_surface(text.substr(colon + 1));
  const life::Coord reach = parsed.rule.reach();
  if (reach == 1) return parsed;
  auto& [width, height] = parsed.surface.size;
  if (parsed.surface.edges == life::Edges::other) throw base::Error("wide_surface");
  if (!parsed.surface.is_open())
    parsed.surface.size = {std::max(width, 2 * reach), std::max(height, 2 * reach)};  // as Golly does
  return parsed;
}

bool is_built_in(std::string_view name) { return rule_named(name).has_value(); }

bool is_rule_name(std::string_view text) {
  const auto rule = rule_named(text);
  return rule && (rule->is_plain() || rule->traits().has_marks);
}

std::string rule_text(const life::Rule& rule, life::Surface surface) {
  return surface.is_open() ? rule.name() : fmt::format("{}:{}", rule.name(), surface_text(surface));
}

// Golly knows the built-in ones that have no chance. The others may be tuned one day, and a saved run must stay the
// same.
std::string_view definition_to_send(const life::Rule& rule) {
  const life::Traits& traits = rule.traits();
  if (traits.definition.empty() || (!traits.has_chance && built_in_rule(rule.name()) == rule)) return {};
  return traits.definition;
}

}  // namespace vivarium::formats
