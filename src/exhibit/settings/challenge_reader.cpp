#include "exhibit/settings/challenge_reader.h"

#include "base/assets.h"
#include "engine/formats/text.h"
#include "exhibit/settings/cell_values.h"
#include "exhibit/settings/values.h"

namespace vivarium::exhibit {
namespace {

using Goal = Challenge::Goal;
using Move = Challenge::Move;

constexpr std::size_t most_taps = 64;
constexpr std::size_t most_terminals = 3;
constexpr std::size_t most_challenges = 200;

struct GoalInfo {
  std::string name;
  life::Generation generations = 0;
  std::vector<std::string_view> needs;
  std::vector<std::string_view> takes;  // besides those
};

// In the order of its enum.
const std::vector<GoalInfo>& goal_infos() {
  static const std::vector<GoalInfo> all{
      {"next", 1, {"board"}, {}},
      {"shape", 8, {}, {"generations", "shape", "period"}},
      {"repeats", 120, {"period"}, {"generations", "rule"}},
      {"reaches", 120, {"target"}, {"generations", "rule", "watch"}},
      {"lasts", 120, {"at_least", "add"}, {}},
      {"grows", 30, {"at_least", "add"}, {"generations", "rule"}},
      {"stops", 120, {"board"}, {}},
      {"leaves", 120, {}, {"generations", "shape"}},
      {"lights", 360, {"lights", "period", "switch", "lamp"}, {"generations", "table", "sum_at"}},
      {"table", 360, {"table", "period", "switch", "lamp"}, {"generations", "spots"}},
      {"spares", 120, {"target"}, {"generations", "rule", "watch"}},
      {"keeps", 120, {}, {"generations", "rule", "watch"}},
      {"ends", 120, {}, {"generations", "rule", "watch"}}};
  return all;
}

Bits bits_named(const std::string& text, std::size_t count, std::string_view what) {
  std::string digits = text;
  std::erase(digits, ' ');
  if (count == 0 || digits.size() != count || digits.find_first_not_of("01") != std::string::npos)
    throw std::runtime_error(fmt::format("must have a 0 or a 1 for each {}, in quotes", what));
  return static_cast<Bits>(std::stoul(digits, nullptr, 2));
}

std::vector<Terminal> read_terminals(const Table& challenge, std::string_view key, const Languages& languages) {
  constexpr life::Coord lamp_reach = 3;  // the gliders of a Gosper gun never leave such a box empty
  constexpr life::Coord switch_reach = 2;
  std::vector<Terminal> terminals;
  for (const Table& table : challenge.tables(key)) {
    Terminal& terminal = terminals.emplace_back();
    read_words(table, "label", languages, terminal.label);
    const std::string words = formats::usual_form("terminal." + english().say(terminal.label, ""));
    if (english().has(words)) terminal.label.key = words;
    life::Cell at;
    read_cell(table, "at", at);
    if (key == "switch") read_figure(table, "cells", terminal.cells);
    terminal.cells = analysis::moved(terminal.cells, at);
    terminal.box = key == "switch" ? analysis::bounds_of(terminal.cells).grown(switch_reach)
                                   : life::Box{at.x, at.y, 1, 1}.grown(lamp_reach);
    for (const std::string_view needed : {"label", "at", "cells"}) {
      const bool can_do_without = key == "lamp" && (needed == "cells" || (needed == "at" && !challenge.lacks("spots")));
      if (table.lacks(needed) && !can_do_without) table.complain(needed, "is missing");
    }
  }
  if (terminals.size() > most_terminals) {
    challenge.complain(key, fmt::format("is over the limit of {}", most_terminals));
    terminals.resize(most_terminals);
  }
  return terminals;
}

// By its name or its number.
life::State state_named(const std::string& text, const life::Rule& rule) {
  std::vector<std::string> names;
  for (int state = 1; state < rule.states(); ++state) {
    if (plain(text) == std::to_string(state)) return static_cast<life::State>(state);
    const std::string& name = rule.traits().states.at(static_cast<std::size_t>(state)).name;
    names.push_back(name.empty() ? std::to_string(state) : plain(name));
  }
  return static_cast<life::State>(1 + choice_among(names, text));
}

void read_goal(const Table& table, Challenge& challenge) {
  std::vector<std::string> names;
  std::ranges::transform(goal_infos(), std::back_inserter(names), &GoalInfo::name);
  const GoalInfo* info = nullptr;
  table.text("goal", [&](const std::string& text) {
    const std::size_t index = choice_among(names, text, names.size());
    info = &goal_infos()[index];
    challenge.goal = static_cast<Goal>(index);
    challenge.generations = info->generations;
  });
  table.number("generations", challenge.generations, life::Generation{0}, life::Generation{2000});
  table.number("period", challenge.period, life::Generation{1}, life::Generation{240});
  table.number("at_least", challenge.at_least, std::uint64_t{1}, std::uint64_t{100'000});
  read_box(table, "target", challenge.target);
  read_figure(table, "shape", challenge.shape);
  table.text("watch", [&](const std::string& text) { challenge.watched = state_named(text, challenge.rule); });
  read_cell(table, "sum_at", challenge.sum_at.emplace());
  if (table.lacks("sum_at")) challenge.sum_at.reset();
  const auto lamps_named = [&](const std::string& text) { return bits_named(text, challenge.lamps.size(), "lamp"); };
  table.text("lights", [&](const std::string& text) { challenge.lights = lamps_named(text); });
  table.texts("table", [&](const std::string& text) { challenge.table.push_back(lamps_named(text)); });
  if (const std::size_t rows = std::size_t{1} << challenge.switches.size();
      !table.lacks("table") && challenge.table.size() != rows)
    table.complain("table", fmt::format("must have {} rows, one for each setting of the switches", rows));

  if (table.lacks("goal")) table.complain("goal", "is missing");
  if (info == nullptr) return;
  for (const std::string_view key : info->needs) {
    if (table.lacks(key)) table.complain(key, fmt::format("is missing; the goal \"{}\" needs it", info->name));
  }
  for (const std::string_view key : {"generations", "period", "at_least", "target", "shape", "lights", "table",
                                     "switch", "lamp", "spots", "sum_at", "rule", "watch"}) {
    if (!table.lacks(key) && std::ranges::count(info->needs, key) + std::ranges::count(info->takes, key) == 0)
      table.complain(key, fmt::format("does not go with the goal \"{}\"", info->name));
  }
}

void read_move(const Table& table, Challenge& challenge) {
  table.number("add", challenge.most_cells, std::size_t{1}, most_taps);
  table.number("remove", challenge.most_cells, std::size_t{1}, most_taps);
  read_figure(table, "piece", challenge.piece);
  challenge.piece = analysis::at_origin(challenge.piece);
  read_cells(table, "spots", challenge.spots);
  challenge.pen = challenge.rule.traits().pen;
  table.text("state", [&](const std::string& text) { challenge.pen = state_named(text, challenge.rule); });
  if (!table.lacks("spots")) challenge.move = Move::choose;
  if (!table.lacks("spots") && challenge.lamps.size() != 1) table.complain("spots", "are for a machine with one lamp");
  if (!table.lacks("remove")) challenge.move = Move::remove;
  if (!table.lacks("piece")) challenge.move = Move::place;
  if (challenge.goal == Goal::next) challenge.move = Move::guess;
  if (challenge.goal == Goal::lights) challenge.move = Move::switches;

  const auto given = std::ranges::count(
      std::array{table.lacks("add"), table.lacks("remove"), table.lacks("piece"), table.lacks("spots")}, false);
  const bool goal_decides = challenge.move == Move::guess || challenge.move == Move::switches;
  if (table.lacks("goal") || given == (goal_decides ? 0 : 1)) return;
  table.complain("", goal_decides ? "cannot have add, remove, piece or spots with this goal"
                                  : "needs one of add, remove, piece and spots");
}

// Those of the area that are alive a generation later.
Figure next_generation(const Challenge& challenge) {
  const auto cells = analysis::universe_of(challenge.board);
  cells->step(1, {});
  return analysis::figure_in({*cells, life::open_plane}, challenge.area, life::max_listed_cells);
}

void read_solution(const Table& table, Challenge& challenge) {
  Attempt& solution = challenge.solution;
  if (challenge.move == Move::guess) {
    table.visit("solution", [](const toml::node& /*given*/) { throw std::runtime_error("follows from the board"); });
    solution.cells = next_generation(challenge);
    challenge.most_cells = solution.cells.size();
    if (!challenge.board.empty() && (solution.cells.empty() || solution.cells.size() > most_taps))
      table.complain("board", fmt::format("must leave 1 to {} cells alive in the area", most_taps));
    return;
  }
  if (table.lacks("solution")) table.complain("solution", "is missing");
  if (challenge.move == Move::switches) {
    table.text("solution", [&](const std::string& text) {
      solution.inputs = bits_named(text, challenge.switches.size(), "switch");
    });
  } else if (challenge.move == Move::choose) {
    read_cell(table, "solution", solution.piece);
    if (std::ranges::count(challenge.spots, solution.piece) == 0)
      table.complain("solution", "must be one of the spots");
    for (Terminal& lamp : challenge.lamps) lamp.box = lamp.box.moved(solution.piece - lamp.box.center());
  } else if (challenge.move == Move::place) {
    solution.piece = challenge.first.piece;
    read_cell(table, "solution", solution.piece);
    if (!challenge.places().contains(solution.piece)) table.complain("solution", "must keep the piece within the area");
  } else {
    read_cells(table, "solution", solution.cells);
    const auto allowed = [&](life::Cell cell) { return challenge.lets_tap(cell); };
    if (challenge.most_cells > 0 && solution.cells.size() > challenge.most_cells) {
      table.complain("solution", "has more cells than the visitor gets");
    } else if (!std::ranges::all_of(solution.cells, allowed)) {
      table.complain("solution", fmt::format("must have only {} cells of the area",
                                             challenge.move == Move::remove ? "live" : "empty"));
    }
  }
}

life::Box usual_view(const Challenge& challenge) {
  life::Box all = hull(hull(challenge.area, challenge.target), analysis::bounds_of(challenge.board));
  for (const auto* terminals : {&challenge.switches, &challenge.lamps}) {
    for (const Terminal& terminal : *terminals) all = hull(all, terminal.box);
  }
  return all.grown(1);
}

// Under another rule, the view is all that there is, with walls around it. A grid lies around the origin.
void wall_in(const Table& table, Challenge& challenge) {
  for (const std::string_view key : {"piece", "preview"}) {
    if (!table.lacks(key)) table.complain(key, "is only for Conway's rule");
  }
  challenge.view = hull(challenge.view, analysis::bounds_of(challenge.board));
  challenge.surface = {challenge.view.size(), life::Edges::walls};
  const life::Cell by = challenge.surface.box().corner() - challenge.view.corner();
  for (life::Box* box : {&challenge.area, &challenge.view, &challenge.target}) *box = box->moved(by);
  for (Figure* cells : {&challenge.board, &challenge.solution.cells}) *cells = analysis::moved(*cells, by);
  challenge.ground = moved(challenge.ground, by);
}

// All but its words.
Challenge read_puzzle(const Table& table, const Languages& languages, const formats::RuleFinder& rules) {
  Challenge challenge{.line = table.line()};
  table.text("id", [&](const std::string& text) { challenge.id = id_named(text); });
  if (table.lacks("id")) table.complain("id", "is missing");
  table.text("rule", [&](const std::string& text) { challenge.rule = rule_named(text, rules); });
  read_state_figure(table, "board", challenge.rule, challenge.ground);
  challenge.board = places_of(challenge.ground);
  challenge.area = challenge.board.empty() ? life::Box{0, 0, 5, 5} : analysis::bounds_of(challenge.board).grown(1);
  read_box(table, "area", challenge.area);
  challenge.switches = read_terminals(table, "switch", languages);
  challenge.lamps = read_terminals(table, "lamp", languages);
  read_goal(table, challenge);
  read_move(table, challenge);

  challenge.first.piece = challenge.spots.empty() ? challenge.area.corner() : challenge.spots.front();
  read_cell(table, "piece_at", challenge.first.piece);
  if (challenge.move == Move::place && !challenge.places().contains(challenge.first.piece))
    table.complain("piece", "must start within the area");
  if (!challenge.spots.empty()) challenge.first.piece = challenge.nearest_spot(challenge.first.piece);
  read_solution(table, challenge);
  if (challenge.goal == Goal::shape && challenge.shape.empty())
    challenge.shape = start_cells(challenge, challenge.solution);

  challenge.view = usual_view(challenge);
  read_box(table, "view", challenge.view);
  challenge.view = hull(challenge.view, challenge.area);
  if (challenge.is_machine()) challenge.speed = 90;
  table.number("speed", challenge.speed, 0.5, 240.0);
  challenge.previews = challenge.move == Move::place;
  table.flag("preview", challenge.previews);
  table.flag("fates", challenge.shows_fates);
  if (challenge.rule != life::Rule()) wall_in(table, challenge);
  return challenge;
}

Challenge read_challenge(const Table& table, const Languages& languages, const formats::RuleFinder& rules,
                         bool is_built_in) {
  Challenge challenge = read_puzzle(table, languages, rules);
  table.text("chapter", [&](const std::string& text) {
    challenge.chapter = choice_among({chapter_names.begin(), chapter_names.end()}, text, chapter_names.size());
  });
  const auto read = [&](std::string_view key, LocalizedText& target) {
    read_words(table, key, languages, target);
    if (is_built_in) target.key = formats::usual_form(fmt::format("challenge.{}.{}", challenge.id, key));
  };
  for (const auto& [key, part] : {std::pair{"title", &Challenge::title}, {"task", &Challenge::task}}) {
    read(key, challenge.*part);
    if (table.lacks(key)) table.complain(key, "is missing");
  }
  read("learned", challenge.learned);
  for (const std::string_view key : {"hint", "second_hint"}) {
    LocalizedText hint;
    read(key, hint);
    if (!table.lacks(key)) challenge.hints.push_back(std::move(hint));
  }
  return challenge;
}

template <typename Read>
ChallengeList challenges_of_content(std::string_view path, const Read& read) {
  std::vector<Fault> faults;
  ChallengeList list;
  TomlReader reader(base::assets::get(path), faults);
  for (const Table& table : reader.root().tables("challenge"))
    list.push_back(std::make_shared<const Challenge>(read(table)));
  reader.finish();
  if (!faults.empty()) throw std::runtime_error(faults.front().described(path));
  return list;
}

}  // namespace

const ChallengeList& built_in_challenges() {
  static const ChallengeList list = challenges_of_content("content/challenges.toml", [](const Table& table) {
    return read_challenge(table, Languages::built_in(), {}, true);
  });
  return list;
}

const ChallengeList& lesson_steps() {
  static const ChallengeList list = challenges_of_content(
      "content/lesson.toml", [](const Table& table) { return read_puzzle(table, Languages::built_in(), {}); });
  return list;
}

ChallengeList read_challenges(const Table& file, const Languages& languages, const formats::RuleFinder& rules) {
  ChallengeList list = built_in_challenges();
  const std::vector<Table> tables = file.tables("challenge");
  if (tables.size() > most_challenges) {
    file.complain("challenge", fmt::format("is over the limit of {}", most_challenges));
    return list;
  }
  for (const Table& table : tables) {
    auto challenge = std::make_shared<const Challenge>(read_challenge(table, languages, rules, false));
    if (!challenge->id.empty() && with_id(list, challenge->id)) table.complain("id", "is another challenge's too");
    list.push_back(std::move(challenge));
  }
  std::ranges::stable_sort(list, {}, &Challenge::chapter);
  return list;
}

}  // namespace vivarium::exhibit
