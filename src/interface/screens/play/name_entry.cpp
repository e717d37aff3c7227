// Large keys for a word, or a grid of dots for a picture.
#include "exhibit/catalog/letters.h"
#include "exhibit/language/english.h"
#include "interface/screens/play/play_parts.h"

namespace vivarium::screens {
namespace {

constexpr std::string_view keyboard_signs = "ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567890-' ";

void dot(const Page& page, Point middle, float side, ui::Color color) {
  page.canvas.box(Rect::around(middle, side, side), {color, {}, side / 4});
}

// As the gliders will build it, with a caret after it.
void word_so_far(const Page& page, Rect room) {
  const exhibit::NameDraft& draft = page.session.name;
  const exhibit::Lettering lettering = exhibit::spelled(draft.word());
  const life::Box box = hull(analysis::bounds_of(lettering.dots), {0, 0, 1, 7});
  const bool ends_open = !draft.letters().empty() && draft.letters().back() == " ";
  const Rect size = exhibit::View().pixels_of({0, 0, box.width + (ends_open ? 5 : 2), box.height});
  const float pitch = std::min({room.w / size.w, room.h / (size.h + 1), 26 * visitor_unit(page)});
  const Rect all = Rect::around(room.center(), size.w * pitch, size.h * pitch);
  page.canvas.tell(all, draft.word());
  page.ui.announce(draft.word());
  for (std::size_t index = 0; const life::Cell at : lettering.dots) {
    const Point place = exhibit::View().pixels_of({at.x - box.x, at.y - box.y, 1, 1}).center();
    dot(page, all.corner() + place * pitch, 0.72F * pitch,
        page.canvas.palette().hues.at(lettering.letters[index++] % base::hue_count));
  }
  if (draft.letters().size() < exhibit::Construction::longest_word)
    page.canvas.box({all.right() - pitch / 2, all.y, pitch / 5, all.h}, {theme::muted, {}, pitch});
}

void letter_key(const Page& page, Rect area, const std::string& letter, bool replaces) {
  const float unit = visitor_unit(page);
  const bool is_space = letter == " ";
  const bool has_room = page.session.name.letters().size() < exhibit::Construction::longest_word;
  const ui::Button button{.label = is_space ? page.words["name.space"] : letter,
                          .enabled = replaces || has_room,
                          .selected = replaces && letter == page.session.name.letters().back(),
                          .style = theme::strong.sized(is_space ? 21 * unit : std::min(40 * unit, 0.55F * area.h))};
  if (ui::button(page.ui, "letter." + (is_space ? "space" : exhibit::english().lowercase(letter)),
                 area.inset(page.is_phone ? 0.2F : 4 * unit), button))
    page.request(command::spell(letter, replaces));
}

void letter_keys(const Page& page, Rect room) {
  const float unit = visitor_unit(page);
  const auto [wide_keys, tall_keys] = page.is_phone ? std::pair{11U, 7U} : std::pair{13U, 8U};
  const std::size_t across = page.wide ? wide_keys : tall_keys;
  const std::size_t rows = (keyboard_signs.size() + across - 1) / across;
  const float width = std::min(room.w / static_cast<float>(across), 126 * unit);
  const float height =
      page.is_phone ? theme::button_height : std::min(0.72F * room.h / static_cast<float>(rows + 1), 104 * unit);
  const auto row_of = [&](Rect strip, std::size_t keys) {
    return Rect::around(strip.center(), static_cast<float>(keys) * width, height);
  };
  Rect keys = ui::cut_bottom(room, static_cast<float>(rows) * height);
  const std::vector<std::string> accented = page.session.name.accented();
  Rect row = page.is_phone && page.wide
                 ? Rect::around(ui::cut_right(room, 0.4F * room.w, 8).center(), 0.4F * keys.w, height)
                 : ui::cut_bottom(room, height, 8 * unit);
  word_so_far(page, room);
  row = Rect::around(row.center(), std::min(static_cast<float>(accented.size()) * width, row.w), height);
  sideways(page, "accents", row, [&](Rect& rest) {
    for (const std::string& letter : accented) letter_key(page, ui::cut_left(rest, width), letter, true);
  });
  for (std::size_t index = 0; const char sign : keyboard_signs) {
    if (index++ % across == 0) row = row_of(ui::cut_top(keys, height), across);
    letter_key(page, ui::cut_left(row, sign == ' ' ? row.w : width), std::string(1, sign), false);
  }
}

void dot_keys(const Page& page, const ui::Response& response) {
  if (!response.focused) return;
  const auto cursor = page.session.name.cursor.cell();
  if (!cursor) page.request(command::move_among_dots({}));
  for (const exhibit::Arrow& arrow : exhibit::arrows) {
    if (page.ui.take_key(arrow.key)) page.request(command::move_among_dots(arrow.way));
  }
  if (cursor && ((response.clicked && !response.gesture) || page.ui.take_key("space")))
    page.request(command::draw_dots(exhibit::KeyboardFinger::pointer, std::nullopt, *cursor));
}

void dot_grid(const Page& page, Rect room) {
  const exhibit::NameDraft& draft = page.session.name;
  const life::Box grid = exhibit::Construction::picture_grid;
  const Rect size = exhibit::View().pixels_of(grid);
  const float pitch = std::min(room.w / size.w, room.h / size.h);
  const Rect area{room.center().x - size.w * pitch / 2,
                  room.bottom() - size.h * pitch - (page.is_phone ? (room.h - size.h * pitch) / 2 : 0), size.w * pitch,
                  size.h * pitch};
  std::string reading;
  if (const auto at = draft.cursor.cell())
    reading = fmt::format("{}. {}", page.words.fill("spoken.place", {{"row", at->y + 1}, {"column", at->x + 1}}),
                          std::ranges::count(draft.dots(), *at) > 0 ? page.words["spoken.marked"] : "");
  const ui::Response response =
      page.ui.interact("name.dots", area, {page.words["name.draw"], ui::Role::canvas, reading});
  const exhibit::View view{pitch * page.canvas.scale(), area.x * page.canvas.scale(), area.y * page.canvas.scale()};
  if (const auto& gesture = response.gesture; gesture && gesture->held) {
    const bool begins = gesture->pointer.phase == base::Phase::down;
    page.request(command::draw_dots(gesture->pointer.id,
                                    begins ? std::nullopt : std::optional(view.cell_at(gesture->from)),
                                    view.cell_at(gesture->pointer.at)));
  }
  dot_keys(page, response);

  const auto place_of = [&](life::Cell at) { return page.canvas.to_units(view.pixels_of({at.x, at.y, 1, 1})); };
  page.canvas.box(area.inset(-pitch / 8), theme::panel);
  for (life::Cell at; at.y < grid.height; ++at.y) {
    for (at.x = 0; at.x < grid.width; ++at.x) dot(page, place_of(at).center(), pitch / 5, theme::mist.faded(0.22F));
  }
  const life::Box drawn = analysis::bounds_of(draft.dots());
  for (const life::Cell at : draft.dots()) {
    const auto hue = static_cast<std::size_t>((at.x - drawn.x) * base::hue_count / drawn.width);
    dot(page, place_of(at).center(), 0.8F * pitch, page.canvas.palette().hues.at(hue));
  }
  if (const auto cursor = draft.cursor.cell(); cursor && response.focused)
    ui::focus_ring(page.canvas, place_of(*cursor), pitch / 4);
}

}  // namespace

void name_entry(const Page& page, Rect room) { (page.session.name.is_picture ? dot_grid : letter_keys)(page, room); }

}  // namespace vivarium::screens
