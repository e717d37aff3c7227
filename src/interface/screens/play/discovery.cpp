// A ring around what has just been found, and a few words on it for a child.
#include "interface/screens/naming.h"
#include "interface/screens/play/play_parts.h"

namespace vivarium::screens {
namespace {

std::string exclamation(const Words& words, const exhibit::Sighting& sighting) {
  const std::string name = naming(words, *sighting.species).name;
  std::string one = sighting.species->preset != nullptr ? name : counted(words, {sighting.object, 1}, sighting.species);
  if (!one.empty() && one.front() >= 'a' && one.front() <= 'z') one.replace(0, 1, words.uppercase(one.substr(0, 1)));
  return words.fill("discovery.title", {{"one", one}});
}

std::string_view habit_of(const analysis::Object& object) {
  if (object.moves()) return object.travel.x != 0 && object.travel.y != 0 ? "discovery.walks" : "discovery.flies";
  if (object.period == 1) return "discovery.stays";
  return object.period == 2 ? "discovery.blinks" : "discovery.repeats";
}

struct Announcement {
  std::string title;
  std::string line;
  ui::Color color;
};

// None if the board has just changed its size.
std::optional<Announcement> announcement_of(const Page& page, const exhibit::Discovery& found) {
  const exhibit::Play& play = page.exhibit.play();
  if (const auto* find = std::get_if<exhibit::Find>(&found.what))
    return Announcement{page.words.say(find->title, ""), page.words.say(find->line, ""), theme::held};
  const auto& sighting = std::get<exhibit::Sighting>(found.what);
  const exhibit::Board& board = play.board();
  const exhibit::Figure now = sighting.object.cells_at(board.generation(), board.surface(), board.rule());
  if (now.empty() || !board.surface().box().contains(now.front())) return std::nullopt;
  return Announcement{exclamation(page.words, sighting), page.words[habit_of(sighting.object)],
                      page.canvas.palette().hues.at(play.hues().at(now.front()))};
}

}  // namespace

void discovery(const Page& page) {
  const exhibit::Play& play = page.exhibit.play();
  const auto& found = play.discoveries.shown();
  const std::optional<Announcement> announcement = found ? announcement_of(page, *found) : std::nullopt;
  if (!announcement) return;
  const auto& [title, habit, color] = *announcement;
  ui::Canvas& canvas = page.canvas;
  const float unit = visitor_unit(page);
  const exhibit::View& view = play.simulation().camera.view();
  const Rect object = canvas.to_units(view.pixels_of(found->box).moved(found->lag * static_cast<float>(view.pitch)));
  const float side = std::hypot(object.w, object.h) + 22 * unit;
  const Rect ring = Rect::around(object.center(), side, side);

  const float padding = 20 * unit;
  const float room = canvas.window().w - 4 * padding;
  const ui::TextStyle bold =
      canvas.fitted(fmt::format("{}  {}", title, habit), theme::strong.sized(25 * unit).in(color), room);
  const ui::TextStyle plain = theme::prose.sized(bold.size).in(theme::text);
  const float title_width = canvas.width(title, bold) + 8 * unit;
  const float stem = 24 * unit;
  const bool has_one_line = title_width + canvas.width(habit, plain) <= room + 8 * unit + 1;
  const ui::Paragraph below = canvas.wrap(has_one_line ? "" : habit, plain, room, 3);
  const float width = has_one_line ? title_width + canvas.width(habit, plain) : std::max(title_width, below.width);
  Rect tag = Rect::around(ring.center(), width + 2 * padding + 1, 52 * unit + below.height());
  // It keeps to one side, wherever a ship takes it.
  const bool is_below = found->first_place.y < 0;
  tag.y = is_below ? ring.bottom() + stem : ring.y - stem - tag.h;
  tag.y = std::max(tag.y, 0.F);
  tag.x = std::max(std::min(tag.x, canvas.window().w - padding - tag.w), padding);

  const auto fade = canvas.fade(found->presence());
  canvas.box(ring, {{}, color, side, 2.5F * unit});
  canvas.box({ring.center().x - unit, is_below ? ring.bottom() : tag.bottom(), 2 * unit, stem}, {.fill = color});
  canvas.box(tag, {theme::toolbar.fill, color, 15 * unit, 1.5F * unit});
  Rect rest = tag.inset(padding, 0);
  Rect first = ui::cut_top(rest, 52 * unit, -8 * unit);
  canvas.text(ui::cut_left(first, title_width), title, bold);
  if (has_one_line) canvas.text(first, habit, plain);
  canvas.paragraph(rest, below);
  page.ui.announce(fmt::format("{} {}", title, habit));
}

}  // namespace vivarium::screens
