// @TREE: three settings, and then a node on each line, as its depth and its branches.
#include "engine/formats/codecs.h"
#include "engine/formats/rules/sections.h"
#include "engine/life/families/families.h"

namespace vivarium::formats {
namespace {

class TreeSection final : public RuleSection {
 public:
  void read(std::string_view line) override {
    const auto is_setting = [&](std::string_view name) {
      return depths_.empty() && take(line, name) && (take(line, "=") || take(line, ":"));
    };
    if (is_setting("num_states")) {
      states_ = whole_number(line, "num_states", 2, life::max_states);
    } else if (is_setting("num_neighbors")) {
      if (line != "4" && line != "8")
        throw base::Error("rule_choice", {{"text", excerpt(line, 30)}, {"choices", "4, 8"}});
      tree_.places = {{-1, -1}, {1, -1}, {-1, 1}, {1, 1}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}, {0, 0}};
      if (line == "4") tree_.places.erase(tree_.places.begin(), tree_.places.begin() + 4);
    } else if (is_setting("num_nodes")) {
      nodes_ = whole_number(line, "num_nodes", 1, std::numeric_limits<int>::max());
    } else {
      read_node(line);
    }
  }

  std::vector<life::StateInfo> states() const override {
    check_settings();
    return std::vector<life::StateInfo>(static_cast<std::size_t>(states_));
  }

  life::Rule finish(life::Traits traits) override {
    if (std::ssize(depths_) != nodes_ || depths_.back() != std::ssize(tree_.places))
      throw base::Error("partial_tree", {{"given", depths_.size()}, {"needed", nodes_}});
    tree_.root = static_cast<std::uint32_t>((nodes_ - 1) * states_);
    return tree_rule(std::move(traits), std::move(tree_));
  }

 private:
  void check_settings() const {
    if (states_ == 0) throw base::Error("rule_lacks", {{"name", "num_states"}});
    if (tree_.places.empty()) throw base::Error("rule_lacks", {{"name", "num_neighbors"}});
    if (nodes_ == 0) throw base::Error("rule_lacks", {{"name", "num_nodes"}});
  }

  void read_node(std::string_view line) {
    check_settings();
    const auto depth = take_number(line, {.key = "bad_level"}, 1, std::ssize(tree_.places));
    int count = 0;
    for (; !line.empty(); ++count) {
      const auto branch = depth == 1 ? take_number(line, {.key = "bad_state"}, 0, states_ - 1)
                                     : take_number(line, {.key = "bad_child"}, 0, std::ssize(depths_) - 1);
      if (depth > 1 && depths_[static_cast<std::size_t>(branch)] != depth - 1) throw base::Error("bad_child_level");
      tree_.branches.push_back(static_cast<std::uint32_t>(depth == 1 ? branch : branch * states_));
    }
    if (count != states_) throw base::Error("rule_values", {{"needed", states_ + 1}, {"given", count + 1}});
    depths_.push_back(static_cast<std::uint8_t>(depth));
  }

  int states_ = 0;
  int nodes_ = 0;
  std::vector<std::uint8_t> depths_;
  life::DecisionTree tree_;
};

}  // namespace

std::unique_ptr<RuleSection> tree_section() { return std::make_unique<TreeSection>(); }

}  // namespace vivarium::formats
