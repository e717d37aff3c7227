// The one way in for files and pasted text: finds the pattern in a text, and gives it to its format's reader.
#include "engine/formats/codecs.h"
#include "engine/formats/markup.h"
#include "engine/formats/rle_header.h"
#include "engine/formats/rule_text.h"

namespace vivarium::formats {
namespace {

// A kind of line that tells which reader a text is for.
struct Sign {
  LineTest is_on;
  PatternFile (*read)(Lines&);
  bool decides = false;  // at once; otherwise the strongest in the whole text does
};

PatternFile read_bare_rle(Lines& lines) { return read_rle(lines, false); }

PatternFile refuse_mcell(Lines& lines) {
  for (auto line = lines.next(); line && !take(*line, "#MCell");) line = lines.next();
  throw base::Error("mcell");
}

// From the strongest to the weakest.
constexpr auto signs = std::to_array<Sign>(
    {{[](std::string_view line) { return line.starts_with('#') && take(line, "#MCell"); }, refuse_mcell, true},
     {[](std::string_view line) { return line.starts_with('[') && take(line, "[M2]"); }, read_macrocell, true},
     {[](std::string_view line) { return (line.starts_with('x') || line.starts_with('X')) && is_rle_header(line); },
      [](Lines& lines) { return read_rle(lines, true); }, true},
     {[](std::string_view line) { return line.starts_with('#') && take(line, "#Life"); }, read_life, true},
     {has_runs, read_bare_rle},
     {[](std::string_view line) { return line.starts_with('#') && take(line, "#P") && as_position(line); }, read_life},
     {[](std::string_view line) { return line.starts_with('!') ? line.size() > 1 : is_picture(line); }, read_plaintext},
     {[](std::string_view line) { return is_hash_picture(line) && line.find('.') != npos; }, read_plaintext},
     {[](std::string_view line) { return as_position(line).has_value(); }, read_life},
     {has_share_link, read_share_link},
     {has_pattern_link, read_link},
     {is_apgcode, read_apgcode}});

// Some of a text, and the strongest sign in it.
struct Part {
  std::string_view text;
  decltype(signs)::const_iterator sign = signs.end();

  explicit Part(std::string_view whole) : text(whole) {
    Lines lines(text);
    for (auto line = lines.next(); line && (sign == signs.end() || !sign->decides); line = lines.next()) {
      if (!line->empty()) sign = std::find_if(signs.begin(), sign, [&](const Sign& one) { return one.is_on(*line); });
    }
  }

  bool has_pattern() const { return sign != signs.end(); }
  // A word in backticks, such as `o`, may look like a pattern and be only a mention.
  bool is_mention() const {
    return !sign->decides && trimmed(text).find_first_of("\r\n") == npos && !trimmed(text).ends_with('!');
  }
};

PatternFile read_part(const Part& part, Lines& lines) {
  if (part.has_pattern()) return part.sign->read(lines);
  const bool is_only_hashes = part.text.find("##") != npos && part.text.find_first_not_of("#\r\n") == npos;
  return is_only_hashes ? read_plaintext(lines) : read_bare_rle(lines);
}

// Words about a pattern may be about something else too, so they do not set its rule.
void warn_of_unstated_rule(std::string_view text, PatternFile& file) {
  constexpr std::size_t most_read = 20'000;
  if (file.states_rule) return;
  if (const auto mentioned = other_rule_mentioned_in(text.substr(0, most_read)))
    warn(file.warnings, {"rule_only_mentioned", {{"rule", excerpt(*mentioned, 60)}}});
}

// The pattern is in the first block of code that has one, unless as sure a sign of one comes before all blocks.
// A mention counts only where there is nothing else.
PatternFile read_text(std::string_view text, Lines& lines) {
  if (text.starts_with("PK\3\4")) throw base::Error("zip");
  if (text.find('\0') != npos) throw base::Error("binary");
  const std::vector<std::string_view> blocks = code_blocks(text);
  const auto before = [&](std::string_view block) {
    return text.substr(0, static_cast<std::size_t>(block.data() - text.data()));
  };
  std::vector<Part> parts(blocks.begin(), blocks.end());
  std::erase_if(parts, [](const Part& part) { return !part.has_pattern(); });
  const Part whole(text);
  if (whole.has_pattern() || !std::ranges::all_of(parts, &Part::is_mention))
    std::erase_if(parts, std::mem_fn(&Part::is_mention));
  const bool is_in_block = !parts.empty() && Part(before(blocks.front())).sign > parts.front().sign;
  const Part chosen = is_in_block ? parts.front() : whole;
  lines = Lines(chosen.text, is_in_block ? before(chosen.text) : "");
  PatternFile file = read_part(chosen, lines);
  if (parts.size() > (is_in_block ? 1 : 0)) warn(file.warnings, {"second_pattern"});
  warn_of_unstated_rule(text, file);
  return file;
}

}  // namespace

PatternFile parse_pattern(std::string_view bytes, std::string_view source) {
  if (bytes.size() > max_file_bytes) {
    const base::Message cause = base::Message{"large_text", {{"size", base::size_text(max_file_bytes)}}};
    throw base::Error(source.empty() ? base::Message{"pasted", {}, {cause}} : in_file(source, cause));
  }
  const std::optional<std::string> plain = unquoted(bytes);
  Lines lines(bytes);
  try {
    return read_text(plain ? *plain : bytes, lines);
  } catch (const std::runtime_error& error) {
    const int line = std::max(lines.number(), 1);
    const base::Message cause = base::message_of(error);
    throw base::Error(source.empty() ? base::Message{"pasted_at_line", {{"line", line}}, {cause}}
                                     : at_line(source, line, cause));
  }
}

}  // namespace vivarium::formats
