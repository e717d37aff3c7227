// Golly's rule tables and rule trees.
#include "engine/life/bitmap.h"
#include "engine/life/families/families.h"

namespace vivarium::life {
namespace {

class LookupFamily : public Family {
 public:
  LookupFamily(Traits given, std::vector<Cell> looked_at) : Family(std::move(given)), places(std::move(looked_at)) {
    traits.neighbors = 0;
    for (const Cell place : places) traits.neighbors |= block_bit(place) & ~block_center;
  }

  void step(const Area& area) const override {
    step_blocks(
        area, [](State state) { return state != 0; },
        [&](const State* cell, Block block) {
          return block == 0 && !traits.needs_grid ? State{0} : next(cell, area.from_stride);
        });
  }

  std::vector<Cell> places;
};

// For each place and state, it keeps a bit for every transition that allows that state there.
class TableFamily final : public LookupFamily {
 public:
  TableFamily(Traits given, const TransitionTable& table)
      : LookupFamily(std::move(given), table.places),
        words_(table.transitions.size() / word_bits + 1),
        allowed_(places.size() * traits.states.size() * words_) {
    for (const TransitionTable::Transition& transition : table.transitions) {
      const std::size_t index = results_.size();
      for (std::size_t place = 0; place < places.size(); ++place) {
        const std::bitset<max_states>& set = table.sets[transition.inputs.at(place)];
        for (std::size_t state = 0; state < traits.states.size(); ++state)
          allowed_[start_of(place, state) + index / word_bits] |= Word{set[state] ? 1U : 0U} << index % word_bits;
      }
      results_.push_back({transition.output, transition.number});
    }
  }

  State next(const State* cell, Coord stride) const override { return result_for(cell, stride).output; }
  int transition_for(const State* cell, Coord stride) const override { return result_for(cell, stride).number; }

 private:
  struct Result {
    State output = 0;
    int number = 0;
  };

  std::size_t start_of(std::size_t place, std::size_t state) const {
    return (place * traits.states.size() + state) * words_;
  }

  Result result_for(const State* cell, Coord stride) const {
    std::array<const Word*, 9> rows{};
    for (std::size_t place = 0; place < places.size(); ++place)
      rows[place] = &allowed_[start_of(place, cell[places[place].y * stride + places[place].x])];
    for (std::size_t word = 0; word < words_; ++word) {
      Word fitting = rows[0][word] & rows[1][word] & rows[2][word];
      for (std::size_t place = 3; fitting != 0 && place < places.size(); ++place) fitting &= rows[place][word];
      if (fitting != 0) return results_[word * word_bits + static_cast<std::size_t>(std::countr_zero(fitting))];
    }
    return {*cell};
  }

  std::size_t words_;
  std::vector<Word> allowed_;
  std::vector<Result> results_;
};

class TreeFamily final : public LookupFamily {
 public:
  TreeFamily(Traits given, DecisionTree tree) : LookupFamily(std::move(given), tree.places), tree_(std::move(tree)) {}

  State next(const State* cell, Coord stride) const override {
    std::uint32_t node = tree_.root;
    for (const Cell place : places) node = tree_.branches[node + cell[place.y * stride + place.x]];
    return static_cast<State>(node);
  }

 private:
  DecisionTree tree_;
};

Rule completed(const std::shared_ptr<Family>& family) {
  const std::array<State, 3> nothing{};
  family->traits.needs_grid = family->next(&nothing[1], 0) != 0;
  return Rule(family);
}

}  // namespace

Rule table_rule(Traits traits, const TransitionTable& table) {
  return completed(std::make_shared<TableFamily>(std::move(traits), table));
}

Rule tree_rule(Traits traits, DecisionTree tree) {
  return completed(std::make_shared<TreeFamily>(std::move(traits), std::move(tree)));
}

}  // namespace vivarium::life
