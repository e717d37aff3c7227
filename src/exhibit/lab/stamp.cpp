#include "exhibit/lab/stamp.h"
#include "base/worker.h"
#include "engine/analysis/repetition.h"

namespace vivarium::exhibit {
namespace {

// It is no longer than the torus is wide.
void add_wrapped(life::Run run, life::Surface torus, std::vector<life::Run>& runs) {
  const life::Cell start = analysis::wrapped(life::Cell{run.x, run.y}, torus);
  const life::Coord before_seam = std::min(run.length, torus.box().right() - start.x);
  runs.push_back({start.x, start.y, before_seam, run.state});
  if (before_seam < run.length) runs.push_back({torus.box().x, start.y, run.length - before_seam, run.state});
}

life::Pattern cells_around(const Board& board, life::Box box) {
  if (board.surface().edges != life::Edges::wrap || board.surface().box().contains(box))
    return cells_of(board.cells(), box);
  std::vector<life::Run> runs;
  for (const life::Cell lap : analysis::laps_of(board.surface())) {
    life::Pattern part = cells_of(board.cells(), box.moved(lap));
    part.shift(life::Cell{} - lap);
    runs.insert(runs.end(), part.runs().begin(), part.runs().end());
  }
  std::ranges::sort(runs, {}, [](life::Run run) { return std::pair{run.y, run.x}; });
  life::Pattern cells;
  for (const life::Run run : runs) cells.append(run);
  return cells;
}

namespace marking {
enum : life::State { alive = 1, history = 2, marked_alive = 3, marked_dead = 4, boundary = 6 };
}  // namespace marking

// The marks stay where they are, under other living cells. Boundaries, and Super's own states, are more than marks.
life::Pattern with_other_life(life::Universe& marked, const life::Pattern& living) {
  const life::Pattern before = cells_of(marked);
  std::vector<life::Run> runs;
  for (const life::Run run : before.runs()) {
    if (run.state >= marking::boundary) throw base::Error("no_way_back");
    runs.push_back(
        {run.x, run.y, run.length, run.state < marking::marked_alive ? marking::history : marking::marked_dead});
  }
  marked.set(runs, true);
  runs.clear();
  for (const life::Run run : living.runs()) {
    for (life::Coord x = run.x; x < run.x + run.length; ++x)
      runs.push_back(
          {x, run.y, 1, state_at(marked, {x, run.y}) == marking::marked_dead ? marking::marked_alive : marking::alive});
  }
  marked.set(runs, true);
  return cells_of(marked);
}

}  // namespace

Stamp::Stamp(const Source& source, MemoryBudget budget) : preset_id_(source.card_id()), rule_(source.about.rule) {
  hold_centered(cells_of(*make_universe(life::open_plane, rule_, source.cells)),
                source.is<origin::Paste>() ? source.frame : life::Box{}, budget);
}

Stamp::Stamp(const Board& board, life::Box box, MemoryBudget budget) : rule_(board.rule()) {
  hold_centered(cells_around(board, box), box, budget);
}

void Stamp::hold_centered(life::Pattern cells, life::Box frame, MemoryBudget budget) {
  frame = hull(frame, cells.bounds());
  const life::Cell to_origin = life::Cell{} - frame.center();
  cells.shift(to_origin);
  hold(std::move(cells), frame.moved(to_origin), budget);
}

void Stamp::hold(life::Pattern cells, life::Box frame, MemoryBudget budget) {
  budget.check(cells.runs().size() * sizeof(life::Run), budget.stamp());
  cell_count_ = 0;
  for (const life::Run run : cells.runs()) cell_count_ += static_cast<std::size_t>(run.length);
  frame_ = hull(frame, cells.bounds());
  cells_ = std::make_shared<const life::Pattern>(std::move(cells));
  right_ = {1, 0};
  down_ = {0, 1};
}

life::Box Stamp::placed(life::Box box) const {
  if (box.empty()) return {};
  life::Box all;
  for (const life::Coord y : {box.y, box.bottom() - 1}) {
    for (const life::Coord x : {box.x, box.right() - 1}) {
      const life::Cell corner = placed(life::Cell{x, y});
      all = life::hull(all, {corner.x, corner.y, 1, 1});
    }
  }
  return all;
}

bool Stamp::has_marks() const {
  return rule_.traits().has_marks &&
         std::ranges::any_of(cells_->runs(), [](life::Run run) { return run.state > marking::history; });
}

// Not if it would come round to lie on itself.
bool Stamp::wraps(life::Cell at, life::Surface surface) const {
  const life::Box cells = bounds();
  return surface.edges == life::Edges::wrap && !intersection(frame().moved(at), surface.box()).empty() &&
         cells.width <= surface.size.width && cells.height <= surface.size.height;
}

bool Stamp::is_cut(life::Cell at, const Board& board) const {
  return !wraps(at, board.surface()) && !board.room().contains(bounds().moved(at));
}

void Stamp::for_runs(life::Cell at, life::Surface surface, const RunUser& use) const {
  constexpr std::size_t batch_size = 1U << 16U;
  const bool goes_round = wraps(at, surface);
  std::vector<life::Run> batch;
  for (const life::Run run : cells_->runs()) {
    const life::Coord piece = right_.y == 0 ? run.length : 1;  // turned on end, a run falls into single cells
    for (life::Coord x = run.x; x < run.x + run.length; x += piece) {
      const life::Cell start = at + placed(life::Cell{right_.x < 0 ? x + piece - 1 : x, run.y});
      if (goes_round) {
        add_wrapped({start.x, start.y, piece, run.state}, surface, batch);
      } else {
        batch.push_back({start.x, start.y, piece, run.state});
      }
      if (batch.size() >= batch_size) use(std::exchange(batch, {}));
    }
  }
  use(batch);
}

Board::RunSource Stamp::runs_at(life::Cell at, const Board& board, std::stop_token stop) const {
  return [this, at, surface = board.surface(), rule = board.rule(), stop = std::move(stop)](const RunUser& use) {
    for_runs(at, surface, [&](std::span<const life::Run> runs) {
      if (base::is_stopped(stop)) throw std::runtime_error("it was canceled");
      std::vector<life::Run> adopted;
      for (life::Run run : runs) {
        run.state = rule.adopt(run.state, rule_);
        if (run.state != life::dead) adopted.push_back(run);
      }
      use(adopted);
    });
  };
}

// Hexagons turn by a sixth. Each of their rows lies half a cell to the left of the one above.
void Stamp::turn_clockwise() {
  for (life::Cell* way : {&right_, &down_}) *way = {(rule_.is_hexagonal() ? way->x : 0) - way->y, way->x};
}

void Stamp::flip_sideways() {
  for (life::Cell* way : {&right_, &down_}) way->x = (rule_.is_hexagonal() ? way->y : 0) - way->x;
}

void Stamp::flip_upside_down() {
  for (life::Cell* way : {&right_, &down_}) *way = {way->x - (rule_.is_hexagonal() ? way->y : 0), -way->y};
}

std::unique_ptr<life::Universe> Stamp::alone(const life::Rule& rule, MemoryBudget budget) const {
  Board board(life::open_plane, rule, 0, make_universe(life::open_plane, rule));
  board.set(runs_at({}, board, {}), true);
  auto cells = board.cells().snapshot();
  cells->limit_memory(budget.engine(true));
  return cells;
}

void Stamp::advance(const life::Rule& rule, MemoryBudget budget) {
  const auto later = alone(rule, budget);
  later->step(1, {});
  hold(cells_of(*later), frame(), budget);
  if (rule.states() > 2 || rule_.states() > 2) rule_ = rule;
}

// A generation short of its period, it is as it was one before, but a whole period's travel further on.
void Stamp::retreat(const life::Rule& rule, MemoryBudget budget) {
  if (rule.traits().heeds_time() || rule.traits().needs_grid) throw base::Error("no_way_back");
  const life::Rule plain = rule.without_marks();
  const auto cells = alone(plain, budget);
  const auto repetition = analysis::repetition_of({*cells, life::open_plane, plain});
  if (!repetition) throw base::Error("no_way_back");
  cells->step(repetition->period - 1, {});
  life::Pattern earlier = cells_of(*cells);
  earlier.shift(life::Cell{} - repetition->travel);
  if (rule != plain) earlier = with_other_life(*alone(rule, budget), earlier);
  hold(std::move(earlier), frame(), budget);
  if (rule.states() > 2 || rule_.states() > 2) rule_ = rule;
}

}  // namespace vivarium::exhibit
