// Finding and reading the settings file, the language files beside it, and the flags that overrule it.
#pragma once

#include "exhibit/settings/settings.h"

namespace vivarium::services {

struct Overrides {
  std::optional<base::Size> size;
  std::optional<int> display;
  std::optional<float> scale;
  std::optional<bool> fullscreen;
  std::optional<bool> reduced_motion;
  std::optional<std::string> preset;
  std::optional<std::string> language;
  std::optional<std::string> rules;  // a folder to look in for rule files
  std::string system_language;       // counts only if nothing else has chosen, and if there are words for it
};

// The one that was named, or else the one in the XDG configuration folder if it or a folder of languages is there.
std::string settings_path(const std::optional<std::string>& named);

// Throws if the file cannot be read at all.
exhibit::Settings read_settings(const std::string& path, std::vector<exhibit::Fault>& faults,
                                const std::optional<std::string>& rules = {});
// Throws the first fault.
exhibit::Settings read_settings(const std::string& path, const Overrides& overrides);

// With its file and line. `path` is that of the settings.
std::string described(const exhibit::Fault& fault, const std::string& path);

// Those beside the settings.
std::vector<std::filesystem::path> language_files(const std::string& settings);
bool is_language_file(const std::filesystem::path& path);
void read_language(const std::filesystem::path& path, exhibit::Languages& languages,
                   std::vector<exhibit::Fault>& faults);
// The bytes of the fonts that they name. Throws, naming any that is not a font.
std::vector<std::string> read_fonts(const exhibit::Languages& languages);
std::string system_language();

}  // namespace vivarium::services
