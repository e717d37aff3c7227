#include "engine/formats/rules/sentence_writer.h"

#include <absl/strings/ascii.h>
#include <fmt/ranges.h>

#include <span>

#include "engine/formats/codecs.h"
#include "engine/formats/rules/rule_file.h"

namespace vivarium::formats {
namespace {

// What stands for each state in a sentence: its name, if that cannot be taken for anything else.
std::vector<std::string> state_words(const life::Traits& traits) {
  constexpr std::array grammar{"and", "become", "becomes", "next", "the", "with"};
  std::vector<std::string> all{"empty"};
  for (const life::StateInfo& state : std::span(traits.states).subspan(1)) {
    const std::string word = lowercase(state.name);
    const bool is_plain = word.size() > 2 && std::ranges::all_of(word, absl::ascii_islower) &&
                          std::ranges::count(grammar, word) + std::ranges::count(all, word) == 0;
    all.push_back(is_plain ? word : fmt::format("state{}", all.size()));
  }
  return all;
}

std::string sentence_for(const life::Clause& clause, const std::vector<std::string>& words) {
  std::string text = words.at(clause.from);
  if (clause.counted) text += fmt::format(" next to {} to {} {}", clause.least, clause.most, words.at(*clause.counted));
  text += " becomes " + words.at(clause.to);
  if (clause.chance < 1) text += fmt::format(", with a chance of {:.10g}%", 100 * clause.chance);
  return text;
}

std::vector<std::string> sentence_lines(const life::Traits& traits) {
  const std::vector<std::string> words = state_words(traits);
  std::vector<std::string> lines{fmt::format("states: {}", fmt::join(words, ", "))};
  std::vector<std::string> start;
  for (std::size_t state = 1; state < words.size(); ++state) {
    const life::StateInfo& info = traits.states[state];
    if (info.start_percent > 0) start.push_back(fmt::format("{}% {}", info.start_percent, words[state]));
    if (info.starts_as_spot) start.push_back(words[state] + " in the middle");
  }
  if (!start.empty()) lines.push_back(fmt::format("start: {}", fmt::join(start, ", ")));
  if (traits.pen != life::live) lines.push_back("draw: " + words.at(traits.pen));
  if (traits.seed != 0) lines.push_back(fmt::format("seed: {}", traits.seed));
  for (const life::Clause& clause : traits.clauses) lines.push_back(sentence_for(clause, words));
  if (traits.clauses.empty()) lines.push_back(sentence_for({}, words));
  return lines;
}

// It is no notation, and no built-in rule's.
std::string own_rule_name(std::string title) {
  std::ranges::replace(title, ' ', '-');
  std::erase_if(title, [](unsigned char c) { return c != '-' && !absl::ascii_isalnum(c); });
  return "Own-" + (title.find_first_not_of('-') == npos ? "rule" : title);
}

}  // namespace

std::string sentences_of(const life::Traits& traits) { return fmt::to_string(fmt::join(sentence_lines(traits), "; ")); }

life::Rule rule_of_sentences(const life::Traits& traits) {
  const std::vector<std::string> words = state_words(traits);
  std::string names;
  std::string colors;
  for (std::size_t state = 1; state < words.size(); ++state) {
    const life::StateInfo& info = traits.states[state];
    if (info.name != words[state]) names += fmt::format("{} {}\n", state, printable(info.name));
    if (const auto rgb = info.color)
      colors += fmt::format("{} {} {} {}\n", state, *rgb >> 16U, *rgb >> 8U & 255U, *rgb & 255U);
  }
  const std::string name = own_rule_name(traits.title);
  return parse_rule_file(fmt::format("@RULE {}\n@TITLE {}\n@NAMES\n{}@COLORS\n{}@SENTENCES\n{}\n", name,
                                     printable(traits.title), names, colors, fmt::join(sentence_lines(traits), "\n")),
                         name);
}

bool is_in_sentences(const life::Rule& rule) { return rule.traits().definition.find("\n@SENTENCES\n") != npos; }

}  // namespace vivarium::formats
