// A machine's switches and lamps, named where they lie on the board.
#include <fmt/ranges.h>
#include "interface/screens/shared_parts.h"

namespace vivarium::screens {
namespace {

// To the right of its cells, which is clear of a stream that runs diagonally through them.
Rect beside(Rect cells, float width, float height) {
  return {cells.right() + height / 8, cells.center().y - height / 2, width, height};
}

// The side of the ring where a tag covers least of what is `taken`: by choice the outer, since streams cross in the
// middle.
Rect clear_side(Rect ring, float width, float height, Rect window, Rect machine, std::span<const Rect> taken) {
  const Rect right = beside(ring, width, height);
  const Rect left{2 * ring.center().x - right.right(), right.y, width, height};
  const Rect below{ring.center().x - width / 2, ring.bottom() + height / 8, width, height};
  const Rect above{below.x, 2 * ring.center().y - below.bottom(), width, height};
  std::array sides{right, left, below, above};
  if (ring.center().x < machine.center().x) std::swap(sides[0], sides[1]);
  for (Rect& side : sides) side.x = std::max(window.x + 2, std::min(side.x, window.right() - width - 2));
  return std::ranges::min(sides, {}, [&](Rect side) {
    float covered = 0;
    for (const Rect other : taken) {
      const Rect shared = intersection(side, other);
      if (!shared.empty()) covered += shared.w * shared.h;
    }
    return covered;
  });
}

// This and the next return the place of their label.
Rect input_switch(const Page& page, std::size_t index, const std::string& label, Rect cells, float height, bool is_on) {
  ui::Canvas& canvas = page.canvas;
  const ui::TextStyle style = theme::strong.sized(0.44F * height);
  const float label_width = std::min(canvas.width(label, style), 3 * height) + 1;
  const Rect pill = beside(cells, label_width + 1.95F * height, height);
  const std::string id = fmt::format("switch.{}", index + 1);
  const ui::Response response =
      is_in_scope(Control::switch_input, page.exhibit)
          ? page.ui.interact(id, pill,
                             {label, ui::Role::toggle, "", has_effect(Control::switch_input, page.exhibit), is_on})
          : ui::Response();
  if (response.clicked) page.request(Control::switch_input, index);
  if (response.focused) ui::focus_ring(canvas, pill, height);

  const float on = page.ui.ease(id + " on", is_on, theme::sheet_time);
  canvas.box(cells, {{}, theme::amber.faded(0.55F), cells.w / 4, 1.5F});
  canvas.box(pill, {theme::toolbar.fill, theme::amber.faded(0.6F + 0.4F * response.hover), height, 1.5F});
  Rect rest = pill.inset(0.14F * height);
  const Rect track = ui::cut_right(rest, 1.3F * height);
  canvas.text(rest.moved({0.04F * height, 0}), label, style, Align::center);
  canvas.box(track, {mix(theme::mist, theme::amber, on).faded(0.16F + 0.14F * on), {}, height});
  const Rect knob{std::lerp(track.x, track.right() - track.h, on), track.y, track.h, track.h};
  canvas.box(knob, {mix(theme::muted, theme::amber, on), {}, height});
  canvas.text(knob, is_on ? "1" : "0", style.in(theme::night), Align::center);
  return pill;
}

// A phone has no room there for a finger, so its switches are in the panel.
Rect switch_tag(const Page& page, const std::string& label, Rect cells, float height, bool is_on) {
  const ui::TextStyle style = theme::strong.sized(0.44F * height).in(is_on ? theme::night : theme::amber);
  const float width = std::min(page.canvas.width(label, style), 3 * height) + 0.5F * height;
  const Rect tag{cells.x - width - 2, cells.center().y - 0.36F * height, width, 0.72F * height};
  page.canvas.box(cells, {{}, theme::amber.faded(0.55F), cells.w / 4, 1.5F});
  page.canvas.box(tag, {is_on ? theme::amber : theme::toolbar.fill, theme::amber, height});
  page.canvas.text(tag, label, style, Align::center);
  return tag;
}

// Such as "1 + 1 = 10 (two)".
void sum_line(const Page& page, const exhibit::Challenge& machine, Point center, float height, exhibit::Bits inputs,
              std::optional<exhibit::Bits> lit) {
  std::vector<int> terms;
  terms.reserve(machine.switches.size());
  for (std::size_t index = 0; index < machine.switches.size(); ++index)
    terms.push_back((inputs & exhibit::bit_of(index, machine.switches.size())) != 0 ? 1 : 0);
  const std::string word = fmt::format("number.{}", lit.value_or(0));
  std::string line = fmt::format("{} = {}", fmt::join(terms, " + "), lit ? fmt::format("{:b}", *lit) : "?");
  if (lit && page.words.has(word)) line += fmt::format(" ({})", page.words[word]);
  if (lit) page.ui.announce(line);
  const ui::TextStyle style = theme::scene_title.sized((page.is_phone ? 0.56F : 0.8F) * height);
  Rect plate = Rect::around(center, page.canvas.width(line, style) + 0.7F * height, 1.6F * style.size);
  plate.x = std::min(plate.x, page.canvas.window().right() - plate.w - 4);
  const ui::Color color = lit ? page.canvas.palette().newborn : theme::muted;
  page.canvas.box(plate, {theme::toolbar.fill, color.faded(0.6F), height / 4, 1.5F});
  page.canvas.text(plate, line, style.in(lit ? color : theme::text), Align::center);
}

// Returns the place of its label.
Rect lamp(const Page& page, std::size_t index, const exhibit::Terminal& one, Rect ring, float height,
          std::optional<bool> is_lit, Rect machine, std::span<const Rect> taken) {
  ui::Canvas& canvas = page.canvas;
  const std::string label = page.words.say(one.label, "");
  const float lit = page.ui.ease(fmt::format("lamp {}", index), is_lit == true, 2 * theme::sheet_time);
  const ui::Color color = mix(theme::muted, canvas.palette().newborn, lit);
  canvas.glow(ring, ring.w, color.faded(0.2F * lit), ring.w / 2);
  canvas.box(ring, {{}, color, ring.w, 2});

  const ui::TextStyle style = theme::strong.sized(0.4F * height).in(color);
  const float width = std::min(canvas.width(label, style), 3 * height);
  const Rect whole = clear_side(ring, width + 1.1F * height, 0.72F * height, canvas.window(), machine, taken);
  Rect tag = whole;
  canvas.box(tag, {theme::toolbar.fill, color.faded(0.5F), height / 5});
  const Rect digit = ui::cut_right(tag, tag.h).inset(0.08F * height);
  canvas.text(tag.moved({0.04F * height, 0}), label, style, Align::center);
  canvas.box(digit, {color.faded(0.12F + 0.88F * lit), {}, height / 7});
  canvas.text(digit, is_lit ? std::to_string(int{*is_lit}) : "?", style.in(lit > 0.5F ? theme::night : theme::text),
              Align::center);
  return whole;
}

}  // namespace

void machine_labels(const Page& page, const exhibit::Challenge& machine, const exhibit::Simulation& cells,
                    const exhibit::Attempt& attempt, bool is_settled, std::vector<Rect> taken) {
  const exhibit::View view = cells.camera.shown(page.between);
  const auto place = [&](life::Box box) { return page.canvas.to_units(view.pixels_of(box)); };
  const float least = 26 * page.density / page.canvas.scale();
  const float height =
      std::max(std::min(6.4F * static_cast<float>(view.pitch) / page.canvas.scale(), 64 * visitor_unit(page)), least);
  for (std::size_t index = 0; index < machine.switches.size(); ++index) {
    const exhibit::Terminal& one = machine.switches[index];
    const std::string label = page.words.say(one.label, "");
    const bool is_on = (attempt.inputs & exhibit::bit_of(index, machine.switches.size())) != 0;
    taken.push_back(place(one.box));
    taken.push_back(page.is_phone ? switch_tag(page, label, place(one.box), height, is_on)
                                  : input_switch(page, index, label, place(one.box), height, is_on));
  }
  const exhibit::Bits lit = lamps_lit(machine, attempt, cells.board().cells());
  const auto ring_of = [&](const exhibit::Terminal& one) {
    const Rect box = place(machine.box_of(one, attempt));
    return box.inset(-box.w / 8);
  };
  std::ranges::transform(machine.lamps, std::back_inserter(taken), ring_of);
  for (std::size_t index = 0; index < machine.lamps.size(); ++index) {
    const exhibit::Terminal& one = machine.lamps[index];
    const bool is_lit = (lit & exhibit::bit_of(index, machine.lamps.size())) != 0;
    taken.push_back(lamp(page, index, one, ring_of(one), height, is_settled ? std::optional(is_lit) : std::nullopt,
                         place(machine.view), taken));
  }
  if (const auto at = machine.sum_at)
    sum_line(page, machine, place({at->x, at->y, 1, 1}).center(), height, attempt.inputs,
             is_settled ? std::optional(lit) : std::nullopt);
}

}  // namespace vivarium::screens
