#include "exhibit/board/board.h"

namespace vivarium::exhibit {

Board::Board(life::Surface surface, life::Rule rule, life::Generation generation, std::unique_ptr<life::Universe> cells)
    : surface_(surface), rule_(rule), generation_(generation), cells_(std::move(cells)) {
  count();
}

void Board::count() {
  population_ = cells_->population();
  bounds_ = cells_->bounds();
}

life::Box Board::bounds() const {
  if (!bounds_) bounds_ = cells_->bounds();
  return twin_ ? hull(*bounds_, twin_->bounds()) : *bounds_;
}

CellWindow Board::read(life::BlockArea window) const {
  CellWindow reading{window, std::vector<std::uint8_t>(window.area())};
  cells_->read(window, reading.shares);
  if (twin_) reading.twin_shares = twin_->read(window).shares;
  return reading;
}

CellWindow Board::thumbnail(life::Box cells, life::Coord most_blocks) const {
  int level = 0;
  while (std::max(cells.width, cells.height) >> level > most_blocks) ++level;
  return read({blocks_of(cells, level), level});
}

formats::Format Board::best_format() const {
  constexpr life::Coord golly_reach = 1'000'000'000;  // in RLE
  const bool small = population_ <= 250'000 && life::Box{}.grown(golly_reach).contains(bounds());
  return small ? formats::Format::rle : formats::Format::macrocell;
}

life::Universe& Board::own_cells() {
  drop_twin();
  if (cells_.use_count() > 1) cells_ = cells_->snapshot();
  return *cells_;
}

void Board::set(life::Cell cell, bool alive) {
  if (!differs(cell, alive)) return;
  const life::Run run{cell.x, cell.y, 1};
  own_cells().set({&run, 1}, alive);
  if (alive) {
    ++population_;
    if (bounds_) bounds_ = hull(*bounds_, life::Box::of(run));
  } else {
    --population_;
    if (bounds_ && !bounds_->grown(-1).contains(cell)) bounds_.reset();
  }
}

void Board::set(const RunSource& give_runs, bool alive) {
  life::Universe& cells = own_cells();
  give_runs([&](std::span<const life::Run> runs) {
    std::vector<life::Run> inside;
    for (const life::Run run : runs) {
      if (const life::Box part = intersection(life::Box::of(run), room()); !part.empty())
        inside.push_back({part.x, part.y, part.width});
    }
    cells.set(inside, alive);
  });
  cells.compact();
  count();
}

void Board::set_twin(Board twin) {
  difference_ = cells_->difference(twin.cells());
  twin.bounds();  // now, since other threads will read it
  twin_ = std::make_shared<const Board>(std::move(twin));
}

Board Board::forked(life::Cell cell) const {
  const Board& original = twin_ ? *twin_ : *this;
  Board flipped = original;
  flipped.set(cell, !original.is_alive(cell));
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

Board Board::under(life::Rule rule) const {
  return {surface_, rule, generation_, make_universe(surface_, rule, *cells_)};
}

}  // namespace vivarium::exhibit
