#include "host/services/batch.h"

#include <fmt/format.h>

#include <ostream>

#include "engine/formats/rules/rule_text.h"
#include "engine/formats/text.h"
#include "exhibit/catalog/construction.h"
#include "host/platform/signals.h"
#include "host/services/csv.h"
#include "host/services/files.h"
#include "host/services/progress.h"
#include "host/services/rule_folders.h"
#include "host/services/startup.h"

namespace vivarium::services {
namespace {

using formats::PatternFile;

PatternFile file_of(const exhibit::Source& source) {
  return {.about = source.about, .cells = source.cells, .positioned = true};
}

void check_csv_usage(const RunOptions& options, const std::string& path) {
  constexpr life::Generation most_rows = 1'000'000;  // as many as a spreadsheet takes
  if (options.generations > most_rows) throw UsageError(fmt::format("--csv takes up to {} generations", most_rows));
  if (path == "-" && (options.json || options.output == "-"))
    throw UsageError("--csv - needs standard output for itself");
  for (const auto& other : {options.file, options.output}) {
    if (path != "-" && other && (path == other || same_file(path, *other)))
      throw UsageError("--csv would overwrite the pattern");
  }
}

void check_usage(const RunOptions& options) {
  if (options.populations) check_csv_usage(options, *options.populations);
  if (std::ranges::count(std::array{options.file.has_value(), options.preset.has_value(), options.word.has_value(),
                                    options.density.has_value()},
                         true) != 1) {
    throw UsageError("give exactly one of FILE, --preset, --word and --random");
  }
  if (options.symmetry.ways != 1 && !options.density) throw UsageError("--symmetry is for --random");
  if (options.output == "-" && options.json) throw UsageError("--json and --output - cannot share standard output");
  if (options.output && options.output != "-" && !formats::format_for(*options.output)) {
    throw UsageError(
        fmt::format("--output \"{}\": {}", *options.output, exhibit::english().say(formats::known_extensions())));
  }
}

// The file's own rule and grid, as the options change them. With open edges, the grid is only the size of a soup.
void apply_options(const RunOptions& options, const formats::RuleFinder& rules, PatternFile& file) {
  life::Surface& surface = file.about.surface;
  if (options.rule) {
    const formats::RuleText parsed = formats::parse_rule_text(*options.rule, rules);
    file.cells = adopted(file.cells, file.about.rule, parsed.rule);
    file.about.rule = parsed.rule;
    std::erase_if(file.warnings, [](const base::Message& warning) { return warning.key == "rule_only_mentioned"; });
    if (!parsed.surface.is_open()) surface = parsed.surface;
  }
  if (options.grid) surface = {*options.grid, life::Edges::walls};
  if (options.density && surface.is_endless()) throw UsageError("--random needs --grid WxH");
  if (options.edges) {
    if (surface.is_endless() && options.edges != "open")
      throw UsageError(fmt::format("--edges {} needs --grid WxH", *options.edges));
    surface = {surface.size, life::edges_named(*options.edges)};
  }
  if (!surface.is_open() && options.tuning.engine != life::Engine::automatic) {
    throw UsageError("--engine is for the open plane, and this runs on a grid; add --edges open");
  }
  const life::Rule& rule = file.about.rule;
  if (options.tuning.engine == life::Engine::hash && !has_hashlife(rule, surface))
    throw UsageError(fmt::format("--engine hash cannot run {}", rule.short_name()));
  if (rule.traits().needs_grid && surface.is_endless() && options.generations > 0)
    throw UsageError(fmt::format("the rule {} needs --grid WxH", rule.short_name()));
}

std::unique_ptr<life::Universe> populate(const RunOptions& options, PatternFile& file, std::uint64_t seed) {
  const formats::Description& about = file.about;
  if (!options.density) return make_universe(about.surface, about.rule, placed(file, file.warnings), options.tuning);
  life::Random random(seed);
  const life::Box area = life::Box::centered(about.surface.size);
  auto soup = make_soup(about.surface, about.rule, area, *options.density, random, options.tuning);
  if (options.symmetry.ways == 1) return soup;
  constexpr life::Coord widest_symmetric = 4096;
  if (area.width != area.height || area.width > widest_symmetric)
    throw UsageError(fmt::format("--symmetry needs a square --grid, of up to {0}x{0}", widest_symmetric));
  return make_universe(about.surface, about.rule, made_symmetric(*soup, area, options.symmetry), options.tuning);
}

// `after_each`, if there is one, is called with the generations done so far: none at first, and then one more each
// time.
std::chrono::duration<double> advance(life::Universe& cells, life::Generation generations, Console console,
                                      const std::function<void(life::Generation)>& after_each) {
  using Clock = std::chrono::steady_clock;
  std::atomic<life::Generation> done = 0;
  Clock::duration time{};
  const auto work = [&](const std::stop_token& stop) {
    const auto first = Clock::now();
    if (after_each) {
      for (after_each(0); done < generations && cells.step(1, {stop}) == 1 && !stop.stop_requested();)
        after_each(++done);
    } else {
      done = cells.step(generations, {stop, &done});
    }
    time = Clock::now() - first;
    return done == generations;
  };
  with_progress(console, work, [&] { return fmt::format("{} of {} generations", done.load(), generations); });
  return time;
}

// A state's number comes before its name, which no spreadsheet can then take for a formula.
std::vector<std::string> population_heading(const life::Rule& rule) {
  std::vector<std::string> heading{"generation", "population"};
  for (std::size_t state = 1; rule.states() > 2 && state < rule.traits().states.size(); ++state) {
    const std::string& name = rule.traits().states[state].name;
    heading.push_back(fmt::format("state {}{}{}", state, name.empty() ? "" : ": ", name));
  }
  return heading;
}

void warn(const formats::Warnings& warnings, Console console) {
  for (const base::Message& warning : warnings)
    console.err << "vivarium: warning: " << exhibit::english().say(warning) << '\n';
}

}  // namespace

Batch carry_out(const RunOptions& options, Console console) {
  check_usage(options);
  PatternFile file;
  const formats::RuleFinder rules = installed_rules(options.rules);
  if (options.file) file = read_pattern(*options.file, rules);
  if (options.preset) file = file_of(*exhibit::preset_with_id(*options.preset).source);
  if (options.word) file = file_of(exhibit::Construction::of_word(*options.word).source());
  formats::Description& about = file.about;
  apply_options(options, options.file && options.file != "-" ? rules_beside(*options.file, rules) : rules, file);
  if (options.generations > life::max_generation - about.generation) {
    throw std::runtime_error(fmt::format("that would go past the last generation, {}", life::max_generation));
  }
  const std::uint64_t seed = options.seed ? *options.seed : fresh_seed();
  if (options.seed || options.density) about.rule = formats::with_seed(about.rule, seed);
  auto cells = populate(options, file, seed);
  cells->set_generation(about.generation);
  warn(file.warnings, console);

  std::string table = csv_line(population_heading(about.rule));
  const std::function<void(life::Generation)> add_row = [&](life::Generation done) {
    std::vector<std::string> row{std::to_string(about.generation + done), life::to_string(cells->population())};
    const std::vector<life::Population> by_state =
        about.rule.states() > 2 ? cells->populations() : std::vector<life::Population>();
    for (std::size_t state = 1; state < by_state.size(); ++state) row.push_back(life::to_string(by_state[state]));
    table += csv_line(row);
  };
  const std::chrono::duration<double> seconds =
      advance(*cells, options.generations, console, options.populations ? add_row : nullptr);
  if (options.populations == "-") {
    console.out << table;
  } else if (options.populations) {
    write_file(*options.populations, table);
  }
  about.generation += options.generations;

  if (options.output == "-") {
    warn(write_pattern([&](std::string_view bytes) { console.out << bytes; }, formats::Format::rle, about, *cells),
         console);
  } else if (options.output) {
    const platform::Interrupt interrupt;
    warn(save_pattern(*options.output, about, *cells, [&] { return interrupt.requested(); }), console);
  }
  return {about, std::move(cells), seed, seconds};
}

}  // namespace vivarium::services
