// The figures in a challenge's panel, with the arrows that move a piece and a machine's table.
#include "interface/screens/challenges/challenge_parts.h"

namespace vivarium::screens {
namespace {

using exhibit::Bits;

constexpr float readout_height = 100;
constexpr float readout_gap = 26;

// Sizes are for a unit of 1.
struct Readout {
  float width = 0;
  std::function<void(Rect area, float unit)> draw;
};

ui::TextStyle readout_label(float unit) { return theme::label.sized(21 * unit); }

Readout figure(const Page& page, std::string_view key, const std::string& value) {
  const std::string& label = page.words[key];
  return {std::max(page.canvas.width(label, readout_label(1)), page.canvas.width(value, theme::counter.sized(52))) + 2,
          [&page, &label, value](Rect area, float unit) {
            page.canvas.text(ui::cut_top(area, 28 * unit), label, readout_label(unit));
            page.canvas.text(area.inset(0, 4 * unit), value, theme::counter.sized(52 * unit));
          }};
}

Readout record(const Page& page, std::string_view key, Control which, std::uint64_t score) {
  const std::string& label = page.words[key];
  return {std::max(page.canvas.width(label, readout_label(1)) + 2, 150.F),
          [&page, &label, which, score](Rect area, float unit) {
            page.canvas.text(ui::cut_top(area, 28 * unit, 8 * unit), label, readout_label(unit));
            const std::string number = page.words.number(score);
            const ui::Button button{
                .label = number, .icon = &ui::icons().trophy, .style = theme::counter.sized(26 * unit)};
            control_button(page, area, which, button);
          }};
}

Readout arrows(const Page& page) {
  constexpr float pitch = 66;
  const life::Box places = trial_of(page).challenge().places();
  std::vector<std::size_t> all;  // among exhibit::arrows
  if (places.width > 1) all = {0, 1};
  if (places.height > 1) all.insert(all.end(), {2, 3});
  return {std::max(pitch * static_cast<float>(all.size()), 2 * pitch) - 6, [&page, all](Rect area, float unit) {
            const std::array icons{&ui::icons().left, &ui::icons().right, &ui::icons().up, &ui::icons().down};
            const Trial::Standing standing = trial_of(page).standing();
            page.canvas.text(ui::cut_top(area, 28 * unit, 8 * unit), page.words["attempt.move"], readout_label(unit));
            for (const std::size_t arrow : all) {
              const std::string key(exhibit::arrows.at(arrow).key);
              const ui::Button button{
                  .icon = icons.at(arrow),
                  .enabled = standing == Trial::Standing::edit || standing == Trial::Standing::failed,
                  .style = theme::control.sized(24 * unit).in(theme::amber),
                  .name = page.words["spoken." + key]};
              if (ui::button(page.ui, "nudge." + key, ui::cut_left(area, (pitch - 6) * unit, 6 * unit), button))
                page.request(Control::move_in_challenge, arrow);
            }
          }};
}

// A row of buttons under a label.
Readout choices(const Page& page, std::string_view key, std::vector<std::string> labels,
                std::function<void(std::size_t, Rect, ui::Button)> place) {
  float pitch = 70;
  for (const std::string& label : labels)
    pitch = std::max(pitch, page.canvas.width(label, theme::control.sized(24)) + 30);
  const std::string& title = page.words[key];
  return {std::max(pitch * static_cast<float>(labels.size()) - 6, page.canvas.width(title, readout_label(1)) + 2),
          [&page, &title, labels = std::move(labels), place = std::move(place), pitch](Rect area, float unit) {
            page.canvas.text(ui::cut_top(area, 28 * unit, 8 * unit), title, readout_label(unit));
            for (std::size_t index = 0; index < labels.size(); ++index)
              place(index, ui::cut_left(area, (pitch - 6) * unit, 6 * unit),
                    {.label = labels[index], .style = theme::control.sized(24 * unit)});
          }};
}

Readout spot_choices(const Page& page) {
  const Trial& trial = trial_of(page);
  std::vector<std::string> numbers;
  while (numbers.size() < trial.challenge().spots.size()) numbers.push_back(page.words.number(numbers.size() + 1));
  return choices(page, "attempt.lamp_on", numbers, [&page, &trial](std::size_t index, Rect area, ui::Button button) {
    const life::Cell spot = trial.challenge().spots[index];
    button.selected = spot == trial.attempt().piece;
    button.enabled = trial.standing() == Trial::Standing::edit || trial.standing() == Trial::Standing::failed;
    if (ui::button(page.ui, fmt::format("spot.{}", index + 1), area, button)) page.request(command::choose_spot(spot));
  });
}

Readout switch_choices(const Page& page) {
  const Trial& trial = trial_of(page);
  const std::vector<exhibit::Terminal>& all = trial.challenge().switches;
  const auto is_on = [&trial, &all](std::size_t index) {
    return (trial.attempt().inputs & exhibit::bit_of(index, all.size())) != 0;
  };
  std::vector<std::string> labels;
  labels.reserve(all.size());
  for (const exhibit::Terminal& one : all)
    labels.push_back(fmt::format("{} {}", page.words.say(one.label, ""), is_on(labels.size()) ? 1 : 0));
  return choices(page, "attempt.switches", labels, [&page, is_on](std::size_t index, Rect area, ui::Button button) {
    button.selected = is_on(index);
    button.enabled = has_effect(Control::switch_input, page.exhibit);
    if (ui::button(page.ui, fmt::format("switch.{}", index + 1), area, button))
      page.request(Control::switch_input, index);
  });
}

Readout share_readout(const Page& page) {
  ui::Button button = button_for(page, Control::share, Emphasis::normal, &ui::icons().share);
  button.style.size = 22;
  return {button_width(page.canvas, button, 16), [&page, button](Rect area, float unit) {
            ui::Button sized = button;
            sized.style.size *= unit;
            control_button(page, ui::cut_bottom(area, 64 * unit), Control::share, sized);
          }};
}

void row_mark(const Page& page, Rect area, Bits row) {
  const Trial& trial = trial_of(page);
  if (!trial.is_row_right(row)) return;
  const bool is_right = *trial.is_row_right(row);
  const auto fade = page.canvas.fade(trial.preview() != nullptr ? 0.85F : 1);
  page.canvas.icon(Rect::around(area.center(), 0.7F * area.h, 0.7F * area.h),
                   is_right ? ui::icons().check : ui::icons().cross,
                   is_right ? page.canvas.palette().newborn : theme::rose);
}

// A column for each setting of the switches: its inputs, the lamps that it should light, and a mark.
Readout truth_table(const Page& page) {
  constexpr float pitch = 52;
  const Challenge& challenge = trial_of(page).challenge();
  const auto names_of = [&](const std::vector<exhibit::Terminal>& terminals) {
    std::string names;
    for (const exhibit::Terminal& one : terminals) names += (names.empty() ? "" : ", ") + page.words.say(one.label, "");
    return names;
  };
  const std::array names{names_of(challenge.switches), challenge.goal == Challenge::Goal::table
                                                           ? page.words["attempt.goal"]
                                                           : names_of(challenge.lamps)};
  constexpr ui::TextStyle name_style = theme::for_visitors.in(theme::muted);
  const float names_width =
      std::min(std::max(page.canvas.width(names[0], name_style), page.canvas.width(names[1], name_style)) + 18, 220.F);
  const auto draw = [&page, &challenge, names, names_width, name_style](Rect area, float unit) {
    const bool has_marks = challenge.goal == Challenge::Goal::table;
    const float line = area.h / (has_marks ? 3.F : 2.F);
    const ui::TextStyle style = theme::counter.sized(24 * unit);
    Rect heads = ui::cut_left(area, (names_width - 12) * unit, 12 * unit);
    for (const std::string& name : names)
      page.canvas.text(ui::cut_top(heads, line), name, name_style.sized(name_style.size * unit));
    for (Bits row = 0; row < challenge.table.size(); ++row) {
      Rect column = ui::cut_left(area, pitch * unit);
      if (row == trial_of(page).attempt().inputs) page.canvas.box(column, {theme::mist.faded(0.1F), {}, 10 * unit});
      page.canvas.text(ui::cut_top(column, line), fmt::format("{:0{}b}", row, challenge.switches.size()),
                       style.in(theme::amber), Align::center);
      page.canvas.text(ui::cut_top(column, line), fmt::format("{:0{}b}", challenge.table[row], challenge.lamps.size()),
                       style, Align::center);
      row_mark(page, column, row);
    }
  };
  return {names_width + pitch * static_cast<float>(challenge.table.size()), draw};
}

// From the most needed to the least.
std::vector<Readout> readouts_for(const Page& page) {
  const Trial& trial = trial_of(page);
  const Challenge& challenge = trial.challenge();
  const exhibit::Records& records = page.exhibit.records;
  const Words& words = page.words;
  std::vector<Readout> all;
  if (challenge.is_machine() && page.is_phone) all.push_back(switch_choices(page));
  if (!challenge.table.empty() && !(page.is_phone && challenge.sum_at)) all.push_back(truth_table(page));
  if (!challenge.spots.empty()) all.push_back(spot_choices(page));
  if (has_effect(Control::share, page.exhibit)) all.push_back(share_readout(page));
  if (trial.verdict() != nullptr && trial.verdict()->score) {
    all.push_back(figure(page, "attempt.score", words.number(*trial.verdict()->score)));
  } else if (challenge.move == Challenge::Move::place && page.offers(Control::move_in_challenge)) {
    all.push_back(arrows(page));
  } else if (challenge.is_tapped() && trial.standing() == Trial::Standing::edit && !trial.is_replay()) {
    all.push_back(figure(page, "attempt.cells_left", words.number(trial.cells_left())));
  } else if (challenge.goal == Challenge::Goal::grows) {
    all.push_back(figure(page, "lab.population", words.number(trial.simulation().board().population())));
  } else if (challenge.is_tapped()) {
    all.push_back(figure(page, "lab.generation", words.number(trial.simulation().board().generation())));
  }
  const bool is_shared = page.exhibit.policy().is_shared;
  if (const auto* best = records.best(challenge, exhibit::Best::today);
      best != nullptr && page.offers(Control::todays_record))
    all.push_back(record(page, "attempt.today", Control::todays_record, best->score));
  if (const auto* best = records.best(challenge, exhibit::Best::ever);
      best != nullptr && page.offers(Control::best_record))
    all.push_back(record(page, is_shared ? "attempt.ever" : "attempt.yours", Control::best_record, best->score));
  if (is_shared) all.push_back(figure(page, "attempt.solvers", words.number(records.solvers_today(challenge.id))));
  return all;
}

}  // namespace

void readouts(const Page& page, Rect& rest, float unit) {
  Rect row;
  for (const Readout& readout : readouts_for(page)) {
    const float fitting = std::min(unit, rest.w / (readout.width + 1));
    if (readout.width * fitting > row.w) {
      ui::cut_top(rest, row.h > 0 ? 14 * unit : 0);
      row = ui::cut_top(rest, readout_height * unit);
    }
    readout.draw(ui::cut_left(row, readout.width * fitting, readout_gap * unit), fitting);
  }
}

}  // namespace vivarium::screens
