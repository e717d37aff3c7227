#include "engine/formats/mentions.h"

#include <absl/strings/ascii.h>

#include <algorithm>

#include "engine/formats/finding.h"
#include "engine/formats/rules/rule_text.h"

namespace vivarium::formats {
namespace {

std::vector<std::string_view> words_in(std::string_view text) {
  const auto is_in_a_word = [](char c) {
    return absl::ascii_isalnum(static_cast<unsigned char>(c)) || std::string_view("/-_+&").find(c) != npos;
  };
  std::vector<std::string_view> words;
  for (auto start = std::ranges::find_if(text, is_in_a_word); start != text.end();) {
    const auto end = std::find_if_not(start, text.end(), is_in_a_word);
    words.emplace_back(start, end);
    start = std::find_if(end, text.end(), is_in_a_word);
  }
  return words;
}

// Nothing for what cannot be run.
std::optional<life::Rule> rule_of(std::string_view text) {
  try {
    return parse_rule_text(text).rule;
  } catch (const base::Error&) {
    return std::nullopt;
  }
}

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool has_rising_digits(std::string_view word) {
  return std::ranges::adjacent_find(word, [](char a, char b) { return is_digit(a) && is_digit(b) && a >= b; }) ==
         word.end();
}

// "B36/S23" can be nothing else, even in a form that cannot be run. "B2" and "1/2" need the word "rule" before them.
bool is_written_as_a_rule(std::string_view written, bool is_announced) {
  const std::string word = lowercase(written);
  const bool starts_a_half =
      word.size() > 1 && (word[0] == 'b' || word[0] == 's') && (is_digit(word[1]) || word[1] == '/');
  const char other_half = word[0] == 'b' ? 's' : 'b';
  const auto digits = std::ranges::count_if(word, is_digit);
  if (starts_a_half && digits > 0 && word.find(std::string{'/', other_half}) != npos) return true;
  const bool has_both_halves = starts_a_half && word.find(other_half) != npos;
  const bool has_only_counts = word.find('/') != npos && digits > 2 && has_rising_digits(word);
  const bool may_be_one =
      word.starts_with("map") || (digits > 0 && (is_announced || has_both_halves || has_only_counts));
  return may_be_one && rule_of(written) && rule_of(written)->states() == 2;  // a date would pass for Generations
}

// The longest name that starts with the first of these words.
std::optional<std::string_view> name_at(std::span<const std::string_view> words) {
  constexpr std::size_t most_words = 4;
  constexpr std::size_t longest_name = 40;
  for (std::size_t count = std::min(words.size(), most_words); count > 0; --count) {
    const std::string_view name = from_to(words.front(), words[count - 1]);
    if (name.size() <= longest_name && is_rule_name(name)) return name;
  }
  return std::nullopt;
}

// One that is written out counts before a name, which may be an ordinary word.
std::optional<std::string_view> other_rule_in(std::string_view text) {
  const std::vector<std::string_view> words = words_in(text);
  std::optional<std::string_view> named;
  for (std::size_t index = 0, since_announced = words.size(); index < words.size(); ++index, ++since_announced) {
    if (lowercase(words[index]).starts_with("rule")) since_announced = 0;
    if (is_written_as_a_rule(words[index], since_announced <= 2) && rule_of(words[index]) != life::Rule())
      return words[index];
    const auto name = named ? std::nullopt : name_at(std::span(words).subspan(index));
    if (name && rule_of(*name) != life::Rule()) named = name;
  }
  return named;
}

// LifeViewer's scripts stand between [[ and ]].
bool has_script_that_pastes(std::string_view text) {
  for (std::size_t start = text.find("[["); start != npos; start = text.find("[[")) {
    text.remove_prefix(start);
    const std::string_view script = text.substr(0, text.find("]]"));
    text.remove_prefix(script.size());
    if (script.find_first_of("Pp") == npos) continue;
    if (std::ranges::count(words_in(script), "paste", lowercase) > 0) return true;
  }
  return false;
}

}  // namespace

void warn_of_mentions(std::string_view text, PatternFile& file) {
  constexpr std::size_t most_read = 20'000;  // at either end; the rest is cells
  if (has_script_that_pastes(text)) warn(file.warnings, base::Message{"script_pastes"});
  if (file.states_rule) return;
  auto rule = other_rule_in(text.substr(0, most_read));
  if (!rule && text.size() > most_read) rule = other_rule_in(text.substr(text.size() - most_read));
  if (rule) warn(file.warnings, {"rule_only_mentioned", {{"rule", excerpt(*rule, 100)}}});
}

std::optional<life::Rule> mentioned_rule(const Warnings& warnings) {
  const auto warning = std::ranges::find(warnings, "rule_only_mentioned", &base::Message::key);
  return warning == warnings.end() ? std::nullopt : rule_of(warning->values.front().text);
}

}  // namespace vivarium::formats
