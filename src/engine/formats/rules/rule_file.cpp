#include "engine/formats/rules/rule_file.h"

#include <absl/strings/ascii.h>

#include <map>
#include <utility>

#include "engine/formats/codecs.h"
#include "engine/formats/rules/sections.h"

namespace vivarium::formats {
namespace {

// Cut short, it must still read back as it is.
std::string shown_name(std::string_view text) {
  return std::string(trimmed(excerpt(trimmed(text), longest_state_name)));
}

// Names and colors, which may come before the number of states is known.
class Appearance {
 public:
  void read_name(std::string_view line) {
    const auto state = take_number(line, {.key = "bad_state"}, 0, life::max_states - 1);
    names_[static_cast<std::size_t>(state)] = shown_name(line);
  }

  // A state's number or name and its color, or the two ends of a gradient. Words may follow, and as in Golly any other
  // line is a comment.
  void read_color(std::string_view line) {
    const std::size_t name_end = std::min(line.find_first_of("0123456789"), line.size());
    const std::string name = lowercase(trimmed(line.substr(0, name_end)));
    if (!name.empty()) {
      line.remove_prefix(name_end);
      Rgb color{};
      for (std::int64_t& part : color) {
        part = take_integer(line).value_or(-1);
        take(line, ",");
      }
      if (std::ranges::min(color) >= 0 && std::ranges::max(color) <= 255) by_name_[name] = color;
      return;
    }
    std::vector<std::int64_t> numbers;
    while (const auto number = take_integer(line)) {
      if (*number < 0 || *number > 255)
        throw base::Error("bad_number", {{"name", "@COLORS"}, {"least", 0}, {"most", 255}});
      numbers.push_back(*number);
      take(line, ",");
    }
    const auto color_at = [&](std::size_t at) { return Rgb{numbers[at], numbers[at + 1], numbers[at + 2]}; };
    if (numbers.size() == 6) {
      gradient_ = {color_at(0), color_at(3)};
    } else if (numbers.size() >= 4) {
      colors_[static_cast<std::size_t>(numbers[0])] = color_at(1);
    }
  }

  // Gives the same as sections of a file.
  std::string apply_to(std::vector<life::StateInfo>& states) {
    std::string names;
    std::string colors;
    for (std::size_t state = 0; state < states.size(); ++state) {
      if (names_.contains(state)) names += fmt::format("{} {}\n", state, states[state].name = names_.at(state));
      if (const auto named = by_name_.find(lowercase(states[state].name)); named != by_name_.end())
        colors_[state] = named->second;
      if (!colors_.contains(state) && (!gradient_ || state == 0)) continue;
      Rgb color = colors_.contains(state) ? colors_.at(state) : Rgb{};
      for (std::size_t part = 0; !colors_.contains(state) && part < color.size(); ++part) {
        const auto& [first, last] = *gradient_;
        color[part] = first[part] + (last[part] - first[part]) * static_cast<std::int64_t>(state - 1) /
                                        std::max<std::int64_t>(std::ssize(states) - 2, 1);
      }
      states[state].color = static_cast<std::uint32_t>(color[0] * 0x10000 + color[1] * 0x100 + color[2]);
      colors += fmt::format("{} {} {} {}\n", state, color[0], color[1], color[2]);
    }
    return (names.empty() ? "" : "@NAMES\n" + names) + (colors.empty() ? "" : "@COLORS\n" + colors);
  }

 private:
  using Rgb = std::array<std::int64_t, 3>;

  std::map<std::size_t, std::string> names_;
  std::map<std::size_t, Rgb> colors_;
  std::map<std::string, Rgb> by_name_;
  std::optional<std::pair<Rgb, Rgb>> gradient_;
};

std::unique_ptr<RuleSection> section_named(std::string_view heading) {
  if (heading == "@table") return table_section();
  if (heading == "@tree") return tree_section();
  return heading == "@sentences" ? sentence_section() : nullptr;
}

// Whether a further heading goes on with the section that was read. Of a table and a tree, the first counts, as in
// Golly. Neither can be mixed with sentences.
bool goes_on(std::string_view body, std::string_view heading) {
  if (!section_named(heading)) return false;
  const bool has_sentences = body.starts_with("@SENTENCES");
  if (has_sentences != (heading == "@sentences")) refuse_line(heading);
  return has_sentences;
}

// It must be safe in a pattern's header.
std::string checked_rule_name(std::string_view name) {
  const auto is_allowed = [](char c) {
    return absl::ascii_isalnum(static_cast<unsigned char>(c)) || std::string_view("-_+.").find(c) != npos;
  };
  if (name.empty() || name.size() > 200 || !std::ranges::all_of(name, is_allowed))
    throw base::Error("bad_rule_name", {{"text", excerpt(name, 40)}});
  return std::string(name);
}

void read_naming(std::string_view heading, std::string_view rest, life::Traits& traits) {
  if (heading == "@rule" && traits.name.empty()) traits.name = checked_rule_name(take_word(rest));
  if (heading == "@title") traits.title = shown_name(rest);
}

std::string naming_lines(const life::Traits& traits) {
  return fmt::format("@RULE {}\n{}", traits.name, traits.title.empty() ? "" : fmt::format("@TITLE {}\n", traits.title));
}

}  // namespace

int whole_number(std::string_view text, std::string_view name, int least, int most) {
  const std::string_view whole = text;
  const auto number = static_cast<int>(take_number(text, {name}, least, most));
  if (!text.empty()) refuse_line(whole);
  return number;
}

void refuse_line(std::string_view line) { throw base::Error("odd_rule_line", {{"text", excerpt(line, 60)}}); }

// Its definition is the file again, with only what matters. What the rule does comes last, so that a line can be added.
life::Rule read_rule_file(Lines& lines) {
  if (lines.rest().size() > max_rule_bytes)
    throw base::Error("large_text", {{"size", base::size_text(max_rule_bytes)}});
  life::Traits traits;
  Appearance appearance;
  std::unique_ptr<RuleSection> section;
  std::string body;
  std::string heading;
  while (const auto whole = lines.next()) {
    std::string_view line = trimmed(whole->substr(0, whole->find('#')));
    if (line.starts_with('@')) {
      heading = lowercase(take_word(line));
      read_naming(heading, line, traits);
      if (section) {
        if (goes_on(body, heading)) heading = "body";
        continue;
      }
      section = section_named(heading);
      if (!section) continue;
      body = absl::AsciiStrToUpper(std::exchange(heading, "body")) + '\n';
    } else if (!line.empty() && heading == "body") {
      section->read(line);
      body.append(line).push_back('\n');
    } else if (!line.empty() && heading == "@names") {
      appearance.read_name(line);
    } else if (heading == "@colors") {
      appearance.read_color(line);
    }
  }
  if (traits.name.empty()) throw base::Error("rule_lacks", {{"name", "@RULE"}});
  if (!section) throw base::Error("rule_lacks", {{"name", "@TABLE / @TREE / @SENTENCES"}});
  traits.states = section->states();
  traits.definition = naming_lines(traits) + appearance.apply_to(traits.states) + body;
  traits.last_in_soups = static_cast<life::State>(traits.states.size() - 1);
  return section->finish(std::move(traits));
}

life::Rule parse_rule_file(std::string_view text, std::string_view source) {
  Lines lines(text);
  try {
    return read_rule_file(lines);
  } catch (const base::Error& error) {
    throw base::Error(at_line(source, std::max(lines.number(), 1), error.message()));
  }
}

bool is_sentences(std::string_view text) {
  text = trimmed(text);
  return take(text, "states:") || take(text, "@sentences");
}

life::Rule parse_sentences(std::string_view text) {
  const std::string file = fmt::format("@RULE Custom\n@SENTENCES\n{}", text);
  Lines lines(file);
  return read_rule_file(lines);
}

life::Rule with_seed(const life::Rule& rule, std::uint64_t seed) {
  if (!rule.traits().has_chance || rule.traits().seed == seed) return rule;
  return parse_rule_file(fmt::format("{}seed: {}\n", rule.traits().definition, seed), rule.name());
}

std::string bare_name(std::string_view name) {
  std::string bare = lowercase(name);
  std::erase_if(bare,
                [](char c) { return c == '-' || c == '_' || absl::ascii_isspace(static_cast<unsigned char>(c)); });
  return bare;
}

RuleFinder with_rule(const life::Rule& rule, RuleFinder others) {
  return [rule, others = std::move(others)](std::string_view name) -> std::optional<life::Rule> {
    if (is_same_name(name, rule.name())) return rule;
    return others ? others(name) : std::nullopt;
  };
}

}  // namespace vivarium::formats
