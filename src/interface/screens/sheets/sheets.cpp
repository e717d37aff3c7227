#include "interface/screens/sheets/sheets.h"

#include "base/enum_table.h"
#include "interface/screens/invent/invent_parts.h"
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/play/play_parts.h"
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

using exhibit::Sheet;

// Large, for the back of a classroom.
void rules_body(const Page& page, Rect& rest) {
  const float zoom = page.is_phone ? 1.16F : std::clamp(rest.w / 444, 1.F, 1.7F);
  if (page.is_phone) {
    const bool has_three = page.lab.board().rule().traits().living.has_value();
    rule_cards(page, ui::cut_top(rest, has_three ? 140 + 170'000 / rest.w : state_cards_height(page, rest.w, zoom)),
               zoom);
    return;
  }
  const float for_states = page.lab.board().rule().traits().living ? 0 : state_cards_height(page, rest.w, zoom);
  rule_cards(page, ui::cut_top(rest, std::max(320 * zoom, for_states)), zoom);
}

void about_body(const Page& page, Rect& rest) {
  prose(page, rest, page.words["about.origin"], theme::prose, 16);
  prose(page, rest, page.words["about.idea"], theme::prose, 16);
  prose(page, rest, page.words["about.power"], theme::prose.in(theme::text), 0);
}

void language_body(const Page& page, Rect& rest) { language_buttons(page, rest, rest.w, 68, theme::control.sized(22)); }

void access_body(const Page& page, Rect& rest) { access_switches(page, rest, 1); }

void crop_body(const Page& page, Rect& rest) {
  question(page, rest, "crop", page.session.dialogs.question(page.words));
}

void overwrite_body(const Page& page, Rect& rest) {
  question(page, rest, "overwrite", page.session.dialogs.question(page.words));
}

void leave_body(const Page& page, Rect& rest) { question(page, rest, "leave", page.words["leave.text"]); }

// Whoever has just come may not read the last visitor's language.
void afresh_body(const Page& page, Rect& rest) {
  const exhibit::Languages& languages = page.exhibit.settings().languages;
  const Words& first = *languages.at(languages.first);
  prose(page, rest, page.words["afresh.text"], theme::prose, 8);
  if (&first != &page.words) prose(page, rest, first["afresh.text"], theme::prose, 8);
  ui::cut_top(rest, 12);
  const auto [afresh, stay] = ui::columns(ui::cut_top(rest, 72), theme::gap, 1, 1);
  control_button(page, stay, Control::stay,
                 {.label = label_of(Control::stay, page.words), .style = theme::for_visitors});
  afresh_button(page, afresh, Emphasis::primary);
}

// All but the first leave the board in sight, so that it can be watched. The last is at the bottom too, and only its
// own buttons close it.
enum class SheetPlace : std::uint8_t { middle, beside_board, bottom, waiting };

struct SheetInfo {
  using Part = void (*)(const Page&, Rect&);

  Sheet sheet;
  std::string_view name;  // in a journal's state, and of its words
  float width;
  Part body;
  SheetPlace place = SheetPlace::middle;
  Part head = nullptr;                  // stays put while the body scrolls, and gives the sheet a fixed height
  void (*tray)(const Page&) = nullptr;  // its form in Play
};

constexpr auto all_sheets =
    std::to_array<SheetInfo>({{Sheet::none, "", 0, nullptr},
                              {Sheet::more, "more", 432, more_body, SheetPlace::beside_board},
                              {Sheet::menu, "menu", 560, play_menu, SheetPlace::bottom},
                              {Sheet::tools, "tools", 560, tools_menu, SheetPlace::bottom},
                              {Sheet::rules, "rules", 820, rules_body},
                              {Sheet::help, "help", 1560, key_list},
                              {Sheet::about, "about", 660, about_body},
                              {Sheet::rule, "rule", 560, rule_picker, SheetPlace::beside_board},
                              {Sheet::info, "info", 820, info_body},
                              {Sheet::share, "share", 1180, share_body},
                              {Sheet::go_to, "goto", 460, go_to_body},
                              {Sheet::step_size, "step_size", 460, step_size_body},
                              {Sheet::rename, "rename", 460, rename_body},
                              {Sheet::patterns, "patterns", 1640, gallery_body, SheetPlace::middle, gallery_head},
                              {Sheet::guide, "guide", 1420, guide_body},
                              {Sheet::drawings, "drawings", 1480, drawings_body},
                              {Sheet::delete_drawing, "delete_drawing", 540, delete_drawing_body},
                              {Sheet::open, "open", 760, browser_body, SheetPlace::middle, browser_head},
                              {Sheet::save, "save", 760, browser_body, SheetPlace::middle, browser_head},
                              {Sheet::crop, "crop", 540, crop_body},
                              {Sheet::overwrite, "overwrite", 540, overwrite_body},
                              {Sheet::leave, "leave", 540, leave_body},
                              {Sheet::afresh, "afresh", 640, afresh_body, SheetPlace::waiting},
                              {Sheet::worlds, "worlds", 900, worlds_body, {}, nullptr, worlds_tray},
                              {Sheet::things, "things", 900, things_body, SheetPlace::bottom, nullptr, things_tray},
                              {Sheet::access, "access", 560, access_body, SheetPlace::bottom, nullptr, access_tray},
                              {Sheet::language, "language", 420, language_body, {}, nullptr, language_tray}});

void sheet(const Page& page, const SheetInfo& info) {
  const float title_height = page.is_phone ? 68 : 88;
  const float padding = page.is_phone ? 14 : 28;
  constexpr float ring_room = 6;  // for a focus ring at the top of the body
  ui::Canvas& canvas = page.canvas;
  const Rect room = page.dialog_room();
  const float width = std::min(info.width * (info.place == SheetPlace::middle ? canvas.text_zoom() : 1), room.w);
  const float length =
      ring_room + height_of(page, width - 2 * padding, [&](Rect& rest) { info.body(page, rest); }) + padding;
  const float fixed_height = page.wide && !page.is_phone ? 560 + width / 4 : room.h;
  Rect area =
      Rect::around(room.center(), width, std::min(info.head != nullptr ? fixed_height : title_height + length, room.h));
  if (info.place == SheetPlace::bottom || info.place == SheetPlace::waiting) area.y = room.bottom() - area.h;
  if (info.place == SheetPlace::beside_board && page.wide && !page.is_phone && !page.session.board_only) {
    const Rect panel = lab_layout(page).panel;
    area.h = std::max(area.h, panel.h);
    area = {panel.right() - area.w, std::min(panel.y, room.bottom() - area.h), area.w, area.h};
  }

  page.ui.begin_modal();
  const bool clicked_outside = page.ui.backdrop("outside", canvas.window()).clicked;
  page.ui.backdrop("sheet", area);
  canvas.box(canvas.window(), {.fill = theme::scrim.faded(info.place == SheetPlace::middle ? 1 : 0.6F)});
  canvas.box(area, theme::sheet);

  Rect title = ui::cut_top(area, title_height).inset(padding, 0);
  const Rect close = close_place(page, title);
  const std::string& name = page.words[fmt::format("{}.title", info.name)];
  text_block(page, title.inset(0, 8), name, theme::heading.sized(page.is_phone ? 22 : theme::heading.size));
  page.ui.announce(name);
  if (info.head != nullptr) {
    area = area.inset(padding, 0);
    info.head(page, area);
    area = area.inset(-padding, 0);
  }
  // Other contents start from the top again.
  const std::string list =
      fmt::format("{} {} {}", info.name, page.session.files.browser().folder().string(),
                  info.head != nullptr ? page.session.dialogs.field.text() : std::to_string(page.memory.info_page));
  page.ui.scroll(list, ui::Axis::vertical, {area.x, area.y, area.w, area.h - 1}, length - 1, padding, [&] {
    Rect rest = area.inset(padding, ring_room);
    info.body(page, rest);
  });
  if (info.place == SheetPlace::waiting) return;
  close_button(page, close, Control::go_back);
  if (clicked_outside) page.request(Control::go_back);
}

}  // namespace

void fading(const Page& page, std::string_view id, bool is_open, const std::function<void()>& draw) {
  const float presence = page.ui.ease(id, is_open, theme::sheet_time);
  if (!is_open && presence == 0) return;
  const auto inert = page.ui.inert(!is_open);
  const auto fade = page.canvas.fade(presence);
  page.canvas.next_layer();
  draw();
}

void sheets(const Page& page, bool has_trays) {
  const Sheet open = page.session.dialogs.sheet();
  if (open != Sheet::info) page.memory.info_page = 0;
  for (const SheetInfo& info : all_sheets) {
    if (info.body != nullptr && (!has_trays || info.tray == nullptr))
      fading(page, info.name, info.sheet == open, [&] { sheet(page, info); });
  }
}

void sheet_trays(const Page& page) {
  for (const SheetInfo& info : all_sheets) {
    if (info.tray != nullptr)
      fading(page, fmt::format("{} tray", info.name), info.sheet == page.session.dialogs.sheet(),
             [&] { info.tray(page); });
  }
}

void afresh_button(const Page& page, Rect area, Emphasis emphasis) {
  const std::string& label = label_of(Control::afresh, *page.exhibit.settings().languages.or_first(""));
  control_button(page, area, Control::afresh, {.label = label, .emphasis = emphasis, .style = theme::for_visitors});
}

std::string_view name_of(Sheet sheet) { return base::row_for<&SheetInfo::sheet, all_sheets>(sheet).name; }

}  // namespace vivarium::screens
