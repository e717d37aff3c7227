// The built-in worlds as parameters of tests.
#pragma once

#include <toml++/toml.h>

#include "base/assets.h"

namespace vivarium::tests {

// Every test's process lists all tests, so this must not load the worlds themselves.
inline std::vector<std::string> world_ids() {
  const toml::table file = toml::parse(base::assets::get("content/worlds.toml"));
  std::vector<std::string> ids;
  for (const toml::node& world : *file["world"].as_array()) ids.push_back(world.at_path("id").ref<std::string>());
  return ids;
}

inline const auto named_for_its_world = [](const auto& test) {
  std::string name = test.param;
  std::erase(name, '-');
  return name;
};

}  // namespace vivarium::tests
