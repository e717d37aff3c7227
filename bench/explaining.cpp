// What rewinding and live naming cost on the default board, and what a soup costs in a census.
#include <fmt/format.h>

#include <ctime>

#include "exhibit/catalog/presets.h"
#include "exhibit/lab/workspace.h"
#include "measures.h"

namespace vivarium::bench {
namespace {

using base::WaitPolicy;
using exhibit::Lab;

constexpr life::Generation long_run = 100'000;

std::shared_ptr<Lab> lab_with_soup(life::Edges edges, std::uint64_t seed) {
  const auto workspace =
      std::make_shared<exhibit::Workspace>(exhibit::built_in_presets().front().source, exhibit::Settings::Lab{}, seed);
  std::shared_ptr<Lab> lab(workspace, &workspace->lab);
  constexpr base::Rect board{0, 0, 1400, 730};
  lab->camera().set_viewport({board, board, 1});
  lab->changes.make({[&](exhibit::Document& document) {
    document.move_to(lab->board().moved_to({lab->board().surface().size, edges}));
  }});
  lab->randomize();
  lab->camera().settle();
  return lab;
}

void tick(Lab& lab) { lab.simulation.tick(WaitPolicy::endless, {}); }

// The worst of many places, each counted by its best of three.
double slowest_seek(life::Edges edges) {
  const auto lab = lab_with_soup(edges, 1);
  lab->simulation.speed.set_rate(exhibit::Speed::fastest);
  lab->simulation.start();
  while (lab->board().generation() < long_run && lab->simulation.running()) tick(*lab);
  std::vector<double> best(100, 1e9);
  for (life::Generation round = 0; round < 3; ++round) {
    for (std::size_t place = 0; place < best.size(); ++place) {
      best[place] = std::min(best[place], seconds_of([&] {
                               lab->simulation.seek((place * 61'803 + round * 331) % long_run);
                               lab->simulation.collect(WaitPolicy::endless);
                             }));
    }
  }
  return std::ranges::max(best);
}

// Processor time on all threads for each tick, over a soup's first half minute.
double naming(const std::shared_ptr<Lab>& lab) {
  constexpr int ticks = 1800;
  std::clock_t spent = 0;
  lab->simulation.start();
  for (int done = 0; done < ticks; ++done) {
    tick(*lab);
    const std::clock_t before = std::clock();
    lab->observe(WaitPolicy::endless);
    spent += std::clock() - before;
  }
  return static_cast<double>(spent) / CLOCKS_PER_SEC / ticks;
}

}  // namespace

void add_explaining_measures() {
  add_measure("census", 2, [] {
    return run_time({PROGRAM, "census", "--soups", "10000", "--seed", "1", "--threads", "1"}) / 10'000;
  });
  add_measure("identify in a loop", 2, [] {
    constexpr int soups = 100;
    double all = 0;
    for (int seed = 0; seed < soups; ++seed)
      all += run_time({PROGRAM, "identify", "--random", "0.5", "--grid", "16x16", "--edges", "open", "--seed",
                       std::to_string(seed)});
    return all / soups;
  });
  for (const life::Edges edges : {life::Edges::walls, life::Edges::wrap, life::Edges::open}) {
    add_measure(fmt::format("seek, {}", name(edges)), 2, [edges] { return slowest_seek(edges); });
    add_measure(fmt::format("naming, {}", name(edges)), 2, [edges] { return naming(lab_with_soup(edges, 1)); });
  }
  add_measure("naming, huge", 2, [] {
    const auto lab = lab_with_soup(life::Edges::open, 1);
    lab->changes.make({[](exhibit::Document& document) {
      const auto breeder = exhibit::preset_with_id("breeder").source;
      document.load(breeder, breeder->board(life::open_plane).advanced(20'000));
    }});
    lab->camera().stop_following();
    lab->camera().frame(life::Box::centered({200, 100}).moved(lab->board().bounds().center()));
    return naming(lab);
  });
}

}  // namespace vivarium::bench
