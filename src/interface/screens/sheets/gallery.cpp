// The Patterns sheet: the whole catalog, to be searched or narrowed to a kind.
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

std::string credit_line(const Words& words, const exhibit::Preset& preset) {
  if (preset.is_own()) return preset.credit.discoverer;
  if (preset.source->about.rule != life::Rule()) return preset.source->about.rule.short_name();
  return words.fill(preset.credit.discoverer.empty() ? "patterns.no_credit" : "patterns.credit",
                    {{"who", preset.credit.in(words)}, {"year", std::to_string(preset.year)}});
}

void entry(const Page& page, Rect area, const exhibit::Preset& preset) {
  ui::Canvas& canvas = page.canvas;
  const bool active = is_chosen(page, preset);
  const std::string name = preset.in(page.words, "name");
  const ui::Response response = ui::card(page.ui, exhibit::entry_id(preset.id()), area, name, active);
  if (canvas.shows(area) && page.is_phone) {
    Rect rest = area.inset(10);
    thumbnail(page, ui::cut_left(rest, rest.h, 12), preset, response.attention);
    text_block(page, ui::cut_top(rest, rest.h / 2), name,
               theme::card_title.in(active ? canvas.palette().live : theme::text));
    text_block(page, rest, credit_line(page.words, preset), theme::caption);
  } else if (canvas.shows(area)) {
    Rect rest = area.inset(14);
    const bool keeps_still = page.exhibit.accessibility().reduced_motion;
    thumbnail(page, Rect::around(ui::cut_left(rest, 116, 16).center(), 116, 116), preset,
              keeps_still ? response.attention : page.exhibit.motion.uptime());
    canvas.text(ui::cut_top(rest, 26 * canvas.text_zoom()), name,
                theme::card_title.in(active ? canvas.palette().live : theme::text));
    const std::string credit = credit_line(page.words, preset);
    canvas.text(ui::cut_top(rest, 20, 8), credit, theme::caption.sized(14).in(canvas.palette().live));
    canvas.paragraph(
        rest, canvas.wrap(preset.in(page.words, "sentence"), theme::caption, rest.w, canvas.text_zoom() > 1 ? 5 : 3));
  }
  if (response.clicked) page.request(command::choose_pattern(preset));
}

}  // namespace

void gallery_head(const Page& page, Rect& rest) {
  constexpr float gap = 8;
  if (has_keyboard(page.exhibit))
    typed_line(page, ui::cut_top(rest, theme::button_height, theme::gap), "patterns.placeholder");
  std::vector<std::pair<std::string, std::string>> kinds{{"", "kind.all"}};  // what each types, and its id
  for (const std::string_view kind : kinds_in(page.exhibit.settings()))
    kinds.emplace_back(page.words.lowercase(page.words[fmt::format("tour.kind.{}", kind)]), exhibit::kind_id(kind));
  // Gives what is left of the last row.
  const auto chips = [&](Rect row) {
    for (const auto& [typed, id] : kinds) {
      const ui::Button button{.label = page.words[id],
                              .selected = page.session.dialogs.field.text() == typed,
                              .style = theme::control.sized(16)};
      const float width = std::max(button_width(page.canvas, button, 16), theme::button_height);
      if (width > row.w && !page.is_phone) row = ui::cut_top(rest, 52, gap);
      if (ui::button(page.ui, id, ui::cut_left(row, width, gap), button)) page.request(command::suggest_text(typed));
    }
    return row;
  };
  if (page.is_phone) {
    sideways(page, "kinds", ui::cut_top(rest, theme::button_height, gap), [&](Rect& row) { row = chips(row); });
  } else {
    chips({});
  }
}

void gallery_body(const Page& page, Rect& rest) {
  const std::vector<const exhibit::Preset*> found =
      gallery_in(page.exhibit.settings(), page.session.dialogs.field.text(), page.words);
  if (found.empty()) prose(page, rest, page.words["patterns.none"], theme::prose, 0);
  for (auto first = found.begin(); first != found.end();) {
    const auto last =
        std::ranges::find_if(first, found.end(), [&](const auto* preset) { return preset->kind != (*first)->kind; });
    page.canvas.text(ui::cut_top(rest, 40, 4), page.words["kind." + (*first)->kind], theme::strong);
    ui::flow(rest, std::span(first, last), page.is_phone ? 340 : 500 * page.canvas.text_zoom(),
             page.is_phone ? 108 : 144 * page.canvas.text_zoom(),
             [&](Rect area, const exhibit::Preset* preset) { entry(page, area, *preset); });
    ui::cut_top(rest, theme::gap);
    first = last;
  }
}

}  // namespace vivarium::screens
