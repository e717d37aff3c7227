#include "host/web/page.h"

#include <emscripten/html5_webgl.h>

#include <random>
#include <sstream>

#include "exhibit/app/attendance.h"
#include "host/journal/player.h"
#include "host/web/browser.h"
#include "host/web/opening.h"
#include "host/web/workers.h"

namespace vivarium::web {
namespace {

using namespace std::chrono_literals;

constexpr auto time_for_workers = 8ms;  // in a frame

void open_context() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.depth = attributes.antialias = attributes.enableExtensionsByDefault = false;
  const auto context = emscripten_webgl_create_context("canvas", &attributes);
  if (context == 0) throw std::runtime_error("no WebGL 2");
  emscripten_webgl_make_context_current(context);
}

}  // namespace

Page::Page(base::Resize shape) {
  open_context();
  renderer_.emplace(fonts_);
  exhibit::Options options{
      .seed = std::random_device()(),
      .settings = browser_settings(),
      .is_reload = ask_browser<bool>("isReload"),
      .host = browser_host(given_, [this](const base::Frame& frame) { return renderer_.value().photograph(frame); })};
  const bool is_reload = options.is_reload;
  const Opening link = follow_link(options);
  presenter_.emplace(std::move(options), fonts_, shape);
  // The link has had its say, and the visitor may have chosen otherwise since.
  if (link.language && (!is_reload || presenter_->exhibit().session().language().empty()))
    presenter_->request(exhibit::command::choose_language(*link.language));
  for (const exhibit::Command& command : link.commands) {
    if (!presenter_->exhibit().is_back_in_place()) presenter_->request(command);
  }
  answer_requests();
}

void Page::answer_requests() {
  const exhibit::Exhibit& exhibit = presenter_->exhibit();
  if (presenter_->take_paste_request()) ask_browser("askForPaste");
  emscripten::val wishes = emscripten::val::object();
  wishes.set("typing", exhibit.session().dialogs.typing());
  wishes.set("spelling", exhibit.is_spelling());
  wishes.set("cursor", shows_cursor(exhibit));
  wishes.set("fullscreen", exhibit.fullscreen);
  wishes.set("language", exhibit.session().words()->code());
  wishes.set("copyByHand", (*exhibit.session().words())["share.by_hand"]);
  wishes.set("close", (*exhibit.session().words())["label.close"]);
  wishes.set("takesInput", exhibit.mode() != exhibit::Mode::ambient);
  ask_browser("follow", wishes);
}

void Page::handle(const base::Input& input) {
  presenter_->handle(input);
  is_stale_ = true;
  answer_requests();
}

void Page::open_file(const std::string& name, std::string bytes) {
  given_.bytes = std::make_shared<const std::string>(std::move(bytes));
  handle(base::Drop{name});
}

void Page::frame(std::chrono::nanoseconds elapsed) {
  // A tick waits a moment for a job, so while one is under way, time that has been lost is not made up.
  base::Ticks ticks = clock_.advance(elapsed);
  for (; ticks.count() > 0; --ticks) {
    is_stale_ |= !presenter_->at_rest();
    if (presenter_->tick(base::WaitPolicy::brief).late) ticks = std::min(ticks, base::Ticks(2));
  }
  const bool moves = !presenter_->at_rest();
  if ((std::exchange(is_stale_, false) || moves) && renderer_)
    renderer_->draw_to_window(presenter_->frame(clock_.between()));
  keep(base::WaitPolicy::brief);
  const bool has_work = run_workers(time_for_workers);
  answer_requests();
  ask_browser("awaitFrame", moves || has_work || is_stale_);
}

void Page::keep(base::WaitPolicy policy) {
  if (const auto failure = presenter_->keep(policy)) handle(*failure);
}

void Page::set_has_context(bool has_context) {
  renderer_.reset();
  if (has_context) renderer_.emplace(fonts_);
  is_stale_ = true;
}

void Page::leave_fullscreen() {
  if (presenter_->exhibit().fullscreen) presenter_->request(exhibit::command::press(exhibit::Control::fullscreen));
  is_stale_ = true;
}

std::string Page::replay(const std::string& journal) {
  const auto no_picture = [](const auto&... /*anything*/) -> render::Picture {
    throw std::runtime_error("a page takes no shots");
  };
  const auto without_files = [&own = presenter_->exhibit()](const journal::Header& header) {
    const auto refuse = [](const std::string& path, const formats::RuleFinder& /*rules*/) -> exhibit::Source {
      throw base::Error(base::in_file(path, {"no_such_file"}));
    };
    for (const auto& path : {header.file, header.config, header.records, header.kept, header.recovered}) {
      if (path && path != exhibit::no_settings) refuse(*path, {});
    }
    exhibit::Options options{.settings = {.lab = own.settings().lab}};
    options.settings.languages.start_in(header.language.value_or("en"));
    options.host.files = {.open = refuse, .list = own.host().files.list, .look_up = own.host().files.look_up};
    options.host.read_settings = [settings = options.settings] { return settings; };
    return options;
  };
  exhibit::Options options = journal::options_for(journal::header_of(journal, "journal"), without_files);
  screens::Presenter presenter(std::move(options), fonts_, {{1920, 1080}});
  std::ostringstream printed;
  journal::Player(presenter, printed, no_picture).play(journal, "journal");
  return printed.str();
}

}  // namespace vivarium::web
