// Reads a list of entries from one of the files in content/.
#pragma once

#include <toml++/toml.h>

#include <vector>

#include "base/assets.h"

namespace vivarium::exhibit {

inline toml::table content_file(std::string_view path) { return toml::parse(base::assets::get(path), path); }

template <typename Read>
auto read_entries(std::string_view path, std::string_view list, const Read& read) {
  const toml::table file = content_file(path);
  std::vector<std::decay_t<decltype(read(file))>> entries;
  for (const toml::node& entry : *file.at_path(list).as_array()) entries.push_back(read(entry.ref<toml::table>()));
  return entries;
}

}  // namespace vivarium::exhibit
