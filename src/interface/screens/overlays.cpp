#include "interface/screens/overlays.h"

#include <utf8.h>

#include "engine/formats/text.h"
#include "interface/screens/lab/lab_layout.h"
#include "interface/screens/shared_parts.h"
#include "interface/screens/sheets/sheets.h"

namespace vivarium::screens {

using exhibit::Navigator;
using exhibit::Sheet;

namespace {

struct NoticeButton {
  exhibit::Command command;
  std::string label;
};

// What the visitor can do about it with one press.
std::optional<NoticeButton> button_of(const Page& page, const exhibit::Notice& notice) {
  const auto rule = page.session.files.mentioned_rule();
  if (notice.kind == exhibit::notice::opened_but && rule)
    return NoticeButton{command::use_mentioned_rule(),
                        page.words.fill("notice.use_rule", {{"rule", rule->short_name()}})};
  if (notice.kind == exhibit::notice::not_autosaved && is_in_scope(Control::drawings, page.exhibit) &&
      page.offers(Control::drawings) && page.session.dialogs.sheet() == Sheet::none)
    return NoticeButton{command::press(Control::drawings), page.words["label.drawings"]};
  if (notice.kind == exhibit::notice::new_class)
    return NoticeButton{command::take_back_new_class(), page.words["label.undo"]};
  return std::nullopt;
}

}  // namespace

std::string notice_text(const Words& words, const exhibit::Notice& notice) {
  std::string cause = formats::printable(words.say(notice.cause));
  // A cause that stands as a sentence of its own gets a capital, unless it starts with a file's name.
  const std::string own_key = "cause." + notice.cause.key;
  if (words[notice.kind.key].ends_with(". {cause}") && words.has(own_key) && !words[own_key].starts_with('{')) {
    auto second = cause.begin();
    utf8::next(second, cause.end());
    cause = words.uppercase({cause.begin(), second}).append(second, cause.end());
  }
  return words.fill(notice.kind.key, {{"cause", cause}});
}

void sign_above(const Page& page) {
  if (page.stage.y == 0) return;
  const float width = 0.8F * page.area.w;
  const ui::Paragraph title = page.canvas.wrap(page.words.say(page.exhibit.settings().title, page.words["hero.title"]),
                                               theme::scene_title.in(theme::muted), width, 2);
  const float height = logo_height(page, width / 2, 140);
  Rect rest = Rect::around({page.area.center().x, page.area.y / 2}, width, 1.3F * height + title.height());
  logo(page, ui::cut_top(rest, height, 0.3F * height), Align::center);
  page.canvas.paragraph(rest, title, Align::center);
}

void notice(const Page& page) {
  const auto& notice = page.session.notices.shown();
  if (!notice || page.session.tasks.progress()) return;
  ui::Canvas& canvas = page.canvas;
  const bool refusal = notice->kind.tone == exhibit::Tone::refusal;
  const ui::Color accent = refusal ? theme::rose : canvas.palette().newborn;
  const LabLayout layout = lab_layout(page);
  Rect board = page.is_phone ? page.dialog_room() : layout.board.inset(16);
  if (page.is_phone) board.y = layout.board.y + 4;
  if (layout.form == PanelForm::compact) board.y = layout.header.y + 8;  // its board has no room to spare

  const float icon_room = page.is_phone ? theme::button_height : 60;
  const std::string message = notice_text(page.words, *notice);
  const ui::Paragraph text = canvas.wrap(message, theme::body.in(theme::text), std::min(board.w, 900.F) - 2 * icon_room,
                                         page.is_phone ? 10 : 5);
  const float width = text.width + 2 * icon_room;
  const std::optional<NoticeButton> offer = button_of(page, *notice);
  const float offer_room = offer ? theme::button_height + 16 : 0;
  Rect area{board.center().x - width / 2, board.y, width, text.height() + 36 + offer_room};
  if (page.session.dialogs.sheet() != Sheet::none && page.exhibit.navigator.screen() != exhibit::Screen::play)
    area.y = page.dialog_room().bottom() - area.h;  // clear of its title

  canvas.next_layer();
  const auto fade =
      canvas.fade(base::smooth(base::Seconds(exhibit::Notices::life - notice->age) / exhibit::Notices::fade));
  Rect words{area.x, area.y, area.w, area.h - offer_room};
  // On a phone it covers much, so only its cross takes a tap.
  const ui::Response response =
      page.ui.interact("notice", page.is_phone ? ui::cut_right(words, icon_room) : words, {message});
  page.ui.announce(message);
  canvas.box(area, {theme::sheet.fill, accent.faded(0.7F + 0.3F * response.hover), theme::button_radius});
  if (response.focused) ui::focus_ring(canvas, area, theme::button_radius);
  if (Rect row = ui::cut_bottom(area, offer_room).inset(icon_room, 0); offer) {
    const ui::Button button{.label = offer->label, .selected = true};
    row = {row.x, row.y, std::min(button_width(canvas, button, 24), row.w), theme::button_height};
    if (ui::button(page.ui, "notice.offer", row, button)) page.request(offer->command);
  }
  canvas.icon(Rect::around(ui::cut_left(area, icon_room).center(), 24, 24),
              notice->kind.tone == exhibit::Tone::success ? ui::icons().check : ui::icons().alert, accent);
  canvas.icon(Rect::around(ui::cut_right(area, icon_room).center(), 18, 18), ui::icons().cross,
              mix(theme::muted, theme::text, response.hover));
  canvas.paragraph(area.inset(0, 18), text);
  if (response.clicked) page.request(command::dismiss_notice());
}

void progress(const Page& page) {
  constexpr base::Ticks unnoticed{9};
  const auto progress = page.session.tasks.progress();
  if (!progress || progress->age < unnoticed) return;
  ui::Canvas& canvas = page.canvas;
  const Rect board = lab_layout(page).board.inset(page.is_phone ? 0 : 16);
  Rect area = Rect::around({board.center().x, board.y + 44}, std::min(board.w, 680.F), 88);
  canvas.next_layer();
  page.ui.backdrop("task", area);
  canvas.box(area, {theme::sheet.fill, theme::sheet.border, theme::panel.radius});
  area = area.inset(16);
  const Rect cancel = ui::cut_right(area, page.is_phone ? 96 : 120, page.is_phone ? 10 : 20);
  ui::cut_left(area, 6);

  const exhibit::Jump jump = page.lab.simulation.jump().value_or(exhibit::Jump{});
  const std::string text = page.words.fill(progress->task.key, {{"reached", jump.reached}, {"target", jump.to}});
  text_block(page, page.is_phone ? ui::cut_top(area, 46, 4) : ui::cut_top(area, 32, 10), text, theme::control);
  area.h = 6;
  if (jump.to > jump.from) {
    ui::progress_bar(
        canvas, area, 0,
        std::max(0.015F, static_cast<float>(jump.reached - jump.from) / static_cast<float>(jump.to - jump.from)));
  } else {  // of unknown length: it swings to and fro
    const float start = 0.375F * (1 - std::cos(3 * base::Seconds(progress->age).count()));
    ui::progress_bar(canvas, area, start, start + 0.25F);
  }
  if (ui::button(page.ui, "task.cancel", cancel, {.label = page.words["task.cancel"]})) page.request(Control::go_back);
}

void still_there(const Page& page) {
  ui::Canvas& canvas = page.canvas;
  const auto left = time_left(page.exhibit);
  const float presence = page.ui.ease("still there", left.has_value(), Navigator::cross_fade / 2);
  if ((!left && presence == 0) || page.exhibit.navigator.audience() != exhibit::Audience::visitor) return;
  const base::Seconds whole = page.exhibit.settings().kiosk.prompt;
  const base::Seconds remaining = left.value_or(whole);

  const auto inert = page.ui.inert(!left);
  const auto fade = canvas.fade(presence);
  canvas.next_layer();
  page.ui.begin_modal();
  canvas.box(canvas.window(), {.fill = theme::scrim});
  Rect rest = Rect::around(page.stage.center(), std::min(560.F, page.dialog_room().w), page.is_phone ? 356 : 316);
  canvas.box(rest, theme::sheet);
  rest = rest.inset(page.is_phone ? 20 : 36);
  page.ui.announce(page.words["still_there.title"]);
  canvas.text(ui::cut_top(rest, 50, 10), page.words["still_there.title"], theme::heading.sized(44), Align::center);
  const std::string text = page.words.fill("still_there.text", {{"count", std::lround(std::ceil(remaining.count()))}});
  text_block(page, ui::cut_top(rest, rest.h - 120, 22), text, theme::prose.sized(19), Align::center);
  ui::progress_bar(canvas, ui::cut_top(rest, 6), 0, whole.count() > 0 ? remaining / whole : 0);
  const auto [afresh, stay] = ui::columns(ui::cut_bottom(rest, 64), theme::gap, 1, 1);
  afresh_button(page, afresh, Emphasis::normal);
  if (left) page.requests.greetings.push_back({canvas.to_pixels(afresh), command::press(Control::afresh)});
  // Any other touch will do, so this button has nothing of its own to carry out.
  ui::button(
      page.ui, info(Control::stay).id, stay,
      {.label = label_of(Control::stay, page.words), .emphasis = Emphasis::primary, .style = theme::control.sized(20)});
  canvas.next_layer();
  canvas.box(canvas.window(),
             {.fill = ui::Color::hex(0, left ? 1 - base::smooth(remaining / Navigator::cross_fade) : 0)});
}

}  // namespace vivarium::screens
