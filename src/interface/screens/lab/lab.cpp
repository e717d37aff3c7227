// The lab: a board, and all that works on it.
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"
#include "interface/screens/shared_parts.h"

namespace vivarium::screens {

namespace {

exhibit::Placement lab_place(const Page& page) { return {board_viewport(page, lab_layout(page).board)}; }

void lab_screen(const Page& page) {
  const LabLayout layout = lab_layout(page);
  if (page.session.board_only) {
    board_view(page, layout.board);
    return;
  }
  if (page.is_phone) {
    phone_header(page, layout.header);
    board_view(page, layout.board);
    phone_keys(page, layout.panel);
    return;
  }
  // In the order that Tab goes.
  control_panel(page, layout);
  board_view(page, layout.board);
  if (!layout.timeline.empty()) timeline(page, layout.timeline);
  constexpr float least_strip = 160;
  Rect strip = layout.presets;
  if (layout.strip_has_tool_controls) tool_controls_in_strip(page, strip);
  if (strip.w > least_strip) (page.session.lessons.lesson() ? lesson_card : preset_strip)(page, strip);
  if (!layout.access.empty()) access_button(page, layout.access);
  header(page, layout);
  if (layout.rules.empty()) return;
  rule_cards(page, layout.rules);
  if (page.ui.backdrop("rule cards", layout.rules).clicked) page.request(Control::rules);
}

base::ScreenImage lab_scenery(const Page& page) {
  const exhibit::Lab& lab = page.lab;
  base::ScreenImage scene{backdrop(page), cell_field(page, lab.simulation), {}};
  if (shows_fates(page)) scene.field.signs = fate_signs(lab.simulation);
  scene.field.area = lab.camera().viewport().area;
  scene.field.corner_radius = page.session.board_only ? 0 : theme::panel.radius * page.canvas.scale();
  scene.field.style.tint = theme::well.faded(0.66F);
  return scene;
}

}  // namespace

constexpr ScreenLook lab_look{.place = lab_place,
                              .controls = lab_screen,
                              .scenery = lab_scenery,
                              .can_be_lowered = true,
                              .title = "label.lab",
                              .summary = "summary.lab"};

}  // namespace vivarium::screens
