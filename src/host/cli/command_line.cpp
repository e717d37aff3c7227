#include "host/cli/command_line.h"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <charconv>
#include <limits>

#include "engine/formats/text.h"
#include "host/cli/commands.h"

namespace vivarium::cli {
namespace {

constexpr int most_threads = 256;

// Strictly decimal: CLI11 would read 010 as eight and wrap -1 around.
template <typename Number>
Number number(std::string_view flag, std::string_view text, Number least, Number most) {
  Number value{};
  const char* const last = std::to_address(text.end());
  const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, value);
  if (error == std::errc() && end == last && value >= least && value <= most) return value;
  throw UsageError(fmt::format("{}: \"{}\" is not a {}number from {} to {}", flag, text,
                               std::is_integral_v<Number> ? "whole " : "", least, most));
}

template <typename Number, typename Target>
CLI::Option* add_number(CLI::App& app, const std::string& flag, Target& target, Number least, Number most,
                        const std::string& help) {
  const auto read = [flag, &target, least, most](const std::string& text) { target = number(flag, text, least, most); };
  return app.add_option_function<std::string>(flag, read, help)->type_name("N");
}

template <typename Size, typename Number>
void add_size(CLI::App& app, const std::string& flag, std::optional<Size>& target, Number most,
              const std::string& help) {
  const auto read = [flag, &target, most](const std::string& text) {
    const std::size_t cross = text.find_first_of("xX");
    if (cross == std::string::npos)
      throw UsageError(fmt::format("{}: \"{}\" is not a size such as 800x600", flag, text));
    target = Size{number<Number>(flag, text.substr(0, cross), 1, most),
                  number<Number>(flag, text.substr(cross + 1), 1, most)};
  };
  app.add_option_function<std::string>(flag, read, help)->type_name("WxH");
}

CLI::Option* add_text(CLI::App& app, const std::string& flag, std::optional<std::string>& target,
                      const std::string& type, const std::string& help) {
  return app.add_option_function<std::string>(
                flag, [&target](const std::string& text) { target = text; }, help)
      ->type_name(type);
}

CLI::Option* add_count(CLI::App& app, const std::string& flag, std::uint64_t& target, const std::string& help) {
  const auto read = [flag, &target](const std::string& text) {
    const auto count = formats::parse_generation(text);
    if (!count) throw UsageError(fmt::format("{}: \"{}\" is not a whole number from 0 to 1e18", flag, text));
    target = *count;
  };
  return app.add_option_function<std::string>(flag, read, help)->type_name("N");
}

void add_seed(CLI::App& app, std::optional<std::uint64_t>& seed) {
  add_number<std::uint64_t>(app, "--seed", seed, 0, std::numeric_limits<std::uint64_t>::max(),
                            "Make random soups repeatable, and choose the luck of a rule with chance");
}

void add_symmetry(CLI::App& app, life::SoupSymmetry& target) {
  std::vector<std::string> names;
  names.reserve(life::soup_symmetries.size());
  for (const life::SoupSymmetry& symmetry : life::soup_symmetries) names.emplace_back(symmetry.name);
  const auto read = [&target](const std::string& name) {
    target = *std::ranges::find(life::soup_symmetries, name, &life::SoupSymmetry::name);
  };
  app.add_option_function<std::string>("--symmetry", read, "Of a soup: turns (C2, C4), or mirrors (D2, D4, D8)")
      ->transform(CLI::IsMember(names, CLI::ignore_case).description(""))
      ->type_name("NAME");
}

void add_switch(CLI::App& app, const std::string& flags, std::optional<bool>& target, const std::string& help) {
  app.add_flag_function(flags, [&target](std::int64_t count) { target = count > 0; }, help);
}

void add_config(CLI::App& app, std::optional<std::string>& config) {
  add_text(app, "--config", config, "FILE", "The settings (default: ~/.config/vivarium/config.toml)");
}

void add_rules(CLI::App& app, std::optional<std::string>& folder) {
  add_text(app, "--rules", folder, "FOLDER", "Where to look for .rule files first");
}

void add_language_options(CLI::App& app, ExhibitOptions& options) {
  add_config(app, options.config);
  add_text(app, "--lang", options.overrides.language, "CODE", "The language: en, es, ko, or one of your own");
}

void add_settings_options(CLI::App& app, ExhibitOptions& options) {
  add_language_options(app, options);
  add_size(app, "--size", options.overrides.size, base::max_window_side, "The window's size");
  add_seed(app, options.seed);
}

void add_exhibit_options(CLI::App& app, ExhibitOptions& options) {
  add_text(app, "FILE", options.file, "", "A pattern file to open; - is standard input");
  const auto add_mode = [&](const std::string& flag, exhibit::Mode mode, const std::string& help) {
    const auto choose = [&options, mode] {
      if (std::exchange(options.mode, mode).value_or(mode) != mode)
        throw UsageError("choose one of --attract, --kiosk and --ambient");
    };
    app.add_flag_callback(flag, choose, help);
  };
  add_mode("--attract", exhibit::Mode::attract, "Start in the tour");
  add_mode("--kiosk", exhibit::Mode::kiosk, "Run unattended: full screen, with no way out for a visitor");
  add_mode("--ambient", exhibit::Mode::ambient, "Show moving wallpaper, with no controls");
  add_text(app, "--preset", options.overrides.preset, "ID", "With --ambient, a built-in pattern in place of the soup");
  add_settings_options(app, options);
  add_switch(app, "--fullscreen,!--windowed", options.overrides.fullscreen, "Fill the screen, or not (F11 switches)");
  add_number(app, "--display", options.overrides.display, 0, 15, "Which screen, from 0");
  add_number(app, "--scale", options.overrides.scale, exhibit::least_scale, exhibit::most_scale,
             "Enlarge the interface");
  add_switch(app, "--reduced-motion", options.overrides.reduced_motion, "No camera moves, drift or reveals");
  add_text(app, "--record", options.record, "JOURNAL", "Write down all input, to be replayed");
  add_rules(app, options.overrides.rules);
  add_text(app, "--state", options.state, "FOLDER", "Where drawings are kept (a replay keeps none without it)");
}

void add_run_options(CLI::App& app, RunOptions& options, const std::string& output_help) {
  add_text(app, "FILE", options.file, "", "A pattern file; - is standard input");
  add_text(app, "--preset", options.preset, "ID", "A built-in pattern (see: vivarium presets)");
  add_text(app, "--word", options.word, "TEXT", "The gliders that build a word of up to 12 letters");
  add_number(app, "--random", options.density, 0.0, 1.0, "A soup with this share of the grid alive")
      ->type_name("DENSITY");
  add_symmetry(app, options.symmetry);
  add_count(app, "--gens", options.generations, "Generations to advance, such as 500, 1e9 or 2^32 (default 0)");
  add_text(app, "--rule", options.rule, "RULE", "Such as B36/S23, 345/2/4 or WireWorld; overrides the file's");
  add_rules(app, options.rules);
  add_size(app, "--grid", options.grid, life::max_grid_side, "A bounded grid; overrides the file's");
  add_text(app, "--edges", options.edges, "walls|wrap|open", "What lies beyond the grid")
      ->transform(CLI::IsMember({"walls", "wrap", "open"}, CLI::ignore_case).description(""));
  add_number(app, "--threads", options.tuning.threads, 1, most_threads,
             "Threads to step with (default: as many as pay)");
  const auto read_engine = [&options](const std::string& name) {
    if (name != "auto") options.tuning.engine = name == "tiles" ? life::Engine::tiles : life::Engine::hash;
  };
  app.add_option_function<std::string>("--engine", read_engine,
                                       "Forces the open plane's engine, for benchmarks and tests")
      ->transform(CLI::IsMember({"auto", "tiles", "hash"}, CLI::ignore_case).description(""))
      ->type_name("auto|tiles|hash");
  const auto read_memory = [&options](const std::string& text) {
    options.tuning.memory = number<std::size_t>("--memory", text, 1, 4095) << 20U;
  };
  app.add_option_function<std::string>("--memory", read_memory, "For each of the open plane's engines (default 1024)")
      ->type_name("MiB");
  add_seed(app, options.seed);
  add_text(app, "--output", options.output, "FILE", output_help);
  app.add_flag("--json", options.json, "Print the result as JSON");
}

void add_render_options(CLI::App& app, RenderOptions& options) {
  add_run_options(app, options.run, "A .png, or with ffmpeg a .gif or an .mp4");
  add_size(app, "--size", options.size, base::max_window_side, "In pixels (default 1920x1080, and 640x360 for a GIF)");
  add_number(app, "--seconds", options.seconds, 0.04, longest_film,
             "A film's length (default 8, or a GIF's one period)");
  add_number(app, "--speed", options.speed, 0.1, 1e12,
             "Generations a second (default 15, and for what repeats 5 or more)");
  app.add_flag("--paper", options.paper, "A PNG to print: dark cells on white, with a grid");
  add_number(app, "--panels", options.panels, 1, 36, "A PNG of so many generations, side by side");
  add_number<life::Generation>(app, "--every", options.every, 1, 1'000'000,
                               "Generations from one panel to the next (default 1)");
  app.add_flag("--blank", options.blank, "Leave all panels but the first empty, to be filled in by hand");
  add_config(app, options.config);
  add_text(app, "--lang", options.language, "CODE", "The language of the panels' captions");
}

void add_census_options(CLI::App& app, CensusOptions& options) {
  add_count(app, "--soups", options.soups, "How many, such as 5000 or 1e6")->required();
  add_seed(app, options.seed);
  add_text(app, "--rule", options.rule, "RULE", "Such as B36/S23 (default B3/S23)");
  add_symmetry(app, options.symmetry);
  add_number(app, "--threads", options.threads, 1, most_threads, "Threads to run soups on (default: all cores)");
  app.add_flag("--json", options.json, "Print the result as JSON");
}

void add_page_options(CLI::App& app, PageOptions& options) {
  app.add_option("INDEX.html", options.page, "The web page")->required()->type_name("");
  app.add_option("--config", options.config, "The settings")->required()->type_name("FILE");
  app.add_option("--output", options.output, "The page to write")->required()->type_name("FILE");
  app.add_flag("--kiosk", options.is_kiosk, "Let it run as a kiosk too; it then holds the PIN");
}

void dispatch(std::vector<std::string> arguments, Console console) {
  ExhibitOptions exhibit;
  RenderOptions picture;
  RunOptions batch;
  std::string path;
  double hours = 24;
  bool json = false;
  bool odds = false;

  CLI::App app("Conway's Game of Life as an exhibit. With no subcommand, opens the window.", "vivarium");
  app.require_subcommand(0, 1);
  app.set_version_flag("--version", "vivarium " VIVARIUM_VERSION, "Print the version and exit");
  add_exhibit_options(app, exhibit);
  std::function<void()> chosen = [&] { show(exhibit, console); };
  const auto subcommand = [&](const std::string& name, const std::string& help,
                              const std::function<void()>& work) -> CLI::App& {
    return *app.add_subcommand(name, help)->callback([&chosen, work] { chosen = work; });
  };
  const std::string saving = "Save as .rle, .cells, .lif or .mc, with or without .gz; - is RLE on standard output";

  CLI::App& replay_command = subcommand("replay", "Play a journal on a virtual clock, with no display",
                                        [&] { replay(path, exhibit, console); });
  replay_command.add_option("JOURNAL", path, "The journal; - is standard input")->required()->type_name("");
  add_exhibit_options(replay_command, exhibit);
  std::optional<std::string> link;
  CLI::App& run_command = subcommand("run", "Advance a pattern, with no display", [&] { run(batch, link, console); });
  add_run_options(run_command, batch, saving);
  add_text(run_command, "--csv", batch.populations, "FILE",
           "Write the population of each generation; - is standard output");
  run_command
      .add_option_function<std::string>(
          "--link", [&](const std::string& address) { link = address; },
          "Print a link that opens the result in the web page at this address")
      ->type_name("PAGE")
      ->expected(0, 1);
  bool places = false;
  CLI::App& identify_command = subcommand("identify", "Say what a pattern is, or what it settles into",
                                          [&] { identify(batch, places, console); });
  add_run_options(identify_command, batch, saving);
  identify_command.add_flag("--places", places, "Print where each object is");
  CensusOptions census;
  add_census_options(subcommand("census", "Count what random 16x16 soups leave", [&] { take_census(census, console); }),
                     census);
  add_render_options(subcommand("render", "Make a PNG, a GIF or an MP4 of a pattern",
                                [&] {
                                  const bool is_worksheet =
                                      picture.paper || picture.panels || picture.every || picture.blank;
                                  (is_worksheet ? render_worksheet : render_picture)(picture, console);
                                }),
                     picture);
  subcommand("presets", "List the built-in patterns", [&] {
    list_presets(json, console);
  }).add_flag("--json", json, "Print them as JSON");
  CLI::App& challenges_command =
      subcommand("challenges", "List the challenges", [&] { list_challenges(exhibit, json, odds, console); });
  challenges_command.add_flag("--json", json, "Print them as JSON, with their solutions");
  challenges_command.add_flag("--odds", odds, "Measure how often a random attempt solves each");
  add_language_options(challenges_command, exhibit);
  add_language_options(
      subcommand("words", "Print every word on screen, as a language file", [&] { print_words(exhibit, console); }),
      exhibit);
  subcommand("check-config", "Report every fault in the settings and their language files",
             [&] { check_config(path, console); })
      .add_option("FILE", path, "The settings; - is standard input")
      ->required()
      ->type_name("");
  CLI::App& visits_command =
      subcommand("visits", "Sum up a kiosk's file of counts", [&] { report_visits(path, json, console); });
  visits_command.add_option("FILE", path, "The counts; - is standard input")->required()->type_name("");
  visits_command.add_flag("--json", json, "Print the summary as JSON");
  PageOptions page;
  add_page_options(
      subcommand("page", "Put a settings folder into a copy of the web page", [&] { make_page(page, console); }), page);
  CLI::App& soak_command = subcommand("soak", "Run a kiosk through a virtual day of random visitors",
                                      [&] { soak(hours, exhibit, console); });
  add_number(soak_command, "--hours", hours, 0.01, 10'000.0, "How long a day (default 24)");
  add_settings_options(soak_command, exhibit);

  try {
    std::ranges::reverse(arguments);  // as CLI11 wants them
    app.parse(arguments);
  } catch (const CLI::Success& help) {
    app.exit(help, console.out, console.err);
    return;
  } catch (const CLI::Error& error) {
    const bool has_file = !app.get_option("FILE")->empty();
    if (has_file && app.get_subcommands().empty() && !app.remaining().empty())
      throw UsageError(
          fmt::format("\"{}\" is not a subcommand, and the window takes only one FILE and its own options: {}",
                      app.get_option("FILE")->results().front(), error.what()));
    throw UsageError(error.what());
  }
  const bool for_window =
      std::ranges::any_of(app.get_options(), [](const CLI::Option* option) { return !option->empty(); });
  if (for_window && !app.get_subcommands().empty() && !replay_command.parsed())
    throw UsageError("options go after the subcommand");
  chosen();
}

}  // namespace

int execute(std::vector<std::string> arguments, Console console) {
  try {
    dispatch(std::move(arguments), console);
    if (!console.out.flush()) throw std::runtime_error("cannot write to standard output");
    return 0;
  } catch (const UsageError& error) {
    console.err << "vivarium: " << formats::printable(error.what()) << " (see --help)\n";
    return 2;
  } catch (const Failures& failures) {
    for (const std::string& line : failures.lines) console.err << "vivarium: " << formats::printable(line) << '\n';
  } catch (const std::bad_alloc&) {
    console.err << "vivarium: out of memory\n";
  } catch (const std::exception& error) {
    console.err << "vivarium: " << formats::printable(exhibit::in_english(error)) << '\n';
  }
  return 1;
}

}  // namespace vivarium::cli
