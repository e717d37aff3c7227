// Rules in sentences, which may have chance.
#include "engine/life/families/families.h"
#include "engine/life/states/byte_kernels.h"

namespace vivarium::life {
namespace {

class SentenceFamily final : public Family {
 public:
  using Family::Family;

  void step(const Area& area) const override { step_clauses(traits, area); }

  State next(const State* cell, Coord stride) const override {
    const auto count_of = [&](State state) {
      int count = *cell == state ? -1 : 0;
      for (const State* row : {cell - stride, cell, cell + stride})
        count += static_cast<int>(std::count(row - 1, row + 2, state));
      return count;
    };
    const auto clause = std::ranges::find_if(traits.clauses, [&](const Clause& one) {
      return one.from == *cell && one.allows(one.counted ? count_of(*one.counted) : 0);
    });
    return clause == traits.clauses.end() ? *cell : clause->to;
  }
};

}  // namespace

Rule sentence_rule(Traits with_clauses) {
  const auto family = std::make_shared<SentenceFamily>(std::move(with_clauses));
  Traits& traits = family->traits;
  traits.has_chance = std::ranges::any_of(traits.clauses, [](const Clause& clause) { return clause.chance < 1; });
  const std::array<State, 3> nothing{};
  traits.needs_grid = traits.has_chance || family->next(&nothing[1], 0) != 0;
  return Rule(family);
}

}  // namespace vivarium::life
