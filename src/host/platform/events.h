// SDL's events, as the exhibit's own input.
#pragma once

#include <map>
#include <vector>

#include "host/platform/window.h"

union SDL_Event;

namespace vivarium::platform {

struct Events {
  std::vector<base::Input> inputs;
  bool exposed = false;  // the window needs drawing again
  bool quit = false;     // asked for by the desktop
};

class EventSource {
 public:
  explicit EventSource(const Window& window) : window_(window), shape_(window.shape()) {}

  // Everything that has happened, after waiting up to `patience` for the first thing.
  Events collect(std::chrono::milliseconds patience);

 private:
  std::optional<base::Input> translate(const SDL_Event& event);
  std::optional<base::Input> translate_finger(const SDL_Event& event, base::Phase phase);
  base::Point pixel(int x, int y) const;

  const Window& window_;
  base::Resize shape_;
  std::map<std::pair<std::int64_t, std::int64_t>, int> fingers_;  // by device and SDL's own id
  int next_finger_ = 0;
};

// These three need a window.
std::string clipboard_text();
void set_clipboard_text(const std::string& text);
// Text comes only while this is on, since an input method would otherwise swallow the letter keys.
void set_typing(bool typing);

// From SDL's name for a key, in any letter case, and the modifiers held with it. Nothing if SDL knows no such key.
std::optional<base::Key> key_named(std::string_view name, bool ctrl, bool alt, bool shift);

}  // namespace vivarium::platform
