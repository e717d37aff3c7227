// How the modes differ in what a visitor may do. Other code asks this, and never which mode it is.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace vivarium::exhibit {

enum class Mode : std::uint8_t { desk, attract, kiosk, ambient };
inline constexpr std::array<std::string_view, 4> mode_names{"desk", "attract", "kiosk", "ambient"};

struct Policy {
  bool has_desktop = true;  // files, the clipboard, a window that can be left, and the title screen
  bool keeps_work = true;   // drawings and choices outlast the program
  bool is_shared = false;   // strangers come one after another, and see each other's records

  static constexpr Policy of(Mode mode) {
    if (mode == Mode::kiosk) return {.has_desktop = false, .keeps_work = false, .is_shared = true};
    return {.keeps_work = mode != Mode::ambient};
  }
};

}  // namespace vivarium::exhibit
