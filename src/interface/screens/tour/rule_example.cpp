// The scene of the three rules.
#include "interface/screens/tour/tour_parts.h"

namespace vivarium::screens {

std::pair<std::string, std::string> rule_words(const Words& words, const exhibit::RuleSteps& steps) {
  const std::string_view part = steps.example() ? analysis::Prospect{steps.example()->fate}.name() : "end";
  return {words[fmt::format("three_rules.{}.title", part)], words[fmt::format("three_rules.{}.text", part)]};
}

void rule_example(const Page& page, const exhibit::ScenePlayer& player) {
  constexpr base::Ticks between_counts{26};
  const auto& example = player.director<exhibit::RuleSteps>()->example();
  if (!example) return;
  ui::Canvas& canvas = page.canvas;
  const exhibit::View view = player.simulation.camera.shown(page.between);
  const auto square = [&](life::Cell cell) { return canvas.to_units(view.pixels_of({cell.x, cell.y, 1, 1})); };
  const Rect own = square(example->cell);
  const auto since = [&](base::Ticks start) {
    return base::smooth(base::Seconds(example->age - start) / base::Ticks(14));
  };
  const bool is_born = example->fate == analysis::Fate::born;
  const bool survives = example->fate == analysis::Fate::survives;
  const ui::Color alive = is_born ? canvas.palette().newborn : canvas.palette().live;
  const ui::Color color = is_born || survives ? alive : theme::rose;

  const auto fade = canvas.fade(since({}));
  canvas.box(own.inset(-own.w), {{}, theme::mist.faded(0.45F), own.w * theme::cell_radius, 2});
  canvas.box(own.inset(own.w * 0.01F), {{}, survives ? theme::text : color, own.w * 0.27F, own.w * 0.045F});
  const Rect sign = Rect::around(own.center(), std::round(own.w / 2), std::round(own.w / 2));
  const bool is_lit = example->has_happened ? is_born || survives : !is_born;
  const base::Icon& kept = is_born ? ui::icons().plus : ui::icons().check;
  canvas.icon(sign, is_born || survives ? kept : ui::icons().cross, is_lit ? theme::night : color);
  if (example->has_happened) return;
  for (int count = 1; const life::Cell neighbor : example->neighbors) {
    const auto counted = canvas.fade(since(count * between_counts));
    canvas.text(square(neighbor), std::to_string(count++), theme::heading.sized(own.w * 0.45F).in(theme::night),
                Align::center);
  }
}

}  // namespace vivarium::screens
