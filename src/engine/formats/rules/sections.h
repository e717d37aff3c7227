// The sections that say what a rule does. Each reader throws the cause alone.
#pragma once

#include <memory>

#include "engine/life/rule.h"

namespace vivarium::formats {

inline constexpr std::size_t longest_state_name = 40;

class RuleSection {
 public:
  RuleSection() = default;
  RuleSection(const RuleSection&) = delete;
  RuleSection& operator=(const RuleSection&) = delete;
  virtual ~RuleSection() = default;

  // A line that is not empty, without its comment.
  virtual void read(std::string_view line) = 0;
  // With any names that the section gives them.
  virtual std::vector<life::StateInfo> states() const = 0;
  virtual life::Rule finish(life::Traits traits) = 0;
};

std::unique_ptr<RuleSection> table_section();
std::unique_ptr<RuleSection> tree_section();
std::unique_ptr<RuleSection> sentence_section();

// Throws unless the text is such a number, and nothing more.
int whole_number(std::string_view text, std::string_view name, int least, int most);
[[noreturn]] void refuse_line(std::string_view line);

}  // namespace vivarium::formats
