// A match: the lanes and their ink, the score, and the card between one match and the next.
#include <numeric>

#include "interface/screens/play/play_parts.h"
#include "interface/screens/screens.h"

namespace vivarium::screens {
namespace {

using exhibit::Hue;
using exhibit::Match;
using PlayerColors = std::array<ui::Color, base::hue_count>;

// Two players get the two that differ most.
PlayerColors in_players_order(const PlayerColors& hues) { return {hues[0], hues[3], hues[2], hues[1]}; }

ui::Color color_of(const Page& page, Hue hue) { return in_players_order(page.canvas.palette().hues).at(hue); }

std::string player_name(const Page& page, const Match& match, Hue hue) {
  if (match.players() == 1) return page.words["match.you"];
  return page.words.fill("match.player", {{"number", hue + 1U}});
}

// A drop for each seed that it would pay for.
void ink_gauge(const Page& page, Rect area, const Match& match, Hue hue) {
  constexpr int drops = 4;
  const float unit = visitor_unit(page);
  const ui::Color color = color_of(page, hue);
  page.canvas.box(area, {theme::toolbar.fill.faded(0.86F), color.faded(0.5F), 20 * unit, 1.5F * unit});
  Rect rest = area.inset(12 * unit);
  std::string label = match.has_ink_for_a_seed(hue) ? player_name(page, match, hue) : page.words["match.no_ink"];
  if (page.is_phone && area.w < 150) label = page.words.number(hue + 1U);
  page.canvas.text(ui::cut_top(rest, 28 * unit, 8 * unit), label, theme::strong.sized(22 * unit).in(color),
                   Align::center);
  const float width = (rest.w + 6 * unit) / drops - 6 * unit;
  for (int drop = 0; drop < drops; ++drop) {
    Rect part = ui::cut_left(rest, width, 6 * unit);
    const float fullness = std::clamp(match.ink(hue) * drops - static_cast<float>(drop), 0.F, 1.F);
    page.canvas.box(part, {theme::mist.faded(0.14F), {}, part.h});
    part.w *= fullness;
    page.canvas.box(part, {color.faded(fullness < 1 ? 0.4F : 1), {}, part.h});
  }
}

void lanes(const Page& page, const Match& match, float floor) {
  const float unit = visitor_unit(page);
  Rect rest = page.canvas.window();
  const float width = rest.w / static_cast<float>(match.players());
  for (Hue hue = 0; hue < static_cast<Hue>(match.players()); ++hue) {
    const Rect lane = ui::cut_left(rest, width);
    if (match.players() > 1) page.canvas.box(lane, {.fill = color_of(page, hue).faded(0.03F)});
    if (hue > 0) page.canvas.box({lane.x - unit, 0, 2 * unit, lane.h}, {.fill = theme::mist.faded(0.16F)});
    if (match.standing() == Match::Standing::running || (match.standing() == Match::Standing::ready && !page.is_phone))
      ink_gauge(page,
                Rect::around({lane.center().x, floor - 52 * unit}, std::min(lane.w - 12 * unit, 320 * unit), 76 * unit),
                match, hue);
  }
}

void score_bar(const Page& page, const Match& match) {
  ui::Canvas& canvas = page.canvas;
  const float unit = visitor_unit(page);
  const Rect panel = Rect::around({page.area.center().x, page.area.y + 62 * unit},
                                  std::min(page.area.w - 32 * unit, 1200 * unit), 72 * unit);
  canvas.box(panel, {theme::toolbar.fill.faded(0.9F), theme::border, 26 * unit});
  Rect rest = panel.inset(16 * unit, 14 * unit);
  const auto seconds = std::chrono::ceil<std::chrono::seconds>(match.time_left()).count();
  canvas.text(ui::cut_right(rest, page.is_phone ? 72 : 108 * unit, 8 * unit),
              fmt::format("{}:{:02}", seconds / 60, seconds % 60),
              theme::counter.sized(36 * unit).in(seconds <= 10 ? theme::amber : theme::text), Align::center);
  const exhibit::Scores scores = match.scores();
  const auto count = static_cast<float>(match.hue_count());
  const float least = page.is_phone ? 50 : 76 * unit;  // for its number
  const float shared = rest.w - count * least - (count - 1) * 4 * unit;
  const auto all = static_cast<float>(std::accumulate(scores.begin(), scores.end(), 0));
  for (Hue hue = 0; hue < match.hue_count(); ++hue) {
    const float share = all > 0 ? static_cast<float>(scores.at(hue)) / all : 1 / count;
    const Rect part = ui::cut_left(rest, least + share * shared, 4 * unit);
    canvas.box(part, {color_of(page, hue).faded(0.26F), color_of(page, hue), 12 * unit, 1.5F * unit});
    canvas.text(part, page.words.number(scores.at(hue)), theme::counter.sized(26 * unit), Align::center);
  }
}

std::pair<std::string, ui::Color> headline(const Page& page, const Match& match) {
  if (match.standing() == Match::Standing::ready) return {page.words["match.how_many"], theme::text};
  const std::optional<Hue> winner = match.leader();
  if (!winner) return {page.words["match.draw"], theme::text};
  if (match.players() == 1) return {page.words[*winner == 0 ? "match.won" : "match.lost"], color_of(page, *winner)};
  return {page.words.fill("match.winner", {{"number", *winner + 1U}}), color_of(page, *winner)};
}

// Gives what it covers.
Rect match_card(const Page& page, const Match& match) {
  ui::Canvas& canvas = page.canvas;
  const float unit = visitor_unit(page);
  const bool is_over = match.standing() == Match::Standing::over;
  const Rect keys = short_dock(page, {{Control::leave, &ui::icons().left, page.words["challenges.leave"]}},
                               {Control::start_match, is_over ? &ui::icons().restart : &ui::icons().play,
                                is_over ? page.words["label.again"] : ""});
  const float width = std::min(760 * unit, page.area.w - 4 * tray_padding * unit);
  const ui::Paragraph rule =
      canvas.wrap(page.is_phone && is_over ? "" : page.words["match.rule"],
                  theme::hero_subtitle.sized(page.is_phone ? 18 / canvas.text_zoom() : 26 * unit), width - 40 * unit,
                  page.is_phone ? 4 : 3);
  const float title_height = page.is_phone ? 40 : 70 * unit;
  const Rect card = tray(page, keys, width, title_height + (page.is_phone ? 108 : 142 * unit) + rule.height());
  Rect rest = card.inset(10 * unit);
  const auto [title, color] = headline(page, match);
  if (is_over) page.ui.announce(title);
  canvas.text(ui::cut_top(rest, title_height, 6 * unit), title,
              theme::scene_title.sized(0.74F * title_height).in(color), Align::center);
  canvas.paragraph(ui::cut_top(rest, rule.height(), 20 * unit), rule, Align::center);
  const std::array places = ui::columns(rest, 12 * unit, 1, 1, 1, 1);
  for (std::size_t index = 0; index < places.size(); ++index) {
    const std::string label = page.words.fill("match.players", {{"count", index + 1}});
    const std::string number = page.words.number(index + 1);
    const ui::Button button{.label = page.is_phone && !page.wide ? number : label,
                            .selected = std::cmp_equal(index + 1, match.players()),
                            .style = theme::for_visitors.sized(24 * unit)};
    if (ui::button(page.ui, fmt::format("match.players.{}", index + 1), places.at(index), button))
      page.request(Control::players, index);
  }
  return card.inset(-tray_padding * unit);
}

Rect stop_key(const Page& page) {
  const float unit = visitor_unit(page);
  ui::Button button = button_for(page, Control::stop_match, Emphasis::normal, &ui::icons().cross);
  button.style = theme::for_visitors.sized(theme::for_visitors.size * unit);
  const Rect area = Rect::around({page.area.center().x, page.area.bottom() - 48 * unit},
                                 button_width(page.canvas, button, 28 * unit), 64 * unit);
  page.canvas.box(area, {theme::toolbar.fill, {}, theme::button_radius});
  control_button(page, area, Control::stop_match, button);
  return area;
}

void match_screen(const Page& page) {
  const Match& match = *page.session.match;
  if (const auto pointer = play_board(page, "match board", match.play, Control::tap_in_match))
    page.request(command::point_at_match(*pointer));
  fingers(page, match.play, in_players_order(page.canvas.palette().hues));
  const auto controls = [&] {
    return match.standing() == Match::Standing::running ? stop_key(page) : match_card(page, match);
  };
  Rect covered;
  height_of(page, 0, [&](Rect& /*rest*/) { covered = controls(); });
  lanes(page, match, covered.y);
  page.canvas.next_layer();
  if (match.standing() != Match::Standing::ready) score_bar(page, match);
  controls();
  waiting_tray(page, covered.moved({0, -90 * visitor_unit(page)}));
}

exhibit::Placement match_place(const Page& page) {
  const float unit = visitor_unit(page);
  return {{page.pixels(), page.canvas.to_pixels(page.canvas.window().inset(0, 150 * unit)), page.canvas.scale()}};
}

base::ScreenImage match_scenery(const Page& page) {
  base::ScreenImage scene = painting_image(page, page.session.match->play);
  scene.field.style.hues = in_players_order(scene.field.style.hues);
  return scene;
}

}  // namespace

constexpr ScreenLook match_look{.place = match_place,
                                .controls = match_screen,
                                .scenery = match_scenery,
                                .title = "label.match",
                                .summary = "summary.match"};

}  // namespace vivarium::screens
