#include "exhibit/settings/values.h"

#include <absl/strings/str_replace.h>
#include <fmt/ranges.h>

#include "engine/formats/pattern_file.h"
#include "engine/formats/rules/rule_text.h"
#include "engine/formats/text.h"
#include "exhibit/catalog/presets.h"
#include "exhibit/language/english.h"
#include "exhibit/settings/colors.h"
#include "unicode/text.h"

namespace vivarium::exhibit {

std::string plain(const std::string& text) { return formats::lowercase(formats::trimmed(text)); }

std::optional<life::Cell> pair_in(std::string_view text, std::initializer_list<std::string_view> separators) {
  const auto first = formats::take_integer(text);
  const bool apart =
      std::ranges::any_of(separators, [&](std::string_view separator) { return formats::take(text, separator); });
  const auto second = formats::take_integer(text);
  return first && apart && second && text.empty() ? std::optional(life::Cell{*first, *second}) : std::nullopt;
}

std::size_t choice_among(const std::vector<std::string>& names, std::string text, std::size_t most_listed) {
  text = absl::StrReplaceAll(plain(text), {{" ", "-"}, {"_", "-"}});
  const auto found = std::ranges::find(names, text);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  if (names.size() <= most_listed) throw std::runtime_error(fmt::format("must be one of {}", fmt::join(names, ", ")));
  throw std::runtime_error(fmt::format(R"(names "{:.60}", which does not exist{})", text, did_you_mean(text, names)));
}

std::string id_named(const std::string& text) {
  std::string id = plain(text);
  if (id.size() > 40 || id.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") != std::string::npos ||
      id.starts_with('-'))
    throw std::runtime_error("must be up to 40 letters, digits and hyphens, such as \"our-own\"");
  return id;
}

std::string preset_named(const std::string& text, std::vector<std::string> ids) {
  for (const Preset& preset : built_in_presets()) ids.push_back(preset.id());
  return ids[choice_among(ids, text)];
}

life::Rule rule_named(const std::string& text, const formats::RuleFinder& rules) {
  for (const formats::NamedRule& named : formats::named_rules()) {
    if (plain(text) == named.id) return named.rule;
  }
  try {
    const bool holds_a_rule =
        text.find("cells=") != std::string::npos || plain(text).find("@rule") != std::string::npos;
    if (holds_a_rule) return formats::parse_pattern(text, {}, rules).about.rule;
    const formats::RuleText parsed = formats::parse_rule_text(text, rules);
    if (!parsed.surface.is_open()) throw std::runtime_error("cannot name a grid");
    return parsed.rule;
  } catch (const base::Error& error) {
    throw std::runtime_error(fmt::format("cannot be used: {}", in_english(error)));
  }
}

std::vector<base::Color> read_color_list(const Table& table, std::string_view key) {
  std::vector<base::Color> colors;
  table.texts(key, [&](const std::string& text) { colors.push_back(color_named(text)); });
  return colors;
}

void read_words(const Table& table, std::string_view key, const Languages& languages, LocalizedText& target) {
  table.named_texts(key, [&](std::string_view code, const std::string& text) {
    target.by_language[code.empty() ? "" : languages.at(code)->code()] =
        unicode::composed(formats::printable(formats::trimmed(text)));
  });
}

void read_path(const Table& table, std::string_view key, const Folder& folder, std::string& target) {
  table.text(key, [&](const std::string& text) {
    if (text.starts_with('~')) throw std::runtime_error("must be a path without ~, which only a shell understands");
    if (text != formats::printable(text)) throw std::runtime_error("has a control character; write / between folders");
    target = text.empty() ? "" : (folder / text).lexically_normal();
  });
}

PatternChoice read_pattern(const Table& table, const Folder& folder) {
  PatternChoice pattern{.line = table.line("file")};
  table.text("preset", [&](const std::string& text) { pattern.preset = text.empty() ? "" : preset_named(text); });
  read_path(table, "file", folder, pattern.file);
  if (!pattern.preset.empty() && !pattern.file.empty()) table.complain("file", "cannot be set along with a preset");
  return pattern;
}

}  // namespace vivarium::exhibit
