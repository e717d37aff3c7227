#include "engine/formats/codecs.h"

#include "engine/formats/rules/rule_text.h"

namespace vivarium::formats {
namespace {

constexpr std::size_t max_tree_bytes = std::size_t{64} << 20U;
constexpr std::size_t max_comments = 100'000;  // further ones are left out
constexpr std::size_t longest_note = 9000;     // Golly reads no longer lines

// Where a format has only one kind of comment, a comment that would pass for a field gets one more backslash in front.
bool is_like_a_field(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of('\\'), text.size()));
  return take(text, "Name:") || take(text, "Author:") || take(text, "Rule:");
}

// Only the first name or author is one.
bool fill(std::string& field, std::string_view text) {
  if (!field.empty()) return false;
  field = printable(text.substr(0, longest_note));
  return true;
}

}  // namespace

std::string excerpt(std::string_view text, std::size_t characters) {
  return fmt::format("{:.{}}", printable(text.substr(0, 4 * characters)), characters);
}

std::optional<life::Cell> as_position(std::string_view line) {
  if (line.find_first_of(", \t\xa0") == npos) return std::nullopt;  // "1-2" is none
  const auto x = take_integer(line);
  take(line, ",");
  const auto y = take_integer(line);
  if (!x || !y || !line.empty()) return std::nullopt;
  return life::Cell{*x, *y};
}

void warn(Warnings& warnings, base::Message warning) {
  if (std::ranges::count(warnings, warning.key, &base::Message::key) == 0) warnings.push_back(std::move(warning));
}

life::TreeBuilder file_builder() { return life::TreeBuilder(life::Nodes(max_tree_bytes)); }

std::int64_t take_number(std::string_view& text, NumberName what, std::int64_t least, std::int64_t most) {
  const auto value = take_integer(text);
  if (!value || *value < least || *value > most) {
    throw base::Error(std::string(what.key), {{"name", what.field}, {"least", least}, {"most", most}});
  }
  return *value;
}

life::Generation take_generation(std::string_view& text) {
  std::string digits(take_word(text));
  std::erase(digits, ',');
  std::string_view number = digits;
  const std::int64_t generation = take_number(number, {.key = "bad_generation_range"}, 0, life::max_generation);
  if (!number.empty()) throw base::Error("bad_generation");
  return static_cast<life::Generation>(generation);
}

void read_rule(std::string_view text, PatternFile& file, const RuleFinder& find) {
  const RuleText parsed = parse_rule_text(text, find);
  file.about.rule = parsed.rule;
  file.states_rule = true;
  file.about.surface = parsed.surface;
}

life::State checked_state(std::int64_t state, const life::Rule& rule) {
  if (state >= rule.states()) throw base::Error("high_state", {{"state", state}, {"rule", rule.short_name()}});
  return static_cast<life::State>(state);
}

void add_comment(std::string_view text, Description& about) {
  if (about.comments.size() < max_comments) about.comments.push_back(printable(text.substr(0, longest_note)));
}

void read_tagged_note(std::string_view line, Description& about) {
  std::string_view rest = line;
  const std::string tag = lowercase(take_word(rest));
  if ((tag == "n" && fill(about.name, rest)) || (tag == "o" && fill(about.author, rest))) return;
  add_comment(tag.size() == 1 ? rest : line, about);
}

void read_note(std::string_view text, Description& about) {
  if (std::string_view rest = text; take(rest, "Name:") && fill(about.name, rest)) return;
  if (std::string_view rest = text; take(rest, "Author:") && fill(about.author, rest)) return;
  text = trimmed(text);
  add_comment(text.substr(text.starts_with('\\') && is_like_a_field(text) ? 1 : 0), about);
}

void write_tagged_notes(Output& out, const Description& about) {
  if (!about.name.empty()) out.line("#N {}", about.name);
  if (!about.author.empty()) out.line("#O {}", about.author);
  for (const std::string& comment : about.comments) out.line("#C {}", comment);
}

void write_definition(Output& out, std::string_view prefix, const life::Rule& rule) {
  Lines lines(definition_to_send(rule));
  while (const auto line = lines.next()) out.line("{}{}", prefix, *line);
}

void write_notes(Output& out, std::string_view prefix, const Description& about) {
  out.line("{}Name: {}", prefix, about.name);
  if (!about.author.empty()) out.line("{}Author: {}", prefix, about.author);
  for (const std::string& comment : about.comments)
    out.line("{}{}{}", prefix, is_like_a_field(comment) ? "\\" : "", comment);
}

}  // namespace vivarium::formats
