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

}  // namespace

void replay(const std::string& journal, ExhibitOptions options, Console console) {
  if (options.record && services::same_file(*options.record, journal))
    throw UsageError("--record would overwrite the journal");
  const std::string text = services::read_file(journal);
  journal::Header header = journal::header_of(text, services::file_name(journal));
  const auto overrule = [](auto& line, auto& flag) { line = flag = flag ? flag : line; };
  overrule(header.file, options.file);
  overrule(header.config, options.config);
  overrule(header.mode, options.mode);
  overrule(header.language, options.overrides.language);
  overrule(header.seed, options.seed);
  exhibit::Options start = journal::options_for(header, [&](const journal::Header& named) {
    exhibit::Options read = services::exhibit_options(options, 0, console.err);
    offer_copies(named, read);
    return read;
  });
  header.seed = start.seed;
  render::Fonts fonts(services::read_fonts(start.settings.languages));
  std::optional<services::OffscreenRenderer> offscreen;  // a journal without pictures needs no OpenGL
  const auto photograph = [&](const base::Frame& frame) {
    return services::png_writer((offscreen ? *offscreen : offscreen.emplace(fonts)).renderer.photograph(frame));
  };
  start.host.files.photograph = photograph;

  const base::Resize shape{start.settings.display.size.value_or(usual_size)};
  if (!options.state) start.host.counts.add = {};

  screens::Presenter presenter(std::move(start), fonts, shape);
  std::optional<journal::Recorder> recorder;
  if (options.record) {
    header.config = services::settings_path(options.config);
    copy_beside(*options.record, presenter.exhibit(), header);
    recorder.emplace(*options.record, header).input(shape);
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
