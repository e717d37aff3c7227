// A challenge's panel: what to do, how it went, and the buttons.
#include "interface/screens/challenges/challenge_parts.h"

namespace vivarium::screens {
namespace {

using Standing = Trial::Standing;

struct Remark {
  std::string label;
  std::string text;
  ui::Color color;
  const base::Icon* icon = nullptr;
};

std::string place_in_chapter(const Page& page, const Challenge& challenge) {
  std::size_t count = 0;
  std::size_t number = 0;
  for (const auto& other : page.exhibit.settings().challenges) {
    count += other->chapter == challenge.chapter ? 1 : 0;
    if (other->id == challenge.id) number = count;
  }
  const std::string& chapter = page.words[fmt::format("chapter.{}", exhibit::chapter_names.at(challenge.chapter))];
  return page.words.fill("attempt.place",
                         {{"chapter", page.words.uppercase(chapter)}, {"number", number}, {"all", count}});
}

Remark on_the_verdict(const Page& page) {
  const Trial& trial = trial_of(page);
  const exhibit::Verdict& verdict = *trial.verdict();
  const Words& words = page.words;
  if (!verdict.solves()) {
    const std::string_view flaw = exhibit::flaw_names.at(static_cast<std::size_t>(verdict.flaw));
    return {words["attempt.failed"], words.fill(fmt::format("flaw.{}", flaw), {{"count", verdict.count}}), theme::rose};
  }
  const ui::Color color = page.canvas.palette().newborn;
  if (trial.is_replay()) return {words["attempt.replay"], words["attempt.beat_it"], color, &ui::icons().flag};
  std::string_view label = "attempt.solved";
  if (const auto broken = page.session.challenges.broken_record(); broken && page.exhibit.policy().is_shared) {
    label = broken == exhibit::Best::ever ? "attempt.best_ever" : "attempt.best_today";
  } else if (broken == exhibit::Best::ever) {
    label = "attempt.own_best";
  }
  return {words[label], words.say(trial.challenge().learned, ""), color, &ui::icons().check};
}

std::optional<Remark> remark_for(const Page& page) {
  constexpr std::array refusals{
      "", "attempt.outside", "attempt.taken", "attempt.empty", "attempt.none_left", "attempt.fixed"};
  const Trial& trial = trial_of(page);
  const Words& words = page.words;
  if (trial.verdict() != nullptr) return on_the_verdict(page);
  if (trial.standing() != Standing::edit) return std::nullopt;
  if (const auto refusal = page.session.challenges.input().refusal(); refusal != exhibit::TapResult::done)
    return Remark{"", words[refusals.at(static_cast<std::size_t>(refusal))], theme::muted};
  if (trial.is_replay())
    return Remark{words["attempt.replay"], words["attempt.held"], theme::amber, &ui::icons().trophy};
  if (trial.has_shown_the_solution() && trial.is_the_given_solution())
    return Remark{words["attempt.solution"], words["attempt.shown"], theme::amber};
  const std::size_t hints = std::min(trial.hints_taken(), trial.challenge().hints.size());
  if (hints == 0) return std::nullopt;
  return Remark{words["attempt.hint"], words.say(trial.challenge().hints[hints - 1], ""), theme::amber};
}

// Cut off the top of `room`.
void draw_remark(const Page& page, Rect& room, const Remark& remark, float unit) {
  ui::Canvas& canvas = page.canvas;
  page.ui.announce(fmt::format("{} {}", remark.label, remark.text));
  const float padding = (page.wide ? 16.F : 10.F) * unit;
  const float label_height = remark.label.empty() ? 0 : 32 * unit;
  const ui::Paragraph text =
      canvas.wrap(remark.text, theme::body.sized(23 * unit).in(theme::text), room.w - 40 * unit, 24);
  const Rect area = ui::cut_top(room, 2 * padding + label_height + text.height(), 14 * unit);
  canvas.box(area, {remark.color.faded(0.07F), remark.color.faded(0.6F), 16 * unit, 1.5F});
  Rect rest = area.inset(20 * unit, padding);
  Rect top = ui::cut_top(rest, label_height);
  if (remark.icon != nullptr)
    canvas.icon(Rect::around(ui::cut_left(top, 24 * unit, 10 * unit).center(), 24 * unit, 24 * unit), *remark.icon,
                remark.color);
  if (!remark.label.empty()) canvas.text(top, remark.label, theme::eyebrow.sized(21 * unit).in(remark.color));
  canvas.paragraph(rest, text);
}

ui::Button panel_button(const Page& page, Control control, bool is_first, float unit) {
  const Trial& trial = trial_of(page);
  ui::Button button = button_for(page, control, is_first ? Emphasis::primary : Emphasis::normal);
  button.style.size = (is_first ? 29.F : 25.F) * unit;
  if (control == Control::try_attempt && is_first) button.icon = &ui::icons().play;
  if (control == Control::try_attempt && !is_first) button.label = page.words["attempt.watch"];
  if (control == Control::again) button.icon = &ui::icons().restart;
  if (control == Control::again && trial.standing() == Standing::edit)
    button.label = page.words[trial.is_replay() ? "attempt.own_cells" : "attempt.start_over"];
  if (control == Control::next_challenge) button.icon = &ui::icons().right;
  if (control == Control::hint && trial.hints_taken() >= trial.challenge().hints.size())
    button.label = page.words["attempt.show_me"];
  return button;
}

std::array<Control, 3> buttons_for(const Trial& trial) {
  if (trial.standing() == Standing::failed) return {Control::again, Control::try_attempt, Control::hint};
  if (trial.standing() == Standing::solved) return {Control::next_challenge, Control::again, Control::try_attempt};
  return {Control::try_attempt, Control::again, Control::hint};
}

void buttons(const Page& page, Rect& rest, float unit) {
  const std::array order = buttons_for(trial_of(page));
  const float gap = 12 * unit;
  Rect row = ui::cut_bottom(rest, (page.wide ? 84.F : 80.F) * unit, (page.wide ? 22.F : 18.F) * unit);
  const Rect access = page.offers(Control::access) ? ui::cut_right(row, 92 * unit, gap) : Rect{};
  std::vector<std::pair<Control, float>> weights{{order[1], 2.F}, {order[2], 2.F}};
  if (page.wide) {
    control_button(page, ui::cut_bottom(rest, 96 * unit, 22 * unit), order[0],
                   panel_button(page, order[0], true, unit));
  } else {
    weights.emplace(weights.begin(), order[0], 2.6F);
  }
  for (const auto& [control, area] : offered_columns(page, row, gap, weights)) {
    ui::Button button = panel_button(page, control, control == order[0], unit);
    if (control != order[0] && button_width(page.canvas, button, 8) > area.w) button.icon = nullptr;
    control_button(page, area, control, button);
  }
  access_button(page, access, 18 * unit);
}

// The key of what explains the marks on the board, if it has any.
std::string_view key_to_marks(const Trial& trial) {
  if (trial.preview() != nullptr) return trial.challenge().is_machine() ? "attempt.marks" : "attempt.trail";
  return trial.challenge().shows_fates && trial.standing() == Standing::edit ? "attempt.fates" : "";
}

// A verdict comes before the task, and a hint after it. Neither takes its place.
void words_on_it(const Page& page, Rect& room, float unit, float task_size) {
  const Trial& trial = trial_of(page);
  const auto remark = remark_for(page);
  const bool has_verdict = trial.verdict() != nullptr;
  if (remark && has_verdict) draw_remark(page, room, *remark, unit);
  const ui::TextStyle style = theme::body.sized((remark ? 23 : task_size) * unit);
  prose(page, room, page.words.say(trial.challenge().task, ""), style.in(has_verdict ? theme::muted : theme::text),
        14 * unit);
  if (remark && !has_verdict) draw_remark(page, room, *remark, unit);
  if (const auto key = key_to_marks(trial); !remark && !key.empty())
    prose(page, room, page.words[key], theme::body.sized(21 * unit), 14 * unit);
}

// The readouts keep their place above the buttons, unless the words push them down.
void panel_body(const Page& page, Rect rest, float unit) {
  const bool is_roomy = page.wide && rest.h >= 500 * unit;
  const float small = is_roomy ? unit : 0.86F * unit;
  const float figures = height_of(page, rest.w, [&](Rect& room) { readouts(page, room, small); });
  const auto remark = remark_for(page);
  scrolling(page, "task " + (remark ? remark->text : ""), rest.inset(-8, 0), {8, 2}, [&](Rect& room) {
    const float top = room.y;
    words_on_it(page, room, unit, is_roomy ? 28 : 25);
    room.y = std::max(room.y, top + rest.h - figures - 5);
    readouts(page, room, small);
  });
}

void phone_remark(const Page& page, Rect& rest, const Remark& remark) {
  page.ui.announce(fmt::format("{} {}", remark.label, remark.text));
  if (!remark.label.empty()) prose(page, rest, remark.label, theme::label.in(remark.color), 0);
  prose(page, rest, remark.text, theme::caption.in(remark.label.empty() ? remark.color : theme::text), 8);
}

// What is newest comes first, and all the rest is still there below it.
void phone_panel(const Page& page, Rect rest) {
  const Trial& trial = trial_of(page);
  const std::array order = buttons_for(trial);
  const Rect row = ui::cut_bottom(rest, theme::button_height, 4);
  Rect top = ui::cut_top(rest, theme::button_height);
  leave_button(page, top, "challenges.leave", 0.8F);
  text_block(page, top.inset(0, 4), page.words.say(trial.challenge().title, ""), theme::heading.sized(22),
             Align::right);
  const auto remark = remark_for(page);
  scrolling(page, "task " + (remark ? remark->text : ""), rest.inset(-4, 0), {8, 4}, [&](Rect& room) {
    if (remark && trial.verdict() != nullptr) phone_remark(page, room, *remark);
    prose(page, room, page.words.say(trial.challenge().task, ""),
          theme::caption.in(trial.verdict() != nullptr ? theme::muted : theme::text), 8);
    if (remark && trial.verdict() == nullptr) phone_remark(page, room, *remark);
    if (const auto key = key_to_marks(trial); !remark && !key.empty())
      prose(page, room, page.words[key], theme::caption, 8);
    readouts(page, room, 0.94F);
  });
  for (const auto& [control, area] :
       offered_columns(page, row, 6, {{order[0], 1.F}, {order[1], 1.F}, {order[2], 1.F}})) {
    ui::Button button = panel_button(page, control, control == order[0], 0.7F);
    button.icon = nullptr;
    control_button(page, area, control, button);
  }
}

}  // namespace

void challenge_panel(const Page& page, const ChallengeLayout& layout) {
  ui::Canvas& canvas = page.canvas;
  const Challenge& challenge = trial_of(page).challenge();
  const float unit = layout.unit;
  const bool is_roomy = page.wide && layout.panel.h > 900 * unit;
  page.ui.backdrop("challenge panel", layout.panel);
  canvas.box(layout.panel, {theme::toolbar.fill.faded(0.97F), theme::border, 26 * unit});
  page.ui.announce(page.words.say(challenge.title, ""));
  if (page.is_phone) {
    phone_panel(page, layout.panel.inset(8));
    return;
  }
  Rect rest = layout.panel.inset((page.wide ? 36.F : 26.F) * unit, (is_roomy ? 22.F : 12.F) * unit);
  ui::cut_bottom(rest, 14 * unit);
  buttons(page, rest, unit);

  Rect top = ui::cut_top(rest, (is_roomy ? 64.F : 54.F) * unit, is_roomy ? 24 * unit : 0);
  leave_button(page, top, "attempt.leave", unit);
  canvas.text(page.wide ? ui::cut_top(rest, 26 * unit, 14 * unit) : top, place_in_chapter(page, challenge),
              theme::eyebrow.sized(21 * unit).in(canvas.palette().newborn), page.wide ? Align::left : Align::right);
  const ui::Paragraph title = canvas.wrap(page.words.say(challenge.title, ""),
                                          theme::scene_title.sized((is_roomy ? 58.F : 44.F) * unit), rest.w, 1, 0.5F);
  canvas.paragraph(ui::cut_top(rest, title.height(), (is_roomy ? 20.F : 10.F) * unit), title);
  panel_body(page, rest, unit);
}

}  // namespace vivarium::screens
