// Fonts by description, and the one question that layout asks about them.
#pragma once

#include <cstdint>
#include <string_view>

namespace vivarium::base {

enum class Face : std::uint8_t { regular, medium, semibold, display, mono };

struct Font {
  Face face = Face::regular;
  int size = 16;       // pixels to the em
  float tracking = 0;  // added between letters, in ems

  bool operator==(const Font&) const = default;
};

// The height of a capital letter in ems, which all the faces share.
inline constexpr float cap_height = 0.73F;

class TextMetrics {
 public:
  TextMetrics() = default;
  TextMetrics(const TextMetrics&) = delete;
  TextMetrics& operator=(const TextMetrics&) = delete;
  virtual ~TextMetrics() = default;

  // In pixels, for valid UTF-8 on one line.
  virtual float width(std::string_view text, Font font) = 0;
};

}  // namespace vivarium::base
