// The choices for the part that was tapped. They take the sentences' place, so the boards stay in sight.
#include "interface/screens/invent/invent_parts.h"
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

void picker_label(const Page& page, Rect& rest, const std::string& text, float unit) {
  ui::cut_top(rest, 8 * unit);
  prose(page, rest, text, theme::strong.sized(21 * unit).in(theme::muted), 8 * unit);
}

void offer(const Page& page, Wrapping& line, std::string_view id, const ui::Button& button, exhibit::Command command,
           std::optional<ui::Color> color = {}) {
  if (line.chip(id, button, color)) page.request(std::move(command));
}

void side_picker(const Page& page, Rect& rest, Part part, float unit) {
  Wrapping line(page, rest, unit);
  for (const std::optional<std::size_t> side : {std::optional<std::size_t>(), {0}, {1}}) {
    const std::string label =
        side ? page.words.fill("invent.only", {{"side", Experiment::side_names.at(*side)}}) : page.words["invent.both"];
    offer(page, line, side ? std::array{"side.a", "side.b"}.at(*side) : "side.both",
          {.label = label, .selected = part.side == side},
          command::in_workshop(&Workshop::choose, Part{part.kind, part.index, side}));
  }
}

void look_picker(const Page& page, Rect& rest, Part part, float unit) {
  constexpr std::array names{"tree", "fire", "water", "sand", "grass", "rabbit", "fox", "healthy", "sick", "immune"};
  const Draft& draft = workshop_of(page).draft();
  picker_label(page, rest, page.words["invent.name"], unit);
  Wrapping line(page, rest, unit);
  if (page.offers(Control::rename))
    offer(page, line, info(Control::rename).id, {.label = page.words["invent.type_it"], .selected = true},
          command::press(Control::rename));
  for (const std::string_view name : names) {
    const auto has_it = [&](const life::StateInfo& state) { return formats::lowercase(state.name) == name; };
    if (std::ranges::any_of(draft.states, has_it)) continue;
    offer(page, line, fmt::format("name.{}", name), {.label = page.words[fmt::format("state.{}", name)]},
          command::in_workshop(&Workshop::rename, name));
  }
  picker_label(page, rest, page.words["invent.color"], unit);
  Wrapping colors(page, rest, unit);
  for (const auto& [name, rgb] : exhibit::paints) {
    offer(page, colors, fmt::format("color.{}", name),
          {.label = page.words[fmt::format("state.{}", name)], .selected = draft.states.at(part.index).color == rgb},
          command::in_workshop(&Workshop::set_color, {name, rgb}), ui::Color::hex(rgb));
  }
}

void state_picker(const Page& page, Rect& rest, Part part, float unit) {
  const Draft& draft = workshop_of(page).draft();
  const life::Clause& clause = draft.clauses.at(part.index);
  life::State present = clause.counted.value_or(0);
  if (part.kind != Part::Kind::counted) present = part.kind == Part::Kind::from ? clause.from : clause.to;
  Wrapping line(page, rest, unit);
  for (std::size_t state = 0; state < draft.states.size(); ++state) {
    const std::string title = own_state_title(page, state);
    offer(page, line, fmt::format("pick.{}", state), {.label = title, .selected = state == present},
          command::in_workshop(&Workshop::set_state, static_cast<life::State>(state)), own_state_color(page, state));
  }
}

// One end pushes the other along.
void counts_picker(const Page& page, Rect& rest, Part part, float unit) {
  const life::Clause& clause = workshop_of(page).chosen_draft().clauses.at(part.index);
  for (const std::string_view end : {"least", "most"}) {
    picker_label(page, rest, page.words[fmt::format("invent.{}", end)], unit);
    Wrapping line(page, rest, unit);
    for (int count = 0; count <= exhibit::all_eight; ++count) {
      const int least = end == "least" ? count : std::min(count, clause.least);
      const int most = end == "most" ? count : std::max(count, clause.most);
      const std::string label = std::to_string(count);
      offer(page, line, fmt::format("{}.{}", end, count),
            {.label = label, .selected = count == (end == "least" ? clause.least : clause.most)},
            command::in_workshop(&Workshop::set_counts, least, most));
    }
  }
  Wrapping line(page, rest, unit);
  offer(page, line, "counts.none", {.label = page.words["invent.no_counts"]},
        command::in_workshop(&Workshop::drop_counts));
}

void percent_picker(const Page& page, Rect& rest, Part part, float unit) {
  const Draft& draft = workshop_of(page).chosen_draft();
  const bool is_share = part.kind == Part::Kind::share;
  const double now =
      is_share ? exhibit::share_of(draft, part.index) : std::round(1e6 * draft.clauses.at(part.index).chance) / 1e4;
  const auto choice = [&](Wrapping& line, std::string_view id, const ui::Button& button, double percent) {
    offer(page, line, id, button, command::in_workshop(&Workshop::set_percent, percent));
  };
  Wrapping line(page, rest, unit);
  choice(line, "percent.less", {.label = "−", .enabled = now > 0, .name = page.words["invent.less"]},
         now - (now > 1 ? 1 : 0.1));
  choice(line, "percent.more", {.label = "+", .enabled = now < 100, .name = page.words["invent.more"]},
         now + (now >= 1 || is_share ? 1 : 0.1));
  line.end_line();
  for (const double percent :
       std::array<double, 16>{is_share ? 0 : 0.1, 1, 5, 10, 15, 20, 25, 30, 40, 50, 60, 70, 75, 80, 90, 100}) {
    const std::string label = page.words.fill("invent.percent", {{"percent", page.words.fraction(percent, 4)}});
    choice(line, fmt::format("percent.{}", percent), {.label = label, .selected = percent == now}, percent);
  }
  line.end_line();
  if (is_share)
    offer(page, line, "spot", {.label = page.words["invent.spot"], .selected = draft.states[part.index].starts_as_spot},
          command::in_workshop(&Workshop::switch_spot));
}

std::string picker_title(const Page& page, Part part) {
  constexpr std::array keys{"", "share", "from", "counts", "counted", "to", "chance"};  // by their kind
  if (part.kind == Part::Kind::state) return own_state_title(page, part.index);
  const std::string number = part.is_a_number() ? number_text(page.words, workshop_of(page).chosen_draft(), part) : "";
  return page.words.fill(
      fmt::format("picker.{}", keys.at(static_cast<std::size_t>(part.kind))),
      {{"state", part.is_of_a_sentence() ? "" : own_state_title(page, part.index)}, {"number", number}});
}

}  // namespace

void part_picker(const Page& page, Rect& rest, float unit) {
  const Workshop& workshop = workshop_of(page);
  const Part part = workshop.chosen().value();
  const std::string title = picker_title(page, part);
  page.ui.announce(title);
  prose(page, rest, title, theme::heading.sized(27 * unit), 12 * unit);
  if (part.is_a_number() && workshop.compares()) side_picker(page, rest, part, unit);
  constexpr std::array pickers{look_picker,  percent_picker, state_picker,  counts_picker,
                               state_picker, state_picker,   percent_picker};  // by their kind
  pickers.at(static_cast<std::size_t>(part.kind))(page, rest, part, unit);
  ui::cut_top(rest, 24 * unit);
  Wrapping line(page, rest, unit);
  if (part.is_of_a_sentence() && part.index > 0)
    offer(page, line, "sentence.up", {.label = page.words["invent.raise"]},
          command::in_workshop(&Workshop::raise_sentence));
  if (part.is_of_a_sentence() || (part.kind == Part::Kind::state && workshop.draft().states.size() > 2)) {
    offer(page, line, "remove",
          {.label = page.words[part.is_of_a_sentence() ? "invent.remove_sentence" : "invent.remove_state"],
           .style = theme::control.in(theme::rose)},
          command::in_workshop(&Workshop::remove));
  }
}

void rename_body(const Page& page, Rect& rest) {
  typed_line(page, ui::cut_top(rest, theme::button_height, 20), "rename.placeholder");
  control_button(page, ui::cut_top(rest, theme::button_height), Control::submit,
                 {.label = page.words["rule.use"], .emphasis = Emphasis::primary});
}

}  // namespace vivarium::screens
