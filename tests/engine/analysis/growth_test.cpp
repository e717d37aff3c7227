#include "engine/analysis/growth.h"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

#include "engine/analysis/effort.h"
#include "exhibit/catalog/presets.h"

namespace vivarium::tests {
namespace {

TEST(Growth, TheCatalogsGunsHaveThePeriodsThatItGives) {
  for (const char* id : {"gosper-glider-gun", "simkin-glider-gun"}) {
    const exhibit::Preset& preset = exhibit::preset_with_id(id);
    const auto cells = make_universe(life::open_plane, {}, preset.source->cells);
    const auto growth = analysis::growth_of({*cells, life::open_plane, {}}, analysis::effort_of_a_second);
    EXPECT_EQ(growth.value().engine.period, preset.period) << id;
  }
}

// The tumbler makes the population go round in 210 generations, and the gun's own 30 then takes one more check.
TEST(Growth, WithTooLittleEffortThereIsNoPeriodRatherThanAMultiple) {
  const auto cells = make_universe(life::open_plane, {}, exhibit::preset_with_id("gosper-glider-gun").source->cells);
  const auto tumbler =
      make_universe(life::open_plane, {}, exhibit::preset_with_id("tumbler").source->cells.shifted({0, -40}));
  cells->set(cells_of(*tumbler).runs(), true);
  std::set<life::Generation> periods;
  for (int step = 0; step < 22 && !periods.contains(30); ++step) {
    const double effort = 0.05 * std::pow(1.15, step) * analysis::effort_of_a_second;
    const auto growth = analysis::growth_of({*cells, life::open_plane, {}}, effort);
    periods.insert(growth ? growth->engine.period : 0);
  }
  EXPECT_THAT(periods, testing::ElementsAre(0, 30));
}

}  // namespace
}  // namespace vivarium::tests
