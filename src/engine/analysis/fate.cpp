#include "engine/analysis/fate.h"

namespace vivarium::analysis {
namespace {

Fate fate_under(const life::BlockRule& rule, life::Block block) {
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

// The states of some cells, and of all that they look at.
class Surroundings {
 public:
  Surroundings(const Moment& moment, life::Box cells) : area_{cells.grown(moment.rule.reach())}, states_(area_.area()) {
    visit_around(moment, area_.blocks,
                 [&](life::Run run) { std::fill_n(&states_[area_.index({run.x, run.y})], run.length, run.state); });
    if (moment.surface.edges != life::Edges::other) return;
    moment.surface.for_rim(
        intersection(area_.blocks, moment.surface.box().grown(moment.rule.reach())),
        [&](life::Cell place, life::Cell seen) { states_[area_.index(place)] = state_at(moment.cells, seen); });
  }

  const life::State* at(life::Cell cell) const { return &states_[area_.index(cell)]; }
  life::Coord stride() const { return area_.blocks.width; }

 private:
  life::BlockArea area_;
  std::vector<life::State> states_;
};

Prospect prospect_among(const Surroundings& around, life::Cell cell, life::State next, const life::Rule& rule) {
  Prospect prospect{.state = *around.at(cell), .next = next};
  for (life::Coord index = 0; index < 9; ++index)
    prospect.block =
        2 * prospect.block + (rule.is_alive(*around.at(cell + life::Cell{index % 3 - 1, index / 3 - 1})) ? 1 : 0);
  prospect.neighbors = std::popcount(prospect.block & rule.traits().neighbors);
  const bool has_life = rule.traits().living || rule.states() == 2 || rule.traits().states.back().is_fading;
  if (has_life && rule.is_alive(prospect.state)) {
    const bool is_by_the_block =
        rule.traits().living && !rule.living().lives(0) && !rule.living().lives(prospect.block);
    prospect.fate = is_by_the_block ? fate_under(rule.living(), prospect.block) : Fate::dies;
    if (rule.is_alive(next)) prospect.fate = Fate::survives;
  } else if (rule.counts(prospect.state)) {
    prospect.fate = next == prospect.state ? Fate::stays : Fate::changes;
  } else {
    prospect.fate = rule.counts(next) ? Fate::born : Fate::stays_empty;
  }
  return prospect;
}

int neighbors_in_state(const Surroundings& around, life::Cell cell, life::State state, const life::Rule& rule) {
  int count = 0;
  for (life::Cell way{0, -rule.reach()}; way.y <= rule.reach(); ++way.y) {
    for (way.x = -rule.reach(); way.x <= rule.reach(); ++way.x)
      count += *around.at(cell + way) == state && rule.looks_at(way) ? 1 : 0;
  }
  return count;
}

std::vector<life::State> next_states(const Moment& moment, const Surroundings& around, life::Box cells) {
  std::vector<life::State> next(life::BlockArea{cells}.area());
  moment.rule.step({around.at(cells.corner()), around.stride(), next.data(), cells.width, cells, moment.generation});
  return next;
}

}  // namespace

std::vector<Prospect> prospects(const Moment& moment, life::Box cells) {
  if (cells.empty()) return {};
  const Surroundings around(moment, cells);
  const std::vector<life::State> next = next_states(moment, around, cells);
  std::vector<Prospect> all;
  all.reserve(next.size());
  for (life::Coord y = cells.y; y < cells.bottom(); ++y) {
    for (life::Coord x = cells.x; x < cells.right(); ++x)
      all.push_back(prospect_among(around, {x, y}, next[all.size()], moment.rule));
  }
  return all;
}

// Of the clauses for its state, the one that acts tells most, then one that could have, and then one that counts.
Explanation prospect(const Moment& moment, life::Cell cell) {
  const life::Rule& rule = moment.rule;
  const life::Box one{cell.x, cell.y, 1, 1};
  const Surroundings around(moment, one);
  Explanation why{prospect_among(around, cell, next_states(moment, around, one).front(), rule)};
  why.transition = rule.transition_for(around.at(cell), around.stride());
  for (std::size_t index = 0; index < rule.traits().clauses.size(); ++index) {
    const life::Clause& clause = rule.traits().clauses[index];
    if (clause.from != why.state) continue;
    const int count = clause.counted ? neighbors_in_state(around, cell, *clause.counted, rule) : 0;
    const bool acts = clause.allows(count) && clause.to == why.next;
    const bool tells_more = acts || (clause.allows(count) && !why.clause);
    if (tells_more) why.clause = index;
    if (clause.counted && (tells_more || !why.counted))
      std::tie(why.counted, why.neighbors) = std::pair{clause.counted, count};
    if (acts) break;
  }
  return why;
}

}  // namespace vivarium::analysis
