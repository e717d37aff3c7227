// The one way in for files and pasted text: finds the pattern in a text, and gives it to its format's reader.
// What says what it is outranks what only looks like something, and whatever else could be cells gets a word.
#include <algorithm>
#include <array>

#include "engine/formats/finding.h"
#include "engine/formats/markup.h"
#include "engine/formats/mentions.h"
#include "engine/formats/rle_header.h"
#include "engine/formats/rules/enclosed_rule.h"

namespace vivarium::formats {
namespace {

// A kind of line by which a text says what it is.
struct Sign {
  Certainty certainty;
  bool (*is_on)(std::string_view line);
  PatternFile (*read)(Lines&, int line, const RuleFinder&);
};

constexpr auto signs = std::to_array<Sign>(
    {{Certainty::header, [](std::string_view line) { return take(line, "#MCell"); }, read_mcell},
     {Certainty::header, [](std::string_view line) { return take(line, "[M2]"); }, read_macrocell},
     {Certainty::header, is_rle_header, read_rle},
     {Certainty::header, [](std::string_view line) { return take(line, "#Life"); }, read_life},
     {Certainty::tag, [](std::string_view line) { return take(line, "#P") && as_position(line); }, read_life},
     {Certainty::code, has_share_link, read_share_link},
     {Certainty::code, has_pattern_link, read_link},
     {Certainty::code, is_apgcode, read_apgcode}});

// A code is one line, and a format with a header or tags reads to the end.
std::optional<Finding> find_sign(Lines lines) {
  std::optional<Finding> best;
  for (auto line = lines.next(); line && (!best || best->certainty != Certainty::header); line = lines.next()) {
    const auto sign = std::ranges::find_if(signs, [&](const Sign& one) {
      return !line->empty() && (!best || one.certainty < best->certainty) && one.is_on(*line);
    });
    if (sign == signs.end()) continue;
    best = {sign->certainty, lines.number(), sign->certainty == Certainty::code ? *line : from_to(*line, lines.rest()),
            [read = sign->read, number = lines.number()](Lines& all, const RuleFinder& find) {
              return read(all, number, find);
            }};
  }
  return best;
}

bool is_better(const std::optional<Finding>& one, const std::optional<Finding>& other) {
  return one && (!other || std::pair{one->certainty, one->line} < std::pair{other->certainty, other->line});
}

// The surest, and of those the first.
std::optional<Finding> find_pattern(const Lines& lines) {
  std::optional<Finding> best = find_sign(lines);
  if (best && best->certainty == Certainty::header) return best;
  for (const Finder find : {find_runs, find_positions, find_array, find_grid}) {
    if (auto found = find(lines); is_better(found, best)) best = std::move(found);
  }
  return best;
}

std::string_view before(std::string_view part, std::string_view text) {
  return text.substr(0, static_cast<std::size_t>(part.data() - text.data()));
}

void warn_of_other(const Finding& other, const Finding& chosen, Warnings& warnings) {
  const bool is_second = other.line >= chosen.line && other.certainty <= Certainty::likely;
  warn(warnings, is_second ? base::Message{"second_pattern"} : base::Message{"left_out", {{"line", other.line}}});
}

// Some of a text, with the pattern in it.
struct Part {
  Part(std::string_view part, std::string_view whole)
      : text(whole), lines(part, before(part, whole)), found(find_pattern(lines)) {}

  // `at` is left at any fault.
  PatternFile read(Lines& at, const RuleFinder& find) const {
    at = lines;
    if (!found) throw base::Error("no_pattern");
    PatternFile file = found->read(at, find);
    const std::string_view part = lines.rest();
    const std::string_view above = before(found->text, part);
    for (const std::string_view rest : {above, part.substr(above.size() + found->text.size())}) {
      const auto other = rest.empty() ? std::nullopt : Part(rest, text).found;
      // No word above a header is one of its cells.
      if (!other || (found->certainty == Certainty::header && other->certainty > Certainty::likely)) continue;
      if (found->certainty == Certainty::possible ||
          (found->certainty == Certainty::plausible && other->certainty == found->certainty)) {
        (at = lines).go_to(other->line);
        throw base::Error("stray_row");
      }
      warn_of_other(*other, *found, file.warnings);
    }
    return file;
  }

  // A word in backticks, such as `o`, may look like a pattern and be only a mention.
  bool is_mention() const {
    const std::string_view words = trimmed(lines.rest());
    return found->certainty != Certainty::header && words.find_first_of("\r\n") == npos && !words.ends_with('!');
  }

  std::string_view text;
  Lines lines;
  std::optional<Finding> found;
};

void refuse_other_data(std::string_view bytes) {
  const auto starts_with = [&](std::string_view start) { return bytes.starts_with(start); };
  const bool is_binary = bytes.find('\0') != npos;
  const auto pictures = {"\x89PNG", "\xff\xd8\xff", "GIF87a", "GIF89a"};
  if (std::ranges::any_of(pictures, starts_with) || starts_with("<svg") ||
      (is_binary && (starts_with("BM") || bytes.substr(0, 12).ends_with("WEBP"))))
    throw base::Error("picture");
  if (starts_with("PK\3\4")) throw base::Error("zip");
  if (is_binary) throw base::Error("binary");
}

// Whoever marks text as code means it, so a block ranks at least as likely. A mention counts only where there is
// nothing else. The rest of the text is searched with spaces in the place of the blocks.
PatternFile read_text(std::string_view text, Lines& lines, const RuleFinder& find) {
  std::vector<Part> parts;
  for (const std::string_view block : code_blocks(text)) {
    if (find_pattern(Lines(block))) parts.emplace_back(block, text);
  }
  std::string outside(parts.empty() ? "" : text);
  for (Part& part : parts) {
    const std::string_view block = part.lines.rest();
    const auto start = outside.begin() + (block.data() - text.data());
    if (!part.is_mention())
      std::replace_if(start, start + std::ssize(block), [](char c) { return c != '\n' && c != '\r'; }, ' ');
    part.found->certainty = std::min(part.found->certainty, Certainty::likely);
  }
  const std::string_view rest = parts.empty() ? text : outside;
  const Part whole(rest, rest);
  if (whole.found || !std::ranges::all_of(parts, &Part::is_mention))
    std::erase_if(parts, std::mem_fn(&Part::is_mention));
  if (whole.found || parts.empty()) parts.push_back(whole);

  const Part& chosen = *std::ranges::min_element(parts, is_better, &Part::found);
  PatternFile file = chosen.read(lines, find);
  for (const Part& other : parts) {
    if (&other != &chosen) warn_of_other(*other.found, *chosen.found, file.warnings);
  }
  warn_of_mentions(text, file);
  return file;
}

PatternFile read_with_rule(std::string_view text, Lines& lines, const RuleFinder& find) {
  const auto rule_alone = [](const life::Rule& rule) {
    // No file that was saved under it would open under it.
    if (life::Rule::from_notation(rule.name())) throw base::Error("rule_name_taken", {{"text", rule.name()}});
    return PatternFile{.about = {.rule = rule}, .states_rule = true, .is_only_a_rule = true};
  };
  if (is_sentences(text)) return rule_alone(parse_sentences(text));
  const auto enclosed = enclosed_rule(text, lines);
  if (!enclosed) return read_text(text, lines, find);
  const auto has_cells = [](std::string_view part) {
    const auto found = find_pattern(Lines(part));
    return found && found->certainty <= Certainty::likely;
  };
  if (!has_cells(enclosed->rest) && std::ranges::none_of(code_blocks(enclosed->rest), has_cells))
    return rule_alone(enclosed->rule);
  PatternFile file = read_text(enclosed->rest, lines, with_rule(enclosed->rule, find));
  if (!is_same_name(file.about.rule.name(), enclosed->rule.name()))
    warn(file.warnings, {"unused_rule", {{"rule", enclosed->rule.short_name()}}});
  return file;
}

}  // namespace

PatternFile parse_pattern(std::string_view bytes, std::string_view source, const RuleFinder& find) {
  if (bytes.size() > max_file_bytes) {
    const base::Message cause = base::Message{"large_text", {{"size", base::size_text(max_file_bytes)}}};
    throw base::Error(source.empty() ? base::Message{"pasted", {}, {cause}} : in_file(source, cause));
  }
  Lines lines(bytes);
  try {
    refuse_other_data(bytes);
    const std::optional<std::string> plain = unquoted(bytes);
    return read_with_rule(plain ? *plain : bytes, lines, find);
  } catch (const std::runtime_error& error) {
    const int line = std::max(lines.number(), 1);
    const base::Message cause = base::message_of(error);
    throw base::Error(source.empty() ? base::Message{"pasted_at_line", {{"line", line}}, {cause}}
                                     : at_line(source, line, cause));
  }
}

}  // namespace vivarium::formats
