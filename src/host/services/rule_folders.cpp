#include "host/services/rule_folders.h"

#include "engine/formats/rules/rule_text.h"
#include "host/services/console.h"
#include "host/services/files.h"

namespace vivarium::services {
namespace {

// One that is spelled just so comes first.
std::optional<std::filesystem::path> rule_file_in(const std::filesystem::path& folder, std::string_view name) {
  std::optional<std::filesystem::path> best;
  std::error_code ignored;
  for (std::filesystem::directory_iterator entry(folder, ignored); entry != std::filesystem::directory_iterator();
       entry.increment(ignored)) {
    const std::filesystem::path& path = entry->path();
    const bool fits =
        formats::lowercase(path.extension().string()) == ".rule" && formats::is_same_name(path.stem().string(), name);
    if (!fits || !entry->is_regular_file(ignored)) continue;
    if (path.stem() == name) return path;
    best = best ? std::min(*best, path) : path;
  }
  return best;
}

}  // namespace

formats::RuleFinder rules_in(std::filesystem::path folder, formats::RuleFinder others) {
  return [folder = std::move(folder), others = std::move(others)](std::string_view name) -> std::optional<life::Rule> {
    if (const auto path = rule_file_in(folder, name))
      return formats::parse_rule_file(read_file(*path, formats::max_rule_bytes), path->string());
    return others ? others(name) : std::nullopt;
  };
}

formats::RuleFinder installed_rules(const std::optional<std::string>& given) {
  formats::RuleFinder golly = rules_in("/usr/local/share/golly/Rules", rules_in("/usr/share/golly/Rules", {}));
  if (const std::filesystem::path home = home_folder(); !home.empty()) golly = rules_in(home / ".golly/Rules", golly);
  formats::RuleFinder all = [golly](std::string_view name) {
    return formats::is_built_in(name) ? std::nullopt : golly(name);
  };
  if (const auto own = own_folder("XDG_CONFIG_HOME", ".config")) all = rules_in(*own / "rules", all);
  if (given && !std::filesystem::is_directory(*given)) throw UsageError("--rules needs a folder");
  return given ? rules_in(*given, all) : all;
}

}  // namespace vivarium::services
