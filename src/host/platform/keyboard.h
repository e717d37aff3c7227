// SDL's keys and text, as the exhibit's own input, under any layout.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "base/input.h"

union SDL_Event;

namespace vivarium::platform {

class Keyboard {
 public:
  Keyboard();

  // Whether a line is being typed. Only then is an input method wanted.
  void set_typing(bool typing);
  // Adds to `inputs` what the event says, if it is the keyboard's. `inputs` are those of the present batch of events.
  void translate(const SDL_Event& event, std::vector<base::Input>& inputs);

 private:
  void translate_text(std::string_view text, std::vector<base::Input>& inputs) const;

  bool typing_ = false;
  bool names_by_text_ = false;  // the last key is one whose meaning is the character that it makes
};

// From SDL's name for a key, in any letter case, and the modifiers held with it. Nothing if SDL knows no such key.
std::optional<base::Key> key_named(std::string_view name, bool ctrl, bool alt, bool shift);

}  // namespace vivarium::platform
