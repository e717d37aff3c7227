#include "engine/analysis/fate.h"

namespace vivarium::analysis {
namespace {

Fate fate_under(life::Rule rule, bool is_alive, int neighbors) {
  if (!is_alive) return rule.is_born(neighbors) ? Fate::born : Fate::stays_empty;
  if (rule.survives(neighbors)) return Fate::survives;
  bool fewer_would_do = false;
  bool more_would_do = false;
  for (int other = 0; other <= 8; ++other) (other < neighbors ? fewer_would_do : more_would_do) |= rule.survives(other);
  if (fewer_would_do == more_would_do) return Fate::dies;
  return more_would_do ? Fate::lonely : Fate::crowded;
}

}  // namespace

std::vector<Prospect> prospects(const Moment& moment, life::Box cells) {
  const life::Box around = cells.grown(1);
  std::vector<std::uint8_t> alive(life::BlockArea{around}.area());
  const auto at = [&](life::Coord x, life::Coord y) {
    return alive.begin() + (y - around.y) * around.width + (x - around.x);
  };
  visit_around(moment, around, [&](life::Run run) { std::fill_n(at(run.x, run.y), run.length, 1); });

  std::vector<Prospect> all;
  all.reserve(life::BlockArea{cells}.area());
  for (life::Coord y = cells.y; y < cells.bottom(); ++y) {
    for (life::Coord x = cells.x; x < cells.right(); ++x) {
      int neighbors = -*at(x, y);
      for (const life::Coord row : {y - 1, y, y + 1}) neighbors += *at(x - 1, row) + *at(x, row) + *at(x + 1, row);
      all.push_back({fate_under(moment.rule, *at(x, y) != 0, neighbors), neighbors});
    }
  }
  return all;
}

}  // namespace vivarium::analysis
