#include "exhibit/keeping/place.h"

#include <nlohmann/json.hpp>

namespace vivarium::exhibit {
namespace {

// Calls `use(key, member)` for each.
void for_members(auto& place, const auto& use) {
  use("language", place.language);
  use("large_text", place.large_text);
  use("high_contrast", place.high_contrast);
  use("less_motion", place.less_motion);
  use("lowered", place.lowered);
  use("folded", place.folded);
  use("screen", place.screen);
  use("in_lab", place.in_lab);
  use("in_play", place.in_play);
  use("world", place.world);
  use("paused", place.is_paused);
  use("mirror", place.mirrors);
}

}  // namespace

Place Place::read(std::string_view file) {
  const nlohmann::json all = nlohmann::json::parse(file);
  Place place;
  for_members(place, [&](const char* key, auto& member) {
    if (!all.contains(key)) return;
    if constexpr (requires { member.emplace(); }) {
      all.at(key).get_to(member.emplace());
    } else {
      all.at(key).get_to(member);
    }
  });
  return place;
}

std::string Place::file() const {
  nlohmann::json all{{"version", 1}};
  for_members(*this, [&](const char* key, const auto& member) {
    if constexpr (requires { member.has_value(); }) {
      if (member) all[key] = *member;
    } else {
      all[key] = member;
    }
  });
  return all.dump() + '\n';
}

}  // namespace vivarium::exhibit
