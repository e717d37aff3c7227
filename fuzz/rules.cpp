// A rule that is accepted has a name that reads back as itself, and so has a generation.
#include "check.h"
#include "engine/formats/rules/rule_text.h"
#include "engine/formats/text.h"

namespace vivarium::fuzz {

void try_rules(std::string_view input) {
  if (const auto generation = formats::parse_generation(input))
    require(formats::parse_generation(std::to_string(*generation)) == generation, "the generation reads back");

  const auto parsed = unless_refused([&] { return formats::parse_rule_text(input); });
  if (!parsed) return;
  const std::string& definition = parsed->rule.traits().definition;
  const formats::RuleFinder find = definition.empty()
                                       ? formats::RuleFinder()
                                       : formats::with_rule(formats::parse_rule_file(definition, "definition"), {});
  const formats::RuleText again = formats::parse_rule_text(formats::rule_text(parsed->rule, parsed->surface), find);
  require(again.rule == parsed->rule && again.surface == parsed->surface, "the rule reads back");
}

}  // namespace vivarium::fuzz
