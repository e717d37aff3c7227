#include "engine/life/grid/grid.h"

#include <atomic>
#include <barrier>
#include <bit>
#include <thread>
#include <utility>

#include "base/worker.h"
#include "engine/life/grid/kernel.h"

namespace vivarium::life {
namespace {

// A thread pays for its start and its meetings with the others once it has this many cell updates in each pass.
constexpr Coord updates_per_worker = Coord{1} << 26;

// Calls `use(word, mask)` for each word of a row that holds some of the columns from `first` up to `last`.
template <typename WordPointer, typename Use>
void for_columns(WordPointer row, Coord first, Coord last, Use use) {
  for (Coord x = first - first % word_bits; x < last; x += word_bits) {
    use(row[x / word_bits], low_bits(last - x) & ~low_bits(first - x));
  }
}

Extent checked(Surface surface) {
  check_size(surface);
  return surface.size;
}

}  // namespace

Grid::Grid(Surface surface, const BlockRule& rule, int threads)
    : Grid(surface, rule, threads, Bitmap(checked(surface))) {}

Grid::Grid(Surface surface, const BlockRule& rule, int threads, Bitmap cells)
    : box_(surface.box()), edges_(surface.edges), rule_(rule), threads_(threads), front_(std::move(cells)) {}

void Grid::set(std::span<const Run> runs, bool alive) {
  for (const Run run : runs) {
    const Box inside = intersection(Box::of(run), box_);
    if (inside.empty()) continue;
    for_columns(front_.row(inside.y - box_.y), inside.x - box_.x, inside.right() - box_.x,
                [alive](Word& word, Word mask) { word = alive ? word | mask : word & ~mask; });
  }
}

void Grid::add(Cell start, std::uint64_t cells) {
  const Box inside = intersection({start.x, start.y, word_bits, 1}, box_);
  if (inside.empty()) return;
  const Coord x = inside.x - box_.x;
  const Word turned = std::rotl(cells, static_cast<int>((start.x - box_.x) % word_bits));
  for_columns(front_.row(inside.y - box_.y), x, x + inside.width,
              [turned](Word& word, Word mask) { word |= turned & mask; });
}

void Grid::read(BlockArea window, std::span<std::uint8_t> shares) const {
  std::ranges::fill(shares, 0);
  const auto [blocks, level] = window;
  const Coord side = Coord{1} << level;
  const Box inside = intersection({blocks.x * side, blocks.y * side, blocks.width * side, blocks.height * side}, box_);
  if (inside.empty()) return;

  // Rows are read in words that start on a block's edge, so that no block is split unevenly between two of them.
  const Coord piece = std::min(side, word_bits);
  const Coord first = inside.x & -piece;
  std::vector<std::uint64_t> counts(static_cast<std::size_t>(blocks.width));
  for (Coord y = inside.y; y < inside.bottom(); ++y) {
    for (Coord x = first; x < inside.right(); x += word_bits) {
      const Coord skipped = std::max<Coord>(0, inside.x - x);
      const Word cells = front_.cells_from(x + skipped - box_.x, y - box_.y) << skipped & low_bits(inside.right() - x);
      if (cells != 0) count_pieces(cells, piece, &counts[static_cast<std::size_t>((x >> level) - blocks.x)]);
    }
    if ((y + 1) % side != 0 && y + 1 != inside.bottom()) continue;
    auto share = shares.begin() + ((y >> level) - blocks.y) * blocks.width;
    const std::uint64_t round_up = low_bits(2 * Coord{level});
    for (std::uint64_t& count : counts)
      *share++ = static_cast<std::uint8_t>((std::exchange(count, 0) * 255 + round_up) >> (2 * level));
  }
}

void Grid::read_states(BlockArea window, std::span<State> states) const {
  read(window, states);
  for (State& state : states) state = std::min(state, State{1});
}

void Grid::visit(Box within, const RunVisitor& visitor) const {
  const Box part = intersection(within, box_).moved(Cell{} - box_.corner());
  for (Coord y = part.y; y < part.bottom(); ++y) {
    const auto next = [&](Coord x, Word flip) {
      for (; x < part.right(); x += word_bits) {
        const Word found = front_.cells_from(x, y) ^ flip;
        if (found != 0) return std::min(x + std::countr_zero(found), part.right());
      }
      return part.right();
    };
    for (Coord start = next(part.x, 0); start < part.right();) {
      const Coord end = next(start, ~Word{0});
      visitor({box_.x + start, box_.y + y, end - start});
      start = next(end, 0);
    }
  }
}

Tree Grid::tree() const {
  TreeBuilder builder;
  visit(box_, [&](Run run) { builder.add(run); });
  return builder.finish();
}

Coord Grid::worker_count(Generation generations, Coord tiles) const {
  if (threads_ != automatic_threads) return std::clamp<Coord>(threads_, 1, tiles);
  const Coord updates = box_.width * box_.height * pass_length(box_.size(), generations);
  const Coord cores = std::thread::hardware_concurrency();
  return std::clamp<Coord>(std::min(updates / updates_per_worker, cores), 1, tiles);
}

Generation Grid::step(Generation generations, const Watch& watch) {
  if (generations == 0) return 0;
  const std::stop_token& stop = watch.stop;
  if (back_.size() != front_.size()) back_ = Bitmap(front_.size());

  const Wiring wiring(rule_, Wiring::Lines::columns);
  const Coord tiles = tile_count(front_.size());
  Generation done = 0;
  bool finished = false;
  std::atomic<Coord> next_tile = 0;
  // Runs once all workers have met. A stopped pass is thrown away: it only wrote to the back buffer.
  const auto end_pass = [&]() noexcept {
    const bool stopped = base::is_stopped(stop);
    if (!stopped) {
      std::swap(front_, back_);
      done += static_cast<Generation>(pass_length(box_.size(), generations - done));
      watch.report(done);
    }
    finished = stopped || done == generations;
    next_tile = 0;
  };

  const Coord workers = worker_count(generations, tiles);
  std::barrier meeting(workers, end_pass);
  const auto work = [&] {
    Slab slab;
    while (!finished) {
      const Pass pass{front_, back_, edges_, wiring, pass_length(box_.size(), generations - done)};
      for (Coord tile = next_tile++; tile < tiles && !base::is_stopped(stop); tile = next_tile++)
        step_tile(pass, tile, slab);
      meeting.arrive_and_wait();
    }
  };
  {
    std::vector<std::jthread> helpers;
    for (Coord started = 1; started < workers; ++started) {
      try {
        helpers.emplace_back(work);
      } catch (const std::system_error&) {
        meeting.arrive_and_drop();  // out of threads: the others share its tiles
      }
    }
    work();
  }
  return done;
}

std::unique_ptr<Universe> Grid::snapshot() const {
  return std::make_unique<Grid>(Surface{box_.size(), edges_}, rule_, threads_, front_);
}

Population Grid::population() const { return count_cells(front_.words()); }

Population Grid::difference(const Universe& other) const {
  std::vector<Word> differing(front_.words().size());
  std::ranges::transform(front_.words(), dynamic_cast<const Grid&>(other).front_.words(), differing.begin(),
                         std::bit_xor());
  return count_cells(differing);
}

Box Grid::bounds() const {
  const auto stride = static_cast<std::size_t>(front_.stride());
  std::vector<Word> columns(stride);
  Box rows;
  for (Coord y = 0; y < box_.height; ++y) {
    const Word* row = front_.row(y);
    Word any = 0;
    for (std::size_t i = 0; i < stride; ++i) {
      columns[i] |= row[i];
      any |= row[i];
    }
    if (any != 0) rows = hull(rows, {0, box_.y + y, 1, 1});
  }
  Box bounds;
  Coord x = box_.x;
  for (const Word word : columns) {
    const int before = std::countr_zero(word);
    if (word != 0)
      bounds = hull(bounds, {x + before, rows.y, word_bits - before - std::countl_zero(word), rows.height});
    x += word_bits;
  }
  return bounds;
}

}  // namespace vivarium::life
