// A rule file that is accepted runs alike in every engine, and its definition reads back as the same rule.
#include "check.h"
#include "engine/formats/rules/rule_file.h"
#include "engine/life/soup.h"

namespace vivarium::fuzz {

void try_rule_files(std::string_view input) {
  const auto rule = unless_refused([&] { return formats::parse_rule_file(input, "input"); });
  if (!rule) return;
  require(formats::parse_rule_file(rule->traits().definition, "definition") == *rule, "the definition reads back");

  const life::Surface roomy{{16, 16}};
  life::Random random(1);
  const auto grid = make_soup(roomy, *rule, life::Box::centered({8, 8}), 0.6, random);
  const life::Tree start = grid->tree();
  grid->step(3, {});
  if (rule->traits().needs_grid) return;
  for (const life::Engine engine : {life::Engine::tiles, life::Engine::hash}) {
    const auto plane =
        make_universe(life::open_plane, *rule, start, {.engine = engine, .memory = std::size_t{4} << 20U});
    plane->step(3, {});
    require(plane->difference(*grid) == 0, "the engines agree");
  }
}

}  // namespace vivarium::fuzz
