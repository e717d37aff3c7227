#include "interface/screens/shared_parts.h"

namespace vivarium::screens {

float visitor_unit(const Page& page) {
  constexpr float least = 0.62F;
  if (page.is_phone) return 0.875F;
  const float enlargement = page.exhibit.settings().display.scale;
  const float proportional = std::min(page.stage.w, page.stage.h) * page.canvas.scale() / 1080;
  const float most = std::min(page.area.w / 720, page.area.h / 800);  // at which the dock and its trays still fit
  return std::min(std::max(proportional * enlargement, least * page.density) / page.canvas.scale(), most);
}

void touch_rings(const Page& page, Point at, ui::Color color) {
  const float unit = visitor_unit(page);
  for (const auto& [side, opacity] : {std::pair{70.F, 1.F}, {108.F, 0.36F}, {150.F, 0.18F}})
    page.canvas.box(Rect::around(at, side * unit, side * unit), {{}, color.faded(opacity), side * unit, 2.2F * unit});
}

float logo_height(const Page& page, float most_width, float most_height) {
  const auto& picture = page.exhibit.settings().logo.picture;
  if (!picture) return 0;
  const Rect shape = Rect::of(picture->size);
  return std::min(most_height, most_width * shape.h / shape.w);
}

void logo(const Page& page, Rect area, Align align) {
  const exhibit::Logo& logo = page.exhibit.settings().logo;
  if (!logo.picture) return;
  const Rect shape = Rect::of(logo.picture->size);
  const float margin = logo.is_dark ? 0.16F * area.h : 0;
  const float width = (area.h - 2 * margin) * shape.w / shape.h + 2 * margin;
  const Rect place{area.x + (area.w - width) * static_cast<float>(align) / 2, area.y, width, area.h};
  if (logo.is_dark) page.canvas.box(place, {theme::text, {}, margin});
  page.canvas.picture(place.inset(margin), logo.picture);
}

void reveal_title(const Page& page, Reveal& reveal, Rect& rest, const ui::Paragraph& title, Align align) {
  ui::Canvas& canvas = page.canvas;
  const ui::TextStyle& style = title.style;
  canvas.tell({rest.x, rest.y, rest.w, title.height()}, title.text);
  for (const std::string& line : title.lines) {
    reveal.next([&] {
      const ui::Scoped<decltype(canvas.listener)> unheard(canvas.listener, nullptr);
      Rect area = ui::cut_top(rest, title.line_height);
      if (&line != &title.lines.back()) {
        canvas.text(area, line, style, align);
        return;
      }
      if (align == Align::center) ui::cut_left(area, std::max(area.w - canvas.width(line, style), 0.F) / 2);
      const std::string plain = line.substr(0, line.rfind(' ') + 1);
      canvas.text(area, plain, style);
      ui::cut_left(area, canvas.width(plain, style));
      area.w += style.size;  // measured apart, the two may be a little wider than together
      canvas.gradient_text(area, line.substr(plain.size()), style.in(canvas.palette().live), canvas.palette().newborn);
    });
  }
}

void leave_button(const Page& page, Rect& row, std::string_view words, float unit) {
  const ui::Button leave{.label = page.words[words],
                         .icon = &ui::icons().left,
                         .emphasis = Emphasis::quiet,
                         .style = theme::for_visitors.sized(22 * unit).in(theme::muted)};
  if (!page.is_phone) row = {row.x - 14 * unit, row.y, row.w + 14 * unit, row.h};
  control_button(page, ui::cut_left(row, button_width(page.canvas, leave, 14 * unit), 12 * unit), Control::leave,
                 leave);
}

}  // namespace vivarium::screens
