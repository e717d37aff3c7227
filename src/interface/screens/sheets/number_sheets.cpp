// The sheets that ask for a number of generations: where to go, and how far a step goes.
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

void number_line(const Page& page, Rect& rest, std::string_view placeholder, const std::string& note, bool is_right) {
  typed_line(page, ui::cut_top(rest, theme::button_height, 10), placeholder);
  const bool is_wrong = !is_right && !page.session.dialogs.field.text().empty();
  text_block(page, ui::cut_top(rest, page.is_phone ? 66 : 44, 6), note,
             theme::body.in(is_wrong ? theme::rose : theme::muted));
}

void number_pad(const Page& page, Rect& rest, std::string_view submit, bool is_right) {
  const auto pressed = digit_pad(page, rest, "000", true, !page.session.dialogs.field.text().empty());
  if (pressed && pressed->empty()) page.request(command::erase_text());
  if (pressed && !pressed->empty()) page.request(command::type_text(std::string(*pressed)));
  ui::cut_top(rest, 20);
  control_button(page, ui::cut_top(rest, theme::button_height), Control::submit,
                 {.label = page.words[submit], .emphasis = Emphasis::primary, .enabled = is_right});
}

// A second press takes the sign away.
void sign_buttons(const Page& page, Rect& rest) {
  const std::string& typed = page.session.dialogs.field.text();
  const std::string digits = typed.substr(std::min(typed.find_first_not_of("+-"), typed.size()));
  const auto [back, on] = ui::columns(ui::cut_top(rest, theme::button_height, theme::gap), theme::gap, 1, 1);
  for (const auto& [id, sign, place] : {std::tuple{"goto.back", "-", back}, {"goto.on", "+", on}}) {
    const bool has_it = typed.starts_with(sign);
    if (ui::button(page.ui, id, place, {.label = page.words[id], .selected = has_it}))
      page.request(command::set_text(has_it ? digits : sign + digits, ""));
  }
}

}  // namespace

void go_to_body(const Page& page, Rect& rest) {
  const auto target = page.session.typed_generation();
  const life::Generation shown = target.value_or(page.lab.document().start().generation());
  number_line(page, rest, "goto.placeholder",
              page.words.fill(target ? "goto.target" : "goto.range", {{"generation", page.words.number(shown)}}),
              target.has_value());
  sign_buttons(page, rest);
  number_pad(page, rest, "goto.go", target.has_value());
}

void step_size_body(const Page& page, Rect& rest) {
  const auto size = page.session.typed_step_size();
  const std::string note =
      size || page.session.dialogs.field.text().empty()
          ? page.words.fill("step_size.each", {{"count", size.value_or(page.lab.simulation.stride)}})
          : page.words.fill("step_size.range", {{"most", exhibit::Workspace::largest_step}});
  number_line(page, rest, "step_size.placeholder", note, size.has_value());
  number_pad(page, rest, "rule.use", size.has_value());
}

}  // namespace vivarium::screens
