// vivarium render
#include <fmt/format.h>

#include <csignal>
#include <ostream>

#include "engine/formats/text.h"
#include "exhibit/view/engine_loop.h"
#include "host/cli/commands.h"
#include "host/platform/signals.h"
#include "host/services/batch.h"
#include "host/services/encoder.h"
#include "host/services/files.h"
#include "host/services/json.h"
#include "host/services/offscreen_renderer.h"
#include "host/services/progress.h"
#include "interface/screens/scenery.h"

namespace vivarium::cli {
namespace {

using exhibit::ExportPlan;
using exhibit::ExportRun;

constexpr int ticks_a_frame = 2;
constexpr life::Generation trail_generations = 10;  // a still is the end of a clip this long, for its ages and trails
constexpr std::int64_t trail_ticks = 15;            // for each of them
constexpr life::Coord word_margin = 10;
constexpr double usual_film_seconds = 8;
constexpr double usual_film_speed = 15;
constexpr double least_loop_speed = 5;
constexpr double longest_usual_loop = 15;  // seconds
constexpr life::Generation longest_usual_lap = 600;

struct OutputFormat {
  std::string_view extension;
  base::Size usual_size;
  std::optional<services::Container> container;
  int frame_rate = 0;  // a GIF counts in hundredths of a second, and so cannot have 30
};

const OutputFormat& output_format_for(const std::optional<std::string>& path) {
  static constexpr std::array<OutputFormat, 3> all{{{".png", {1920, 1080}},
                                                    {".gif", {640, 360}, services::Container::gif, 25},
                                                    {".mp4", {1920, 1080}, services::Container::mp4, 30}}};
  for (const OutputFormat& format : all) {
    if (formats::lowercase(path.value_or("")).ends_with(format.extension)) return format;
  }
  throw UsageError("render needs --output with a name that ends in .png, .gif or .mp4");
}

// What repeats gets a whole number of periods, at the nearest speed that makes them fill the time.
ExportPlan plan_at(double speed, const RenderOptions& options, const OutputFormat& format,
                   std::optional<analysis::Repetition> loop) {
  const double period = loop ? static_cast<double>(loop->period) : 1;
  const double least_seconds = loop && format.container == services::Container::gif ? 0.2 : usual_film_seconds;
  const double seconds =
      options.seconds.value_or(std::min(std::ceil(least_seconds * speed / period) * period / speed, longest_film));
  const double periods = std::max(std::round(seconds * speed / period), 1.0);
  const std::int64_t frames = std::max(std::llround(seconds * format.frame_rate), 1LL);
  return {static_cast<life::Generation>(periods * period), frames * ticks_a_frame, loop};
}

struct RenderSetup {
  exhibit::Board start;
  const exhibit::Settings& settings;
  base::Size size;
  render::Renderer& renderer;
  std::stop_token stop;
  std::optional<exhibit::Construction> word;

  life::Box subject() const { return word ? word->synthesis.bounds.grown(word_margin) : life::Box{}; }

  render::Picture photograph(const ExportRun& run) const {
    base::Frame picture = screens::picture_of(run, size, settings);
    if (word) screens::color_by_letter(picture.scene.field, *word, run.simulation());
    return renderer.photograph(picture);
  }

  render::Picture still(life::Generation generations) const {
    const ExportPlan plan{
        generations, std::max<std::int64_t>(static_cast<std::int64_t>(generations) * trail_ticks, 1), {}, subject()};
    ExportRun run(start, plan, size, stop);
    for (std::int64_t tick = 0; tick < plan.ticks; ++tick) run.tick();
    return photograph(run);
  }

  // So many frames, at even times through the clip.
  void film(ExportPlan plan, std::int64_t frames, services::Encoder& encoder, std::atomic<std::int64_t>& done) const {
    ExportRun run(start, plan, size, stop);
    for (std::int64_t frame = 0, tick = 0; frame < frames; ++frame, ++done) {
      for (; tick < plan.ticks * frame / frames; ++tick) run.tick();
      encoder.add(photograph(run));
    }
  }
};

struct Result {
  ExportPlan plan;
  bool flashes = false;
  std::atomic<std::int64_t> frames = 1;
  std::atomic<std::int64_t> done = 0;
};

// The word stands for the last sixth of the film.
ExportPlan plan_word_film(const RenderSetup& setup, const RenderOptions& options, const OutputFormat& format) {
  constexpr life::Generation stride = analysis::Synthesis::stride;
  const life::Generation all = setup.word->synthesis.generations;
  const life::Generation strides = (all - std::min(all, setup.start.generation())) / stride * 6 / 5 + 1;
  const double pace = options.speed ? *options.speed / stride : setup.word->pace_for(exhibit::building_time);
  const double seconds = options.seconds.value_or(std::min(static_cast<double>(strides) / pace, longest_film));
  return {strides * stride,
          std::max(std::llround(seconds * format.frame_rate), 1LL) * ticks_a_frame,
          {},
          setup.subject(),
          stride};
}

// Unless a speed was asked for, it slows down until it does not flash.
void plan_film(RenderSetup& setup, const RenderOptions& options, const OutputFormat& format, Result& result) {
  if (setup.word) {
    result.plan = plan_word_film(setup, options, format);
    result.flashes = setup.settings.display.accessibility.flash_guard &&
                     ExportRun::flashes(setup.start, result.plan, setup.size, setup.stop);
    return;
  }
  auto loop = repetition_of(setup.start.moment(), setup.stop);
  const bool is_a_long_lap =
      loop && setup.start.surface().edges == life::Edges::wrap && loop->period > longest_usual_lap;
  if (is_a_long_lap && !options.speed) loop.reset();  // a spaceship on its way round would be only a streak
  const auto engine = loop ? std::nullopt : engine_loop_of(setup.start, setup.size, setup.stop);
  if (engine) {
    setup.start = engine->start;
    loop = engine->repetition;
  }
  const double usual =
      loop ? std::max(least_loop_speed, static_cast<double>(loop->period) / longest_usual_loop) : usual_film_speed;
  for (const double share : {1.0, 0.5, 0.25, 0.125}) {
    result.plan = plan_at(options.speed.value_or(usual * share), options, format, loop);
    if (engine) result.plan.subject = engine->subject;
    result.flashes = setup.settings.display.accessibility.flash_guard &&
                     ExportRun::flashes(setup.start, result.plan, setup.size, setup.stop);
    if (!result.flashes || options.speed) return;
  }
}

void make_film(RenderSetup& setup, const RenderOptions& options, const OutputFormat& format, Result& result) {
  services::replace_file(*options.run.output, [&](const std::filesystem::path& draft) {
    plan_film(setup, options, format, result);
    result.frames = result.plan.ticks / ticks_a_frame;
    services::Encoder encoder(*format.container, setup.size, format.frame_rate, draft);
    std::atomic<std::int64_t> unseen = 0;
    if (format.container == services::Container::gif)
      setup.film(result.plan, services::Encoder::palette_frames, encoder, unseen);
    setup.film(result.plan, result.frames, encoder, result.done);
    encoder.finish();
  });
}

void report(const RenderOptions& options, const services::Batch& batch, base::Size size, const Result& result,
            std::ostream& out) {
  const life::Generation generation = batch.about.generation;
  const auto& loop = result.plan.loop;
  if (options.run.json) {
    services::Json json{{"size", {size.width, size.height}},
                        {"frames", result.frames.load()},
                        {"generation", generation},
                        {"generations", result.plan.generations},
                        {"period", loop ? services::Json(loop->period) : nullptr}};
    if (options.run.density) json["seed"] = batch.seed;
    out << json.dump() << '\n';
    return;
  }
  out << fmt::format("{}: {}x{}, generation {}", formats::printable(*options.run.output), size.width, size.height,
                     generation);
  if (result.plan.generations > 0) {
    out << fmt::format(" to {} in {} frames{}", generation + result.plan.generations, result.frames.load(),
                       loop ? ", a seamless loop" : "");
  }
  out << '\n';
}

}  // namespace

void render_picture(const RenderOptions& options, Console console) {
  const OutputFormat& format = output_format_for(options.run.output);
  if (!format.container && (options.seconds || options.speed))
    throw UsageError("--seconds and --speed are for a GIF or an MP4; --gens picks the moment of a PNG");
  const exhibit::Settings settings =
      services::read_settings(services::settings_path(options.config), {.rules = options.run.rules});
  if (format.container) services::Encoder::check_installed();

  RunOptions run = options.run;
  run.output.reset();
  const auto word = run.word ? std::optional(exhibit::Construction::of_word(*run.word)) : std::nullopt;
  if (word && !format.container && run.generations == 0)
    run.generations = word->synthesis.generations + trail_generations;
  const life::Generation held_back = format.container ? 0 : std::min(run.generations, trail_generations);
  run.generations -= held_back;
  services::Batch batch = services::carry_out(run, console);
  const exhibit::Board start(batch.about.surface, batch.about.rule, batch.about.generation, std::move(batch.cells));
  batch.about.generation += held_back;

  const base::Size size = options.size.value_or(format.usual_size);
  const platform::Signal too_large(SIGXFSZ);  // fails the write, instead of killing us with half a file left
  Result result;
  const auto work = [&](const std::stop_token& stop) {
    render::Fonts fonts;
    services::OffscreenRenderer offscreen(fonts);
    RenderSetup setup{start, settings, size, offscreen.renderer, stop, word};
    if (format.container) {
      make_film(setup, options, format, result);
      batch.about.generation = setup.start.generation();
    } else {
      services::png_writer(setup.still(held_back))(*options.run.output);
    }
    return true;
  };
  services::with_progress(console, work,
                          [&] { return fmt::format("{} of {} frames", result.done.load(), result.frames.load()); });
  if (result.flashes) console.err << "vivarium: warning: this may flash too much for some viewers; lower --speed\n";
  if (!start.has_life()) console.err << "vivarium: warning: there are no live cells to show\n";
  report(options, batch, size, result, console.out);
}

}  // namespace vivarium::cli
