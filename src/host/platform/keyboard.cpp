#include "host/platform/keyboard.h"

#include <SDL.h>
#include <fmt/format.h>

#include <utility>

namespace vivarium::platform {
namespace {

std::optional<base::Key> chord(SDL_Keycode code, bool ctrl, bool alt, bool shift) {
  std::string name = SDL_GetKeyName(code == SDLK_KP_ENTER ? SDLK_RETURN : code);
  if (name.empty()) return std::nullopt;
  SDL_strlwr(name.data());
  return base::Key{fmt::format("{}{}{}{}", ctrl ? "ctrl+" : "", alt ? "alt+" : "", shift ? "shift+" : "", name)};
}

bool is_character(SDL_Keycode code) { return code > ' ' && code != SDLK_DELETE && (code & SDLK_SCANCODE_MASK) == 0; }

bool is_letter(SDL_Keycode code) { return code >= 'a' && code <= 'z'; }

// A layout in another script has the Latin letters where an American keyboard does, and usually prints them there too.
SDL_Keycode latin_code(const SDL_Keysym& key) {
  constexpr SDL_Keycode first_other_script = 0x370;
  const bool is_at_a_letter = key.scancode >= SDL_SCANCODE_A && key.scancode <= SDL_SCANCODE_Z;
  const bool is_foreign = is_character(key.sym) && key.sym >= first_other_script;
  return is_at_a_letter && is_foreign ? 'a' + static_cast<SDL_Keycode>(key.scancode - SDL_SCANCODE_A) : key.sym;
}

void start_text(const char* shows_screen_keyboard) {
  SDL_StopTextInput();
  SDL_SetHint("SDL_ENABLE_SCREEN_KEYBOARD", shows_screen_keyboard);
  SDL_StartTextInput();
}

// sdl2-compat numbers its patches from 50.
bool is_over_sdl3() {
  SDL_version version{};
  SDL_GetVersion(&version);
  return version.patch >= 50;
}

// SDL2 tells which character a key makes without an input method. Over SDL3, it does so only while text input is on.
void stop_typing() {
  SDL_StopTextInput();
  SDL_EventState(SDL_TEXTINPUT, SDL_ENABLE);
  SDL_EventState(SDL_TEXTEDITING, SDL_ENABLE);
  if (is_over_sdl3()) start_text("0");
}

}  // namespace

std::optional<base::Key> key_named(std::string_view name, bool ctrl, bool alt, bool shift) {
  return chord(SDL_GetKeyFromName(std::string(name).c_str()), ctrl, alt, shift);
}

Keyboard::Keyboard() { stop_typing(); }

void Keyboard::set_typing(bool typing) {
  if (std::exchange(typing_, typing) != typing) typing ? start_text("auto") : stop_typing();
}

// Where "?" or "-" lies differs from one layout to the next, and SDL names a key for only one of its characters.
void Keyboard::translate_text(std::string_view text, std::vector<base::Input>& inputs) const {
  auto* key = inputs.empty() ? nullptr : std::get_if<base::Key>(&inputs.back());
  if (key != nullptr && names_by_text_) {
    if (const auto named = key_named(text, false, false, false)) key->chord = named->chord;
  }
  const bool by_key = key != nullptr;
  inputs.emplace_back(base::Text{std::string(text), by_key});
}

void Keyboard::translate(const SDL_Event& event, std::vector<base::Input>& inputs) {
  if (event.type == SDL_TEXTINPUT) translate_text(std::data(event.text.text), inputs);
  if (event.type == SDL_TEXTEDITING) {
    const std::string text = std::data(event.edit.text);
    if (typing_) inputs.emplace_back(base::Composing{text});
    // Under X11, an input method gets the keys all the same, and would swallow the shortcuts.
    if (!typing_ && !text.empty()) SDL_StopTextInput();
  }
  if (event.type != SDL_KEYDOWN) return;
  const SDL_Keysym& pressed = event.key.keysym;
  if (pressed.scancode >= SDL_SCANCODE_LCTRL && pressed.scancode <= SDL_SCANCODE_RGUI) return;
  const auto held = [&](int modifiers) { return (pressed.mod & modifiers) != 0; };
  const SDL_Keycode code = latin_code(pressed);
  const bool ctrl = held(KMOD_CTRL | KMOD_GUI);
  names_by_text_ = is_character(code) && !is_letter(code) && !ctrl && !held(KMOD_LALT);
  if (const auto key = chord(code, ctrl, held(KMOD_ALT), held(KMOD_SHIFT)))
    inputs.emplace_back(base::Key{key->chord, event.key.repeat != 0});
}

}  // namespace vivarium::platform
