// The Field guide sheet: the named objects that this visitor has come across, and those that are still to find.
#include "engine/formats/text.h"
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/naming.h"
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

void guide_entry(const Page& page, Rect area, const exhibit::Species& species, bool found) {
  ui::Canvas& canvas = page.canvas;
  const auto [name, trait] = naming(page.words, species);
  if (ui::card(page.ui, "species." + formats::usual_form(species.name), area, name).clicked)
    page.request(command::demonstrate(species));
  if (!canvas.shows(area)) return;
  const ui::Color live = canvas.palette().live;
  if (found) canvas.box(area, {live.faded(0.05F), live.faded(0.4F), theme::panel.radius});
  Rect rest = area.inset(10);
  draw_cells(canvas, ui::cut_left(rest, rest.h, 14), species.picture,
             found ? live : mix(theme::dusk, theme::muted, 0.55F));
  const ui::Paragraph title =
      canvas.wrap(name, theme::card_title.sized(17).in(found ? theme::text : theme::muted), rest.w, 2, 0.7F);
  rest = Rect::around(rest.center(), rest.w, title.height() + 24);
  canvas.paragraph(ui::cut_top(rest, title.height(), 4), title);
  canvas.text(rest, trait, theme::caption.in(found ? live : theme::muted));
}

}  // namespace

void guide_body(const Page& page, Rect& rest) {
  const auto& found = page.lab.tracker.found();
  std::vector<const exhibit::Species*> all;
  for (const exhibit::Species& species : exhibit::all_species()) {
    if (is_hidden(species, page.exhibit.settings())) continue;
    if (!species.is_rare || found.contains(&species)) all.push_back(&species);
  }
  const auto found_here = std::ranges::count_if(all, [&](const auto* one) { return found.contains(one); });
  prose(page, rest, page.words.fill("guide.score", {{"found", found_here}, {"all", all.size()}}), theme::prose, 14);
  ui::progress_bar(page.canvas, ui::cut_top(rest, 6, 28), 0,
                   static_cast<float>(found_here) / static_cast<float>(all.size()));
  for (const bool has_it : {true, false}) {
    std::vector<const exhibit::Species*> some;
    std::ranges::copy_if(all, std::back_inserter(some), [&](const auto* one) { return found.contains(one) == has_it; });
    if (some.empty()) continue;
    section_label(page, rest, has_it ? "guide.found" : "guide.missing");
    ui::flow(rest, some, (page.is_phone ? 320.F : 250.F) * page.canvas.text_zoom(), 100,
             [&](Rect area, const exhibit::Species* species) { guide_entry(page, area, *species, has_it); });
    ui::cut_top(rest, has_it ? 28 : 0);
  }
}

}  // namespace vivarium::screens
