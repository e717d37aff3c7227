// Tries blots of several sizes and densities under a rule, to find the brush that suits it.
#include "exhibit/settings/worlds/world.h"

namespace vivarium::exhibit {
namespace {

constexpr life::Coord widest_brush = 40;

StateFigure blot_of(const Brush& brush, const life::Rule& rule, life::Random& random) {
  StateFigure cells{{{}, brush.state}};
  const auto reach = static_cast<life::Coord>(brush.radius);
  // Under a rule that is drawn with another state, such as wire, it takes some of the first to set things going.
  const std::size_t states = brush.state == life::live ? rule.traits().last_in_soups : std::size_t{brush.state};
  for (life::Coord y = -reach; y <= reach; ++y) {
    for (life::Coord x = -reach; x <= reach; ++x) {
      if (length_of({x, y}) <= brush.radius && random_below(random, 100) < brush.percent)
        cells.push_back({{x, y}, static_cast<life::State>(1 + random_below(random, states))});
    }
  }
  return cells;
}

// Blinkers and the like do not count.
bool keeps_changing(const StateFigure& blot, const life::Rule& rule, life::Coord side) {
  const auto generations = static_cast<life::Generation>(std::max<life::Coord>(60 / rule.reach(), 2));
  const Board later = board_with(blot, {{side, side}, life::Edges::wrap}, rule).advanced(generations);
  return later.cells().difference(later.advanced(6).cells()) > 0;
}

}  // namespace

// Of those that do equally well, the smallest.
void choose_brush(World& world) {
  const life::Rule& rule = world.rule;
  const std::ptrdiff_t tries = rule.reach() <= 10 ? 8 : 1;
  life::Random random(1);
  std::ptrdiff_t best = -1;
  for (const double reaches : {1.5, 2.3, 3.6}) {
    for (const int percent : {50, 75, 30, 100}) {
      const double radius = std::min(1 + (reaches - 1) * static_cast<double>(rule.reach()), double{widest_brush});
      const Brush brush{.radius = radius, .percent = percent, .state = rule.traits().pen, .livens = rule.is_plain()};
      const life::Coord side = std::clamp<life::Coord>(16 * rule.reach(), 48, 4 * widest_brush);
      std::vector<StateFigure> lively;
      StateFigure blot;
      for (std::ptrdiff_t attempt = 0; attempt < tries; ++attempt) {
        blot = blot_of(brush, rule, random);
        if (keeps_changing(blot, rule, side)) lively.push_back(blot);
      }
      if (std::ssize(lively) <= best) continue;
      best = std::ssize(lively);
      world.brush = brush;
      world.seeds = lively.empty() ? std::vector<StateFigure>{blot} : std::move(lively);
      if (4 * best >= 3 * tries) return;
    }
  }
}

}  // namespace vivarium::exhibit
