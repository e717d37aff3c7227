// vivarium run
#include <fmt/format.h>

#include <ostream>

#include "engine/formats/rules/rule_text.h"
#include "engine/formats/share_link.h"
#include "host/cli/commands.h"
#include "host/services/batch.h"
#include "host/services/json.h"

namespace vivarium::cli {

void run(const RunOptions& options, const std::optional<std::string>& link, Console console) {
  if (link && options.output == "-") throw UsageError("--link needs standard output for itself; give --output a file");
  if (link && options.populations == "-")
    throw UsageError("--link needs standard output for itself; give --csv a file");
  if (link && link->find_first_of("# \t\r\n") != std::string::npos)
    throw UsageError("--link takes an address with no # or spaces");
  const auto [about, cells, seed, seconds] = services::carry_out(options, console);
  if (options.output == "-" || options.populations == "-") return;

  const std::string shared = link ? formats::share_link(*link, about, *cells) : "";
  if (link && !options.json) {
    console.out << shared << '\n';
    return;
  }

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
  result["states"] = about.rule.states();
  for (const life::Population count : cells->populations()) result["populations"].push_back(services::json_of(count));
  if (link) result["link"] = shared;
  if (options.density) result["seed"] = seed;
  console.out << result.dump() << '\n';
}

}  // namespace vivarium::cli
