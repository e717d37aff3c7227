// Invent a rule: a panel to write it in, and a board and a graph for each version.
#include "interface/screens/invent/invent_parts.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"
#include "interface/screens/shared_parts.h"
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

std::vector<Key> run_keys(const Page& page) {
  const ui::Icons& icons = ui::icons();
  const bool running = workshop_of(page).experiment.running();
  return offered_keys(page, {{Control::run_invention, running ? &icons.pause : &icons.play,
                              running ? page.words["lab.pause"] : "", Emphasis::primary},
                             {Control::restart_invention, &icons.restart},
                             {Control::compare},
                             {Control::reseed},
                             {Control::hurry},
                             {Control::save_numbers}});
}

// They share its width in proportion to their words.
void key_row(const Page& page, Rect row, std::span<const Key> keys, float unit) {
  std::vector<std::pair<Control, float>> weights;
  const auto sized = [&](const Key& key) {
    ui::Button button = button_for(page, key);
    button.style.size = 22 * unit;
    if (page.is_phone) button.icon = nullptr;
    return button;
  };
  for (const Key& key : keys) {
    const bool changes_label = key.control == Control::run_invention;
    weights.emplace_back(key.control, changes_label ? (page.is_phone ? 110.F : 190.F) * unit
                                                    : button_width(page.canvas, sized(key), 18 * unit));
  }
  for (const auto& [control, area] : offered_columns(page, row, 10 * unit, weights))
    control_button(page, area, control, sized(*std::ranges::find(keys, control, &Key::control)));
}

void run_bar(const Page& page, Rect bar, float unit) {
  const std::vector<Key> keys = run_keys(page);
  const std::size_t first = bar.h > 100 * unit ? std::min<std::size_t>(keys.size(), 3) : keys.size();
  key_row(page, ui::cut_top(bar, first < keys.size() ? bar.h / 2 - 5 * unit : bar.h, 10 * unit),
          std::span(keys).first(first), unit);
  key_row(page, bar, std::span(keys).subspan(first), unit);
}

void rule_heading(const Page& page, Rect& rest, float unit) {
  const std::string& title = workshop_of(page).draft().title;
  const ui::Paragraph text = page.canvas.wrap(title, theme::scene_title.sized((page.is_phone ? 28.F : 50.F) * unit),
                                              rest.w - 44 * unit, 2, 0.5F);
  const Rect row =
      ui::cut_top(rest, std::max(text.height() + 8 * unit, page.is_phone ? theme::button_height : 0), 6 * unit);
  if (page.offers(Control::rename)) {
    const std::string name = fmt::format("{}: {}", label_of(Control::rename, page.words), title);
    control_button(page, row, Control::rename, {.emphasis = Emphasis::quiet, .name = name});
    page.canvas.icon(Rect::around({row.x + text.width + 26 * unit, row.center().y}, 24 * unit, 24 * unit),
                     ui::icons().pencil, theme::muted);
  }
  page.canvas.paragraph(Rect::around(row.center(), row.w, text.height()), text);
}

void starters(const Page& page, Rect& rest, float unit) {
  prose(page, rest, page.words["invent.starters"], theme::label.sized(18 * unit), 8 * unit);
  Wrapping line(page, rest, unit);
  for (const std::string_view id : exhibit::starter_ids) {
    const std::string key = fmt::format("starter.{}", id);
    if (line.chip(key, {.label = page.words[key], .style = theme::control.in(theme::muted)}))
      page.request(command::start_from(id));
  }
}

// A phone has a few of the run's buttons under it, and the others at its end.
void whole_rule(const Page& page, Rect& rest, float unit) {
  const Workshop& workshop = workshop_of(page);
  if (!page.is_phone) starters(page, rest, unit);
  rule_heading(page, rest, unit);
  if (workshop.compares() && exhibit::numbers_of(workshop.draft()) == exhibit::numbers_of(workshop.versions().back()))
    prose(page, rest, page.words["invent.alike"], theme::body.sized(20 * unit).in(page.canvas.palette().live),
          2 * unit);
  rule_in_sentences(page, rest, unit);
  if (!page.is_phone) return;
  ui::cut_top(rest, theme::gap);
  menu_buttons(page, rest,
               {{Control::restart_invention},
                {Control::reseed},
                {Control::hurry},
                {Control::save_numbers},
                {Control::play_invention},
                {Control::share}});
  starters(page, rest, unit);
}

// The keyboard goes into the choices for a part, and comes back to that part.
void lead_focus(const Page& page, bool is_picking) {
  std::optional<std::string>& before = page.memory.focus_before_picker;
  if (is_picking == before.has_value()) return;
  const std::string focus = page.ui.focus();
  if (!focus.empty()) page.ui.set_focus(is_picking ? std::string(focus_on_choice) : *before);
  before = is_picking ? std::optional(focus) : std::nullopt;
}

void invent_panel(const Page& page, const InventLayout& layout) {
  const float unit = layout.unit;
  const std::optional<Part>& chosen = workshop_of(page).chosen();
  lead_focus(page, chosen.has_value());
  const bool has_just_closed = page.ui.ease("picker", chosen.has_value(), base::Seconds(0.3F)) > 0 && !chosen;
  page.canvas.box(layout.panel, {theme::toolbar.fill.faded(0.8F), theme::border, 24 * unit});
  Rect rest = page.is_phone ? layout.panel.inset(8, 4) : layout.panel.inset(28 * unit, 14 * unit);
  const float height = page.is_phone ? theme::button_height : 64 * unit;
  Rect top = ui::cut_top(rest, page.is_phone ? height : 54 * unit);
  if (!page.is_phone) ui::cut_bottom(rest, 10 * unit);
  const Rect foot = ui::cut_bottom(rest, height, (page.is_phone ? 4.F : 12.F) * unit);
  leave_button(page, top, chosen ? "challenges.leave" : "label.lab", unit);
  ui::Button undo = button_for(page, Control::undo_invention, Emphasis::quiet, &ui::icons().undo);
  undo.style = theme::for_visitors.sized(22 * unit).in(theme::muted);
  control_button(page, ui::cut_right(top, std::min(button_width(page.canvas, undo, 14 * unit), top.w)),
                 Control::undo_invention, undo);
  const std::string list =
      chosen ? fmt::format("picker {} {}", static_cast<int>(chosen->kind), chosen->index) : "sentences";
  scrolling(page, list, rest.inset(-6, 0), {6, 6},
            [&](Rect& room) { (chosen ? part_picker : whole_rule)(page, room, unit); });
  if (chosen) {
    const ui::Button done{
        .label = page.words["invent.done"], .selected = true, .style = theme::control.sized(22 * unit)};
    if (page.ui.focus() == focus_on_choice) page.ui.set_focus("done");
    if (ui::button(page.ui, "done", foot, done)) page.request(command::in_workshop(&Workshop::choose, std::nullopt));
    return;
  }
  std::vector<Key> keys{{Control::play_invention}, {Control::share, &ui::icons().share}};
  if (page.is_phone) {
    keys = run_keys(page);
    std::erase_if(
        keys, [](const Key& key) { return key.control != Control::run_invention && key.control != Control::compare; });
  }
  key_row(page, foot, keys, unit);
  if (has_just_closed) page.ui.backdrop("second tap", foot);  // on Done
}

void invent_boards(const Page& page, const InventLayout& layout) {
  const ui::Response response =
      page.ui.interact("invent board", layout.sides, {page.words["spoken.board"], ui::Role::canvas});
  if (response.focused) ui::focus_ring(page.canvas, layout.sides.inset(6), theme::panel.radius);
  if (response.clicked && !response.gesture) page.request(command::dab({}));
  const exhibit::View& view = page.exhibit.cells_on_screen().camera.view();
  for (std::size_t side = 0; side < layout.each.size(); ++side) {
    side_card(page, layout.each[side], side, layout.unit);
    const Rect board = page.canvas.to_pixels(layout.each[side].board);
    if (const auto& gesture = response.gesture;
        gesture && gesture->held && gesture->pointer.phase != base::Phase::up && board.contains(gesture->pointer.at))
      page.request(command::dab(view.cell_at(gesture->pointer.at - Point{board.x - static_cast<float>(view.x), 0})));
  }
}

exhibit::Placement invent_place(const Page& page) {
  const InventLayout layout = invent_layout(page);
  Rect board = page.canvas.to_pixels(layout.each.front().board);
  board.w = board.h = std::max(std::round(layout.each.front().board.w * page.canvas.scale()), 1.F);
  return {{board, board, page.canvas.scale()}};
}

void invent_screen(const Page& page) {
  const InventLayout layout = invent_layout(page);
  invent_panel(page, layout);
  invent_boards(page, layout);
  if (!layout.bar.empty()) run_bar(page, layout.bar, layout.unit);
}

// The second board's cells are laid into the first one's field.
base::ScreenImage invent_scenery(const Page& page) {
  const InventLayout layout = invent_layout(page);
  const auto sides = workshop_of(page).experiment.sides();
  base::CellField field = cell_field(page, sides.front()->simulation);
  field.style.lines = {};
  if (field.is_colored) field.style.glow /= 2;  // such boards are often full
  if (sides.size() == 1) return {backdrop(page), field, {}};
  const base::CellField second = cell_field(page, sides.back()->simulation);
  const int width = field.size.width;
  const auto apart = static_cast<int>(
      std::lround((layout.each.back().board.x - layout.each.front().board.x) * page.canvas.scale() / field.pitch));
  std::vector<base::CellLook> both;
  for (std::ptrdiff_t row = 0; row < field.size.height; ++row) {
    both.insert(both.end(), field.cells.begin() + row * width, field.cells.begin() + (row + 1) * width);
    both.resize(both.size() + static_cast<std::size_t>(std::max(apart - width, 0)));
    both.insert(both.end(), second.cells.begin() + row * width, second.cells.begin() + (row + 1) * width);
  }
  field.cells = std::move(both);
  field.size.width += std::max(apart, width);
  return {backdrop(page), field, {}};
}

}  // namespace

constexpr ScreenLook invent_look{.place = invent_place,
                                 .controls = invent_screen,
                                 .scenery = invent_scenery,
                                 .can_be_lowered = true,
                                 .title = "label.invent",
                                 .summary = "summary.invent"};

}  // namespace vivarium::screens
