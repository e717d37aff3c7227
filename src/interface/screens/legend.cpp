// The key to two futures that are shown together, with the count of cells that differ.
#include "interface/screens/shared_parts.h"

namespace vivarium::screens {

Rect legend(const Page& page, Rect row, const exhibit::Board& board, Align align) {
  struct Entry {
    std::string_view words;
    float inset = 0;
    ui::BoxStyle swatch;
  };
  constexpr float swatch = 18;
  constexpr float spacing = 22;
  const float line_height = page.is_phone ? 24 : 30;
  ui::Canvas& canvas = page.canvas;
  const ui::TextStyle style = theme::body.in(theme::text);
  const std::array<Entry, 3> keys{{{page.words["what_if.flipped"], 0, {canvas.palette().newborn, {}, 4}},
                                   {page.words["what_if.unflipped"], 0, {{}, theme::rose, 4, 3}},
                                   {page.words["what_if.both"], 3, {canvas.palette().live.faded(0.45F), {}, 3}}}};
  const auto width_of = [&](const Entry& key) { return swatch + 8 + canvas.width(key.words, style) + spacing; };
  const auto count_text = [&](life::Population count) {
    return page.words.fill(count == 0 ? "what_if.none" : "what_if.differ", {{"count", count}});
  };
  // The count has a place of its own size, so that nothing shifts as it changes.
  const float count_width =
      std::max(canvas.width(count_text(8888), theme::strong), canvas.width(count_text(0), theme::strong));
  float keys_width = 0;
  for (const Entry& key : keys) keys_width += width_of(key);
  const bool one_line = keys_width + count_width + 2 * spacing <= row.w;
  const bool is_a_list = keys_width + spacing > row.w;
  float width = keys_width + spacing + (one_line ? count_width + spacing : 0);
  if (is_a_list) width = std::max(width_of(std::ranges::max(keys, {}, width_of)) + spacing, count_width + 2 * spacing);
  const float lines = is_a_list ? 4 : 2;

  const Rect pill{row.x + (row.w - width) * static_cast<float>(align) / 2, row.y, width,
                  (one_line ? 1 : lines) * line_height + 10};
  canvas.box(pill, {theme::well.faded(0.9F), theme::border, 20});
  Rect rest = pill.inset(spacing, 5);
  const std::string count = count_text(board.difference());
  const Rect place = one_line ? ui::cut_left(rest, count_width, spacing) : ui::cut_top(rest, line_height);
  canvas.text(place, count, theme::strong, one_line || is_a_list ? Align::left : Align::center);
  for (const Entry& key : keys) {
    Rect part = is_a_list ? ui::cut_top(rest, line_height) : ui::cut_left(rest, width_of(key));
    canvas.box(Rect::around(ui::cut_left(part, swatch, 8).center(), swatch, swatch).inset(key.inset), key.swatch);
    canvas.text(part, key.words, style);
  }
  return pill;
}

}  // namespace vivarium::screens
