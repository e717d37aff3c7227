#include "exhibit/board/state_colors.h"

#include <array>

namespace vivarium::exhibit {
namespace {

using base::Color;

constexpr Color lime = Color::hex(0xb6ff3c);
constexpr Color cyan = Color::hex(0x3ce6ff);
constexpr Color black = Color::hex(0);

// From bright cyan through blue to the night.
Color fading_color(float age) {
  constexpr Color blue = Color::hex(0x27609f);
  constexpr Color night = Color::hex(0x16173f);
  constexpr float bluest = 0.4F;
  return age < bluest ? mix(cyan, blue, age / bluest) : mix(blue, night, (age - bluest) / (1 - bluest));
}

// Each round of the hues is dimmer than the last, and then they begin again.
Color color_by_number(std::size_t state) {
  constexpr std::array hues{cyan,
                            Color::hex(0x5a5fe0),
                            lime,
                            Color::hex(0xff6b93),
                            Color::hex(0xffc14d),
                            Color::hex(0xb98cff),
                            Color::hex(0x2fd6a0),
                            Color::hex(0xe9eefc)};
  const std::size_t round = (state - 1) / hues.size();
  return mix(hues.at((state - 1) % hues.size()), black, 0.2F * static_cast<float>(round % 3));
}

}  // namespace

std::vector<Color> state_colors(const life::Rule& rule) {
  const std::vector<life::StateInfo>& states = rule.traits().states;
  if (states.size() == 2) return {};
  constexpr float least_light = 0.02F;
  const bool is_for_paper = luminance(Color::hex(states[0].color.value_or(0))) > 0.5F;
  std::vector<Color> colors{black};
  for (std::size_t state = 1; state < states.size(); ++state) {
    Color color = color_by_number(state);
    if (states.back().is_fading)
      color =
          state == 1 ? lime : fading_color((static_cast<float>(state) - 1.7F) / static_cast<float>(states.size() - 2));
    if (!rule.counts(static_cast<life::State>(state))) color = mix(color_by_number(state - 1), black, 0.62F);
    if (states[state].color && !is_for_paper) color = Color::hex(*states[state].color);
    colors.push_back(
        luminance(color) < least_light && !states[state].is_fading ? mix(color, Color::hex(0x8a96b8), 0.25F) : color);
  }
  return colors;
}

std::vector<Color> spread_colors(const std::vector<Color>& stops, const life::Rule& rule) {
  if (stops.empty()) return {};
  if (rule.states() == 2) return {stops.front(), stops.back()};
  std::vector<Color> colors{black};
  for (int state = 1; state < rule.states(); ++state) {
    const auto [stop, past] = std::div((state - 1) * static_cast<int>(stops.size() - 1), rule.states() - 2);
    const auto first = static_cast<std::size_t>(stop);
    colors.push_back(mix(stops[first], stops[std::min(first + 1, stops.size() - 1)],
                         static_cast<float>(past) / static_cast<float>(rule.states() - 2)));
  }
  return colors;
}

}  // namespace vivarium::exhibit
