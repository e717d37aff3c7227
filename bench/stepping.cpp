// The kernel against bgolly, against memory, and against itself. Soups are 28% and run 1,000 generations.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <cstring>

#include "exhibit/board/document.h"
#include "measures.h"

namespace vivarium::bench {
namespace {

constexpr life::Generation generations = 1000;

life::Surface torus(life::Coord side) { return {{side, side}, life::Edges::wrap}; }

std::unique_ptr<life::Universe> soup(life::Coord side, const life::Rule& rule = {}, int threads = 1) {
  life::Random random(static_cast<std::uint64_t>(side));
  return make_soup(torus(side), rule, torus(side).box(), exhibit::soup_density, random, {.threads = threads});
}

void add_soup(const std::string& name, int repetitions, life::Coord side, const life::Rule& rule = {},
              int threads = 1) {
  add_measure(name, repetitions, [=] {
    const auto universe = soup(side, rule, threads);
    return seconds_of([&] { universe->step(generations, {}); });
  });
}

}  // namespace

double copy_time(std::size_t bytes, int times) {
  std::vector<char> from(bytes, 1);
  std::vector<char> to = from;
  return seconds_of([&] {
    for (int done = 0; done < times; ++done) {
      benchmark::DoNotOptimize(std::memcpy(to.data(), from.data(), from.size()));
      benchmark::ClobberMemory();
      std::swap(from, to);
    }
  });
}

std::vector<std::pair<std::string, life::Rule>> placed_rules() {
  life::Random random(1);
  return {{"B3/S2-i34q", life::Rule::parse("B3/S2-i34q")},
          {"a random MAP", life::BlockRule::where([&](life::Block block) { return block != 0 && random() % 2 == 1; })}};
}

void add_stepping_measures() {
  for (const std::string rule : {"B3/S23", "B36/S23", "B3678/S34678", "B1357/S02468"})
    add_soup("1024 " + rule, 25, 1024, life::Rule::parse(rule));
  add_soup("4096, one thread", 15, 4096);
  add_soup("4096, two threads", 15, 4096, {}, 2);
  add_soup("16384", 3, 16384);
  add_measure("16384 memcpy", 3, [] { return copy_time(std::size_t{16384} * 16384 / 8, generations); });

  const auto cells = soup(1024);
  for (int index = 0; const auto& [name, rule] : placed_rules()) {
    add_soup("1024 " + name, 15, 1024, rule);
    const std::string path =
        scratch_file(fmt::format("placed{}.rle", ++index), {.rule = rule, .surface = torus(1024)}, *cells);
    add_golly_measure("1024 " + name, "QuickLife", path, generations, 3);
  }
  add_golly_measure("1024 open", "QuickLife", scratch_file("open.rle", {}, *cells), generations, 5);
  add_golly_measure("1024 torus", "QuickLife", scratch_file("torus.rle", {.surface = torus(1024)}, *cells), generations,
                    5);
}

}  // namespace vivarium::bench
