// The rule as a pupil reads it: its states, its sentences and its start, with a chip for each part that can be changed.
#include <absl/strings/str_split.h>

#include "interface/screens/invent/invent_parts.h"
#include "interface/screens/states.h"

namespace vivarium::screens {
namespace {

using PartKind = Part::Kind;

constexpr std::array part_names{"state", "share", "from", "counts", "counted", "to", "chance"};  // by their kind

// Such as "chance.1.b".
std::string part_id(Part part) {
  return fmt::format("{}.{}{}", part_names.at(static_cast<std::size_t>(part.kind)),
                     part.index + (part.is_of_a_sentence() ? 1 : 0),
                     part.side ? std::array{".a", ".b"}.at(*part.side) : "");
}

void state_chip(const Page& page, Wrapping& line, Part part, std::size_t state) {
  const std::string title = own_state_title(page, state);
  if (line.chip(part_id(part), {.label = title}, own_state_color(page, state)))
    page.request(command::in_workshop(&Workshop::choose, part));
}

// One for each version, if they differ or it is what a comparison is usually about.
void number_chips(const Page& page, Wrapping& line, Part part, bool invites_comparing) {
  const exhibit::Versions& versions = workshop_of(page).versions();
  const bool differs =
      number_text(page.words, versions.front(), part) != number_text(page.words, versions.back(), part);
  const bool is_split = versions.size() > 1 && (differs || invites_comparing);
  for (std::size_t side = 0; side < (is_split ? 2 : 1); ++side) {
    std::string label = number_text(page.words, versions[side], part);
    if (is_split) {
      part.side = side;
      label = fmt::format("{} {}", Experiment::side_names.at(side), label);
    }
    if (line.chip(part_id(part), {.label = label, .selected = differs}))
      page.request(command::in_workshop(&Workshop::choose, part));
  }
}

// A language puts the parts in its own order.
void sentence_words(const Page& page, Wrapping& line, std::string_view key, std::size_t index, float unit) {
  const exhibit::Versions& versions = workshop_of(page).versions();
  const life::Clause& clause = versions.front().clauses[index];
  const bool has_chance = std::min(clause.chance, versions.back().clauses[index].chance) < 1;
  const std::vector<std::string> pieces = absl::StrSplit(page.words[key], absl::ByAnyChar("{}"));
  for (std::size_t place = 0; place < pieces.size(); ++place) {
    const std::string& piece = pieces[place];
    if (place % 2 == 0) {
      // Words stay with the chip that they lead to.
      const bool leads_on = place + 1 < pieces.size() && !formats::trimmed(piece).empty();
      if (leads_on) line.keep_together((page.canvas.width(piece, theme::body.sized(20)) + 110) * unit);
      for (const auto word : absl::StrSplit(piece, ' ', absl::SkipEmpty())) line.word(std::string(word));
    } else if (piece == "counts" || piece == "chance") {
      number_chips(page, line, {piece == "chance" ? PartKind::chance : PartKind::counts, index},
                   piece == "chance" && has_chance);
    } else if (piece == "counted") {
      state_chip(page, line, {PartKind::counted, index}, clause.counted.value_or(0));
    } else {
      state_chip(page, line, {piece == "from" ? PartKind::from : PartKind::to, index},
                 piece == "from" ? clause.from : clause.to);
    }
  }
}

void doubts(const Page& page, Rect& rest, std::size_t index, float unit) {
  const auto sides = workshop_of(page).experiment.sides();
  const auto text_for = [&](std::size_t side) -> std::string {
    const auto& doubt = sides[side]->doubts.at(index);
    if (!doubt) return "";
    return page.words.fill(
        fmt::format("doubt.{}", exhibit::Doubt::kind_names.at(static_cast<std::size_t>(doubt->kind))),
        {{"state", own_state_title(page, doubt->state)}});
  };
  const bool are_alike = text_for(0) == text_for(sides.size() - 1);
  for (std::size_t side = 0; side < (are_alike ? 1 : 2); ++side) {
    if (text_for(side).empty()) continue;
    const std::string text =
        are_alike ? text_for(side) : fmt::format("{}: {}", Experiment::side_names.at(side), text_for(side));
    page.ui.announce(text);
    prose(page, rest, text, theme::body.sized(19 * unit).in(theme::amber), 7 * unit);
  }
}

void sentence_card(const Page& page, Rect& rest, std::size_t index, float unit) {
  const exhibit::Versions& versions = workshop_of(page).versions();
  const life::Clause& clause = versions.front().clauses[index];
  const float padding = (page.is_phone ? 8.F : 16.F) * unit;
  Rect inside = rest.inset(padding);
  Wrapping line(page, inside, unit);
  sentence_words(page, line, clause.counted ? "invent.next_to" : "invent.anywhere", index, unit);
  const bool is_certain = std::min(clause.chance, versions.back().clauses[index].chance) >= 1;
  if (!is_certain) line.end_line();
  sentence_words(page, line, is_certain ? "invent.certain" : "invent.by_chance", index, unit);
  doubts(page, inside, index, unit);
  page.canvas.box(ui::cut_top(rest, inside.y - rest.y + padding - 7 * unit, 12 * unit), {{}, theme::border, 18 * unit});
}

void section(const Page& page, Rect& rest, std::string_view key, float unit) {
  ui::cut_top(rest, 10 * unit);
  prose(page, rest, page.words[key], theme::label.sized(18 * unit), 8 * unit);
}

void adding_chip(const Page& page, Wrapping& line, Control control) {
  if (!has_effect(control, page.exhibit)) return;
  if (line.chip(info(control).id, {.label = label_of(control, page.words), .style = theme::control.in(theme::muted)}))
    page.request(control);
}

}  // namespace

std::string own_state_title(const Page& page, std::size_t state) {
  return state_title(page.words, workshop_of(page).experiment.sides().front()->start.rule(),
                     static_cast<life::State>(state));
}

ui::Color own_state_color(const Page& page, std::size_t state) {
  return ui::Color::hex(workshop_of(page).draft().states.at(state).color.value_or(0));
}

std::string number_text(const Words& words, const Draft& draft, Part part) {
  const auto percent = [&](double number) {
    return words.fill("invent.percent", {{"percent", words.fraction(number, 4)}});
  };
  if (part.kind == PartKind::share) return percent(exhibit::share_of(draft, part.index));
  const life::Clause& clause = draft.clauses.at(part.index);
  if (part.kind == PartKind::chance) return clause.chance < 1 ? percent(100 * clause.chance) : words["invent.always"];
  return clause.counted ? counts_text(words, clause, exhibit::all_eight) : words["invent.any_place"];
}

void rule_in_sentences(const Page& page, Rect& rest, float unit) {
  const Draft& draft = workshop_of(page).draft();
  section(page, rest, "invent.states", unit);
  Wrapping states(page, rest, unit);
  for (std::size_t state = 1; state < draft.states.size(); ++state)
    state_chip(page, states, {PartKind::state, state}, state);
  adding_chip(page, states, Control::add_state);

  section(page, rest, "invent.sentences", unit);
  for (std::size_t index = 0; index < draft.clauses.size(); ++index) sentence_card(page, rest, index, unit);
  Wrapping more(page, rest, unit);
  adding_chip(page, more, Control::add_sentence);

  section(page, rest, "invent.start", unit);
  Wrapping start(page, rest, unit);
  for (std::size_t state = 1; state < draft.states.size(); ++state) {
    const std::string title = own_state_title(page, state);
    if (workshop_of(page).compares()) start.end_line();
    start.keep_together((page.canvas.width(title, theme::body.sized(20)) + 110) * unit);
    start.word(title);
    number_chips(page, start, {PartKind::share, state}, true);
  }
  if (const auto spot = std::ranges::find_if(draft.states, &life::StateInfo::starts_as_spot);
      spot != draft.states.end()) {
    const std::string state = own_state_title(page, static_cast<std::size_t>(spot - draft.states.begin()));
    prose(page, rest, page.words.fill("invent.spot_of", {{"state", state}}), theme::body.sized(19 * unit), 4 * unit);
  }
}

}  // namespace vivarium::screens
