// Over a challenge's cells: the frame, the target, the visitor's marks, and the rings that greet a solution.
#include <numbers>

#include "interface/screens/challenges/challenge_parts.h"

namespace vivarium::screens {
namespace {

Rect place_of(const Page& page, life::Box cells) {
  return page.canvas.to_units(trial_of(page).simulation().camera.shown(page.between).pixels_of(cells));
}

Rect place_of(const Page& page, life::Cell cell) { return place_of(page, life::Box{cell.x, cell.y, 1, 1}); }

void dashed_frame(ui::Canvas& canvas, Rect area, ui::Color color, float unit) {
  const float thickness = std::max(2 * unit, 1 / canvas.scale());
  for (const Rect side : surround(area.inset(-thickness), area)) {
    const bool lies = side.w > side.h;
    const float length = lies ? side.w : side.h;
    const int pieces = 2 * std::clamp(static_cast<int>(length / (24 * unit)), 1, 200) + 1;
    const float dash = length / static_cast<float>(pieces);
    for (int piece = 0; piece < pieces; piece += 2) {
      const float along = dash * static_cast<float>(piece);
      canvas.box(lies ? Rect{side.x + along, side.y, dash, side.h} : Rect{side.x, side.y + along, side.w, dash},
                 {.fill = color});
    }
  }
}

void target(const Page& page, Rect area, float unit) {
  const bool is_hit = trial_of(page).standing() == Trial::Standing::solved;
  const ui::Color color = page.canvas.palette().newborn;
  page.canvas.box(area, {color.faded(is_hit ? 0.16F : 0.06F), color.faded(0.8F), area.w / 5, 2.5F * unit});
  page.canvas.icon(Rect::around(area.center(), area.w / 2.5F, area.w / 2.5F), ui::icons().flag, color.faded(0.7F));
}

void own_cells(const Page& page, float unit) {
  const Trial& trial = trial_of(page);
  const Challenge::Move move = trial.challenge().move;
  const bool is_editing = trial.standing() == Trial::Standing::edit;
  for (const life::Cell cell : trial.attempt().cells) {
    const Rect at = place_of(page, cell);
    if (move == Challenge::Move::guess) {
      page.canvas.box(at.inset(at.w / 50), {theme::amber.faded(0.1F), theme::amber, at.w * 0.27F, at.w / 16});
    } else if (is_editing && move == Challenge::Move::remove) {
      page.canvas.box(at.inset(at.w * theme::cell_gap / 2), {{}, theme::amber, at.w * theme::cell_radius, 2 * unit});
      page.canvas.icon(at.inset(at.w / 5), ui::icons().cross, theme::amber);
    } else if (is_editing && !trial.challenge().board.empty() && at.w < 60 * unit) {
      page.canvas.box(at.inset(-0.47F * at.w), {{}, theme::amber, 2 * at.w, 2.2F * unit});
    }
  }
  if (is_editing && move == Challenge::Move::place) {
    const Rect piece = place_of(page, analysis::bounds_of(trial.challenge().piece).moved(trial.attempt().piece));
    page.canvas.box(piece.inset(-4 * unit), {theme::amber.faded(0.05F), theme::amber, 12 * unit, 2.2F * unit});
  }
  if (const auto cursor = page.session.challenges.input().cursor(); cursor && is_editing) {
    const Rect at = place_of(page, *cursor);
    page.canvas.box(at.inset(-2 * unit), {{}, theme::text, at.w * 0.28F, 3 * unit});
  }
}

// Where else the lamp could go. Their places are kept clear even while they are not shown.
std::vector<Rect> spots(const Page& page, float unit, bool are_shown) {
  const Trial& trial = trial_of(page);
  std::vector<Rect> rings;
  for (int number = 0; const life::Cell spot : trial.challenge().spots) {
    ++number;
    if (spot == trial.attempt().piece) continue;
    const float side = std::max(place_of(page, spot).w * 5, (page.is_phone ? 28 : 30 * unit));
    const Rect ring = rings.emplace_back(Rect::around(place_of(page, spot).center(), side, side));
    if (!are_shown) continue;
    page.canvas.box(ring, {theme::night.faded(0.55F), theme::text.faded(0.7F), side, 2 * unit});
    page.canvas.text(ring, page.words.number(number), theme::strong.sized(0.5F * side), Align::center);
  }
  return rings;
}

void closer_button(const Page& page, const ChallengeLayout& layout) {
  if (!has_effect(Control::look_closer, page.exhibit)) return;
  const bool is_close = trial_of(page).stage().is_close();
  const ui::Button button{.label = page.words[is_close ? "attempt.whole" : "label.closer"],
                          .icon = is_close ? &ui::icons().minus : &ui::icons().plus};
  Rect rest = layout.board.inset(6);
  Rect row = ui::cut_bottom(rest, theme::button_height);
  const Rect area = ui::cut_left(row, button_width(page.canvas, button, 14));
  page.canvas.box(area, {theme::toolbar.fill, {}, theme::button_radius});
  control_button(page, area, Control::look_closer, button);
}

// Three thin rings spread and fade, once.
void celebration(const Page& page, const ChallengeLayout& layout, Point from) {
  constexpr base::Seconds life{1.9F};
  if (page.exhibit.accessibility().reduced_motion) return;
  base::Seconds time = page.time_since(trial_of(page).age());
  for (const ui::Color color : {page.canvas.palette().newborn, page.canvas.palette().live, theme::amber}) {
    const float progress = std::exchange(time, time - life / 8) / life;
    if (progress <= 0 || progress >= 1) continue;
    const float side = 1.1F * std::max(layout.board.w, layout.board.h) * (1 - (1 - progress) * (1 - progress));
    const float strength = 0.6F * std::sin(std::numbers::pi_v<float> * progress) * (1 - progress);
    page.canvas.box(Rect::around(from, side, side), {{}, color.faded(strength), side, 3 * layout.unit});
  }
}

}  // namespace

void board_marks(const Page& page, const ChallengeLayout& layout) {
  const Trial& trial = trial_of(page);
  const Challenge& challenge = trial.challenge();
  const bool is_editing = trial.standing() == Trial::Standing::edit;
  if (challenge.is_tapped() || challenge.move == Challenge::Move::place) {
    const bool has_frame = is_editing || challenge.move == Challenge::Move::guess;
    const auto fade = page.canvas.fade(page.ui.ease("challenge frame", has_frame, theme::reveal_time / 2));
    const Rect area = place_of(page, challenge.area);
    dashed_frame(page.canvas, challenge.is_tapped() ? area : area.inset(-10 * layout.unit), theme::text.faded(0.6F),
                 layout.unit);
  }
  if (!challenge.target.empty()) target(page, place_of(page, challenge.target), layout.unit);
  own_cells(page, layout.unit);
  if (trial.standing() == Trial::Standing::solved)
    celebration(page, layout, place_of(page, challenge.target.empty() ? challenge.view : challenge.target).center());
  const std::vector<Rect> rings = spots(page, layout.unit, is_editing || trial.standing() == Trial::Standing::failed);
  if (challenge.is_machine())
    machine_labels(page, challenge, trial.simulation(), trial.attempt(), challenge.table.empty() || trial.is_settled(),
                   rings);
  closer_button(page, layout);
  if (const auto cell = trial.lens()) lens(page, layout.board, trial.simulation(), {*cell, true}, 1.3F * layout.unit);
}

}  // namespace vivarium::screens
