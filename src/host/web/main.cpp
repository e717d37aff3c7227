// What the page's script can call. web/page/types.d.ts lists the same.
//
// A call in which a worker gets a turn cannot give a result, as Asyncify has unwound it meanwhile. Those that have one
// hand it to the script instead.
#include <emscripten/bind.h>

#include "exhibit/language/english.h"
#include "host/journal/state.h"
#include "host/web/browser.h"
#include "host/web/page.h"

namespace vivarium::web {
namespace {

Page* the_page = nullptr;  // for as long as the document lasts

// Whatever goes wrong is told, and the exhibit goes on if it can.
template <auto Call>
struct Guarded;
template <typename... Arguments, void (*Call)(Arguments...)>
struct Guarded<Call> {
  static void call(Arguments... arguments) {
    try {
      Call(std::forward<Arguments>(arguments)...);
    } catch (const std::exception& error) {
      ask_browser("fail", exhibit::in_english(error));
    }
  }
};

exhibit::Link link_of(const emscripten::val& parts) {
  exhibit::Link link;
  for (const emscripten::val& part : emscripten::vecFromJSArray<emscripten::val>(parts))
    link.emplace(part[0].as<std::string>(), part[1].as<std::string>());
  return link;
}

exhibit::Arrival arrival_of(bool is_back) { return is_back ? exhibit::Arrival::back : exhibit::Arrival::afresh; }

void request(const exhibit::Command& command) {
  the_page->change([&](screens::Presenter& presenter) { presenter.request(command); });
}

void start(int width, int height, float density, const emscripten::val& parts, bool is_back) {
  the_page = new Page({{width, height}, density}, link_of(parts), arrival_of(is_back));
}
void follow_link(const emscripten::val& parts, bool is_back) {
  request(exhibit::command::follow(link_of(parts), arrival_of(is_back)));
}
void close_sheet() { request(exhibit::command::close_sheet()); }
void dismiss_notice() { request(exhibit::command::dismiss_notice()); }
void resize(int width, int height, float density, int covered) {
  the_page->handle(base::Resize{{width, height}, density, covered});
}
void focus(const std::string& id) {
  the_page->change([&](screens::Presenter& presenter) { presenter.focus(id); });
}
void activate(const std::string& id) {
  the_page->change([&](screens::Presenter& presenter) { presenter.activate(id); });
}
void set_clock(int year, int month, int day, int minutes) {
  const std::chrono::sys_days date = std::chrono::year(year) / month / day;
  the_page->handle(base::Clock{std::chrono::minutes(minutes), std::chrono::weekday(date), date});
}
void point(int id, int phase, float x, float y, int button) {
  the_page->handle(base::Pointer{id, static_cast<base::Phase>(phase), {x, y}, static_cast<base::Button>(button)});
}
void turn_wheel(float x, float y, float steps) { the_page->handle(base::Wheel{{x, y}, steps}); }
void press_key(const std::string& chord, bool repeated) { the_page->handle(base::Key{chord, repeated}); }
void type_text(const std::string& text) { the_page->handle(base::Text{text}); }
void set_text(const std::string& before_caret, const std::string& after_caret) {
  the_page->handle(base::Composing{});  // a sign that somebody is there
  request(exhibit::command::set_text(before_caret, after_caret));
}
void paste(const std::string& text) { the_page->handle(base::Paste{text}); }
void open_file(const std::string& name, std::string bytes) { the_page->open_file(name, std::move(bytes)); }
void reload_settings() { the_page->handle(base::Reload{}); }
void frame(double milliseconds) {
  the_page->frame(
      std::chrono::round<std::chrono::nanoseconds>(std::chrono::duration<double, std::milli>(milliseconds)));
}
void keep() { the_page->keep(base::WaitPolicy::endless); }
void finish() {
  the_page->change([](screens::Presenter& presenter) { presenter.finish(); });
}
void set_has_context(bool has_context) { the_page->set_has_context(has_context); }
void leave_fullscreen() { the_page->leave_fullscreen(); }

void replay(const std::string& journal) {
  try {
    ask_browser("answer", the_page->replay(journal), true);
  } catch (const std::exception& error) {
    ask_browser("answer", exhibit::in_english(error), false);
  }
}

std::string state() { return journal::state_of(the_page->presenter()); }

// Of the keys with Ctrl and the function keys, the exhibit gets only those that it has a use for.
bool takes_key(const std::string& chord) {
  if (chord == exhibit::staff_chord) return the_page->presenter().exhibit().kiosk.has_value();
  return std::ranges::count(the_page->presenter().exhibit().host().own_keys, chord) == 0 &&
         std::ranges::count(exhibit::all_keys(), chord) > 0;
}

}  // namespace

EMSCRIPTEN_BINDINGS(page) {
  using emscripten::function;
  function("start", Guarded<start>::call);
  function("resize", Guarded<resize>::call);
  function("point", Guarded<point>::call);
  function("turnWheel", Guarded<turn_wheel>::call);
  function("pressKey", Guarded<press_key>::call);
  function("typeText", Guarded<type_text>::call);
  function("setText", Guarded<set_text>::call);
  function("followLink", Guarded<follow_link>::call);
  function("closeSheet", Guarded<close_sheet>::call);
  function("dismissNotice", Guarded<dismiss_notice>::call);
  function("focus", Guarded<focus>::call);
  function("activate", Guarded<activate>::call);
  function("setClock", Guarded<set_clock>::call);
  function("finish", Guarded<finish>::call);
  function("paste", Guarded<paste>::call);
  function("openFile", Guarded<open_file>::call);
  function("reloadSettings", Guarded<reload_settings>::call);
  function("frame", Guarded<frame>::call);
  function("keep", Guarded<keep>::call);
  function("setHasContext", Guarded<set_has_context>::call);
  function("leaveFullscreen", Guarded<leave_fullscreen>::call);
  function("replay", replay);
  function("state", state);
  function("takesKey", takes_key);
}

}  // namespace vivarium::web
