#include "host/platform/events.h"

#include <SDL.h>
#include <fmt/core.h>

namespace vivarium::platform {
namespace {

using base::Phase;
using OwnedText = std::unique_ptr<char, decltype(&SDL_free)>;

std::optional<base::Key> chord(SDL_Keycode code, bool ctrl, bool alt, bool shift) {
  std::string name = SDL_GetKeyName(code == SDLK_KP_ENTER ? SDLK_RETURN : code);
  if (name.empty()) return std::nullopt;
  SDL_strlwr(name.data());
  return base::Key{fmt::format("{}{}{}{}", ctrl ? "ctrl+" : "", alt ? "alt+" : "", shift ? "shift+" : "", name)};
}

std::optional<base::Input> translate_key(const SDL_KeyboardEvent& event) {
  const SDL_Keysym& key = event.keysym;
  const bool is_modifier = key.scancode >= SDL_SCANCODE_LCTRL && key.scancode <= SDL_SCANCODE_RGUI;
  const auto held = [&](int modifiers) { return (key.mod & modifiers) != 0; };
  const bool ctrl = held(KMOD_CTRL | KMOD_GUI);
  if (is_modifier) return std::nullopt;
  std::optional<base::Key> input = chord(key.sym, ctrl, held(KMOD_ALT), held(KMOD_SHIFT));
  if (input) input->repeated = event.repeat != 0;
  return input;
}

std::optional<base::Button> button_of(Uint8 button) {
  switch (button) {
    case SDL_BUTTON_LEFT: return base::Button::left;
    case SDL_BUTTON_MIDDLE: return base::Button::middle;
    case SDL_BUTTON_RIGHT: return base::Button::right;
    default: return std::nullopt;
  }
}

}  // namespace

std::string clipboard_text() { return OwnedText(SDL_GetClipboardText(), SDL_free).get(); }

void set_clipboard_text(const std::string& text) {
  if (SDL_SetClipboardText(text.c_str()) != 0) throw std::runtime_error(SDL_GetError());
}

void set_typing(bool typing) {
  if (typing == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  (typing ? SDL_StartTextInput : SDL_StopTextInput)();
}

std::optional<base::Key> key_named(std::string_view name, bool ctrl, bool alt, bool shift) {
  return chord(SDL_GetKeyFromName(std::string(name).c_str()), ctrl, alt, shift);
}

base::Point EventSource::pixel(int x, int y) const {
  const base::Rect window = base::Rect::of(window_.points());
  return window_.in_picture({static_cast<float>(x) / window.w, static_cast<float>(y) / window.h});
}

std::optional<base::Input> EventSource::translate_finger(const SDL_Event& event, Phase phase) {
  const SDL_TouchFingerEvent& touch = event.tfinger;
  const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(touch.touchId);
  if (device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE || device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE)
    return std::nullopt;  // a trackpad

  constexpr std::size_t most_fingers = 64;  // any more, and the oldest has lost its release
  if (fingers_.size() > most_fingers)
    fingers_.erase(std::ranges::min_element(fingers_, {}, [](const auto& finger) { return finger.second; }));
  if (fingers_.empty()) next_finger_ = 0;
  const auto [entry, is_new] = fingers_.try_emplace({touch.touchId, touch.fingerId}, next_finger_);
  if (is_new) ++next_finger_;
  const int id = entry->second;
  if (phase == Phase::up) fingers_.erase(entry);

  const base::Rect window = base::Rect::of(shape_.size);
  const base::Point at = window_.in_picture({touch.x, touch.y});
  return base::Pointer{id, phase, {std::clamp(at.x, 0.F, window.w - 1), std::clamp(at.y, 0.F, window.h - 1)}};
}

std::optional<base::Input> EventSource::translate(const SDL_Event& event) {
  constexpr int mouse = base::Pointer::mouse;
  switch (event.type) {
    case SDL_MOUSEMOTION: return base::Pointer{mouse, Phase::move, pixel(event.motion.x, event.motion.y)};
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP: {
      const auto button = button_of(event.button.button);
      if (!button) return std::nullopt;
      return base::Pointer{mouse, event.button.state == SDL_PRESSED ? Phase::down : Phase::up,
                           pixel(event.button.x, event.button.y), *button};
    }
    case SDL_MOUSEWHEEL: {
      const float steps = event.wheel.preciseY != 0 ? event.wheel.preciseY : -event.wheel.preciseX;
      return base::Wheel{pixel(event.wheel.mouseX, event.wheel.mouseY), steps};
    }
    case SDL_FINGERDOWN: return translate_finger(event, Phase::down);
    case SDL_FINGERMOTION: return translate_finger(event, Phase::move);
    case SDL_FINGERUP: return translate_finger(event, Phase::up);
    case SDL_KEYDOWN: return translate_key(event.key);
    case SDL_TEXTINPUT: return base::Text{event.text.text};
    case SDL_DROPFILE: return base::Drop{OwnedText(event.drop.file, SDL_free).get()};
    case SDL_DROPTEXT: return base::Paste{OwnedText(event.drop.file, SDL_free).get()};
    case SDL_WINDOWEVENT:
      if (event.window.event != SDL_WINDOWEVENT_LEAVE || SDL_GetMouseState(nullptr, nullptr) != 0) return std::nullopt;
      return base::Pointer{mouse, Phase::move, {-1, -1}};  // nothing stays hovered
    default: return std::nullopt;
  }
}

Events EventSource::collect(std::chrono::milliseconds patience) {
  Events events;
  const auto note_shape = [&] {
    if (const base::Resize shape = window_.shape(); shape != shape_) events.inputs.emplace_back(shape_ = shape);
  };
  note_shape();
  SDL_Event event{};
  bool has_key = false;
  for (int got = SDL_WaitEventTimeout(&event, static_cast<int>(patience.count())); got != 0;
       got = SDL_PollEvent(&event)) {
    events.quit = events.quit || event.type == SDL_QUIT;
    if (event.type == SDL_WINDOWEVENT) {
      events.exposed = true;
      note_shape();
    }
    std::optional<base::Input> input = translate(event);
    if (!input) continue;
    // A key's text comes in the same batch as the key. Any other is from an input method.
    has_key = has_key || std::holds_alternative<base::Key>(*input);
    if (auto* text = std::get_if<base::Text>(&*input)) text->by_key = has_key;
    events.inputs.push_back(std::move(*input));
  }
  return events;
}

}  // namespace vivarium::platform
