// Reads the kinds of value that several parts of the settings have.
#pragma once

#include <filesystem>

#include "engine/formats/rules/rule_file.h"
#include "exhibit/language/toml_reader.h"
#include "exhibit/settings/scenes.h"

namespace vivarium::exhibit {

using Table = TomlReader::Table;
using Folder = std::filesystem::path;

inline constexpr float longest_timeout = 86'400;  // seconds

// In lowercase, with no spaces around it.
std::string plain(const std::string& text);
// Two whole numbers with one of `separators` between them.
std::optional<life::Cell> pair_in(std::string_view text, std::initializer_list<std::string_view> separators);
// These four throw what is wrong.
std::size_t choice_among(const std::vector<std::string>& names, std::string text, std::size_t most_listed = 5);
std::string id_named(const std::string& text);
// A built-in one, or one of `ids`.
std::string preset_named(const std::string& text, std::vector<std::string> ids = {});
life::Rule rule_named(const std::string& text, const formats::RuleFinder& rules);

std::vector<base::Color> read_color_list(const Table& table, std::string_view key);
void read_words(const Table& table, std::string_view key, const Languages& languages, LocalizedText& target);
void read_path(const Table& table, std::string_view key, const Folder& folder, std::string& target);
PatternChoice read_pattern(const Table& table, const Folder& folder);

}  // namespace vivarium::exhibit
