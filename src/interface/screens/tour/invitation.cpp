// The scene that asks a passer-by to touch: a question over a mirrored soup, and a finger that shows how.
#include "interface/screens/tour/tour_parts.h"

namespace vivarium::screens {
namespace {

// In as few lines as it takes, and those as even as they can be.
ui::Paragraph balanced(const ui::Canvas& canvas, std::string_view text, const ui::TextStyle& style, float room,
                       std::size_t most_lines) {
  const ui::Paragraph widest = canvas.wrap(text, style, room, most_lines, 0.5F);
  ui::Paragraph best = widest;
  for (int tries = 0; tries < 4 && widest.lines.size() > 1; ++tries) {
    const ui::Paragraph narrower = canvas.wrap(text, widest.style, best.width - 2, widest.lines.size() + 1, 1);
    if (narrower.lines.size() > widest.lines.size() || narrower.splits_a_word) break;
    best = narrower;
  }
  return best;
}

void ghost_finger(const Page& page, const exhibit::ScenePlayer& player) {
  const auto* ghost = player.director<exhibit::GhostFinger>();
  if (ghost == nullptr || ghost->presence() == 0) return;
  const Rect origin = page.canvas.to_units(player.simulation.camera.view().pixels_of({0, 0, 1, 1}));
  const Point tip =
      origin.center() + ghost->at() * (static_cast<float>(player.simulation.camera.view().pitch) / page.canvas.scale());
  const float side = 150 * visitor_unit(page);
  const auto fade = page.canvas.fade(ghost->presence());
  if (ghost->is_down()) touch_rings(page, tip, theme::amber);
  const Point lift = ghost->is_down() ? Point{} : Point{0.06F, 0.1F} * side;
  page.canvas.icon(Rect{tip.x - side * 9 / 24, tip.y - side * 2 / 24, side, side}.moved(lift), ui::icons().hand,
                   theme::mist.faded(0.9F));
}

void invitation_prompt(const Page& page, float unit) {
  ui::Canvas& canvas = page.canvas;
  const std::string words = prompt_words(page);
  const float room = page.area.w - 48;
  const ui::TextStyle style = canvas.fitted(words, theme::strong.sized(page.is_phone ? 22 : 38 * unit).in(theme::night),
                                            room * (second_words(page) == nullptr ? 0.5F : 0.66F), 0.4F);
  const float width = canvas.width(words, style) + (page.is_phone ? 48 : 110 * unit);
  Rect row = Rect::around({page.area.center().x, page.area.bottom() - (page.is_phone ? 50 : 110 * unit)}, room,
                          page.is_phone ? 68 : 100 * unit);
  {
    const auto inert = page.ui.inert();
    const auto unseen = canvas.fade(0);
    Rect measured = row;
    language_pills(page, measured, width + theme::gap, 1.2F * unit);
    row = Rect::around(row.center(), std::min(row.w - measured.w + width + theme::gap + 1, row.w), row.h);
  }
  language_pills(page, row, width, 1.2F * unit);
  const Rect pill = ui::cut_left(row, width);
  page.ui.interact("play", pill, {words});
  canvas.glow(pill, pill.h, canvas.palette().live.faded(0.35F), 40 * unit);
  canvas.gradient(pill, pill.h, canvas.palette().live, canvas.palette().newborn);
  canvas.text(pill, words, style, Align::center);
}

}  // namespace

void invitation(const Page& page, const exhibit::ScenePlayer& player) {
  ui::Canvas& canvas = page.canvas;
  const Words& words = page.words;
  const exhibit::Settings& settings = page.exhibit.settings();
  const exhibit::Scene& scene = player.prepared().scene;
  const float unit = visitor_unit(page);
  const float width = std::min(1240 * unit, page.area.w * 0.86F);
  const std::string label = words.uppercase(words.say(scene.label, words.say(settings.title, words["hero.title"])));
  const ui::Paragraph title =
      balanced(canvas, words.say(scene.title, words["invitation.question"]),
               theme::hero_title.sized(page.is_phone ? 46 : 104 * unit), width, page.wide ? 2 : 3);
  const ui::Paragraph text =
      canvas.wrap(words.say(scene.caption, words.say(settings.subtitle, "")),
                  theme::hero_subtitle.sized(page.is_phone ? 18 : 28 * unit), width * 0.8F, page.is_phone ? 3 : 2);
  const Words* second = second_words(page);
  const ui::Paragraph echo =
      balanced(canvas, second == nullptr ? "" : second->say(scene.title, (*second)["invitation.question"]),
               theme::heading.sized(48 * unit).in(theme::muted), width, 2);
  const ui::Paragraph echoed_text =
      canvas.wrap(second == nullptr ? "" : second->say(scene.caption, second->say(settings.subtitle, "")), text.style,
                  width * 0.8F, 2);
  const bool echoes_text = echoed_text.lines != text.lines;
  const float sign = logo_height(page, width / 2, std::min(130 * unit, page.area.h / 9));
  const float echoes = (second == nullptr ? 0 : 18 * unit) + echo.height();
  Rect rest = Rect::around(
      page.area.center() - Point{0, 24 * unit + sign / 4}, width,
      1.3F * sign + 66 * unit + title.height() + echoes + text.height() + (echoes_text ? echoed_text.height() : 0));
  const Rect shade = Rect::around(rest.center(), std::max({title.width, text.width, echo.width, 500 * unit}), rest.h);
  canvas.glow(shade.inset(-60 * unit), 200 * unit, canvas.palette().top.faded(0.96F), 170 * unit);

  Reveal reveal(page, page.time_since(player.age()) - exhibit::Autoplay::cross_fade / 3);
  reveal.next([&] {
    logo(page, ui::cut_top(rest, sign, 0.3F * sign), Align::center);
    canvas.text(ui::cut_top(rest, 32 * unit, 22 * unit), label,
                theme::eyebrow.sized(26 * unit).in(canvas.palette().live), Align::center);
  });
  reveal_title(page, reveal, rest, title, Align::center);
  reveal.next([&] {
    ui::cut_top(rest, 12 * unit);
    canvas.paragraph(ui::cut_top(rest, echoes), echo, Align::center);
    canvas.paragraph(ui::cut_top(rest, text.height()), text, Align::center);
    if (echoes_text) canvas.paragraph(rest, echoed_text, Align::center);
  });
  ghost_finger(page, player);
  canvas.next_layer();
  invitation_prompt(page, unit);
}

}  // namespace vivarium::screens
