// Every engine for cells with states, against each family's plain definition.
#include "support/families.h"

#include <gmock/gmock.h>
#include <numeric>

#include "engine/analysis/fate.h"
#include "engine/formats/rules/rule_text.h"
#include "support/optimized/reference.h"
#include "support/property.h"

namespace vivarium::tests {
namespace {

using States = std::vector<life::State>;

States states_in(const life::Universe& cells, life::Box box) {
  States states(life::BlockArea{box}.area());
  cells.read_states({box}, states);
  return states;
}

States plainly_stepped(States cells, life::Box box, bool wraps, const DefinedRule& rule) {
  States next(cells.size());
  for (life::Coord index = 0; index < std::ssize(cells); ++index) {
    next[static_cast<std::size_t>(index)] = static_cast<life::State>(rule.next([&](life::Coord x, life::Coord y) {
      x += index % box.width;
      y += index / box.width;
      if (wraps) std::tie(x, y) = std::pair{(x + 8 * box.width) % box.width, (y + 8 * box.height) % box.height};
      return x < 0 || y < 0 || x >= box.width || y >= box.height ? 0
                                                                 : cells[static_cast<std::size_t>(y * box.width + x)];
    }));
  }
  return next;
}

class Families : public testing::TestWithParam<DefinedRule (*)()> {};

TEST_P(Families, RunAsDefinedInEveryEngine) {
  for_all(24, [] {
    const DefinedRule defined = GetParam()();
    const life::Coord reach = defined.rule.reach();
    const life::Coord generations = between(1, reach > 1 ? 2 : 5);
    const life::Edges edges = *rc::gen::element(life::Edges::walls, life::Edges::wrap, life::Edges::open);
    const life::Extent size = edges == life::Edges::open
                                  ? life::Extent{9, 8}
                                  : life::Extent{*rc::gen::element(1, 7, 63, 64, 65), between(1, 9)};
    const life::Surface surface{size, edges};
    const life::Box area = life::Box::centered(size).moved(
        surface.is_open() ? life::Cell{between(-70, 70), between(-70, 70)} : life::Cell{});
    const life::Box box = area.grown(surface.is_open() ? generations * reach : 0);
    const life::Tree start = any_cells(defined.rule, area);
    States expected = states_in(*make_universe(surface, defined.rule, start), box);
    for (life::Coord done = 0; done < generations; ++done)
      expected = plainly_stepped(expected, box, edges == life::Edges::wrap, defined);
    RC_LOG() << defined.text;
    for_instruction_sets([&] {
      for (const life::Engine engine : {life::Engine::tiles, life::Engine::hash}) {
        const auto cells =
            make_universe(surface, defined.rule, start, {.engine = engine, .memory = std::size_t{8} << 20U});
        cells->step(static_cast<life::Generation>(generations), {});
        RC_ASSERT(states_in(*cells, box) == expected);
        RC_ASSERT(box.contains(cells->bounds()));
      }
    });
  });
}

TEST_P(Families, WhyForeseesTheNextStateOfEveryCell) {
  for_all(6, [] {
    const life::Rule rule = GetParam()().rule;
    const life::Surface surface = formats::parse_surface(
        rule.reach() > 1 ? "T7,6" : *rc::gen::element<std::string>("T7,6", "P7,6", "K8*+1,6", "S7"));
    const auto cells = make_universe(surface, rule, any_cells(rule, surface.box()));
    States foreseen;
    for (const analysis::Prospect& one : analysis::prospects({*cells, surface, rule}, surface.box()))
      foreseen.push_back(one.next);
    cells->step(1, {});
    RC_ASSERT(foreseen == states_in(*cells, surface.box()));
  });
}

INSTANTIATE_TEST_SUITE_P(Of, Families,
                         testing::Values(any_generations_rule, any_history_rule, any_wide_rule, any_transition_table,
                                         any_sentence_rule));

TEST(StateTrees, KeepEveryStateThroughShiftsEditsAndCounts) {
  for_all(30, [] {
    const life::Rule rule = life::Rule::parse("/2/256");
    const life::Box area{between(-40, 0), between(-40, 0), between(1, 50), between(1, 50)};
    const life::Cell way{between(-99, 99), between(-99, 99)};
    const auto cells = make_universe(life::open_plane, rule, any_cells(rule, area));
    const States states = states_in(*cells, area);
    RC_ASSERT(states_in(*make_universe(life::open_plane, rule, cells->tree().shifted(way)), area.moved(way)) == states);
    const std::vector<life::Population> counts = cells->populations();
    for (std::size_t state = 1; state < counts.size(); ++state)
      RC_ASSERT(counts[state] == std::ranges::count(states, state));

    const auto other = make_universe(life::open_plane, rule, any_cells(rule, area));
    States painted = states_in(*other, area);
    RC_ASSERT(cells->difference(*other) ==
              std::inner_product(states.begin(), states.end(), painted.begin(), 0, std::plus(), std::not_equal_to()));
    other->set(cells_of(*cells).runs(), true);
    std::ranges::transform(states, painted, painted.begin(),
                           [](life::State over, life::State under) { return over != 0 ? over : under; });
    RC_ASSERT(states_in(*other, area) == painted);
  });
}

std::unique_ptr<life::Universe> filled_under(std::string_view sentences, life::Coord side) {
  life::TreeBuilder cells;
  for (life::Coord y = 0; y < side; ++y) cells.add({-side / 2, y - side / 2, side});
  return make_universe({{side, side}, life::Edges::wrap}, formats::parse_sentences(sentences), cells.finish());
}

TEST(Chance, ComesUpAsOftenAsItSaysAndIndependently) {
  constexpr double all = 1024 * 1024;
  const auto cells = filled_under(
      "states: empty, a, b, c, d; a becomes b, with a chance of 55%; a becomes c with a chance of 0.1%; a becomes d "
      "with a chance of 50%",
      1024);
  cells->step(1, {});
  const std::vector<life::Population> counts = cells->populations();
  for (const auto& [state, share] : {std::pair{2U, 0.55}, {3U, 0.45 * 0.001}, {4U, 0.45 * 0.999 * 0.5}})
    EXPECT_NEAR(static_cast<double>(counts[state]), all * share, 4 * std::sqrt(all * share)) << state;
  const States states = states_in(*cells, life::Box::centered({1024, 1024}));
  for (const std::size_t apart : {1U, 4U, 1024U}) {
    double both = 0;
    for (std::size_t at = 0; at < states.size(); ++at)
      both += states[at] == 2 && states[(at + apart) % states.size()] == 2 ? 1 : 0;
    EXPECT_NEAR(both / all, 0.55 * 0.55, 0.003) << apart;
  }
}

TEST(Chance, DependsOnlyOnTheSeedTheGenerationAndTheCell) {
  const std::string rule = "states: empty, a, b; a becomes b with a chance of 30%; b becomes a with a chance of 10%";
  const life::Box box = life::Box::centered({38, 38});
  const auto at_once = filled_under(rule, 38);
  at_once->step(9, {});
  for_instruction_sets([&] {
    auto by_snapshots = filled_under(rule, 50);
    for (int leg = 0; leg < 3; ++leg) (by_snapshots = by_snapshots->snapshot())->step(3, {});
    EXPECT_EQ(states_in(*by_snapshots, box), states_in(*at_once, box));
  });
  const auto other = filled_under(rule + "; seed: 1", 38);
  other->step(9, {});
  EXPECT_GT(other->difference(*at_once), 300);
}

}  // namespace
}  // namespace vivarium::tests
