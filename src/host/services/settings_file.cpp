#include "host/services/settings_file.h"

#include <fmt/format.h>
#include <unicode/uloc.h>

#include "engine/formats/text.h"
#include "exhibit/app/hiding.h"
#include "exhibit/catalog/presets.h"
#include "host/services/files.h"
#include "host/services/named_files.h"
#include "host/services/rule_folders.h"
#include "interface/render/fonts.h"

namespace vivarium::services {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t most_settings_bytes = std::size_t{256} << 10U;
constexpr std::string_view languages_folder = "languages";

std::optional<fs::path> usual_settings() {
  const auto folder = own_folder("XDG_CONFIG_HOME", ".config");
  return folder ? std::optional(*folder / "config.toml") : std::nullopt;
}

bool is_there(const fs::path& path) {
  std::error_code unreachable;
  return fs::exists(path, unreachable);
}

std::string read_font(const std::string& path) {
  std::string font = read_file(path);
  try {
    const render::Fonts trial({font});
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("{}: it is not a font ({})", path, exhibit::in_english(error)));
  }
  return font;
}

}  // namespace

std::string settings_path(const std::optional<std::string>& named) {
  if (named) return *named;
  const auto usual = usual_settings();
  const bool is_used = usual && (is_there(*usual) || is_there(usual->parent_path() / languages_folder));
  return is_used ? usual->string() : std::string(exhibit::no_settings);
}

// English first and a language before its varieties, since each is laid over the one that it comes from.
std::vector<fs::path> language_files(const std::string& settings) {
  const fs::path folder = fs::absolute(settings).parent_path() / languages_folder;
  std::vector<fs::path> files;
  if (!fs::is_directory(folder)) return files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    const std::string name = formats::lowercase(entry.path().filename().string());
    if (name.ends_with(".toml") && !name.starts_with('.')) files.push_back(entry.path());
  }
  std::ranges::sort(files, {}, [](const fs::path& path) {
    const std::string code = exhibit::language_code(path.stem().string());
    return std::pair{code != "en", code};
  });
  return files;
}

bool is_language_file(const fs::path& path) {
  return fs::absolute(path).parent_path().filename() == languages_folder &&
         !exhibit::language_code(path.stem().string()).empty();
}

void read_language(const fs::path& path, exhibit::Languages& languages, std::vector<exhibit::Fault>& faults) {
  languages.add(path, read_file(path, most_settings_bytes), faults, read_font);
}

std::vector<std::string> read_fonts(const exhibit::Languages& languages) {
  std::vector<std::string> fonts;
  for (const std::string& path : languages.fonts()) fonts.push_back(read_font(path));
  return fonts;
}

std::string system_language() { return uloc_getDefault(); }

exhibit::Settings read_settings(const std::string& path, std::vector<exhibit::Fault>& faults,
                                const std::optional<std::string>& rules) {
  const bool only_languages = path == usual_settings() && !is_there(path) && settings_path({}) == path;
  const std::string text = only_languages ? "" : read_file(path, most_settings_bytes);
  const fs::path folder = fs::absolute(path).parent_path();
  exhibit::Languages languages = exhibit::Languages::built_in();
  std::vector<exhibit::Fault> in_languages;
  for (const fs::path& file : language_files(path)) read_language(file, languages, in_languages);
  exhibit::Settings settings =
      exhibit::parse_settings(text, folder, std::move(languages), faults, rules_in(folder, installed_rules(rules)));
  exhibit::check_hidden(settings, faults);
  read_named_files(settings);
  faults.insert(faults.end(), in_languages.begin(), in_languages.end());
  return settings;
}

std::string described(const exhibit::Fault& fault, const std::string& path) { return fault.described(file_name(path)); }

exhibit::Settings read_settings(const std::string& path, const Overrides& overrides) {
  std::vector<exhibit::Fault> faults;
  exhibit::Settings settings = read_settings(path, faults, overrides.rules);
  if (!faults.empty()) {
    const std::string more = faults.size() > 1 ? fmt::format(" (check-config lists {} more)", faults.size() - 1) : "";
    throw std::runtime_error(described(faults.front(), path) + more);
  }
  exhibit::Settings::Display& display = settings.display;
  if (overrides.size) display.size = overrides.size;
  display.number = overrides.display.value_or(display.number);
  display.scale = overrides.scale.value_or(display.scale);
  display.fullscreen = overrides.fullscreen.value_or(display.fullscreen);
  display.accessibility.reduced_motion = overrides.reduced_motion.value_or(display.accessibility.reduced_motion);
  exhibit::Languages& languages = settings.languages;
  if (!languages.first_was_chosen && languages.find(overrides.system_language))
    languages.start_in(overrides.system_language);
  try {
    if (overrides.language) languages.start_in(*overrides.language);
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(fmt::format("--lang {}", exhibit::in_english(error)));
  }
  if (overrides.preset) settings.ambient.pattern = {exhibit::preset_with_id(*overrides.preset).id()};
  return settings;
}

}  // namespace vivarium::services
