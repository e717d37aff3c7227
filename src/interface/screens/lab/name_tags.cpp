// Places the labels beside their objects, the rarest first, for as long as there is room that hides no cell.
#include <map>

#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/naming.h"

namespace vivarium::screens {
namespace {

constexpr float tag_height = 30;
constexpr float tag_padding = 11;
constexpr float tag_distance = 16;
constexpr float area_for_a_tag = 110'000;
constexpr int most_tags_of_a_kind = 2;
constexpr std::size_t sides = 4;

Rect tag_beside(Rect object, float width, std::size_t side) {
  const Point way{(object.w + width) / 2 + tag_distance, (object.h + tag_height) / 2 + tag_distance};
  const std::array<Point, sides> offsets{{{0, -way.y}, {way.x, 0}, {-way.x, 0}, {0, way.y}}};
  return Rect::around(object.center() + offsets.at(side), width, tag_height);
}

// An outline around the object, and a stem from there to its tag.
void draw_pointer(ui::Canvas& canvas, Rect object, Rect tag) {
  constexpr float thickness = 1.5F;
  const ui::Color color = theme::mist.faded(0.55F);
  const Rect outline = object.inset(-3);
  const Point from = outline.center();
  const bool is_level = tag.y < from.y && from.y < tag.bottom();
  const float x = std::min(outline.right(), tag.right());
  const float y = std::min(outline.bottom(), tag.bottom());
  canvas.box(outline, {{}, color, 7, thickness});
  canvas.box(is_level ? Rect{x, from.y - thickness / 2, std::max(outline.x, tag.x) - x, thickness}
                      : Rect{from.x - thickness / 2, y, thickness, std::max(outline.y, tag.y) - y},
             {.fill = color});
}

void draw_tag(ui::Canvas& canvas, Rect area, const Naming& words) {
  canvas.box(area, {theme::toolbar.fill, theme::mist.faded(0.2F), 9});
  ui::cut_left(area, tag_padding);
  canvas.text(ui::cut_left(area, canvas.width(words.name, theme::tag_name), 5), words.name, theme::tag_name);
  canvas.text(area, words.trait, theme::caption);
}

// The part of the board that tags may lie on, less what is there already.
struct Ground {
  const Page& page;
  Rect area;
  exhibit::View view;
  std::vector<Rect> covered;

  bool is_covered(Rect place) const {
    return std::ranges::any_of(covered, [&](Rect other) { return !intersection(other, place).empty(); });
  }
  bool is_inside(Rect place) const {
    const Rect inside = intersection(place, area.inset(6));
    return inside.w >= place.w - 0.5F && inside.h >= place.h - 0.5F;
  }
  bool is_clear(Rect place) const {
    return is_inside(place) &&
           !page.lab.simulation.afterglow().shows_any(view.cells_in(page.canvas.to_pixels(place.inset(2))));
  }
};

// A tag needs more room to come than to stay, and changes sides only while it is unseen.
bool find_room(const Ground& ground, const exhibit::Label& label, Rect object, float width, std::size_t& side) {
  if (label.presence > 0) {
    const Rect place = tag_beside(object, width, side);
    const bool stands_firm = label.is_fresh() && ground.page.lab.simulation.running();
    return !ground.is_covered(place) && (stands_firm ? ground.is_inside(place) : ground.is_clear(place));
  }
  for (std::size_t tries = 0; tries < sides; ++tries, side = (side + 1) % sides) {
    const Rect place = tag_beside(object, width, side).inset(-6);
    if (!ground.is_covered(place) && ground.is_clear(place)) return true;
  }
  return false;
}

}  // namespace

void name_tags(const Page& page, Rect area, const exhibit::View& view, std::vector<Rect> covered) {
  const exhibit::Lab& lab = page.lab;
  ui::Canvas& canvas = page.canvas;
  Ground ground{page, area, view, std::move(covered)};
  const std::vector<exhibit::Label>& all = lab.tracker.labels().all();
  std::vector<exhibit::TagPlace>& places = page.requests.labels;
  std::vector<const exhibit::Label*> labels;
  places.clear();
  for (const exhibit::Label& label : all) {
    labels.push_back(&label);
    places.push_back({.side = label.place.side});
  }
  std::ranges::stable_partition(labels, &exhibit::Label::is_fresh);

  int room = lab.shows_names ? std::max(2, static_cast<int>(area.w * area.h / area_for_a_tag)) : 0;
  std::map<std::string_view, int> shown;
  for (const exhibit::Label* label : labels) {
    auto& [has_room, side] = places.at(static_cast<std::size_t>(label - all.data()));
    int& of_its_kind = shown[label->sighting.object.apgcode];
    const bool may_show = room > 0 && of_its_kind < most_tags_of_a_kind && label->holds && label->rest.count() == 0;

    if (!may_show && label->presence == 0) continue;

    const Naming words = naming(page.words, label->sighting);
    const float width =
        canvas.width(words.name, theme::tag_name) + canvas.width(words.trait, theme::caption) + 2 * tag_padding + 5;
    const Rect object = canvas.to_units(view.pixels_of(label->box).moved(label->lag * static_cast<float>(view.pitch)));
    has_room = may_show && find_room(ground, *label, object, width, side);
    const Rect place = tag_beside(object, width, side);
    if (has_room) {
      --room;
      ++of_its_kind;
    } else if (label->presence == 0 || ground.is_covered(place) || !ground.is_inside(place)) {
      continue;
    }
    ground.covered.push_back(place);
    const auto fade = canvas.fade(base::smooth(label->presence));
    draw_pointer(canvas, object, place);
    draw_tag(canvas, place, words);
  }
}

}  // namespace vivarium::screens
