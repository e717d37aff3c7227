// The quiet line of figures in the board's corner: the pointer's cell, the selection, and the scale.
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/states.h"

namespace vivarium::screens {
namespace {

std::string scale_text(const Words& words, double pitch) {
  const double larger = std::max(pitch, 1 / pitch);
  const std::string number =
      larger < 10 ? words.fraction(larger, 1) : words.brief_number(life::Population(std::round(larger)));
  return words.fill(pitch >= 1 || number == words.fraction(1, 1) ? "readout.near" : "readout.far", {{"size", number}});
}

std::vector<std::string> readings(const Page& page) {
  const Words& words = page.words;
  const auto cell_text = [&](std::string_view key, life::Cell cell) {
    return words.fill(key, {{"x", std::to_string(cell.x)}, {"y", std::to_string(cell.y)}});
  };
  std::vector<std::string> all;
  if (page.lab.board().rule() != life::Rule()) all.push_back(rule_title(words, page.lab.board().rule()));
  if (const life::Cell way = page.lab.editor.dragged(); way != life::Cell{}) {
    all.push_back(cell_text("readout.moved", way));
  } else if (page.memory.pointer) {
    all.push_back(cell_text("readout.cell", *page.memory.pointer));
  }
  if (const life::Box box = page.lab.editor.selection.box(); !box.empty()) {
    all.push_back(words.fill("readout.box", {{"width", box.width}, {"height", box.height}}));
    if (const auto population = page.lab.selected.population(box))
      all.push_back(words.fill("readout.alive", {{"cells", words.brief_number(*population)}}));
  }
  all.push_back(scale_text(words, page.lab.camera().view().pitch));
  return all;
}

}  // namespace

Rect readout(const Page& page, Rect area) {
  constexpr float padding = 9;
  constexpr ui::TextStyle style = theme::caption.sized(14);
  std::string line;
  for (const std::string& reading : readings(page)) {
    const std::string longer = line.empty() ? reading : fmt::format("{}  ·  {}", line, reading);
    if (line.empty() || page.canvas.width(longer, style) + 2 * padding < area.w) line = longer;
  }
  Rect row = ui::cut_bottom(area, 24);
  const Rect place = ui::cut_right(row, std::min(page.canvas.width(line, style) + 2 * padding + 1, row.w));
  // Unless it is measuring something or naming the rule, it gives way to a pattern that is framed.
  const bool is_measuring =
      page.lab.board().rule() != life::Rule() || page.memory.pointer || !page.lab.editor.selection.box().empty();
  const life::Box under = page.lab.camera().view().cells_in(page.canvas.to_pixels(place));
  if (!is_measuring && page.lab.camera().is_framing() && !intersection(under, page.lab.board().bounds()).empty())
    return {};
  page.canvas.box(place, {theme::well.faded(0.88F), {}, 8});
  page.canvas.text(place.inset(padding, 0), line, style);
  return place;
}

}  // namespace vivarium::screens
