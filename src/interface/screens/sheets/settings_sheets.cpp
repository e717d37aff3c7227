// The sheets that change how the board runs: More, and the rule picker.
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

constexpr float section_gap = 24;

Rect button_row(Rect& rest, float gap = theme::gap) { return ui::cut_top(rest, theme::button_height, gap); }

// Side by side, less those that are not offered. With none, it takes no room.
void control_row(const Page& page, Rect& rest, const std::vector<Control>& controls, float gap) {
  std::vector<std::pair<Control, float>> weights(controls.size());
  std::ranges::transform(controls, weights.begin(), [](Control control) { return std::pair{control, 1.F}; });
  const auto columns = offered_columns(page, {rest.x, rest.y, rest.w, theme::button_height}, theme::gap, weights);
  if (!columns.empty()) button_row(rest, gap);
  for (const auto& [control, area] : columns) control_button(page, area, control);
}

void stepper(const Page& page, Rect& rest, std::string_view key, Control less, Control more, std::string_view value) {
  if (!page.offers(less) && !page.offers(more)) return;
  section_label(page, rest, key);
  Rect row = button_row(rest, section_gap);
  control_button(page, ui::cut_left(row, 72), less, icon_button_for(page, less, ui::icons().minus, Emphasis::normal));
  control_button(page, ui::cut_right(row, 72), more, icon_button_for(page, more, ui::icons().plus, Emphasis::normal));
  text_block(page, row, value, theme::control, Align::center);
}

void count_switches(const Page& page, Rect& rest, bool birth) {
  if (!page.lab.board().rule().traits().living) return;
  const life::BlockRule& rule = page.lab.board().rule().living();
  section_label(page, rest, birth ? "rule.birth" : "rule.survival");
  const int across = page.is_phone && rest.w < 9 * (theme::button_height + 6) ? 5 : 9;
  const float width = (rest.w + 6) / static_cast<float>(across) - 6;
  Rect row;
  for (int count = 0; count <= 8; ++count) {
    if (count % across == 0) row = button_row(rest, count + across > 8 ? section_gap : 6);
    const std::string label = std::to_string(count) + (rule.places_matter(!birth, count) ? "*" : "");
    const bool on = birth ? rule.is_born(count) : rule.survives(count);
    const ui::Button button{.label = label,
                            .enabled = (!birth || count > 0 || on) && count <= rule.most_neighbors(),
                            .selected = on,
                            .style = on ? theme::strong.sized(20) : theme::control.in(theme::muted)};
    if (ui::button(page.ui, fmt::format("{}.{}", birth ? "birth" : "survival", count), ui::cut_left(row, width, 6),
                   button)) {
      page.request(command::set_rule(page.lab.board().rule().with_living(rule.with_count_switched(!birth, count))));
    }
  }
}

// It shows the present rule until it is pressed.
void rule_line(const Page& page, Rect& rest) {
  const life::Rule& rule = page.lab.board().rule();
  Rect row = button_row(rest, 10);
  if (!page.session.dialogs.typing()) {
    const std::string label = page.words.fill("rule.type", {{"rule", rule.short_name()}});
    control_button(page, row, Control::type_rule, {.label = label, .icon = &ui::icons().pencil});
    if (rule.traits().living && !rule.living().only_counts())
      prose(page, rest, page.words["rule.starred"], theme::caption, 0);
  } else {
    const exhibit::TypedRule& typed = page.session.typed_rule();
    const ui::Button use{
        .label = page.words["rule.use"], .emphasis = Emphasis::primary, .enabled = typed.rule.has_value()};
    control_button(page, ui::cut_right(row, 110, theme::gap), Control::submit, use);
    typed_line(page, row, "rule.placeholder");
    const bool is_refused = !typed.rule && typed.refusal != base::Message();
    if (typed.rule) prose(page, rest, typed.rule->short_name(), theme::caption, 0);
    if (is_refused) prose(page, rest, page.words.say(typed.refusal), theme::caption.in(theme::rose), 0);
  }
  ui::cut_top(rest, 14);
}

}  // namespace

void more_body(const Page& page, Rect& rest) {
  const exhibit::Lab& lab = page.lab;
  const life::Surface surface = lab.board().surface();
  if (page.is_phone) lab_menu(page, rest);
  if (!header_has(page, Control::drawings)) control_row(page, rest, {Control::drawings}, theme::gap);
  control_row(page, rest, {Control::open, Control::save}, theme::gap);
  control_row(page, rest, {Control::share, Control::screenshot}, theme::gap);
  control_row(page, rest, {Control::go_to, Control::step_size}, theme::gap);
  control_row(page, rest, {Control::pick_rule, Control::invent}, section_gap);
  if (page.offers(Control::walls) || page.offers(Control::wrap) || page.offers(Control::open_edges)) {
    section_label(page, rest, "more.edges");
    control_row(page, rest, {Control::walls, Control::wrap, Control::open_edges}, 10);
    const std::string_view key = surface.edges == life::Edges::other ? "own_surface" : name(surface.edges);
    prose(page, rest, page.words[fmt::format("more.{}", key)], theme::body, section_gap);
  }
  stepper(page, rest, "more.size", Control::smaller_board, Control::larger_board,
          surface.is_endless()
              ? page.words["more.endless"]
              : page.words.fill("more.cells", {{"width", surface.size.width}, {"height", surface.size.height}}));
  stepper(page, rest, "speed.title", Control::slower, Control::faster, rate_text(page.words, lab.simulation.speed));

  page.canvas.box(ui::cut_top(rest, 1, section_gap - 1), {.fill = theme::border});
  if (page.is_phone) {
    menu_buttons(page, rest,
                 {{Control::guide},
                  {Control::names},
                  {Control::about},
                  {Control::help},
                  {Control::tour},
                  {Control::fullscreen}});
    return;
  }
  control_row(page, rest, {Control::lesson, Control::guide, Control::names}, theme::gap);
  control_row(page, rest, {Control::challenges, Control::about, Control::help}, theme::gap);
  control_row(page, rest, {Control::fold, Control::tour, Control::fullscreen}, 0);
}

void rule_picker(const Page& page, Rect& rest) {
  if (page.offers(Control::type_rule)) rule_line(page, rest);
  count_switches(page, rest, true);
  count_switches(page, rest, false);
  section_label(page, rest, "rule.named");
  ui::flow(rest, rules_in(page.exhibit.settings()), (page.is_phone ? 280.F : 220.F) * page.canvas.text_zoom(),
           page.is_phone ? 92 : 68, [&](Rect area, const formats::NamedRule& named) {
             const bool active = named.rule == page.lab.board().rule();
             const std::string& name = page.words[fmt::format("named_rule.{}.name", named.id)];
             const bool clicked = ui::card(page.ui, exhibit::widget_id(named), area, name, active).clicked;
             Rect text = area.inset(16, 12);
             page.canvas.text(ui::cut_top(text, 24), name,
                              theme::strong.in(active ? page.canvas.palette().live : theme::text));
             text_block(page, text, page.words[fmt::format("named_rule.{}.caption", named.id)], theme::caption);
             if (clicked) page.request(command::set_rule(named.rule));
           });
}

}  // namespace vivarium::screens
