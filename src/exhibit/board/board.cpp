#include "exhibit/board/board.h"

#include "exhibit/board/board_sizes.h"
#include "exhibit/board/state_colors.h"

namespace vivarium::exhibit {

Board::Board(life::Surface surface, life::Rule rule, life::Generation generation, std::unique_ptr<life::Universe> cells)
    : surface_(surface), rule_(std::move(rule)), generation_(generation), cells_(std::move(cells)) {
  cells_->set_generation(generation);
  count();
}

void Board::count() {
  population_ = cells_->population();
  occupied_ = rule_.traits().has_marks ? cells_->occupied() : population_;
  bounds_ = cells_->bounds();
}

life::Box Board::bounds() const {
  if (!bounds_) bounds_ = cells_->bounds();
  return twin_ ? hull(*bounds_, twin_->bounds()) : *bounds_;
}

CellWindow Board::read(life::BlockArea window) const {
  CellWindow reading{window, std::vector<std::uint8_t>(window.area())};
  cells_->read(window, reading.shares);
  reading.is_hexagonal = rule_.is_hexagonal();
  if (rule_.states() > 2) {
    reading.states.resize(window.area());
    cells_->read_states(window, reading.states);
    reading.colors = state_colors(rule_);
  }
  if (twin_) {
    CellWindow other = twin_->read(window);
    reading.twin_shares = std::move(other.shares);
    reading.twin_states = std::move(other.states);
  }
  return reading;
}

CellWindow Board::thumbnail(life::Box cells, life::Coord most_blocks) const {
  int level = 0;
  while (std::max(cells.width, cells.height) >> level > most_blocks) ++level;
  return read({blocks_of(cells, level), level});
}

formats::Format Board::best_format() const {
  constexpr life::Coord golly_reach = 1'000'000'000;  // in RLE
  const bool small = occupied_ <= 250'000 && life::Box{}.grown(golly_reach).contains(bounds());
  return small ? formats::Format::rle : formats::Format::macrocell;
}

life::Universe& Board::own_cells() {
  drop_twin();
  if (cells_.use_count() > 1) cells_ = cells_->snapshot();
  return *cells_;
}

void Board::set(life::Cell cell, life::State state) {
  const life::State old = state_at(cell);
  if (!room().contains(cell) || old == state) return;
  const life::Run run{cell.x, cell.y, 1, std::max(state, life::live)};
  own_cells().set({&run, 1}, state != life::dead);
  population_ = population_ + (rule_.counts(state) ? 1 : 0) - (rule_.counts(old) ? 1 : 0);
  occupied_ = occupied_ + (state != life::dead ? 1 : 0) - (old != life::dead ? 1 : 0);
  if (bounds_ && state != life::dead) bounds_ = hull(*bounds_, life::Box::of(run));
  if (bounds_ && state == life::dead && !bounds_->grown(-1).contains(cell)) bounds_.reset();
}

void Board::set(const RunSource& give_runs, bool alive) {
  life::Universe& cells = own_cells();
  give_runs([&](std::span<const life::Run> runs) {
    std::vector<life::Run> inside;
    for (const life::Run run : runs) {
      if (const life::Box part = intersection(life::Box::of(run), room()); !part.empty())
        inside.push_back({part.x, part.y, part.width, run.state});
    }
    cells.set(inside, alive);
  });
  cells.compact();
  count();
}

void Board::set(std::span<const StateCell> cells) {
  std::vector<StateCell> last(cells.rbegin(), cells.rend());
  std::ranges::stable_sort(last, analysis::reading_order, &StateCell::at);
  last.erase(std::ranges::unique(last, {}, &StateCell::at).begin(), last.end());
  for (const bool alive : {false, true}) {
    std::vector<life::Run> runs;
    for (const auto [at, state] : last) {
      if ((state != life::dead) == alive) runs.push_back({at.x, at.y, 1, std::max(state, life::live)});
    }
    if (!runs.empty()) set([&](const auto& use) { use(runs); }, alive);
  }
}

void Board::set_twin(Board twin) {
  difference_ = cells_->difference(twin.cells());
  twin.bounds();  // now, since other threads will read it
  twin_ = std::make_shared<const Board>(std::move(twin));
}

Board Board::forked(life::Cell cell, life::State state) const {
  const Board& original = twin_ ? *twin_ : *this;
  Board flipped = original;
  flipped.set(cell, original.state_at(cell) == state ? life::dead : state);
  flipped.set_twin(original);
  return flipped;
}

Board Board::advanced(life::Generation generations) const {
  const auto engine = cells_->snapshot();
  engine->step(generations, {});
  return {surface_, rule_, generation_ + generations, engine->snapshot()};
}

Board Board::moved_to(life::Surface surface) const {
  return {surface, rule_, generation_, make_universe(surface, rule_, *cells_)};
}

Board Board::under(const life::Rule& rule) const {
  const bool keeps_states = rule_.states() == 2 && rule.adopt(1, rule_) == 1;
  Board ruled{surface_, rule, generation_,
              keeps_states ? make_universe(surface_, rule, *cells_)
                           : make_universe(surface_, rule, adopted(cells_->tree(), rule_, rule))};
  if (!rule.traits().needs_grid || !is_endless()) return ruled;
  Board fenced = fenced_in(ruled, {board_sizes.front(), life::Edges::wrap}, {});
  if (fenced.occupied() != ruled.occupied()) throw base::Error("needs_grid", {{"rule", rule.short_name()}});
  return fenced;
}

}  // namespace vivarium::exhibit
