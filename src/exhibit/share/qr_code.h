// QR codes that a phone reads easily off a screen.
#pragma once

#include <optional>
#include <string>
#include <vector>

namespace vivarium::exhibit {

struct QrCode {
  static constexpr int quiet_zone = 4;  // modules of white all round it, which are not part of `dark`

  int side = 0;
  std::vector<bool> dark;  // row by row
};

// Nothing if the text is too long for an easy one.
std::optional<QrCode> qr_code_of(const std::string& text);

}  // namespace vivarium::exhibit
