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
      Call(std::move(arguments)...);
    } catch (const std::exception& error) {
      ask_browser("fail", exhibit::in_english(error));
    }
  }
};

void start(int width, int height, float density) { the_page = new Page({{width, height}, density}); }
void resize(int width, int height, float density) { the_page->handle(base::Resize{{width, height}, density}); }
void point(int id, int phase, float x, float y, int button) {
  the_page->handle(base::Pointer{id, static_cast<base::Phase>(phase), {x, y}, static_cast<base::Button>(button)});
}
void turn_wheel(float x, float y, float steps) { the_page->handle(base::Wheel{{x, y}, steps}); }
void press_key(const std::string& chord, bool repeated) { the_page->handle(base::Key{chord, repeated}); }
void type_text(const std::string& text) { the_page->handle(base::Text{text}); }
void compose(const std::string& text) { the_page->handle(base::Composing{text}); }
void paste(const std::string& text) { the_page->handle(base::Paste{text}); }
void open_file(const std::string& name, std::string bytes) { the_page->open_file(name, std::move(bytes)); }
void reload_settings() { the_page->handle(base::Reload{}); }
void frame(double milliseconds) {
  the_page->frame(
      std::chrono::round<std::chrono::nanoseconds>(std::chrono::duration<double, std::milli>(milliseconds)));
}
void keep() { the_page->keep(base::WaitPolicy::endless); }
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
  function("compose", Guarded<compose>::call);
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
