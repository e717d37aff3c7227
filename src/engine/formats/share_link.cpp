#include "engine/formats/share_link.h"

#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>

#include "engine/formats/codecs.h"
#include "engine/formats/packing.h"
#include "engine/formats/rules/enclosed_rule.h"

namespace vivarium::formats {
namespace {

constexpr std::string_view link_version = "1";
constexpr std::size_t longest_link = 500'000;  // browsers take a million characters or more
constexpr std::size_t most_unpacked_bytes = std::size_t{4} << 20U;
constexpr life::Coord most_cells_as_rle = 250'000;

// What follows "cells=" in the fragment of a link on this line.
std::optional<std::string_view> shared_value(std::string_view line) {
  const std::size_t fragment = line.find('#');
  const bool is_comment = line.starts_with('!') || (fragment == 0 && line.find(' ') < line.find("cells="));
  if (fragment == npos || is_comment) return std::nullopt;
  for (const std::string_view key : {"#cells=", "&cells="}) {
    if (const std::size_t at = line.find(key, fragment); at != npos) return line.substr(at + key.size());
  }
  return std::nullopt;
}

std::optional<std::string> invention_in(std::string_view line) {
  const std::size_t start = line.find("#screen=invent&");
  if (start == npos) return std::nullopt;
  constexpr std::string_view key = "&versus=";
  const std::size_t at = line.find(key, start);
  const std::string_view rest = at == npos ? "" : line.substr(at + key.size());
  return std::string(rest.substr(0, rest.find('&')));
}

bool is_link_digit(char c) { return absl::ascii_isalnum(static_cast<unsigned char>(c)) || c == '-' || c == '_'; }

std::string_view leading_digits(std::string_view text) {
  return text.substr(0, static_cast<std::size_t>(std::ranges::find_if_not(text, is_link_digit) - text.begin()));
}

}  // namespace

std::string packed_for_link(std::string_view text) { return absl::WebSafeBase64Escape(packed(text)); }

// zlib knows where its data ends, whatever word has been joined to it.
std::string unpacked_from_link(std::string_view value) {
  std::string digits(leading_digits(value));
  digits.resize((digits.size() + 3) / 4 * 4, 'A');
  std::string bytes;
  auto text = absl::WebSafeBase64Unescape(digits, &bytes) ? unpacked(bytes, most_unpacked_bytes) : std::nullopt;
  if (!text) throw base::Error("damaged_link");
  return std::move(*text);
}

std::string share_link(std::string_view page, const Description& about, const life::Universe& cells,
                       std::string_view parts) {
  const base::Message too_long{"long_link", {{"most", longest_link}}};
  const Description bare{.rule = about.rule, .surface = about.surface, .generation = about.generation};
  std::string text;
  const auto collect = [&](std::string_view piece) {
    if (text.append(piece).size() > most_unpacked_bytes) throw base::Error(too_long);
  };
  write_pattern(collect, cells.occupied() <= most_cells_as_rle ? Format::rle : Format::macrocell, bare, cells);
  std::string link = fmt::format("{}#{}cells={}.{}", page, parts, link_version, packed_for_link(text));
  if (link.size() > longest_link) throw base::Error(too_long);
  return link;
}

PatternFile pattern_of_share(std::string_view value) {
  const std::string_view version = leading_digits(value);
  const bool has_version = !version.empty() && version.size() < 4 && value.substr(version.size()).starts_with('.');
  if (has_version && version != link_version) throw base::Error("later_link");
  const std::string text = unpacked_from_link(has_version ? value.substr(version.size() + 1) : "");
  Lines lines(text);
  const auto enclosed = enclosed_rule(text, lines);
  const RuleFinder find = enclosed ? with_rule(enclosed->rule, {}) : RuleFinder();
  if (enclosed) lines = Lines(enclosed->rest);
  return (text.starts_with("[M2]") ? read_macrocell : read_rle)(lines, 1, find);
}

bool has_share_link(std::string_view line) { return shared_value(line).has_value(); }

// A mail program may have broken it over several lines.
PatternFile read_share_link(Lines& lines, int first, const RuleFinder& /*find*/) {
  const std::string_view start = lines.go_to(first);
  std::string value(shared_value(start).value());
  Lines below = lines;
  for (auto line = below.next(); line && !leading_digits(*line).empty() && line->find(' ') == npos;
       line = below.next()) {
    if (has_share_link(*line)) break;
    value.append(*line);
  }
  PatternFile file = pattern_of_share(value);
  file.invention = invention_in(start);
  return file;
}

}  // namespace vivarium::formats
