#include "host/web/page.h"

#include <emscripten/html5_webgl.h>

#include <random>
#include <sstream>

#include "engine/formats/text.h"
#include "exhibit/app/attendance.h"
#include "host/journal/player.h"
#include "host/web/browser.h"
#include "host/web/outline_json.h"
#include "host/web/workers.h"

namespace vivarium::web {
namespace {

using namespace std::chrono_literals;

constexpr auto time_for_workers = 8ms;  // in a frame
constexpr auto between_outlines = 250ms;

void open_context() {
  EmscriptenWebGLContextAttributes attributes;
  emscripten_webgl_init_context_attributes(&attributes);
  attributes.majorVersion = 2;
  attributes.alpha = attributes.depth = attributes.antialias = attributes.enableExtensionsByDefault = false;
  const auto context = emscripten_webgl_create_context("canvas", &attributes);
  if (context == 0) throw std::runtime_error("no WebGL 2");
  emscripten_webgl_make_context_current(context);
}

exhibit::Mode mode_for(const exhibit::Link& link, const bundle::Bundle& own) {
  const auto says = [&](const char* part, std::string_view value) {
    return link.contains(part) && formats::lowercase(link.at(part)) == value;
  };
  if (says("mode", "kiosk") && own.may_be_a_kiosk) return exhibit::Mode::kiosk;
  return says("screen", "ambient") ? exhibit::Mode::ambient : exhibit::Mode::desk;
}

}  // namespace

Page::Page(base::Resize shape, const exhibit::Link& link, exhibit::Arrival arrival) {
  open_context();
  renderer_.emplace(fonts_);
  if (const auto packed = ask_browser<std::string>("ownSettings"); !packed.empty())
    own_ = bundle::Bundle::unpacked(packed);
  exhibit::Options options{.seed = std::random_device()(),
                           .mode = mode_for(link, own_),
                           .is_reload = arrival == exhibit::Arrival::back,
                           .host = browser_host(given_, own_, [this](const base::Frame& frame) {
                             return renderer_.value().photograph(frame);
                           })};
  options.settings = options.host.read_settings();
  const bool is_a_site = options.mode == exhibit::Mode::desk;
  if (options.mode == exhibit::Mode::ambient)
    exhibit::Notices().attempt(exhibit::notice::not_opened,
                               [&] { options.first = pattern_in(link, options.settings); });
  if (!is_a_site && link.contains("lang") && options.settings.languages.find(link.at("lang"))) {
    options.host.read_settings = [read = options.host.read_settings, code = link.at("lang")] {
      exhibit::Settings settings = read();
      settings.languages.start_in(code);
      return settings;
    };
    options.settings = options.host.read_settings();
  }
  presenter_.emplace(std::move(options), fonts_, shape);
  if (is_a_site) presenter_->begin_with(exhibit::command::follow(link, arrival));
  answer_requests();
}

void Page::answer_requests() {
  const exhibit::Exhibit& exhibit = presenter_->exhibit();
  const exhibit::Words& words = *exhibit.session().words();
  const exhibit::Dialogs& dialogs = exhibit.session().dialogs;
  if (presenter_->take_paste_request()) ask_browser("askForPaste");
  const exhibit::Address address = address_of(exhibit);
  emscripten::val wishes = emscripten::val::object();
  wishes.set("mode", std::string(exhibit::mode_names.at(static_cast<std::size_t>(exhibit.mode()))));
  wishes.set("link", address.link);
  wishes.set("detail", address.detail);
  wishes.set("place", address.place);
  wishes.set("hasSheet", dialogs.sheet() != exhibit::Sheet::none);
  wishes.set("isSettled", !exhibit.session().tasks.busy());
  wishes.set("typing", dialogs.typing());
  wishes.set("selectsAll", dialogs.field.suggested());
  wishes.set("spelling", exhibit.is_spelling());
  wishes.set("cursor", shows_cursor(exhibit));
  wishes.set("awake", exhibit.mode() == exhibit::Mode::kiosk && keeps_screen_awake(exhibit));
  wishes.set("fullscreen", exhibit.fullscreen);
  wishes.set("language", words.code());
  wishes.set("title", words.say(exhibit.settings().title, words["hero.title"]));
  wishes.set("copyByHand", words["share.by_hand"]);
  wishes.set("close", words["label.close"]);
  wishes.set("licenses", words["spoken.licenses"]);
  ask_browser("follow", wishes);
}

void Page::tell_outline() {
  since_outline_ = {};
  if (presenter_->exhibit().mode() == exhibit::Mode::ambient) return;
  const std::string outline = json_of(presenter_->outline(base::WaitPolicy::brief));
  owes_outline_ = presenter_->is_surveying();
  if (std::exchange(outline_, outline) != outline) ask_browser("mirror", outline);
}

void Page::change(const std::function<void(screens::Presenter&)>& act) {
  act(*presenter_);
  is_stale_ = true;
  answer_requests();
  tell_outline();
}

// A pointer's moves are many, so their outline waits for a frame.
void Page::handle(const base::Input& input) {
  presenter_->handle(input);
  is_stale_ = owes_outline_ = true;
  answer_requests();
  const auto* pointer = std::get_if<base::Pointer>(&input);
  if (pointer == nullptr || pointer->phase != base::Phase::move) tell_outline();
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
  if (std::exchange(is_stale_, false) || moves) {
    if (renderer_) renderer_->draw_to_window(presenter_->frame(clock_.between()));
    owes_outline_ = true;
  }
  since_outline_ += elapsed;
  if (since_outline_ >= between_outlines && owes_outline_) tell_outline();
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
