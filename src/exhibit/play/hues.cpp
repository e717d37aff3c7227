#include "exhibit/play/hues.h"

#include <algorithm>

#include "engine/analysis/figure.h"

namespace vivarium::exhibit {
namespace {

base::HueMix pure(Hue hue) {
  base::HueMix mix{};
  mix.at(hue) = 255;
  return mix;
}

}  // namespace

Hue hue_of_place(life::Cell cell, life::Box board) {
  const auto part = [](life::Coord at, life::Coord length, life::Coord parts) {
    return std::clamp<life::Coord>(at * parts / length, 0, parts - 1);
  };
  const life::Cell at = cell - board.corner();
  if (board.width >= board.height) return static_cast<Hue>(part(at.x, board.width, base::hue_count));
  return static_cast<Hue>(part(at.x, board.width, 2) + 2 * (1 - part(at.y, board.height, 2)));
}

void Hues::cover(life::Box board) {
  Hues wider;
  wider.board_ = board;
  for (life::Coord y = board.y; y < board.bottom(); ++y) {
    for (life::Coord x = board.x; x < board.right(); ++x) {
      wider.hues_.push_back(board_.contains(life::Cell{x, y}) ? at({x, y}) : hue_of_place({x, y}, board));
      wider.shown_.push_back(pure(wider.hues_.back()));
    }
  }
  *this = std::move(wider);
}

void Hues::set(life::Cell cell, Hue hue) {
  hues_[index_of(cell)] = hue;
  at_rest_ = false;
}

Hue Hues::of_newborn(life::Cell cell, const Board& parents, std::span<const std::uint8_t> alive) const {
  std::array<int, base::hue_count> votes{};
  for (life::Coord y = -1; y <= 1; ++y) {
    for (life::Coord x = -1; x <= 1; ++x) {
      const std::size_t parent = index_of(analysis::wrapped(cell + life::Cell{x, y}, parents.surface()));
      if (alive[parent] != 0) ++votes.at(hues_[parent]);
    }
  }
  if (std::ranges::count(votes, 1) == 3 && count_ == base::hue_count)
    return static_cast<Hue>(std::ranges::find_if(votes, [](int count) { return count != 1; }) - votes.begin());
  // The hues take turns at winning a tie, which favors none and keeps a mirrored picture so.
  auto best = static_cast<Hue>(parents.generation() % count_);
  for (Hue turn = 1, first = best; turn < count_; ++turn) {
    const auto hue = static_cast<Hue>((first + turn) % count_);
    if (votes.at(hue) > votes.at(best)) best = hue;
  }
  return best;
}

// A newborn was nobody's parent, so its hue can be written while others are still being read.
void Hues::inherit(const Board& parents, const Board& next) {
  const std::vector<std::uint8_t> alive = parents.read({board_}).shares;
  next.cells().visit(board_, [&](life::Run run) {
    for (life::Cell cell{run.x, run.y}; cell.x < run.x + run.length; ++cell.x) {
      if (alive[index_of(cell)] == 0) hues_[index_of(cell)] = of_newborn(cell, parents, alive);
    }
  });
  at_rest_ = false;
}

void Hues::settle() { std::ranges::transform(hues_, shown_.begin(), pure); }

void Hues::tick(std::span<const base::CellLook> looks) {
  constexpr std::uint8_t dark = 64;
  constexpr std::uint8_t white = 200;  // a held cell hardly shows its hue
  constexpr int pace = 2;
  if (std::exchange(at_rest_, true)) return;
  for (std::size_t index = 0; index < hues_.size(); ++index) {
    base::HueMix& mix = shown_[index];
    if (mix[hues_[index]] == 255) continue;
    at_rest_ = false;
    const int most = looks[index].presence < dark || looks[index].ghost > white ? 255 : pace;
    int own = 255;
    for (Hue hue = 0; hue < base::hue_count; ++hue) {
      if (hue == hues_[index]) continue;
      mix[hue] = static_cast<std::uint8_t>(std::max(mix[hue] - most, 0));
      own -= mix[hue];
    }
    mix[hues_[index]] = static_cast<std::uint8_t>(own);
  }
}

}  // namespace vivarium::exhibit
