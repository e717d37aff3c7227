// The sheets that change how the board runs: More, the rule picker, and going to a generation.
#include "engine/formats/rule_text.h"
#include "exhibit/lab/typed_rule.h"
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

constexpr float section_gap = 24;

Rect button_row(Rect& rest, float gap = theme::gap) { return ui::cut_top(rest, theme::button_height, gap); }

// Side by side, less those that are not offered. With none, it takes no room.
void action_row(const Page& page, Rect& rest, const std::vector<Action>& actions, float gap) {
  std::vector<std::pair<Action, float>> weights(actions.size());
  std::ranges::transform(actions, weights.begin(), [](Action action) { return std::pair{action, 1.F}; });
  const auto columns = offered_columns(page, {rest.x, rest.y, rest.w, theme::button_height}, theme::gap, weights);
  if (!columns.empty()) button_row(rest, gap);
  for (const auto& [action, area] : columns) action_button(page, area, action);
}

void stepper(const Page& page, Rect& rest, std::string_view key, Action less, Action more, std::string_view value) {
  if (!page.offers(less) && !page.offers(more)) return;
  section_label(page, rest, key);
  Rect row = button_row(rest, section_gap);
  action_button(page, ui::cut_left(row, 72), less, icon_button_for(page, less, ui::icons().minus, Emphasis::normal));
  action_button(page, ui::cut_right(row, 72), more, icon_button_for(page, more, ui::icons().plus, Emphasis::normal));
  page.canvas.text(row, value, theme::control, Align::center);
}

void count_switches(const Page& page, Rect& rest, bool birth) {
  const life::Rule rule = page.lab.board().rule();
  section_label(page, rest, birth ? "rule.birth" : "rule.survival");
  Rect row = button_row(rest, section_gap);
  const float width = (row.w - 8 * 6) / 9;
  for (int count = 0; count <= 8; ++count) {
    const std::string label = std::to_string(count) + (rule.places_matter(!birth, count) ? "*" : "");
    const bool on = birth ? rule.is_born(count) : rule.survives(count);
    const ui::Button button{.label = label,
                            .enabled = (!birth || count > 0) && count <= rule.most_neighbors(),
                            .selected = on,
                            .style = on ? theme::strong.sized(20) : theme::control.in(theme::muted)};
    if (ui::button(page.ui, fmt::format("{}.{}", birth ? "birth" : "survival", count), ui::cut_left(row, width, 6),
                   button)) {
      page.request(Action::set_rule, rule.with_count_switched(!birth, count));
    }
  }
}

// It shows the present rule until it is pressed.
void rule_line(const Page& page, Rect& rest) {
  const life::Rule rule = page.lab.board().rule();
  Rect row = button_row(rest, 10);
  if (!page.session.dialogs.typing()) {
    const std::string label = page.words.fill("rule.type", {{"rule", rule.short_name()}});
    if (ui::button(page.ui, "rule.type", row, {.label = label, .icon = &ui::icons().pencil}))
      page.request(Action::type_rule);
    if (!rule.only_counts()) prose(page, rest, page.words["rule.starred"], theme::caption, 0);
  } else {
    const exhibit::TypedRule typed = exhibit::read_typed_rule(page.session.dialogs.field.text());
    const ui::Button use{
        .label = page.words["rule.use"], .emphasis = Emphasis::primary, .enabled = typed.rule.has_value()};
    if (ui::button(page.ui, "submit", ui::cut_right(row, 110, theme::gap), use)) page.request(Action::submit);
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
  if (!header_has(page, Action::drawings)) action_row(page, rest, {Action::drawings}, theme::gap);
  action_row(page, rest, {Action::open, Action::save}, theme::gap);
  action_row(page, rest, {Action::share, Action::screenshot}, theme::gap);
  action_row(page, rest, {Action::pick_rule, Action::go_to}, section_gap);
  if (page.offers(Action::walls) || page.offers(Action::wrap) || page.offers(Action::open_edges)) {
    section_label(page, rest, "more.edges");
    action_row(page, rest, {Action::walls, Action::wrap, Action::open_edges}, 10);
    prose(page, rest, page.words[fmt::format("more.{}", name(surface.edges))], theme::body, section_gap);
  }
  stepper(page, rest, "more.size", Action::smaller_board, Action::larger_board,
          surface.is_open()
              ? page.words["more.endless"]
              : page.words.fill("more.cells", {{"width", surface.size.width}, {"height", surface.size.height}}));
  stepper(page, rest, "speed.title", Action::slower, Action::faster, rate_text(page.words, lab.simulation.speed));

  page.canvas.box(ui::cut_top(rest, 1, section_gap - 1), {.fill = theme::border});
  action_row(page, rest, {Action::lesson, Action::guide, Action::names}, theme::gap);
  action_row(page, rest, {Action::challenges, Action::about, Action::help}, theme::gap);
  action_row(page, rest, {Action::tour, Action::fullscreen}, 0);
}

void rule_picker(const Page& page, Rect& rest) {
  if (!page.hides("rule.type")) rule_line(page, rest);
  count_switches(page, rest, true);
  count_switches(page, rest, false);
  section_label(page, rest, "rule.named");
  std::vector<formats::NamedRule> offered = formats::named_rules();
  std::erase_if(offered, [&](const formats::NamedRule& named) { return page.hides("rule." + named.id); });
  ui::flow(rest, offered, 220 * page.canvas.text_zoom(), 68, [&](Rect area, const formats::NamedRule& named) {
    const bool active = named.rule == page.lab.board().rule();
    const bool clicked = ui::card(page.ui, "rule." + named.id, area, active).clicked;
    Rect text = area.inset(16, 12);
    page.canvas.text(ui::cut_top(text, 24), page.words[fmt::format("named_rule.{}.name", named.id)],
                     theme::strong.in(active ? page.canvas.palette().live : theme::text));
    page.canvas.text(text, page.words[fmt::format("named_rule.{}.caption", named.id)], theme::caption);
    if (clicked) page.request(Action::set_rule, named.rule);
  });
}

void go_to_body(const Page& page, Rect& rest) {
  const exhibit::Session& session = page.session;
  typed_line(page, button_row(rest, 10), "goto.placeholder");
  const auto target = session.typed_generation();
  const life::Generation least = session.lab.document().start().generation();
  const std::string note = page.words.fill(target ? "goto.target" : "goto.range",
                                           {{"generation", page.words.number(target.value_or(least))}});
  const bool wrong = !target && !session.dialogs.field.text().empty();
  page.canvas.text(ui::cut_top(rest, 22, 18), note, theme::body.in(wrong ? theme::rose : theme::muted));

  const auto pressed = digit_pad(page, rest, "000", true, !session.dialogs.field.text().empty());
  if (pressed && pressed->empty()) page.request(Action::edit_text, "backspace");
  if (pressed && !pressed->empty()) page.request(Action::type_text, std::string(*pressed));
  ui::cut_top(rest, 20);
  const ui::Button go{.label = page.words["goto.go"], .emphasis = Emphasis::primary, .enabled = target.has_value()};
  if (ui::button(page.ui, "submit", button_row(rest, 0), go)) page.request(Action::submit);
}

}  // namespace vivarium::screens
