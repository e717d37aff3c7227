// The lab's top row: its title, and as many links as there is room for.
#include "interface/screens/lab/lab_parts.h"

namespace vivarium::screens {
namespace {

constexpr float link_gap = 6;
constexpr ui::TextStyle title_style = theme::heading.sized(24);

std::string lab_title(const Page& page) {
  return page.words.say(page.exhibit.settings().title, page.words["lab.title"]);
}

ui::Button link_button(const Page& page, Control control) {
  ui::Button button = button_for(page, control, Emphasis::quiet);
  button.style.color = control == Control::lesson ? page.canvas.palette().newborn : theme::muted;
  if (control == Control::play || control == Control::challenges) button.style.color = page.canvas.palette().live;
  return button;
}

// With the gap after it. One that is not offered takes no room.
float link_width(const Page& page, Control control, Rect header) {
  const float padding = header.w > 900 * page.canvas.text_zoom() ? 22 : std::clamp(header.w / 54, 10.F, 14.F);
  return page.offers(control) ? button_width(page.canvas, link_button(page, control), padding) + link_gap : 0;
}

float links_width(const Page& page, const std::vector<Control>& links, Rect header) {
  float total = 0;
  for (const Control control : links) total += link_width(page, control, header);
  return total;
}

float language_width(const Page& page) { return page.offers(Control::language) ? 92 * page.canvas.text_zoom() : 1; }

std::vector<Control> header_links(const Page& page, const LabLayout& layout) {
  const float zoom = page.canvas.text_zoom();
  const float room = layout.header.w - std::min(page.canvas.width(lab_title(page), title_style), 160 * zoom) * 0.8F -
                     language_width(page);
  std::vector links{Control::lesson, Control::patterns, Control::guide, Control::rules, Control::access, Control::more};
  std::erase_if(links, [&](Control control) { return !page.offers(control); });
  if (!layout.rules.empty()) std::erase(links, Control::rules);
  if (!layout.access.empty() || !page.wide) std::erase(links, Control::access);
  if (!page.offers(Control::more)) return links;
  const float ways_out = links_width(page, {Control::play, Control::challenges, Control::drawings}, layout.header);
  if (page.offers(Control::drawings) && links_width(page, links, layout.header) + ways_out + 40 < room)
    links.insert(links.begin(), Control::drawings);
  for (const Control spare : {Control::guide, Control::lesson}) {  // More has them too
    if (links_width(page, links, layout.header) > room) std::erase(links, spare);
  }
  return links;
}

}  // namespace

bool header_has(const Page& page, Control link) {
  return !page.is_phone && std::ranges::count(header_links(page, lab_layout(page)), link) > 0;
}

void header(const Page& page, const LabLayout& layout) {
  const std::vector<Control> links = header_links(page, layout);
  // Without More, the header is the only way to the challenges, and its links are squeezed to make room.
  const bool needs_challenges = !page.offers(Control::more);
  const float wanted =
      links_width(page, links, layout.header) + links_width(page, {Control::play, Control::challenges}, layout.header);
  const float squeeze = needs_challenges ? std::min((layout.header.w - language_width(page)) / wanted, 1.F) : 1;
  const auto width_of = [&](Control control) { return squeeze * link_width(page, control, layout.header); };
  const auto link = [&](Control control, Rect area) {
    area.w -= link_gap;
    // A finger's double tap must not end the lesson that it began.
    const bool is_second_tap = is_selected(control, page.exhibit) && !page.exhibit.gate.contacts().last_was_mouse();
    if (page.offers(control) && ui::button(page.ui, info(control).id, area, link_button(page, control)) &&
        !is_second_tap)
      page.request(control);
  };
  Rect rest = Rect::around(layout.header.center() + Point{0, 2}, layout.header.w, 52);
  rest.w += link_gap;
  Rect row = ui::cut_right(rest, squeeze * links_width(page, links, layout.header), link_gap);
  language_button(page, rest);
  rest.w += link_gap;
  for (const Control control : links) link(control, ui::cut_left(row, width_of(control)));

  // Where there is no room for both, the way to Play takes the title's place.
  const float title_width = 0.7F * std::min(page.canvas.width(lab_title(page), title_style), 300.F);
  if (needs_challenges || rest.w >= title_width + width_of(Control::play) + width_of(Control::challenges))
    link(Control::challenges, ui::cut_right(rest, width_of(Control::challenges)));
  const float play_width = std::min(width_of(Control::play), rest.w);
  const bool has_title = rest.w - play_width - link_gap >= title_width;
  link(Control::play, has_title ? ui::cut_right(rest, play_width, link_gap) : ui::cut_left(rest, play_width));
  if (has_title) page.canvas.text(rest, lab_title(page), title_style);
}

}  // namespace vivarium::screens
