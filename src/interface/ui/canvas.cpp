#include "interface/ui/canvas.h"

#include <utf8.h>

#include "unicode/text.h"

namespace vivarium::ui {
namespace {

constexpr std::string_view ellipsis = "…";
constexpr std::size_t longest_line = 400;  // bytes: more than any window can show, so the rest is never measured
constexpr float rounding_slack = 0.01F;
constexpr float shrinking = 0.93F;

std::string_view without_end_spaces(std::string_view text) { return text.substr(0, text.find_last_not_of(' ') + 1); }

// Gray goes to white, and colors part of the way. What is dark lies on something light, and stays.
Color starker(Color color) {
  if (luminance(color) < 0.1F) return color;
  const float saturation = std::max({color.r, color.g, color.b}) - std::min({color.r, color.g, color.b});
  return mix(color, Color::hex(0xffffff, color.a), saturation < 0.3F ? 1 : 0.25F);
}

}  // namespace

void Canvas::begin(base::Size window, float scale) {
  clip_ = window_ = Rect::of(window);
  scale_ = scale;
  layers_.assign(1, {});
}

std::vector<base::Layer> Canvas::take_layers() { return std::exchange(layers_, std::vector<base::Layer>(1)); }

Rect Canvas::to_pixels(Rect units) const {
  const float x = std::round(units.x * scale_);
  const float y = std::round(units.y * scale_);
  return {x, y, std::round(units.right() * scale_) - x, std::round(units.bottom() * scale_) - y};
}

Rect Canvas::to_units(Rect pixels) const {
  return {pixels.x / scale_, pixels.y / scale_, pixels.w / scale_, pixels.h / scale_};
}

// The shift is rounded apart, so that things that move together do not wobble against each other.
Rect Canvas::placed(Rect units) const { return to_pixels(units).moved(to_pixels({shift_.x, shift_.y, 0, 0}).corner()); }

void Canvas::add(base::Shape shape) {
  if (opacity_ <= 0 || intersection(shape.rect.inset(-shape.blur), clip_).empty()) return;
  if (shape.fill.a <= 0 && shape.fill_end.a <= 0 && shape.border.a <= 0) return;
  if (high_contrast_) shape.border.a = std::min(4 * shape.border.a, 1.F);
  for (Color* color : {&shape.fill, &shape.fill_end, &shape.border}) *color = color->faded(opacity_);
  shape.radius = std::min({shape.radius * scale_, shape.rect.w / 2, shape.rect.h / 2});
  shape.clip = clip_;
  layers_.back().shapes.push_back(shape);
}

void Canvas::add(base::Mark mark) {
  if (opacity_ <= 0 || intersection(mark.rect, clip_).empty()) return;
  for (Color* color : {&mark.color, &mark.color_end})
    *color = (high_contrast_ ? starker(*color) : *color).faded(opacity_);
  mark.clip = clip_;
  layers_.back().marks.push_back(std::move(mark));
}

void Canvas::box(Rect area, const BoxStyle& style) {
  add(base::Shape{.rect = placed(area),
                  .radius = style.radius,
                  .fill = style.fill,
                  .fill_end = style.fill,
                  .border = style.border,
                  .border_width = std::max(1.F, std::round(style.border_width * scale_))});
}

void Canvas::gradient(Rect area, float radius, Color left, Color right) {
  add(base::Shape{.rect = placed(area), .radius = radius, .fill = left, .fill_end = right});
}

void Canvas::glow(Rect area, float radius, Color color, float reach) {
  add(base::Shape{.rect = placed(area), .radius = radius, .fill = color, .fill_end = color, .blur = reach * scale_});
}

void Canvas::graph(std::span<const Point> points, float floor, Color line, Color fill) {
  const auto above_floor = clip({0, 0, window().w, floor});
  for (std::size_t index = 1; index < points.size(); ++index) {
    const auto [from, to] = std::pair{points[index - 1], points[index]};
    const Rect column = placed({from.x, 0, to.x - from.x, floor});
    if (column.w < 1) continue;
    const float y = column.y + (from.y + to.y) / 2 * scale_;
    const float slope = (to.y - from.y) * scale_ / column.w;
    const float thickness = 1.5F * std::max(scale_, 0.8F) * std::hypot(1.F, slope);
    const float depth = column.bottom() - y + std::abs(slope) * column.w;
    add(base::Shape{.rect = {column.x, y, column.w, depth}, .fill = fill, .fill_end = fill, .slope = slope});
    add(base::Shape{
        .rect = {column.x, y - thickness / 2, column.w, thickness}, .fill = line, .fill_end = line, .slope = slope});
  }
}

void Canvas::icon(Rect area, const base::Icon& icon, Color color) {
  const float side = std::round(area.w * scale_);
  const Point corner = placed(area).corner();
  add(base::Mark{.icon = &icon, .rect = {corner.x, corner.y, side, side}, .color = color, .color_end = color});
}

void Canvas::picture(Rect area, const std::shared_ptr<const base::Picture>& picture) {
  if (shows(area)) layers_.back().picture = {picture, placed(area), opacity_};
}

base::Font Canvas::font(const TextStyle& style) const {
  const float size = std::max(style.size, std::min(style.size * text_zoom_, theme::large_enough));
  return {style.face, std::max(least_text_, static_cast<int>(std::lround(size * scale_))), style.tracking};
}

float Canvas::width(std::string_view text, const TextStyle& style) const {
  return metrics_.width(text, font(style)) / scale_;
}

TextStyle Canvas::fitted(std::string_view text, TextStyle style, float room, float least_share) const {
  const float least = style.size * least_share / text_zoom_;
  while (style.size * shrinking >= least && font(style).size > least_text_ &&
         (text.size() > longest_line || width(text, style) > room + rounding_slack)) {
    style.size *= shrinking;
  }
  return style;
}

// The length of the longest start of `text` that fits with `ending` after it.
std::size_t Canvas::longest_fit(std::string_view text, std::string_view ending, const TextStyle& style,
                                float room) const {
  std::vector<std::size_t> ends;
  for (auto at = text.begin(); at != text.end() && ends.size() < longest_line;) {
    utf8::next(at, text.end());
    ends.push_back(static_cast<std::size_t>(at - text.begin()));
  }
  const auto first_too_long = std::ranges::partition_point(
      ends, [&](std::size_t end) { return width(std::string(text.substr(0, end)).append(ending), style) <= room; });
  return first_too_long == ends.begin() ? 0 : *std::prev(first_too_long);
}

std::string Canvas::shortened(std::string_view text, const TextStyle& style, float room) const {
  if (text.size() <= longest_line && width(text, style) <= room + rounding_slack) return std::string(text);
  return std::string(text.substr(0, longest_fit(text, ellipsis, style, room))).append(ellipsis);
}

std::string Canvas::tail(std::string_view text, const TextStyle& style, float room) const {
  if (text.size() <= longest_line && width(text, style) <= room) return std::string(text);
  std::string shown;
  for (auto start = text.end(); start != text.begin();) {
    utf8::prior(start, text.begin());
    std::string longer = std::string(ellipsis).append(start, text.end());
    if (longer.size() > longest_line || width(longer, style) > room) break;
    shown = std::move(longer);
  }
  return shown;
}

void Canvas::add_text(Rect area, std::string_view text, TextStyle style, Align align, Color right) {
  if (text.empty() || opacity_ <= 0) return;
  style = fitted(text, style, area.w);
  base::Mark mark{
      .text = shortened(text, style, area.w), .font = font(style), .color = style.color, .color_end = right};
  const Rect room = placed(area);
  const float width = metrics_.width(mark.text, mark.font);
  const float height = std::round(static_cast<float>(mark.font.size) * base::cap_height);
  const float indent = (room.w - width) * static_cast<float>(align) / 2;
  mark.rect = {std::round(room.x + indent), std::round(room.center().y - height / 2), width, height};
  add(std::move(mark));
}

void Canvas::tell(Rect area, std::string_view text) const {
  if (listener && !text.empty() && opacity_ > 0) listener(text, area, intersection(clip_, placed(area)));
}

void Canvas::text(Rect area, std::string_view text, const TextStyle& style, Align align) {
  tell(area, text);
  add_text(area, text, style, align, style.color);
}

void Canvas::gradient_text(Rect area, std::string_view text, const TextStyle& style, Color right) {
  tell(area, text);
  add_text(area, text, style, Align::left, right);
}

Paragraph Canvas::broken(std::string_view text, const TextStyle& style, float room, std::size_t max_lines) const {
  Paragraph paragraph{
      std::string(text), {}, style, std::round(static_cast<float>(font(style).size) * style.leading) / scale_};
  while (!text.empty() && paragraph.lines.size() + 1 < max_lines) {
    std::size_t end = 0;
    // What lies beyond the longest line cannot change where this one breaks.
    for (const std::size_t next : unicode::line_breaks(text.substr(0, longest_line + 16))) {
      if (next > longest_line || width(without_end_spaces(text.substr(0, next)), style) > room) break;
      end = next;
    }
    paragraph.splits_a_word = paragraph.splits_a_word || (end == 0 && paragraph.lines.empty());
    if (end == 0) end = longest_fit(text, "", style, room);  // one word is wider than the line
    if (end == 0) break;
    paragraph.lines.emplace_back(without_end_spaces(text.substr(0, end)));
    text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  }
  if (!text.empty()) paragraph.lines.push_back(shortened(text, style, room));
  for (const std::string& line : paragraph.lines) paragraph.width = std::max(paragraph.width, width(line, style));
  return paragraph;
}

Paragraph Canvas::wrap(std::string_view text, TextStyle style, float room, std::size_t max_lines,
                       float least_share) const {
  const float least = style.size * least_share / text_zoom_;
  const float usual_size = style.size / text_zoom_;
  const float most_height = static_cast<float>(max_lines) * style.size * style.leading;
  while (style.size * shrinking >= least) {
    Paragraph paragraph = broken(text, style, room, max_lines + 1);
    const bool is_too_high = style.size > usual_size && paragraph.lines.size() > 1 && paragraph.height() > most_height;
    if (paragraph.lines.size() <= max_lines && !paragraph.splits_a_word && !is_too_high) return paragraph;
    style.size *= shrinking;
  }
  return broken(text, style, room, max_lines);
}

void Canvas::paragraph(Rect area, const Paragraph& paragraph, Align align) {
  tell({area.x, area.y, area.w, paragraph.height()}, paragraph.text);
  area.h = paragraph.line_height;
  for (const std::string& line : paragraph.lines) {
    add_text(area, line, paragraph.style, align, paragraph.style.color);
    area.y += area.h;
  }
}

}  // namespace vivarium::ui
