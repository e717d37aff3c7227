// The Share sheet: a QR code for a phone, and the link to copy.
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

using exhibit::Share;

// Every module is the same whole number of pixels.
void draw_code(ui::Canvas& canvas, Rect area, const exhibit::QrCode& code) {
  constexpr ui::Color paper = ui::Color::hex(0xffffff);
  constexpr ui::Color ink = ui::Color::hex(0x000000);
  const Rect room = canvas.to_pixels(area);
  const auto modules = static_cast<float>(code.side + 2 * exhibit::QrCode::quiet_zone);
  const float pitch = std::max(std::floor(room.w / modules), 1.F);
  const float margin = std::floor((room.w - pitch * static_cast<float>(code.side)) / 2);
  canvas.box(canvas.to_units(room), {paper, {}, std::min(12.F, pitch / canvas.scale())});
  auto module = code.dark.begin();
  for (int y = 0; y < code.side; ++y) {
    const auto row = std::exchange(module, module + code.side);
    for (auto start = std::find(row, module, true); start != module;) {
      const auto end = std::find(start, module, false);
      const Rect run{room.x + margin + pitch * static_cast<float>(start - row),
                     room.y + margin + pitch * static_cast<float>(y), pitch * static_cast<float>(end - start), pitch};
      canvas.box(canvas.to_units(run), {.fill = ink});
      start = std::find(end, module, true);
    }
  }
}

void code_choices(const Page& page, Rect& rest, const Share& share) {
  const Share::Code& shown = share.codes.at(share.chosen);
  prose(page, rest, page.words["share.scan"], theme::prose.sized(24).in(theme::text), 14);
  prose(page, rest, page.words[fmt::format("share.{}", shown.name())], theme::prose.sized(21), 18);
  if (page.wide && !page.is_phone) {
    Rect row = ui::cut_top(rest, 180, 18);
    draw_cells(page.canvas, ui::cut_left(row, row.h), shown.picture, page.canvas.palette().live);
  }
  if (share.codes.size() < 2) return;
  const std::array places = ui::columns(ui::cut_top(rest, 64, 18), theme::gap, 1, 1);
  for (std::size_t index = 0; index < places.size(); ++index) {
    const std::string id = fmt::format("share.{}", share.codes.at(index).name());
    const ui::Button button{
        .label = page.words[id + "_button"], .selected = index == share.chosen, .style = theme::for_visitors};
    if (ui::button(page.ui, id, places.at(index), button)) page.request(command::choose_code(index));
  }
}

void link_to_copy(const Page& page, Rect& rest, const Share& share) {
  if (!page.exhibit.policy().has_desktop) return;
  std::string_view about = page.exhibit.settings().share_url.empty() ? "share.no_page" : "share.link";
  if (page.exhibit.navigator.screen() == exhibit::Screen::invent) about = "share.rule_link";
  if (share.link.empty()) about = "share.too_long";
  if (!share.link.empty() && share.whole) about = "share.long";
  prose(page, rest, page.words[about], theme::prose.in(share.whole ? theme::amber : theme::muted), 14);
  if (share.whole && ui::button(page.ui, "share.file", ui::cut_top(rest, theme::button_height, theme::gap),
                                {.label = label_of(Control::save, page.words)}))
    page.request(command::save_shared());
  const ui::Button copy{.label = page.words["share.copy"],
                        .emphasis = Emphasis::primary,
                        .enabled = !share.link.empty() && page.session.clipboard.is_the_desktops()};
  if (ui::button(page.ui, "share.copy", ui::cut_top(rest, theme::button_height), copy))
    page.request(command::copy_link());
}

}  // namespace

void share_body(const Page& page, Rect& rest) {
  const Share& share = page.session.share;
  if (share.codes.empty()) {
    link_to_copy(page, rest, share);
    return;
  }
  // Whoever holds a phone is more likely to send the link than to have it scanned.
  if (page.is_phone) {
    link_to_copy(page, rest, share);
    ui::cut_top(rest, page.exhibit.policy().has_desktop ? 24 : 0);
    const float side = std::min(rest.w, page.area.h - 110);
    draw_code(page.canvas, Rect::around(ui::cut_top(rest, side, 16).center(), side, side),
              share.codes.at(share.chosen).code);
    code_choices(page, rest, share);
    return;
  }
  const float side = page.wide ? std::clamp(page.area.h - 170, 100.F, rest.w * 0.6F)
                               : std::clamp(page.area.h - 480, rest.w / 2, rest.w);
  Rect column = rest;
  const Rect place = page.wide ? ui::cut_left(column, side, 32) : ui::cut_top(column, side, 24);
  draw_code(page.canvas, {place.center().x - side / 2, place.y, side, side}, share.codes.at(share.chosen).code);
  code_choices(page, column, share);
  link_to_copy(page, column, share);
  ui::cut_top(rest, std::max(side, column.y - rest.y));
}

}  // namespace vivarium::screens
