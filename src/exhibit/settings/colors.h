// A curator's colors, and what is made of them so that text can still be read.
#pragma once

#include "base/geometry.h"
#include "exhibit/language/toml_reader.h"

namespace vivarium::exhibit {

// Where these are not set, the theme's stand.
struct Colors {
  std::optional<base::Color> background;
  std::optional<base::Color> live;
  std::optional<base::Color> newborn;
  std::optional<base::Color> trail;
  std::vector<std::string> changes;  // a sentence on each that is not as it was given
};

// Throws if it is not such as "#5b5bf7".
base::Color color_named(const std::string& text);
Colors read_colors(const TomlReader::Table& table);

}  // namespace vivarium::exhibit
