#include "exhibit/play/wear.h"

namespace vivarium::exhibit {
namespace {

constexpr double crowd_reach = 3;  // in Life's cells
// Growth beside a place that is dimming ages up to so many times faster, so that a clearing spreads in one piece.
constexpr float following = 40;
// One sum counts two things, each in a part of its own.
constexpr int dimming_unit = 1 << 16;

// Growth ages ever faster once this share of the board is lit.
float haste_at(double lit) { return static_cast<float>(1 + 60 * std::max(lit - 0.2, 0.0)); }

}  // namespace

void Wear::cover(life::Box board) {
  board_ = board;
  places_.assign(life::BlockArea{board}.area(), {});
  is_dimming_ = false;
}

void Wear::renew(life::Cell cell) { places_[life::BlockArea{board_}.index(cell)] = {}; }

void Wear::end_rest(life::Cell cell) {
  Place& place = places_[life::BlockArea{board_}.index(cell)];
  if (place.left <= resting_) place.left = 0;
}

// Over a square. Each round sums along the rows, and exchanges those with the columns.
std::vector<int> Wear::sums_around(std::vector<int> counts, life::Coord reach) const {
  std::vector<int> sums(counts.size());
  for (const auto& [length, lines] : {std::pair{board_.width, board_.height}, {board_.height, board_.width}}) {
    const life::Coord most = std::min(reach, length / 2);
    for (life::Coord line = 0; line < lines; ++line) {
      const int* row = counts.data() + line * length;
      const auto lapped = [&](life::Coord at) { return row[at + (at < 0 ? length : 0) - (at >= length ? length : 0)]; };
      int sum = 0;
      for (life::Coord at = -most; at < most; ++at) sum += lapped(at);
      for (life::Coord at = 0; at < length; ++at) {
        sum += lapped(at + most);
        *(sums.data() + at * lines + line) = sum;
        sum -= lapped(at - most);
      }
    }
    std::swap(sums, counts);
  }
  return counts;
}

void Wear::wear_down(Board& board, const World& world) {
  if (world.lasts.count() == 0) return;
  resting_ = std::min(world.lasts.count() / 3, 5.F);
  fading_ = std::min(world.lasts.count() / 3, 2.5F);
  const CellWindow cells = board.read({board_});
  // Ground that has just given way still counts, or the rim of a clearing would never follow it.
  std::vector<int> covered(places_.size());
  double lit = 0;
  for (std::size_t index = 0; index < places_.size(); ++index) {
    const bool has_cell = cells.shares[index] != 0;
    covered[index] =
        (has_cell || places_[index].left > 0 ? 1 : 0) + (places_[index].left > resting_ ? dimming_unit : 0);
    if (has_cell && places_[index].left == 0 && (cells.states.empty() || world.rule.is_alive(cells.states[index])))
      ++lit;
  }
  const life::Coord reach = world.cells_for(crowd_reach);
  const std::vector<int> around = sums_around(std::move(covered), reach);
  const auto square = static_cast<float>((2 * reach + 1) * (2 * reach + 1));
  const auto crowd = static_cast<int>(std::ceil(world.crowded * square));
  const auto seconds = static_cast<float>(1 / world.rate);
  const float mending = seconds / world.lasts.count();
  const float wearing = mending * haste_at(lit / static_cast<double>(places_.size()));

  StateFigure gone;
  is_dimming_ = false;
  life::Cell cell = board_.corner();
  for (std::size_t index = 0; Place & place : places_) {
    place.left = std::max(place.left - seconds, 0.F);
    const auto [dimming, crowding] = std::div(around[index], dimming_unit);
    const float aging = wearing + mending * following * place.wear * static_cast<float>(dimming) / square;
    if (place.left == 0) place.wear = std::max(place.wear + (crowding >= crowd ? aging : -mending), 0.F);
    if (place.wear >= 1) place = {0, fading_ + resting_};
    if (place.left > 0 && place.left <= resting_ && cells.shares[index] != 0) gone.push_back({cell, life::dead});
    is_dimming_ = is_dimming_ || place.left > 0;
    ++index;
    if (++cell.x == board_.right()) cell = {board_.x, cell.y + 1};
  }
  board.set(gone);
}

// Two-state cells wither into their trails.
void Wear::dim(std::span<base::CellLook> looks, bool are_colored) const {
  if (!is_dimming_ || looks.size() != places_.size()) return;
  for (std::size_t index = 0; base::CellLook & look : looks) {
    const float left = places_[index++].left;
    if (left == 0 || (!are_colored && look.ghost > 0)) continue;
    const float vigor = std::max((left - resting_) / fading_, 0.F);
    const auto dimmed = [vigor](std::uint8_t part) {
      return static_cast<std::uint8_t>(vigor * static_cast<float>(part));
    };
    look.presence = dimmed(look.presence);
    if (are_colored) look = {look.presence, dimmed(look.youth), dimmed(look.trail), dimmed(look.ghost)};
  }
}

}  // namespace vivarium::exhibit
