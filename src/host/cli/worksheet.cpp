// vivarium render, with --paper or --panels
#include <fmt/format.h>

#include <csignal>
#include <ostream>

#include "engine/formats/text.h"
#include "host/cli/commands.h"
#include "host/platform/signals.h"
#include "host/services/json.h"
#include "host/services/offscreen_renderer.h"
#include "host/services/progress.h"
#include "interface/screens/worksheet.h"

namespace vivarium::cli {

void render_worksheet(const RenderOptions& options, Console console) {
  const std::string path = options.run.output.value_or("");
  if (!formats::lowercase(path).ends_with(".png") || options.seconds || options.speed)
    throw UsageError("--paper and --panels make a still picture, and need --output with a name that ends in .png");
  if (!options.panels && (options.every || options.blank)) throw UsageError("--every and --blank go with --panels");
  const exhibit::Settings settings =
      services::read_settings(services::settings_path(options.config), {.language = options.language});

  RunOptions run = options.run;
  run.output.reset();
  services::Batch batch = services::carry_out(run, console);
  const life::Generation first = batch.about.generation;
  const life::Generation every = options.every.value_or(1);
  const auto count = static_cast<std::size_t>(options.panels.value_or(1));
  const life::Generation span = every * (count - 1);
  if (span > life::max_generation - first) throw UsageError("the panels would go past the last generation");

  screens::Worksheet sheet{.on_paper = options.paper, .leaves_blanks = options.blank};
  base::Size size;
  const platform::Signal too_large(SIGXFSZ);
  const auto work = [&](const std::stop_token& stop) {
    for (life::Generation done = 0; done <= span; done += every) {
      if (done > 0 && batch.cells->step(every, {stop}) < every) return false;
      sheet.boards.emplace_back(batch.about.surface, batch.about.rule, first + done, batch.cells->snapshot());
    }
    render::Fonts fonts(services::read_fonts(settings.languages));
    const base::Frame frame = picture_of(sheet, options.size, settings, fonts);
    size = frame.size;
    services::OffscreenRenderer offscreen(fonts);
    services::png_writer(offscreen.renderer.photograph(frame))(path);
    return true;
  };
  services::with_progress(console, work, [] { return std::string("drawing"); });

  services::Json json{{"size", {size.width, size.height}},
                      {"frames", 1},
                      {"generation", first},
                      {"generations", span},
                      {"period", nullptr},
                      {"panels", count}};
  if (run.density) json["seed"] = batch.seed;
  const std::string range = span > 0 ? fmt::format("{} to {}", first, first + span) : std::to_string(first);
  console.out << (run.json ? json.dump()
                           : fmt::format("{}: {}x{}, generation {}", formats::printable(path), size.width, size.height,
                                         range))
              << '\n';
}

}  // namespace vivarium::cli
