// The lesson's present step: what to do, how it went, and the way on or out.
#include "interface/screens/lab/lab_parts.h"

namespace vivarium::screens {

void lesson_card(const Page& page, Rect area) {
  using exhibit::Lesson;
  ui::Canvas& canvas = page.canvas;
  const Lesson lesson = *page.session.lessons.lesson();
  const bool done = lesson.standing() == Lesson::Standing::done;
  const bool wrong = lesson.standing() == Lesson::Standing::wrong;
  const bool wide = area.w > 1000;
  const ui::Color accent = wrong ? theme::rose : canvas.palette().newborn;
  canvas.box(area, {theme::sheet.fill, accent.faded(done || wrong ? 0.9F : 0.45F), theme::panel.radius, 1.5F});
  Rect rest = area.inset(wide ? 28 : 18, 10);

  Rect buttons = ui::cut_right(rest, wide ? 330 : 124, 16);
  buttons = Rect::around(buttons.center(), buttons.w, wide ? theme::button_height : 104);
  const Rect skip = wide ? ui::cut_right(buttons, 140, theme::gap) : ui::cut_bottom(buttons, 44, 6);
  if (lesson.is_finished() && page.offers(Control::lesson_to_challenges)) {
    const Rect place = ui::cut_right(rest, wide ? 200 : 124, 16);
    control_button(page, {place.x, buttons.y, place.w, buttons.h}, Control::lesson_to_challenges,
                   button_for(page, Control::lesson_to_challenges, Emphasis::primary));
  }

  const auto words = [&](std::string_view part) {
    return page.words[fmt::format("lesson.{}.{}", lesson.step().id, part)];
  };
  const std::string count =
      page.words.fill("lesson.count", {{"step", lesson.index() + 1}, {"steps", exhibit::lesson_steps().size()}});
  const ui::Paragraph text = canvas.wrap(words(lesson.standing_name()),
                                         theme::body.sized(wide ? 22 : 18).in(theme::text), rest.w, wide ? 2 : 3, 0.7F);
  rest = Rect::around(rest.center(), rest.w, 30 + text.height());
  Rect title = ui::cut_top(rest, 26, 4);
  canvas.text(ui::cut_left(title, canvas.width(count, theme::label), 14), count, theme::label);
  if (done) canvas.icon(Rect::around(ui::cut_left(title, 20, 8).center(), 20, 20), ui::icons().check, accent);
  canvas.text(title, words("title"), theme::card_title.sized(wide ? 20 : 18).in(accent));
  canvas.paragraph(rest, text);

  ui::Button next =
      button_for(page, Control::continue_lesson, done && !lesson.is_last() ? Emphasis::primary : Emphasis::normal);
  if (wrong) next.label = page.words["lesson.again"];
  if (!wrong) next.label = page.words[lesson.is_last() ? "lesson.finish" : "lesson.next"];
  control_button(page, buttons, Control::continue_lesson, next);
  ui::Button leave = button_for(page, Control::skip_lesson, Emphasis::quiet);
  leave.style.color = theme::muted;
  control_button(page, skip, Control::skip_lesson, leave);
}

}  // namespace vivarium::screens
