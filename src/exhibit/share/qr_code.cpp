#include "exhibit/share/qr_code.h"

#include <qrencode.h>

#include <memory>
#include <span>

namespace vivarium::exhibit {

std::optional<QrCode> qr_code_of(const std::string& text) {
  constexpr int most_modules = 89;  // on a side, which holds 718 characters
  constexpr std::size_t hopeless = 2000;
  if (text.size() > hopeless) return std::nullopt;
  // Better error correction helps against glare, where there is room for it.
  for (const QRecLevel level : {QR_ECLEVEL_M, QR_ECLEVEL_L}) {
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(QRcode_encodeString8bit(text.c_str(), 0, level),
                                                               QRcode_free);
    if (!code || code->width > (level == QR_ECLEVEL_M ? most_modules * 2 / 3 : most_modules)) continue;
    QrCode result{code->width};
    const auto side = static_cast<std::size_t>(code->width);
    for (const unsigned char module : std::span(code->data, side * side)) result.dark.push_back((module & 1U) != 0);
    return result;
  }
  return std::nullopt;
}

}  // namespace vivarium::exhibit
