#include "engine/analysis/growth.h"

#include <gmock/gmock.h>

#include <set>

#include "engine/analysis/effort.h"
#include "exhibit/catalog/presets.h"

namespace vivarium::tests {
namespace {

// The tumbler makes the population go round in 210 generations, and the gun's own 30 then takes one more check.
TEST(Growth, WithTooLittleEffortThereIsNoPeriodRatherThanAMultiple) {
  const auto cells = make_universe(life::open_plane, {}, exhibit::preset_with_id("gosper-glider-gun").source->cells);
  const auto tumbler =
      make_universe(life::open_plane, {}, exhibit::preset_with_id("tumbler").source->cells.shifted({0, -40}));
  cells->set(cells_of(*tumbler).runs(), true);
  std::set<life::Generation> periods;
  for (double effort = 0.05 * analysis::effort_of_a_second;
       !periods.contains(30) && effort < analysis::effort_of_a_second; effort *= 1.15) {
    const auto growth = analysis::growth_of({*cells, life::open_plane, {}}, effort);
    periods.insert(growth ? growth->engine.period : 0);
  }
  EXPECT_THAT(periods, testing::ElementsAre(0, 30));
}

}  // namespace
}  // namespace vivarium::tests
