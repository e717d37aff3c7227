// Where rule files are looked for on this machine.
#pragma once

#include <filesystem>

#include "engine/formats/rules/rule_file.h"

namespace vivarium::services {

// It goes through the folder's files, so a name is never taken as a path. After that it asks `others`.
formats::RuleFinder rules_in(std::filesystem::path folder, formats::RuleFinder others);
inline formats::RuleFinder rules_beside(const std::filesystem::path& file, formats::RuleFinder others) {
  return rules_in("." / file.parent_path(), std::move(others));
}
// In `given`, if there is one; then in the user's own folder; and then, for a name that is not built in, in Golly's.
formats::RuleFinder installed_rules(const std::optional<std::string>& given = {});

}  // namespace vivarium::services
