// A settings folder as one piece of text, which `vivarium page` puts into a page and the page takes out.
#pragma once

#include <map>

#include "exhibit/settings/settings.h"

namespace vivarium::bundle {

// What the page's element holds until it is filled.
inline constexpr std::string_view opening_tag = R"(<script id="settings" type="text/plain">)";

struct Bundle {
  using File = std::pair<std::string, std::string>;  // its name and its text

  std::string settings;
  std::vector<File> languages;                    // in the order in which they are laid over each other
  std::map<std::string, std::string> patterns;    // by their paths in read()
  std::map<std::string, std::string> rule_files;  // by the names that the settings give
  std::shared_ptr<const base::Picture> logo;
  bool logo_is_dark = false;
  bool may_be_a_kiosk = false;

  // Only letters, digits, + / and =.
  std::string packed() const;
  static Bundle unpacked(std::string_view text);

  // Throws the first fault.
  exhibit::Settings read() const;
  exhibit::Source open(const std::string& path) const;
};

// The paths of all pattern files that they name.
std::vector<std::string> pattern_files(const exhibit::Settings& settings);

}  // namespace vivarium::bundle
