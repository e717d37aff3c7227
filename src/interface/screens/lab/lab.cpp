// The lab: a board, and all that works on it.
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/lens.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"

namespace vivarium::screens {
namespace {

void header(const Page& page, Rect area, bool links_to_rules) {
  constexpr float gap = 6;
  area = Rect::around(area.center() + Point{0, 2}, area.w, 52);
  const std::string title = page.words.say(page.exhibit.settings().title, page.words["lab.title"]);
  const ui::TextStyle title_style = theme::heading.sized(24);
  const float room = area.w - std::min(page.canvas.width(title, title_style), 160.F) * 0.8F -
                     (has_effect(Action::language, page.exhibit) ? 92.F : 1.F);
  const auto link = [&](Action action) {
    ui::Button button = button_for(page, action, Emphasis::quiet);
    button.style.color = action == Action::lesson ? page.canvas.palette().newborn : theme::muted;
    if (action == Action::play || action == Action::challenges) button.style.color = page.canvas.palette().live;
    return button;
  };
  const auto width_of = [&](Action action) {
    return button_width(page.canvas, link(action), area.w > 900 ? 22 : std::clamp(area.w / 54, 10.F, 14.F));
  };
  std::vector links{Action::lesson, Action::patterns, Action::guide, Action::rules, Action::more};
  const auto total_width = [&] {
    float total = 0;
    for (const Action action : links) total += width_of(action) + gap;
    return total;
  };
  if (!links_to_rules) std::erase(links, Action::rules);
  for (const Action spare : {Action::guide, Action::lesson}) {  // More has them too
    if (total_width() > room) std::erase(links, spare);
  }
  Rect rest = area;
  Rect row = ui::cut_right(rest, total_width() - gap, gap);
  language_button(page, rest);
  for (const Action action : links) {
    // A finger's double tap must not end the lesson that it began.
    const bool is_second_tap = is_selected(action, page.exhibit) && !page.exhibit.gate.contacts().last_was_mouse();
    if (ui::button(page.ui, info(action).id, ui::cut_left(row, width_of(action), gap), link(action)) && !is_second_tap)
      page.request(action);
  }
  // Where there is no room for both, the way to Play takes the title's place.
  const float title_width = 0.7F * std::min(page.canvas.width(title, title_style), 300.F);
  if (rest.w >= title_width + width_of(Action::play) + width_of(Action::challenges) + 2 * gap)  // More has it too
    action_button(page, ui::cut_right(rest, width_of(Action::challenges), gap), Action::challenges,
                  link(Action::challenges));
  const float play_width = std::min(width_of(Action::play), rest.w);
  const bool has_title = rest.w - play_width - gap >= title_width;
  action_button(page, has_title ? ui::cut_right(rest, play_width, gap) : ui::cut_left(rest, play_width), Action::play,
                link(Action::play));
  if (has_title) page.canvas.text(rest, title, title_style);
}

}  // namespace

exhibit::Viewport lab_viewport(const Page& page) {
  return board_viewport(page, lab_layout(page.area, page.wide).board);
}

void lab_screen(const Page& page) {
  const LabLayout layout = lab_layout(page.area, page.wide);
  // In the order that Tab goes.
  control_panel(page, layout);
  board_view(page, layout.board);
  timeline(page, layout.timeline);
  (page.session.lessons.lesson() ? lesson_card : preset_strip)(page, layout.presets);
  header(page, layout.header, layout.rules.empty());
  if (layout.rules.empty()) return;
  rule_cards(page, layout.rules);
  if (page.ui.interact("rule cards", layout.rules, true, ui::Role::backdrop).clicked) page.request(Action::rules);
}

base::ScreenImage lab_scenery(const Page& page) {
  const exhibit::Lab& lab = page.lab;
  base::ScreenImage scene{backdrop(page), cell_field(page, lab.simulation), {}};
  if (shows_fates(page)) scene.field.signs = fate_signs(lab.simulation);
  scene.field.area = lab.camera().viewport().area;
  scene.field.corner_radius = theme::panel.radius * page.canvas.scale();
  scene.field.style.tint = theme::well.faded(0.66F);
  return scene;
}

}  // namespace vivarium::screens
