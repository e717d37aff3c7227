// The lab on a phone: a line of figures, a few keys, and two menus.
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/sheets/sheet_parts.h"
#include "interface/screens/states.h"

namespace vivarium::screens {
namespace {

// Tools shows the one in hand.
std::vector<Key> lab_keys(const Page& page) {
  const ui::Icons& icons = ui::icons();
  const bool running = page.lab.simulation.running();
  const std::vector<Key> tools = tool_keys();
  const auto in_hand =
      std::ranges::find_if(tools, [&](const Key& tool) { return is_selected(tool.control, page.exhibit); });
  return {{Control::toggle_running, running ? &icons.pause : &icons.play, running ? page.words["lab.pause"] : "",
           Emphasis::primary},
          {Control::tools, in_hand->icon},
          {Control::step, &icons.step},
          {Control::patterns, &icons.layers},
          {page.offers(Control::more) ? Control::more : Control::menu, &icons.more}};
}

}  // namespace

void phone_header(const Page& page, Rect area) {
  if (page.session.lessons.lesson()) {
    lesson_card(page, area);
    return;
  }
  const exhibit::Board& board = page.lab.board();
  const ui::Button undo = button_for(page, Control::undo, Emphasis::quiet);
  if (page.offers(Control::undo)) control_button(page, ui::cut_right(area, 96), Control::undo, undo);
  area = area.inset(8, 2);
  const std::string title = board.rule() == life::Rule() || !page.lab.document().active_preset().empty()
                                ? board_title(page)
                                : rule_title(page.words, board.rule());
  page.canvas.text(ui::cut_top(area, 28), title, theme::heading.sized(22));
  page.canvas.text(area,
                   page.words.fill("lab.figures", {{"generation", page.words.brief_number(board.generation())},
                                                   {"cells", page.words.brief_number(board.population())}}),
                   theme::caption);
}

void phone_keys(const Page& page, Rect bar) { key_bar(page, bar, lab_keys(page)); }

void lab_menu(const Page& page, Rect& rest) {
  const std::vector<Key> on_screen = fitting_keys(page, lab_layout(page).panel, lab_keys(page));
  std::vector<Key> run{{Control::patterns}, {Control::step},      {Control::restart}, {Control::step_back},
                       {Control::reset},    {Control::randomize}, {Control::clear},   {Control::lesson},
                       {Control::rules},    {Control::info}};
  std::erase_if(run, [&](const Key& key) { return std::ranges::count(on_screen, key.control, &Key::control) > 0; });
  menu_buttons(page, rest, run);
  menu_buttons(page, rest,
               {{Control::play}, {Control::challenges}, {Control::home}, {Control::language}, {Control::access}});
}

void tools_menu(const Page& page, Rect& rest) {
  menu_buttons(page, rest, tool_keys());
  std::vector<Key> view = view_keys();
  if (!page.session.lessons.lesson()) view.erase(view.begin());  // the header has Undo
  menu_buttons(page, rest, view);
}

}  // namespace vivarium::screens
