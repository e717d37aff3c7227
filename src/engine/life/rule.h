// A rule, of any family, as a value that is cheap to copy. It says what it is like; only life/ knows the families.
#pragma once

#include <memory>
#include <vector>

#include "engine/life/block_rule.h"

namespace vivarium::life {

inline constexpr int max_states = 256;
inline constexpr int max_reach = 500;

struct StateInfo {
  std::string name;                    // empty if it has only its number
  std::optional<std::uint32_t> color;  // 0xRRGGBB, if the rule has a wish
  bool is_fading = false;              // on its way from alive to empty
  // How a new board begins, if the rule says so.
  int start_percent = 0;
  bool starts_as_spot = false;

  bool operator==(const StateInfo&) const = default;
};

// One thing that a rule does. Of those that apply to a cell, the first whose chance comes up decides.
struct Clause {
  State from = 0;
  State to = 0;
  std::optional<State> counted;  // it applies only with so many neighbors in this state
  int least = 0;
  int most = 0;
  double chance = 1;

  bool allows(int count) const { return !counted || (count >= least && count <= most); }
  bool operator==(const Clause&) const = default;
};

struct Traits {
  std::string name;        // as files give it
  std::string title;       // for people, if it has one
  std::string definition;  // a rule file, where the name does not say it all
  std::vector<StateInfo> states{2};
  // How far it looks to either side, in each row from the top down. Within a 3x3 block, `neighbors` says more.
  std::vector<int> rows{1, 1, 1};
  Block neighbors = neighborhood::moore;

  // How it is explained: by the life of a 3x3 block, by clauses, or by neither, as a table.
  std::optional<BlockRule> living;
  std::vector<Clause> clauses;

  bool is_plain = false;          // it is `living` and nothing more, so its objects can be named
  bool has_marks = false;         // only the odd states are alive, and the others mark the ground
  std::optional<State> boundary;  // the one mark that changes what lives
  bool has_chance = false;
  bool alternates = false;  // odd generations are shown inverted, as Golly does for B0
  bool needs_grid = false;  // it has chance, or would fill the open plane at once
  State pen = 1;            // what is drawn with at first
  State last_in_soups = 1;  // a soup has the states from 1 to this
  std::uint64_t seed = 0;   // of its chance

  bool heeds_time() const { return has_chance || alternates; }
};

// Cells to be stepped, a byte each. `from` has a rim around them as wide as the rule's reach.
struct Area {
  const State* from = nullptr;
  Coord from_stride = 0;
  State* to = nullptr;
  Coord to_stride = 0;
  Box cells;
  Generation generation = 0;  // of `from`
};

class Family {
 public:
  explicit Family(Traits traits) : traits(std::move(traits)) {}
  Family(const Family&) = delete;
  Family& operator=(const Family&) = delete;
  virtual ~Family() = default;

  virtual void step(const Area& area) const = 0;
  // The same for one cell, under a rule that does not heed time.
  virtual State next(const State* cell, Coord stride) const;
  // Which of a table's transitions decides it, counted from 1; otherwise 0.
  virtual int transition_for(const State* /*cell*/, Coord /*stride*/) const { return 0; }

  Traits traits;
};

// The default is Conway's, B3/S23. Rules that act alike are equal, however their notation was written.
class Rule {
 public:
  Rule();
  Rule(const BlockRule& rule);  // NOLINT(google-explicit-constructor): it is one
  explicit Rule(std::shared_ptr<const Family> family) : family_(std::move(family)) {}

  // Reads all that is a notation and not a name: those of BlockRule, Generations, History, Super and Larger than Life.
  // Throws for one that is out of range.
  static std::optional<Rule> from_notation(std::string_view text);
  // Throws for any other text too.
  static Rule parse(std::string_view text);

  const Traits& traits() const { return family_->traits; }
  void step(const Area& area) const { family_->step(area); }
  State next(const State* cell, Coord stride) const { return family_->next(cell, stride); }
  int transition_for(const State* cell, Coord stride) const { return family_->transition_for(cell, stride); }
  const std::string& name() const { return traits().name; }
  // Its title, or else its name, less most of a MAP's ninety letters.
  std::string short_name() const;
  int states() const { return static_cast<int>(traits().states.size()); }
  Coord reach() const { return std::ssize(traits().rows) / 2; }
  // Whether a cell looks at the one that lies this way. It does not count as its own neighbor.
  bool looks_at(Cell way) const;
  int most_neighbors() const;
  bool is_hexagonal() const { return traits().neighbors == neighborhood::hexagonal; }
  bool is_plain() const { return traits().is_plain; }
  // There must be one.
  const BlockRule& living() const { return traits().living.value(); }

  // The plain rule of a History or Super rule; otherwise itself.
  Rule without_marks() const { return traits().has_marks ? Rule(living()) : *this; }
  // The same family, around another plain rule.
  Rule with_living(const BlockRule& living) const;

  // Whether it counts toward the population.
  bool counts(State state) const { return traits().has_marks ? state % 2 == 1 : state != 0; }
  bool is_alive(State state) const { return counts(state) && !traits().states.at(state).is_fading; }
  // What a state of another rule becomes under this one.
  State adopt(State state, const Rule& from) const;

  bool operator==(const Rule& other) const {
    return family_ == other.family_ || (name() == other.name() && traits().definition == other.traits().definition);
  }

 private:
  std::shared_ptr<const Family> family_;
};

}  // namespace vivarium::life
