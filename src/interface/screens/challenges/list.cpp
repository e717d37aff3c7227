// All the challenges, chapter by chapter. None is locked.
#include "exhibit/board/state_colors.h"
#include "interface/screens/challenges/challenge_parts.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

// Its board and piece, and the frame to be filled.
void challenge_picture(const Page& page, Rect area, const Challenge& challenge, ui::Color color) {
  ui::Canvas& canvas = page.canvas;
  canvas.box(area, {theme::well.faded(0.85F), {}, area.w / 8});
  const life::Box all = hull(hull(analysis::bounds_of(challenge.board), challenge.area), challenge.target);
  const Rect room = canvas.to_pixels(area.inset(area.w / 12));
  const double pitch =
      exhibit::Fit{static_cast<double>(all.width), static_cast<double>(all.height), room.w / 5, 3}.pitch_in(room);
  const exhibit::View view = exhibit::View::centered(all, pitch, room.center(), all.center());
  const auto draw = [&](const exhibit::Figure& cells, ui::Color fill) {
    for (const life::Cell cell : cells) {
      Rect at = view.pixels_of({cell.x, cell.y, 1, 1});
      at.w = at.h = at.w < 4 ? std::max(at.w, 1.F) : at.w - std::round(at.w * theme::cell_gap);
      canvas.box(canvas.to_units(at), {fill, {}, at.w * theme::cell_radius / canvas.scale()});
    }
  };
  const std::vector<ui::Color> colors = exhibit::state_colors(challenge.rule);
  for (const auto& [cell, state] : challenge.ground) draw({cell}, colors.empty() ? color : colors.at(state));
  draw(analysis::moved(challenge.piece, challenge.first.piece), theme::amber);
  if (challenge.goal == Challenge::Goal::reaches)
    canvas.box(canvas.to_units(view.pixels_of(challenge.target)), {{}, canvas.palette().newborn, 3});
  if (!challenge.board.empty()) return;
  const Rect frame = canvas.to_units(view.pixels_of(challenge.area));
  canvas.box(frame, {{}, theme::amber.faded(0.5F), frame.w / 10});
  canvas.text(frame, page.words.number(challenge.most_cells), theme::counter.sized(0.42F * area.h).in(theme::amber),
              Align::center);
}

void challenge_card(const Page& page, Rect area, const std::shared_ptr<const Challenge>& shown, bool is_next,
                    float unit) {
  ui::Canvas& canvas = page.canvas;
  const Challenge& challenge = *shown;
  const std::string name = page.words.say(challenge.title, "");
  if (ui::card(page.ui, widget_id(challenge), area, name, is_next).clicked)
    page.request(command::open_challenge(shown));
  const bool is_solved = page.session.challenges.has_solved(challenge);
  const ui::Color color = is_solved ? canvas.palette().newborn : canvas.palette().live;
  Rect rest = area.inset(12 * unit);
  const Rect picture = ui::cut_left(rest, rest.h, 16 * unit);
  if (canvas.shows(area)) challenge_picture(page, picture, challenge, color);
  const ui::Paragraph title = canvas.wrap(name, theme::card_title.sized(23 * unit), rest.w, 2, 0.6F);
  const bool has_note = is_solved || is_next;
  rest = Rect::around(rest.center(), rest.w, title.height() + (has_note ? 32 * unit : 0));
  canvas.paragraph(ui::cut_top(rest, title.height(), 6 * unit), title);
  if (is_solved)
    canvas.icon(Rect::around(ui::cut_left(rest, 20 * unit, 8 * unit).center(), 20 * unit, 20 * unit), ui::icons().check,
                color);
  if (has_note)
    canvas.text(rest, page.words[is_solved ? "challenges.solved" : "challenges.next"],
                theme::for_visitors.sized(21 * unit).in(color));
}

// Cuts what it uses off the top of `rest`.
void chapters(const Page& page, Rect& rest, float unit) {
  const exhibit::ChallengeList& all = page.exhibit.settings().challenges;
  const auto next = page.session.challenges.next_in(all);
  for (std::size_t chapter = 0; chapter < exhibit::chapter_names.size(); ++chapter) {
    exhibit::ChallengeList some;
    std::ranges::copy_if(all, std::back_inserter(some), [&](const auto& one) { return one->chapter == chapter; });
    if (some.empty()) continue;
    page.canvas.text(ui::cut_top(rest, 28 * unit, 10 * unit),
                     page.words.uppercase(page.words[fmt::format("chapter.{}", exhibit::chapter_names.at(chapter))]),
                     theme::eyebrow.sized(21 * unit).in(theme::muted));
    ui::flow(rest, some, page.is_phone ? 340 : 306 * unit * (page.wide ? 1 : page.canvas.text_zoom()), 120 * unit,
             [&](Rect area, const auto& challenge) { challenge_card(page, area, challenge, challenge == next, unit); });
    ui::cut_top(rest, 24 * unit);
  }
}

// The keyboard starts on the card that says "Try this".
void list_keys(const Page& page) {
  const auto next = page.session.challenges.next_in(page.exhibit.settings().challenges);
  const bool starts = next && page.ui.focus().empty();
  if (starts && page.ui.take_key("return")) page.request(command::open_challenge(next));
  for (const auto& [key, way] : exhibit::arrows) {
    if (!page.ui.take_key(key)) continue;
    if (starts) {
      page.ui.set_focus(widget_id(*next));
    } else {
      page.ui.move_focus(static_cast<int>(way.x + way.y));
    }
  }
}

bool can_leave_list(const Page& page) {
  return offered_screen(exhibit::Screen::play, page.exhibit.settings()) != exhibit::Screen::challenges;
}

std::string progress_text(const Page& page) {
  const exhibit::ChallengeList& all = page.exhibit.settings().challenges;
  const auto solved =
      std::ranges::count_if(all, [&](const auto& one) { return page.session.challenges.has_solved(*one); });
  return page.words.fill("challenges.progress", {{"count", solved}, {"all", all.size()}});
}

void phone_list(const Page& page, Rect rest, float unit) {
  Rect top = ui::cut_top(rest, theme::button_height + 12).inset(theme::phone_margin, 6);
  if (can_leave_list(page)) leave_button(page, top, "challenges.leave", 0.8F);
  page.canvas.text(top.inset(8, 0), page.words["label.challenges"], theme::heading, Align::right);
  scrolling(page, "challenges", rest, {12, 6}, [&](Rect& room) {
    prose(page, room, progress_text(page), theme::caption, 10);
    chapters(page, room, unit);
    menu_buttons(
        page, room,
        {{Control::language, &ui::icons().globe}, {Control::access, &ui::icons().access}, {Control::new_class}});
  });
  if (page.session.dialogs.sheet() == exhibit::Sheet::none) list_keys(page);
}

void challenge_list(const Page& page) {
  ui::Canvas& canvas = page.canvas;
  const float unit = visitor_unit(page);
  const float margin = std::max((page.area.w - 1800 * unit) / 2, 28 * unit);
  Rect rest = page.area;
  if (page.is_phone) {
    phone_list(page, rest, unit);
    return;
  }
  // On a tall screen, the way back is within reach at the bottom.
  Rect bar = (page.wide ? ui::cut_top(rest, 136 * unit) : ui::cut_bottom(rest, 120 * unit)).inset(margin, 0);
  bar = Rect::around(bar.center(), bar.w, 68 * unit);
  Rect heading = page.wide ? bar : ui::cut_top(rest, 120 * unit).inset(margin, 0);

  const float length = height_of(page, rest.w - 2 * margin, [&](Rect& room) { chapters(page, room, unit); });
  page.ui.backdrop("challenge list", rest);
  page.ui.scroll("challenges", ui::Axis::vertical, rest, length, 48 * unit, [&] {
    Rect room = rest.inset(margin, 0);
    chapters(page, room, unit);
  });

  if (can_leave_list(page)) leave_button(page, bar, "challenges.leave", unit);
  if (page.offers(Control::new_class)) {
    ui::Button button = button_for(page, Control::new_class, Emphasis::quiet, &ui::icons().restart);
    button.style = theme::for_visitors.sized(22 * unit).in(theme::muted);
    const float width = std::min(button_width(canvas, button, 14 * unit), 260 * unit);
    const Rect place = page.wide ? ui::cut_left(bar, width) : ui::cut_right(heading, width).inset(0, 26 * unit);
    control_button(page, place, Control::new_class, button);
  }
  if (page.offers(Control::access))
    access_button(page, ui::cut_right(bar, 104 * unit * page.canvas.text_zoom(), 12 * unit).inset(0, -8 * unit),
                  18 * unit);
  language_button(page, bar);
  const std::string progress = progress_text(page);
  if (page.wide) ui::cut_left(bar, heading.x + heading.w * 0.65F - bar.x);
  canvas.text(bar.inset(16 * unit, 0), progress, theme::for_visitors.sized(22 * unit).in(theme::muted), Align::right);
  if (page.wide) heading = heading.inset(heading.w * 0.36F, 0);
  canvas.text(heading, page.words["label.challenges"], theme::scene_title.sized(58 * unit),
              page.wide ? Align::center : Align::left);

  if (page.session.dialogs.sheet() == exhibit::Sheet::none) list_keys(page);
}

}  // namespace

constexpr ScreenLook challenge_list_look{.controls = challenge_list,
                                         .scenery = only_backdrop,
                                         .can_be_lowered = true,
                                         .title = "label.challenges",
                                         .summary = "summary.challenges"};

}  // namespace vivarium::screens
