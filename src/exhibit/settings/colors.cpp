#include "exhibit/settings/colors.h"

#include <charconv>

#include "exhibit/settings/values.h"

namespace vivarium::exhibit {
namespace {

using base::Color;

// In relative luminance. Text is set in the one on the other, and must keep a contrast of 4.5 to 1.
constexpr float darkest_accent = 0.33F;
constexpr float lightest_background = 0.012F;

std::uint32_t digits_of(Color color) {
  const auto byte = [](float part) { return static_cast<std::uint32_t>(std::lround(part * 255)); };
  return byte(color.r) << 16U | byte(color.g) << 8U | byte(color.b);
}

// The first color on the way that will do, or else the last.
template <typename Test>
Color first_between(Color from, Color to, const Test& will_do) {
  constexpr int steps = 255;
  for (int step = 0; step < steps; ++step) {
    const Color color = Color::hex(digits_of(mix(from, to, static_cast<float>(step) / steps)));
    if (will_do(luminance(color))) return color;
  }
  return to;
}

// The hue stays: it grows as vivid as it can, and only then paler.
Color light_enough(Color color) {
  const auto is_light = [](float light) { return light >= darkest_accent; };
  const float peak = std::max({color.r, color.g, color.b});
  const Color vivid = peak > 0 ? Color{color.r / peak, color.g / peak, color.b / peak, 1} : color;
  return first_between(first_between(color, vivid, is_light), Color::hex(0xffffff), is_light);
}

Color dark_enough(Color color) {
  return first_between(color, Color::hex(0), [](float light) { return light <= lightest_background; });
}

}  // namespace

base::Color color_named(const std::string& text) {
  std::string digits = plain(text);
  if (digits.starts_with('#')) digits.erase(0, 1);
  if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  std::uint32_t rgb = 0;
  const char* const end = digits.data() + digits.size();
  if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end)
    throw std::runtime_error("must be a color such as \"#5b5bf7\"");
  return base::Color::hex(rgb);
}

Colors read_colors(const Table& table) {
  Colors colors;
  const auto read = [&](std::string_view key, std::optional<Color>& target, Color (*adapt)(Color)) {
    table.text(key, [&](const std::string& text) {
      const Color given = color_named(text);
      target = adapt(given);
      if (target == given) return;
      colors.changes.push_back(fmt::format("colors.{} #{:06x} is shown as #{:06x}, so that text keeps its contrast",
                                           key, digits_of(given), digits_of(*target)));
    });
  };
  read("background", colors.background, dark_enough);
  read("live", colors.live, light_enough);
  read("newborn", colors.newborn, light_enough);
  read("trail", colors.trail, [](Color color) { return color; });
  return colors;
}

}  // namespace vivarium::exhibit
