// vivarium replay
#include "host/cli/commands.h"
#include "host/journal/kept_copies.h"
#include "host/journal/player.h"
#include "host/journal/recorder.h"
#include "host/journal/state.h"
#include "host/services/files.h"
#include "host/services/offscreen_renderer.h"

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
  if (header.desktop_clipboard == true) start.host.copy = [](const std::string& /*text*/) { return true; };
  const base::Resize shape{start.settings.display.size.value_or(usual_size)};
  if (!options.state) start.host.counts.add = {};
  offer_copies(header, start);
  screens::Presenter presenter(std::move(start), fonts, shape);
  std::optional<journal::Recorder> recorder;
  if (options.record) {
    journal::Header lines{.seed = seed,
                          .file = options.file,
                          .config = services::settings_path(options.config),
                          .mode = options.mode,
                          .language = options.overrides.language,
                          .desktop_clipboard = header.desktop_clipboard,
                          .version = header.version.value_or(1)};
    copy_beside(*options.record, presenter.exhibit(), lines);
    recorder.emplace(*options.record, lines).input(shape);
  }

  const auto shoot = [&](const base::Frame& frame, const std::string& path) { photograph(frame)(path); };
  const auto played = [&](std::string_view line) {
    if (recorder) recorder->copy(line);
  };
  journal::Player(presenter, console.out, shoot).play(text, services::file_name(journal), played);
  presenter.finish();
  if (recorder) recorder->finish(journal::state_of(presenter));
}

}  // namespace vivarium::cli
