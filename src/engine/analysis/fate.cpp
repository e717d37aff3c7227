#include "engine/analysis/fate.h"

namespace vivarium::analysis {
namespace {

Fate fate_under(const life::Rule& rule, life::Block block) {
  if ((block & life::block_center) == 0) return rule.lives(block) ? Fate::born : Fate::stays_empty;
  if (rule.lives(block)) return Fate::survives;
  const int neighbors = rule.neighbors_in(block);
  if (rule.survives(neighbors)) return Fate::dies;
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
      life::Block block = 0;
      for (const life::Coord row : {y - 1, y, y + 1}) {
        for (const life::Coord column : {x - 1, x, x + 1}) block = 2 * block + *at(column, row);
      }
      all.push_back({fate_under(moment.rule, block), moment.rule.neighbors_in(block), block});
    }
  }
  return all;
}

}  // namespace vivarium::analysis
