// Everything that can happen to the exhibit, from a window or from a journal alike. Positions are pixels.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <variant>

#include "base/error.h"
#include "base/geometry.h"
#include "base/ticks.h"

namespace vivarium::base {

inline constexpr int max_window_side = 8192;

struct Resize {
  Size size;
  float density = 1;  // pixels to one of the desktop's points
  int covered = 0;    // pixels at the bottom, under a phone's keyboard

  bool operator==(const Resize&) const = default;
};

enum class Phase : std::uint8_t { down, move, up };
enum class Button : std::uint8_t { left, middle, right };

struct Pointer {
  static constexpr int mouse = -1;

  int id = mouse;  // fingers count from 0
  Phase phase = Phase::move;
  Point at;
  Button button = Button::left;

  bool operator==(const Pointer&) const = default;
};

// A pointer, and where it was before.
struct PointerMove {
  Pointer pointer;
  Point from;
};

struct Wheel {
  Point at;
  float steps = 0;  // positive is away from the user

  bool operator==(const Wheel&) const = default;
};

// Lowercase, with SDL's name for the key after its modifiers, which come in this order: "ctrl+alt+shift+z".
struct Key {
  std::string chord;
  bool repeated = false;  // it is being held down

  bool operator==(const Key&) const = default;
};

// Typed characters.
struct Text {
  std::string text;
  bool by_key = false;  // the last key made them, and not an input method

  bool operator==(const Text&) const = default;
};

// What an input method has made so far of text that it has not yet given. Empty when it has none.
struct Composing {
  std::string text;

  bool operator==(const Composing&) const = default;
};

struct AutosaveFailed {
  Message cause;

  bool operator==(const AutosaveFailed&) const = default;
};

struct Paste {
  std::string text;

  bool operator==(const Paste&) const = default;
};

struct Drop {
  std::string path;

  bool operator==(const Drop&) const = default;
};

// The time of day. It goes on by itself from here.
struct Clock {
  std::chrono::minutes time{0};
  std::optional<std::chrono::weekday> day;    // with none, the days go on as they were
  std::optional<std::chrono::sys_days> date;  // likewise

  bool operator==(const Clock&) const = default;
};

// The settings are to be read again.
struct Reload {
  bool operator==(const Reload&) const = default;
};

using Input = std::variant<Resize, Pointer, Wheel, Key, Text, Paste, Drop, Clock, Reload, Composing, AutosaveFailed>;

// For std::visit with one lambda a kind.
template <typename... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <typename... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

inline constexpr Ticks double_tap{30};

// Whether a press so long after another is the second half of it. A script's clicks have no time between them.
inline bool is_double_tap(Ticks since) { return since.count() > 0 && since < double_tap; }

}  // namespace vivarium::base
