#include "exhibit/invent/experiment.h"

#include <fmt/ranges.h>

#include <numbers>

#include "exhibit/catalog/figures.h"

namespace vivarium::exhibit {
namespace {

StateFigure spot_at(life::Cell middle, life::State state) {
  StateFigure cells;
  for (life::Coord index = 0; index < 9; ++index) {
    const life::Cell cell = middle + life::Cell{index % 3 - 1, index / 3 - 1};
    if (Experiment::surface.box().contains(cell)) cells.push_back({cell, state});
  }
  return cells;
}

Board first_board_of(const Draft& draft) {
  const life::Rule rule = rule_of(draft);
  Board board = board_with(strewn(draft, Experiment::surface.box()), Experiment::surface, rule);
  const life::State pen = rule.traits().pen;
  if (draft.states.at(pen).starts_as_spot) board.set(spot_at({}, pen));
  return board;
}

std::vector<std::uint32_t> counts_on(const Board& board) {
  std::vector<std::uint32_t> counts;
  for (const life::Population count : board.cells().populations()) counts.push_back(static_cast<std::uint32_t>(count));
  const auto [width, height] = board.surface().size;
  counts.front() = static_cast<std::uint32_t>(width * height - board.occupied());
  return counts;
}

bool runs_alike(const Draft& first, const Draft& second) {
  const auto start_of = [](const life::StateInfo& state) {
    return std::pair{state.start_percent, state.starts_as_spot};
  };
  return first.clauses == second.clauses && first.seed == second.seed &&
         std::ranges::equal(first.states, second.states, {}, start_of, start_of);
}

}  // namespace

std::optional<life::Generation> Experiment::Side::ended_at() const {
  life::Generation end = counts.size();
  while (end > 0 && !can_change(draft, counts[end - 1])) --end;
  return end < counts.size() ? std::optional(end) : std::nullopt;
}

Experiment::Side::Side(Draft version)
    : draft(std::move(version)),
      doubts(doubts_about(draft)),
      start(first_board_of(draft)),
      simulation(Document(start), {.exact = true, .is_drawn_on = true}),
      counts{counts_on(start)} {
  simulation.holds_camera = true;
}

// A side keeps its simulation, whose flash guard then sees the change.
void Experiment::begin(std::span<const Draft> versions) {
  const bool goes_on =
      std::ranges::equal(sides_, versions, runs_alike, [](const auto& side) -> const Draft& { return side->draft; });
  sides_.resize(versions.size());
  for (std::size_t index = 0; index < versions.size(); ++index) {
    if (!sides_[index]) sides_[index] = std::make_unique<Side>(versions[index]);
    Side& side = *sides_[index];
    side.draft = versions[index];
    side.doubts = doubts_about(side.draft);
    side.start = first_board_of(side.draft);
    const base::Color color = base::Color::hex(side.draft.states.at(life::live).color.value());
    side.simulation.set_colors(side.draft.states.size() == 2 ? std::vector(2, color) : std::vector<base::Color>());
    if (!goes_on) continue;
    const life::Rule& rule = side.start.rule();
    const Board& now = side.simulation.board();
    const Board restyled(surface, rule, now.generation(), make_universe(surface, rule, now.cells().tree()));
    side.simulation.change([&](Document& document) { document = Document(restyled); });
    aim(side);
  }
  goes_on ? keep_pace() : start_over();
}

void Experiment::start_over() {
  for (const auto& side : sides_) {
    side->simulation.change([&](Document& document) { document = Document(side->start); });
    side->simulation.speed = Speed();
    side->counts = {counts_on(side->start)};
    aim(*side);
  }
  keep_pace();
}

void Experiment::keep_pace() {
  for (const bool runs = running(); const auto& side : sides_) {
    side->simulation.speed.set_rate(is_fast ? 60 : 10);
    side->simulation.waits_at = side->counts.size();
    runs ? side->simulation.start() : side->simulation.pause();
  }
}

bool Experiment::has_ended() const {
  return generation() >= longest ||
         std::ranges::none_of(sides_, [](const auto& side) { return can_change(side->draft, side->counts.back()); });
}

bool Experiment::at_rest() const {
  return !running() && std::ranges::all_of(sides_, [](const auto& side) { return side->simulation.at_rest(); });
}

void Experiment::toggle_running() {
  is_wanted_ = !running();
  if (has_ended()) start_over();
  keep_pace();
}

void Experiment::dab(life::Cell at) {
  for (const auto& side : sides_) {
    side->simulation.set_cells(spot_at(at, side->start.rule().traits().pen));
    side->simulation.refresh();
    side->counts.back() = counts_on(side->simulation.board());
  }
}

void Experiment::aim(Side& side) const {
  const base::Rect area = viewport_.area;
  side.simulation.camera.set_viewport(viewport_);
  side.simulation.camera.steer(
      {area.w / static_cast<double>(surface.size.width), area.x, area.y, surface.box().corner()});
  side.simulation.camera.settle();
  side.simulation.refresh();
}

void Experiment::place(base::Rect first_board, float scale) {
  const Viewport viewport{first_board, first_board, scale};
  if (std::exchange(viewport_, viewport) == viewport) return;
  for (const auto& side : sides_) aim(*side);
}

// No tick brings more than one generation, so each is counted.
void Experiment::tick(base::WaitPolicy policy, Accessibility accessibility) {
  // What a viewer takes in at once may hold a part of both boards, so each gets half of what may flash there.
  if (accessibility.flash_region && sides_.size() > 1) *accessibility.flash_region /= std::numbers::sqrt2_v<float>;
  for (const auto& side : sides_) {
    side->simulation.tick(policy, accessibility);
    const Board& board = side->simulation.board();
    if (board.generation() == side->counts.size()) side->counts.push_back(counts_on(board));
  }
  keep_pace();
}
// Each heading begins with its side's letter, so no spreadsheet takes a name for a formula. Without the byte order
// mark, Excel would misread any name that is not ASCII.
std::string table_of(const Experiment& experiment, const std::vector<std::string>& names) {
  std::string table = "generation";
  for (std::size_t side = 0; side < experiment.sides().size(); ++side) {
    for (const std::string& name : std::span(names).subspan(1))
      table += fmt::format(",{} {}", Experiment::side_names.at(side), plain_name(name, name.size()));
  }
  if (std::ranges::any_of(table, [](unsigned char byte) { return byte > 127; })) table.insert(0, "\ufeff");
  for (life::Generation generation = 0; generation <= experiment.generation(); ++generation) {
    table += fmt::format("\n{}", generation);
    for (const auto& side : experiment.sides())
      table += fmt::format(",{}", fmt::join(std::span(side->counts.at(generation)).subspan(1), ","));
  }
  return table + '\n';
}

}  // namespace vivarium::exhibit
