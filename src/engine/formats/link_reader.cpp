// Links that hold their pattern: an object's page on Catagolue, and a viewer's address with rle= in it.
// Nothing is ever fetched.
#include <charconv>

#include "engine/formats/codecs.h"

namespace vivarium::formats {
namespace {

constexpr std::string_view object_path = "/object/";

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (; !text.empty(); text.remove_prefix(1)) {
    const std::string_view digits = text.substr(1, 2);
    unsigned char byte = 0;
    const bool is_escape = text.front() == '%' && digits.size() == 2 &&
                           std::from_chars(&digits.front(), &digits.back() + 1, byte, 16).ptr == &digits.back() + 1;
    decoded += is_escape ? static_cast<char>(byte) : text.front();
    if (is_escape) text.remove_prefix(2);
  }
  return decoded;
}

// From its path on, and without what closes a bracket around it.
std::string_view link_in(std::string_view line) {
  const std::size_t start = line.starts_with('#') || line.starts_with('!') ? npos : line.find('/');
  if (start == npos) return {};
  const std::string_view link = line.substr(start);
  return link.substr(0, link.find_first_of("\"<>)]["));
}

std::optional<std::string_view> parameter(std::string_view link, std::string_view name) {
  for (const char before : {'?', '&', '#'}) {
    const std::string key = fmt::format("{}{}=", before, name);
    if (const std::size_t at = link.find(key); at != npos) {
      const std::string_view value = link.substr(at + key.size());
      return value.substr(0, value.find('&'));
    }
  }
  return std::nullopt;
}

// A form writes a space as +, which is also a digit of a MAP rule.
std::string with_spaces(std::string_view value) {
  std::string text(value);
  std::ranges::replace(text, '+', ' ');
  return text;
}

PatternFile read_rle_link(std::string_view link, const RuleFinder& find) {
  auto rule = parameter(link, "rule");
  // The rule comes first, since the cells are read by it.
  const std::string header = rule ? fmt::format("#r {}\n", printable(percent_decoded(take_word(*rule)))) : "";
  const std::string rle = header + percent_decoded(with_spaces(*parameter(link, "rle")));
  Lines lines(rle);
  PatternFile file = read_rle(lines, 1, find);
  if (rule) read_rule(std::string_view(header).substr(3), file, find);
  if (const auto name = parameter(link, "name")) file.about.name = excerpt(percent_decoded(with_spaces(*name)), 200);
  return file;
}

PatternFile read_object_link(std::string_view link) {
  link = link.substr(link.find(object_path) + object_path.size());
  link = link.substr(0, link.find_first_of(" ?#"));
  return pattern_of_apgcode(percent_decoded(link.substr(0, link.find_last_not_of("/.,;") + 1)));
}

}  // namespace

bool has_pattern_link(std::string_view line) {
  const std::string_view link = link_in(line);
  return parameter(link, "rle") || (link.find(object_path) != npos && lowercase(line).find("catagolue") != npos);
}

PatternFile read_link(Lines& lines, int first, const RuleFinder& find) {
  const std::string_view link = link_in(lines.go_to(first));
  return parameter(link, "rle") ? read_rle_link(link, find) : read_object_link(link);
}

}  // namespace vivarium::formats
