#include "engine/formats/rle_header.h"

#include <absl/strings/ascii.h>

#include "engine/formats/codecs.h"

namespace vivarium::formats {
namespace {

// Of the words on a header's line, the cells begin with the first that has a $ or a !, or with the runs before that.
std::size_t start_of_cells(std::string_view line) {
  std::size_t start = line.find_first_of("$!");
  if (start == npos) return line.size();
  start = line.find_last_of(" \t,", start) + 1;
  for (std::string_view before = trimmed(line.substr(0, start)); !before.empty();
       before = trimmed(line.substr(0, start))) {
    const std::string_view word = before.substr(before.find_last_of(" \t") + 1);
    if (word.find_first_not_of("0123456789bo") != npos || word.find_first_of("bo") == npos ||
        trimmed(before.substr(0, before.size() - word.size())).ends_with('='))
      break;
    start = static_cast<std::size_t>(word.data() - line.data());
  }
  return start;
}

// Takes "name =", if the text starts with that.
std::optional<std::string> take_field_name(std::string_view& text) {
  const std::size_t equals = text.substr(0, 40).find('=');
  const std::string_view name = trimmed(text.substr(0, equals));
  if (equals == npos || name.empty() || !std::ranges::all_of(name, absl::ascii_isalpha)) return std::nullopt;
  text = trimmed(text.substr(equals + 1));
  return lowercase(name);
}

// Up to the next field. A rule may have a comma of its own, in its grid.
std::string_view take_field_value(std::string_view& text) {
  std::size_t end = text.find(',');
  for (; end != npos; end = text.find(',', end + 1)) {
    if (std::string_view next = trimmed(text.substr(end + 1)); next.empty() || take_field_name(next)) break;
  }
  const std::string_view value = trimmed(text.substr(0, end));
  text.remove_prefix(std::min(end, text.size()));
  return value;
}

}  // namespace

bool is_rle_header(std::string_view line) { return take(line, "x") && take(line, "="); }

std::string_view from_rle_header(std::string_view line) {
  if (is_rle_header(line)) return line;
  if (line.starts_with('#') || line.find('=') == npos) return {};
  for (std::size_t at = line.find_first_of("xX", 1); at != npos; at = line.find_first_of("xX", at + 1)) {
    std::string_view rest = line.substr(at);
    const auto takes = [&](std::string_view side) { return take(rest, side) && take(rest, "=") && take_integer(rest); };
    if (absl::ascii_isalnum(static_cast<unsigned char>(line[at - 1])) || !takes("x")) continue;
    take(rest, ",");
    if (!takes("y")) continue;
    take(rest, ",");
    if (rest.empty() || start_of_cells(rest) == 0 || take_field_name(rest)) return line.substr(at);
  }
  return {};
}

RleHeader read_rle_header(std::string_view line) {
  const std::size_t cells = start_of_cells(line);
  RleHeader header{.cells = line.substr(cells)};
  for (std::string_view rest = trimmed(line.substr(0, cells)); !rest.empty(); take(rest, ",")) {
    const base::Message odd{"odd_header", {{"text", excerpt(rest, 30)}}};
    const auto name = take_field_name(rest);
    if (!name) throw base::Error(odd);
    if (*name == "x" || *name == "y") {
      (*name == "x" ? header.size.width : header.size.height) = take_number(rest, {*name}, 0, life::allowed_box.width);
    } else if (*name == "rule") {
      header.rule = take_field_value(rest);
    } else if (std::string_view value = take_field_value(rest); value.find('/') != npos) {
      throw base::Error(odd);  // most likely the rule, under a misspelled name
    } else if ((!take_integer(value) || !value.empty()) && header.warnings.empty()) {
      header.warnings.push_back(odd);
    }
  }
  if (cells == 0) throw base::Error("odd_header", {{"text", excerpt(line, 30)}});
  return header;
}

}  // namespace vivarium::formats
