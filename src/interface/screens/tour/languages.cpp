#include "interface/screens/tour/tour_parts.h"

namespace vivarium::screens {

// Whoever has chosen the second language gets the first under it.
const Words* second_words(const Page& page) {
  const exhibit::Settings& settings = page.exhibit.settings();
  const std::string& second = settings.tour.second_language;
  if (second.empty() || page.is_phone) return nullptr;
  const Words* words = settings.languages.at(page.words.code() == second ? settings.languages.first : second).get();
  return words == &page.words ? nullptr : words;
}

std::string prompt_words(const Page& page) {
  const Words* second = second_words(page);
  const std::string& first = page.words["tour.prompt"];
  return second == nullptr ? first : fmt::format("{}  ·  {}", first, (*second)["tour.prompt"]);
}

void language_pills(const Page& page, Rect& row, float least_left, float unit) {
  struct Pill {
    std::string id;
    exhibit::Command command;
    std::string_view name;
    Rect area;
  };
  const ui::TextStyle style = theme::for_visitors.sized(theme::for_visitors.size * unit);
  const float side = theme::button_height * unit;
  const exhibit::Languages& languages = page.exhibit.settings().languages;
  // From the next one on, so that the globe goes round them all.
  std::vector<std::string> others = languages.offered;
  const bool opens_lab = page.exhibit.after_tour() == exhibit::Screen::lab;
  if (!opens_lab) std::ranges::rotate(others, std::ranges::find(others, page.words.code()));
  std::erase(others, page.words.code());
  std::vector<Pill> pills;
  std::vector<std::string> left_out;
  Rect rest = Rect::around(row.center(), row.w, side);
  for (const std::string& code : others) {
    const std::string& name = languages.at(code)->name();
    const float width = page.canvas.width(name, style) + 48 * unit;
    const float for_the_globe = &code == &others.back() && left_out.empty() ? 0 : side;
    if (rest.w - width - for_the_globe < least_left) {
      left_out.push_back(code);
    } else {
      pills.push_back({widget_id(*languages.at(code)), command::choose_language(code), name,
                       ui::cut_left(rest, width, theme::gap)});
    }
  }
  if (!left_out.empty()) {
    const auto globe = opens_lab ? command::press(Control::language) : command::choose_language(left_out.front());
    pills.push_back({std::string(info(Control::language).id), globe, "", ui::cut_left(rest, side, theme::gap)});
  }

  for (auto& [id, asked, name, area] : pills) {
    area.x += rest.w + theme::gap;
    if (page.canvas.shows(area)) page.requests.greetings.push_back({page.canvas.to_pixels(area), asked});
    const ui::Response response =
        page.ui.interact(id, area, {std::string(name.empty() ? label_of(Control::language, page.words) : name)});
    if (response.clicked) page.request(asked);
    const ui::Color ink = mix(mix(theme::muted, theme::text, 0.5F), theme::text, response.hover);
    page.canvas.box(area, {theme::toolbar.fill, theme::mist.faded(0.2F), side});
    page.canvas.text(area, name, style.in(ink), Align::center);
    if (name.empty()) page.canvas.icon(Rect::around(area.center(), 24 * unit, 24 * unit), ui::icons().globe, ink);
  }
  row.w = rest.w;
}

}  // namespace vivarium::screens
