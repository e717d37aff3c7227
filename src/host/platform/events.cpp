#include "host/platform/events.h"

#include <SDL.h>

namespace vivarium::platform {
namespace {

using base::Phase;
using OwnedText = std::unique_ptr<char, decltype(&SDL_free)>;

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

  for (int got = SDL_WaitEventTimeout(&event, static_cast<int>(patience.count())); got != 0;
       got = SDL_PollEvent(&event)) {
    events.lost = events.lost || event.type == SDL_QUIT;
    if (event.type == SDL_WINDOWEVENT) {
      events.exposed = true;
      events.quit = events.quit || event.window.event == SDL_WINDOWEVENT_CLOSE;
      note_shape();
    }
    keyboard.translate(event, events.inputs);
    if (auto input = translate(event)) events.inputs.push_back(std::move(*input));
  }
  return events;
}

}  // namespace vivarium::platform
