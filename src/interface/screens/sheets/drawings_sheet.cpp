// Your drawings: a card for each, to be opened, saved or deleted.
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

using exhibit::DrawingList;
using exhibit::DrawingPicture;

constexpr float drawing_picture_height = 196;
constexpr float drawing_footer_height = 56;

// Cells that are too small for gaps are drawn a run at a time.
void drawing_cells(const Page& page, Rect area, const DrawingPicture& picture) {
  constexpr float largest_cell = 22;
  constexpr float least_with_gaps = 4;
  ui::Canvas& canvas = page.canvas;
  const life::Box blocks = picture.cells.window.blocks;
  const Rect room = canvas.to_pixels(area.inset(12));
  const Rect cells = exhibit::View().pixels_of(blocks);
  const auto pitch =
      static_cast<float>(exhibit::Fit{cells.w, cells.h, largest_cell * canvas.scale(), least_with_gaps}.pitch_in(room));
  const float gap = pitch < least_with_gaps ? 0 : std::round(pitch * theme::cell_gap);
  const Rect all = Rect::around(room.center(), cells.w * pitch, cells.h * pitch);
  const auto look_at = [&](life::Coord x, life::Coord y) -> std::optional<ui::Color> {
    const auto index = static_cast<std::size_t>(y * blocks.width + x);
    if (x == blocks.width || picture.cells.shares[index] == 0) return std::nullopt;
    return picture.hues.empty() ? picture.cells.color_at(index, canvas.palette().live)
                                : canvas.palette().hues.at(picture.hues[index]);
  };
  const auto edge = [&](float start, life::Coord count) {
    return std::round(std::round(start) + static_cast<float>(count) * pitch);
  };
  for (life::Coord y = 0; y < blocks.height; ++y) {
    for (life::Coord x = 0, end = 1; x < blocks.width; x = end++) {
      const auto color = look_at(x, y);
      if (!color) continue;
      while (gap == 0 && look_at(end, y) == color) ++end;
      const Rect run{edge(all.x, x), edge(all.y, y), std::max(edge(all.x, end) - edge(all.x, x) - gap, 1.F),
                     std::max(edge(all.y, y + 1) - edge(all.y, y) - gap, 1.F)};
      canvas.box(canvas.to_units(run), {*color, {}, gap == 0 ? 0 : pitch * theme::cell_radius / canvas.scale()});
    }
  }
}

void drawing_picture(const Page& page, Rect area, const DrawingList::Card& card) {
  ui::Canvas& canvas = page.canvas;
  canvas.box(area, {theme::well.faded(0.85F), {}, 12});
  const DrawingList::Picture* picture = page.exhibit.keeper.list.picture(card);
  if (picture == nullptr || !canvas.shows(area)) return;
  if (*picture) {
    drawing_cells(page, area, **picture);
  } else {
    canvas.text(area.inset(12), page.words["drawings.unreadable"], theme::body, Align::center);
  }
}

// Its name, or else where it was made.
std::string drawing_title(const Page& page, const DrawingPicture& picture) {
  const Words& words = page.words;
  if (!picture.name.empty()) return picture.name;
  if (picture.is_of_play) {
    const exhibit::SharedWorld world = world_under(picture.rule, page.exhibit.settings().worlds);
    const std::string rule = picture.rule.short_name();
    return fmt::format("{} · {}", words["label.play"], world ? words.say(world->name, rule) : rule);
  }
  if (picture.rule == life::Rule()) return words["label.lab"];
  return fmt::format("{} · {}", words["label.lab"], picture.rule.short_name());
}

void drawing_caption(const Page& page, Rect area, const DrawingList::Card& card) {
  ui::Canvas& canvas = page.canvas;
  const DrawingList::Picture* picture = page.exhibit.keeper.list.picture(card);
  if (picture == nullptr || !*picture || !canvas.shows(area)) return;
  const exhibit::Version* version = page.exhibit.keeper.drawings.find(card.version());
  const bool is_unkept = version != nullptr && version->has_failed;
  const std::string note = is_unkept ? page.words["drawings.not_kept"]
                                     : page.words.fill("object.cells", {{"count", (*picture)->population}});
  const ui::TextStyle style = theme::caption.in(is_unkept ? theme::rose : theme::muted);
  canvas.text(ui::cut_right(area, std::min(canvas.width(note, style) + 2, area.w / 2), theme::gap), note, style,
              Align::right);
  canvas.text(area, drawing_title(page, **picture), theme::card_title);
}

void version_pager(const Page& page, Rect area, const DrawingList::Card& card, std::size_t number) {
  const std::size_t count = card.versions.size();
  const auto turn = [&](std::string_view way, Rect place, const base::Icon& icon, std::size_t to) {
    const ui::Button button{.icon = &icon,
                            .emphasis = Emphasis::quiet,
                            .enabled = to < count,
                            .name = page.words[fmt::format("spoken.{}", way)]};
    if (ui::button(page.ui, fmt::format("{}.{}", way, number), place, button))
      page.request(command::turn_card(card.versions[to]));
  };
  turn("older", ui::cut_left(area, area.h), ui::icons().left, card.turned_to + 1);
  turn("newer", ui::cut_right(area, area.h), ui::icons().right, card.turned_to - 1);
  page.canvas.text(area, fmt::format("{}/{}", count - card.turned_to, count), theme::caption, Align::center);
}

void drawing_card(const Page& page, Rect area, const DrawingList::Card& card, std::size_t number) {
  page.canvas.box(area, {theme::well.faded(0.4F), theme::border, theme::panel.radius});
  Rect footer = ui::cut_bottom(area, drawing_footer_height + 8).inset(4);
  const DrawingList::Picture* picture = page.exhibit.keeper.list.picture(card);
  const std::string name = picture != nullptr && *picture ? drawing_title(page, **picture) : page.words["lab.drawing"];
  if (ui::card(page.ui, fmt::format("drawing.{}", number), area, name).clicked)
    page.request(command::open_drawing(card.version()));
  Rect rest = area.inset(12);
  drawing_picture(page, ui::cut_top(rest, drawing_picture_height, 8), card);
  drawing_caption(page, rest.inset(4, 0), card);

  const Rect pager = ui::cut_left(footer, 2 * footer.h + 40);
  if (card.versions.size() > 1) version_pager(page, pager, card, number);
  const auto [save, remove] =
      ui::columns(ui::cut_right(footer, std::min(footer.w, 220 * page.canvas.text_zoom())), 4, 1, 1);
  for (const auto& [id, place, ask] :
       {std::tuple{"save", save, &command::save_drawing}, {"delete", remove, &command::delete_drawing}}) {
    const ui::Button button{.label = page.words[fmt::format("drawings.{}", id)],
                            .emphasis = Emphasis::quiet,
                            .style = theme::control.in(theme::muted)};
    if (ui::button(page.ui, fmt::format("{}.{}", id, number), place, button)) page.request(ask(card.version()));
  }
}

// Only once there is reason to think of it.
void storage_meter(const Page& page, Rect& rest) {
  const exhibit::Drawings& drawings = page.exhibit.keeper.drawings;
  const float share = std::min(static_cast<float>(drawings.bytes()) / static_cast<float>(drawings.budget()), 1.F);
  const bool has_failed = std::ranges::any_of(drawings.versions(), &exhibit::Version::has_failed);
  if (has_failed) prose(page, rest, page.words["drawings.make_room"], theme::prose.in(theme::rose), 10);
  if (share < 0.5F) return;
  prose(page, rest,
        page.words.fill("drawings.used",
                        {{"percent", std::lround(100 * share)}, {"size", base::size_text(drawings.budget())}}),
        theme::body, 8);
  ui::progress_bar(page.canvas, ui::cut_top(rest, 6, 20), 0, share);
}

}  // namespace

void drawings_body(const Page& page, Rect& rest) {
  const DrawingList& list = page.exhibit.keeper.list;
  if (list.cards().empty()) prose(page, rest, page.words["drawings.none"], theme::prose.sized(20), 0);
  if (page.exhibit.host().is_a_page && !list.cards().empty())
    prose(page, rest, page.words["drawings.in_browser"], theme::body, 14);
  storage_meter(page, rest);
  const float height = drawing_picture_height + drawing_footer_height + 40 + 30 * page.canvas.text_zoom();
  std::size_t number = 0;
  ui::flow(rest, list.cards(), 330 * page.canvas.text_zoom(), height,
           [&](Rect area, const DrawingList::Card& card) { drawing_card(page, area, card, ++number); });
  if (list.unlisted() == 0) return;
  const std::string label = page.words.fill("drawings.more", {{"count", list.unlisted()}});
  if (ui::button(page.ui, "drawings.more", ui::cut_top(rest, theme::button_height), {.label = label}))
    page.request(command::list_more_drawings());
}

void delete_drawing_body(const Page& page, Rect& rest) {
  const DrawingList& list = page.exhibit.keeper.list;
  const auto card = std::ranges::find(list.cards(), list.asked_about, &DrawingList::Card::drawing);
  if (card == list.cards().end()) return;  // it is deleted, and the sheet fades
  drawing_picture(page, ui::cut_top(rest, drawing_picture_height, 20), *card);
  question(page, rest, "delete_drawing", page.words.fill("delete_drawing.text", {{"count", card->versions.size()}}));
}

}  // namespace vivarium::screens
