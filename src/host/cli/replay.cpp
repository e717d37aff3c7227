// vivarium replay
#include "host/cli/commands.h"
#include "host/journal/player.h"
#include "host/journal/recorder.h"
#include "host/journal/state.h"
#include "host/services/autosave.h"
#include "host/services/files.h"
#include "host/services/offscreen_renderer.h"
#include "host/services/record_keeper.h"

namespace vivarium::cli {
namespace {

constexpr base::Size usual_size{1920, 1080};
constexpr std::uint64_t usual_seed = 1;

}  // namespace

void replay(const std::string& journal, ExhibitOptions options, Console console) {
  if (options.record && services::same_file(*options.record, journal))
    throw UsageError("--record would overwrite the journal");
  const std::string text = services::read_file(journal);
  const journal::Header header = journal::header_of(text, services::file_name(journal));
  if (!options.file) options.file = header.file;
  if (!options.config) options.config = header.config;
  if (!options.mode) options.mode = header.mode;
  if (!options.overrides.language) options.overrides.language = header.language;
  const std::uint64_t seed = options.seed.value_or(header.seed.value_or(usual_seed));

  options.tour_opens_lab = header.version.value_or(1) < 2;
  exhibit::Options start = services::exhibit_options(options, seed, console.err);
  render::Fonts fonts(services::read_fonts(start.settings.languages));
  std::optional<services::OffscreenRenderer> offscreen;  // a journal without pictures needs no OpenGL
  const auto photograph = [&](const base::Frame& frame) {
    return services::png_writer((offscreen ? *offscreen : offscreen.emplace(fonts)).renderer.photograph(frame));
  };
  start.host.files.photograph = photograph;
  if (header.desktop_clipboard == true) start.host.copy = [](const std::string& /*text*/) {};
  const base::Resize shape{start.settings.display.size.value_or(usual_size)};
  const bool keeps_work = start.mode != exhibit::Mode::kiosk;
  services::Autosave autosave(keeps_work ? options.state : std::nullopt, console.err);
  if (header.recovered && keeps_work) start.recovered = services::read_source(*header.recovered);
  autosave.offer(start);
  if (header.records) start.records = services::read_recorded_records(*header.records);
  services::RecordKeeper keeper(options.state, start);
  const auto records = options.record && !start.records.solved.empty()
                           ? std::optional(services::copy_records_beside(*options.record, start.records))
                           : std::nullopt;
  screens::Presenter presenter(std::move(start), fonts, shape);
  std::optional<journal::Recorder> recorder;
  if (options.record)
    recorder
        .emplace(
            *options.record,
            journal::Header{seed, options.file, header.recovered, services::settings_path(options.config), options.mode,
                            options.overrides.language, header.desktop_clipboard, header.version.value_or(1), records})
        .input(shape);

  const auto shoot = [&](const base::Frame& frame, const std::string& path) { photograph(frame)(path); };
  const auto keep_work = [&] {
    if (const auto failure = autosave.watch(presenter.exhibit(), base::WaitPolicy::endless)) presenter.handle(*failure);
    keeper.watch(presenter.exhibit().records, base::WaitPolicy::endless);
  };
  const auto played = [&](std::string_view line) {
    if (recorder) recorder->copy(line);
  };
  journal::Player(presenter, console.out, shoot).play(text, services::file_name(journal), {played, keep_work});
  presenter.finish();
  autosave.finish();
  if (recorder) recorder->finish(journal::state_of(presenter));
}

}  // namespace vivarium::cli
