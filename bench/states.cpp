// Cells with states: against Conway's rule, bgolly's other engines, and memory.

#include "engine/formats/rules/rule_text.h"
#include "exhibit/board/document.h"
#include "host/services/files.h"
#include "host/services/rule_folders.h"
#include "measures.h"

namespace vivarium::bench {
namespace {

constexpr life::Surface states_torus{{1024, 1024}, life::Edges::wrap};

std::unique_ptr<life::Universe> soup_under(const life::Rule& rule, double density) {
  life::Random random(1);
  return make_soup(states_torus, rule, states_torus.box(), density, random);
}

void add_soup_under(const std::string& name, const life::Rule& rule, double density, life::Generation generations) {
  add_measure(name, 10, [=] {
    const auto cells = soup_under(rule, density);
    return seconds_of([&] { cells->step(generations, {}); });
  });
}

void add_table_work(const std::string& name, const std::string& file, life::Generation generations) {
  const std::string path = "/usr/share/golly/Patterns/" + file;
  add_measure(name + ", auto", 5, [=] {
    const formats::PatternFile pattern = services::read_pattern(path, services::installed_rules());
    const auto cells = make_universe(life::open_plane, pattern.about.rule, pattern.cells);
    return seconds_of([&] { cells->step(generations, {}); });
  });
  add_golly_measure(name, "RuleLoader", path, generations, 3);
}

}  // namespace

void add_state_measures() {
  add_soup_under("states 345/2/4", life::Rule::parse("345/2/4"), exhibit::soup_density, 1000);

  const life::Rule bugs = life::Rule::parse("R5,C0,M1,S34..58,B34..45,NM");
  add_soup_under("states bugs", bugs, 0.5, 300);
  add_golly_measure("states bugs", "Larger than Life",
                    scratch_file("bugs.rle", {.rule = bugs, .surface = states_torus}, *soup_under(bugs, 0.5)), 300, 3);

  add_table_work("states primes", "WireWorld/primes.mc", life::Generation{1} << 20U);
  add_table_work("states Evoloop", "Loops/Evoloop.rle", life::Generation{1} << 14U);

  add_soup_under("states forest", formats::parse_rule_text("ForestFire").rule, 0.9, 1000);
  add_measure("states memcpy", 10, [] { return copy_time(std::size_t{1024} * 1024, 1000); });
}

}  // namespace vivarium::bench
