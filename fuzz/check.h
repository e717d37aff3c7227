// What the fuzz targets share. Bad input may be refused with a std::runtime_error; anything else is a finding.
#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string_view>

namespace vivarium::fuzz {

// One for each target.
void try_patterns(std::string_view input);
void try_rules(std::string_view input);
void try_rule_files(std::string_view input);
void try_links(std::string_view input);
void try_settings(std::string_view input);
void try_journal(std::string_view input);

inline void require(bool holds, const char* promise) {
  if (!holds) throw std::logic_error(promise);
}

template <typename Read>
auto unless_refused(const Read& read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const std::runtime_error&) {
    return std::nullopt;
  }
}

}  // namespace vivarium::fuzz
