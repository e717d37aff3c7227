#include "engine/analysis/settling.h"
#include "base/worker.h"

namespace vivarium::analysis {
namespace {

constexpr life::Generation common_cycle = 840;
constexpr std::size_t compared = 16;  // generations in a row: chaos does not repeat so many populations by chance

}  // namespace

bool has_settled(const life::Universe& cells, life::Generation horizon, const life::Watch& watch) {
  const auto future = cells.snapshot();
  const auto next_populations = [&] {
    std::array<life::Population, compared> populations{};
    for (life::Population& population : populations) {
      population = future->population();
      future->step(1, watch);
    }
    return populations;
  };
  const auto first = next_populations();
  const auto repeats_after = [&](life::Generation cycles) {
    future->step(cycles * common_cycle - compared, watch);
    return !base::is_stopped(watch.stop) && next_populations() == first;
  };
  return repeats_after(1) && (horizon <= common_cycle || repeats_after(horizon / common_cycle));
}

}  // namespace vivarium::analysis
