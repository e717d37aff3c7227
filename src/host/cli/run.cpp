// vivarium run
#include <fmt/core.h>

#include <ostream>

#include "engine/formats/rule_text.h"
#include "host/cli/commands.h"
#include "host/services/batch.h"
#include "host/services/json.h"

namespace vivarium::cli {

void run(const RunOptions& options, Console console) {
  const auto [about, cells, seed, seconds] = services::carry_out(options, console);
  if (options.output == "-") return;

  const life::Population population = cells->population();
  const life::Box bounds = cells->bounds();
  if (!options.json) {
    console.out << fmt::format("generation {}, population {}, within {}x{} cells, rule {}\n", about.generation,
                               life::to_string(population), bounds.width, bounds.height,
                               formats::rule_text(about.rule, about.surface));
    return;
  }
  services::Json result{{"generation", about.generation},
                        {"population", services::json_of(population)},
                        {"width", bounds.width},
                        {"height", bounds.height},
                        {"rule", about.rule.name()},
                        {"seconds", seconds.count()},
                        {"edges", name(about.surface.edges)},
                        {"grid", nullptr}};
  if (!about.surface.is_open()) result["grid"] = {about.surface.size.width, about.surface.size.height};
  if (options.density) result["seed"] = seed;
  console.out << result.dump() << '\n';
}

}  // namespace vivarium::cli
