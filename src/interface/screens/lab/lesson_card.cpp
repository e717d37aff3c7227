// The lesson's present step: what to do, how it went, and the way on or out.
#include "interface/screens/lab/lab_parts.h"

namespace vivarium::screens {

namespace {

using exhibit::Lesson;

std::string lesson_words(const Page& page, const Lesson& lesson, std::string_view part) {
  return page.words[fmt::format("lesson.{}.{}", lesson.step().id, part)];
}

void lesson_title(const Page& page, Rect title, const Lesson& lesson, ui::Color accent, float size) {
  ui::Canvas& canvas = page.canvas;
  const std::string count =
      page.words.fill("lesson.count", {{"step", lesson.index() + 1}, {"steps", exhibit::lesson_steps().size()}});
  canvas.text(ui::cut_left(title, canvas.width(count, theme::label), 14), count, theme::label);
  if (lesson.standing() == Lesson::Standing::done)
    canvas.icon(Rect::around(ui::cut_left(title, 20, 8).center(), 20, 20), ui::icons().check, accent);
  canvas.text(title, lesson_words(page, lesson, "title"), theme::card_title.sized(size).in(accent));
}

void lesson_buttons(const Page& page, Rect on, Rect off, const Lesson& lesson) {
  const bool done = lesson.standing() == Lesson::Standing::done;
  ui::Button next =
      button_for(page, Control::continue_lesson, done && !lesson.is_last() ? Emphasis::primary : Emphasis::normal);
  next.label = page.words[lesson.is_last() ? "lesson.finish" : "lesson.next"];
  if (lesson.standing() == Lesson::Standing::wrong) next.label = page.words["lesson.again"];
  control_button(page, on, Control::continue_lesson, next);
  ui::Button leave = button_for(page, Control::skip_lesson, Emphasis::quiet);
  leave.style.color = theme::muted;
  control_button(page, off, Control::skip_lesson, leave);
}

void lesson_on_a_phone(const Page& page, Rect rest, const Lesson& lesson, ui::Color accent) {
  Rect buttons = page.wide ? ui::cut_right(rest, 128) : ui::cut_bottom(rest, theme::button_height);
  scrolling(page, fmt::format("lesson {} {}", lesson.index(), lesson.standing_name()), rest, {8, 4}, [&](Rect& room) {
    lesson_title(page, ui::cut_top(room, 26, 2), lesson, accent, 18);
    prose(page, room, lesson_words(page, lesson, lesson.standing_name()), {.color = theme::text, .leading = 1.25F}, 0);
  });
  const Rect on = page.wide ? ui::cut_top(buttons, theme::button_height) : ui::cut_right(buttons, buttons.w / 2);
  lesson_buttons(page, on, buttons, lesson);
}

}  // namespace

void lesson_card(const Page& page, Rect area) {
  ui::Canvas& canvas = page.canvas;
  const Lesson lesson = *page.session.lessons.lesson();
  const bool wrong = lesson.standing() == Lesson::Standing::wrong;
  const bool wide = area.w > 1000;
  const ui::Color accent = wrong ? theme::rose : canvas.palette().newborn;
  const bool is_judged = wrong || lesson.standing() == Lesson::Standing::done;
  canvas.box(area, {theme::sheet.fill, accent.faded(is_judged ? 0.9F : 0.45F), theme::panel.radius, 1.5F});
  const std::string says = lesson_words(page, lesson, lesson.standing_name());
  page.ui.announce(says);
  if (page.is_phone) {
    lesson_on_a_phone(page, area.inset(4), lesson, accent);
    return;
  }
  Rect rest = area.inset(wide ? 28 : 18, 10);
  Rect buttons = ui::cut_right(rest, wide ? 330 : 124, 16);
  buttons = Rect::around(buttons.center(), buttons.w, wide ? theme::button_height : 104);
  const Rect skip = wide ? ui::cut_right(buttons, 140, theme::gap) : ui::cut_bottom(buttons, 44, 6);
  if (lesson.is_finished() && page.offers(Control::lesson_to_challenges)) {
    const Rect place = ui::cut_right(rest, wide ? 200 : 124, 16);
    control_button(page, {place.x, buttons.y, place.w, buttons.h}, Control::lesson_to_challenges,
                   button_for(page, Control::lesson_to_challenges, Emphasis::primary));
  }
  const ui::Paragraph text =
      canvas.wrap(says, theme::body.sized(wide ? 22 : 18).in(theme::text), rest.w, wide ? 2 : 3, 0.7F);
  rest = Rect::around(rest.center(), rest.w, 30 + text.height());
  lesson_title(page, ui::cut_top(rest, 26, 4), lesson, accent, wide ? 20 : 18);
  canvas.paragraph(rest, text);
  lesson_buttons(page, buttons, skip, lesson);
}

}  // namespace vivarium::screens
