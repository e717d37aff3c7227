// SDL's events, as the exhibit's own input.
#pragma once

#include <map>
#include <vector>

#include "host/platform/keyboard.h"
#include "host/platform/window.h"

union SDL_Event;

namespace vivarium::platform {

struct Events {
  std::vector<base::Input> inputs;
  bool exposed = false;  // the window needs drawing again
  bool quit = false;     // asked for by the desktop
  bool lost = false;     // the display has gone, and will not come back to this window
};

class EventSource {
 public:
  explicit EventSource(const Window& window) : window_(window), shape_(window.shape()) {}

  // Everything that has happened, after waiting up to `patience` for the first thing.
  Events collect(std::chrono::milliseconds patience);

  Keyboard keyboard;

 private:
  std::optional<base::Input> translate(const SDL_Event& event);
  std::optional<base::Input> translate_finger(const SDL_Event& event, base::Phase phase);
  base::Point pixel(int x, int y) const;

  const Window& window_;
  base::Resize shape_;
  std::map<std::pair<std::int64_t, std::int64_t>, int> fingers_;  // by device and SDL's own id
  int next_finger_ = 0;
};

// These two need a window.
std::string clipboard_text();
void set_clipboard_text(const std::string& text);
}  // namespace vivarium::platform
