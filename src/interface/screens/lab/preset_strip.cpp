// The row of preset cards, each with a thumbnail that comes to life under the pointer.
#include "interface/screens/lab/lab_parts.h"

namespace vivarium::screens {
namespace {

constexpr float card_width = 276;
constexpr float card_gap = 16;
constexpr float largest_pitch = 14;
constexpr base::Ticks thumbnail_step{11};  // too slow to flash

void preset_card(const Page& page, Rect area, const exhibit::Preset& preset) {
  ui::Canvas& canvas = page.canvas;
  const bool active = is_chosen(page, preset);
  const bool is_preset = !preset.source->is<exhibit::origin::LastPattern>();
  const std::string name = is_preset ? preset.in(page.words, "name") : page.words["lab.recovered"];
  const ui::Response response = ui::card(page.ui, exhibit::card_id(preset.id()), area, name, active);
  Rect rest = area.inset(14);
  thumbnail(page, ui::cut_left(rest, rest.h, 12), preset, response.attention);

  rest.w += 6;

  const std::string about = is_preset ? preset.in(page.words, "caption") : page.words["lab.recovered_caption"];
  const ui::Paragraph title =
      canvas.wrap(name, theme::card_title.in(active ? canvas.palette().live : theme::text), rest.w, 2);
  const auto lines =
      static_cast<std::size_t>(std::max((rest.h - title.height()) / (14 * theme::caption.leading) + 0.2F, 1.F));
  const ui::Paragraph caption = canvas.wrap(about, theme::caption.sized(14), rest.w, lines);
  constexpr float gap = 5;
  rest = Rect::around(rest.center(), rest.w, title.height() + gap + caption.height());
  canvas.paragraph(ui::cut_top(rest, title.height(), gap), title);
  canvas.paragraph(rest, caption);

  if (response.clicked) page.request(command::choose_pattern(preset));
}

}  // namespace

// Draws in whole pixels where it can, so that all cells come out alike.
void draw_cells(ui::Canvas& canvas, Rect area, const exhibit::CellWindow& phase, ui::Color color) {
  canvas.box(area, {theme::well.faded(0.85F), {}, 12});
  const Rect cells = exhibit::View().pixels_of(phase.window.blocks);
  const Rect room = canvas.to_pixels(area.inset(3));
  const float longer = std::max(cells.w, cells.h);
  const auto pitch = static_cast<float>(
      exhibit::Fit{longer, longer, largest_pitch * canvas.scale(), 2}.pitch_in({0, 0, room.w, room.w}));
  const float side = pitch < 4 ? std::max(pitch, 1.F) : pitch - std::round(pitch * theme::cell_gap);
  const Rect picture = Rect::around(room.center(), cells.w * pitch, cells.h * pitch);
  {
    const auto clip = canvas.clip(area.inset(3));
    const float halo = std::min({picture.w, picture.h, room.w * 0.5F}) / canvas.scale();
    canvas.glow(Rect::around(area.center(), halo, halo), halo, color.faded(0.13F), 26);
  }
  std::size_t index = 0;
  for (life::Coord y = 0; y < phase.window.blocks.height; ++y) {
    for (life::Coord x = 0; x < phase.window.blocks.width; ++x) {
      if (phase.shares[index++] == 0) continue;
      const float shift = phase.is_hexagonal ? ((cells.h - 1) / 2 - static_cast<float>(y)) / 2 : 0;
      const Rect cell{std::round(picture.x) + (static_cast<float>(x) + shift) * pitch,
                      std::round(picture.y) + static_cast<float>(y) * pitch, side, side};
      canvas.box(canvas.to_units(cell),
                 {phase.color_at(index - 1, color), {}, pitch * theme::cell_radius / canvas.scale()});
    }
  }
}

bool is_chosen(const Page& page, const exhibit::Preset& preset) {
  const exhibit::Lab& lab = page.lab;
  return preset.id() ==
         (lab.editor.tool() == exhibit::Tool::stamp ? lab.editor.stamp()->preset_id() : lab.document().active_preset());
}

void thumbnail(const Page& page, Rect area, const exhibit::Preset& preset, base::Ticks age) {
  if (!page.canvas.shows(area)) return;
  const auto steps = page.exhibit.motion.liveliness() > 0 ? static_cast<std::size_t>(age / thumbnail_step) : 0;
  draw_cells(page.canvas, area, preset.phases()[steps % preset.phases().size()], page.canvas.palette().live);
}

void preset_strip(const Page& page, Rect area) {
  std::vector<const exhibit::Preset*> cards = page.exhibit.cards();
  if (page.exhibit.recovered()) cards.insert(cards.begin(), &*page.exhibit.recovered());
  const std::size_t count = cards.size();
  // The strip runs to the window's edge, so that a cut card shows that there are more.
  constexpr float ring_room = 8;
  const float width = card_width + 260 * (page.canvas.text_zoom() - 1);
  const Rect view = Rect{area.x - ring_room, area.y, page.canvas.window().w - area.x + ring_room, area.h}.inset(0, -14);
  const float length =
      static_cast<float>(count) * (width + card_gap) - card_gap + ring_room + view.right() - area.right();
  page.ui.scroll("presets", ui::Axis::horizontal, view, length, 64, [&] {
    for (const exhibit::Preset* card : cards) {
      preset_card(page, ui::cut_left(area, width, card_gap), *card);
      if (page.ui.focus() != exhibit::card_id(card->id())) continue;
      if (page.ui.take_key("left") && card != cards.front()) page.ui.move_focus(-1);
      if (page.ui.take_key("right") && card != cards.back()) page.ui.move_focus(1);
    }
  });
}

}  // namespace vivarium::screens
