// How a visitor left things, apart from the cells. docs/formats.md describes its file.
#pragma once

#include <optional>
#include <string>

#include "exhibit/board/drawing_id.h"

namespace vivarium::exhibit {

struct Place {
  // These six only once the visitor has chosen them.
  std::string language;
  std::optional<bool> large_text;
  std::optional<bool> high_contrast;
  std::optional<bool> less_motion;
  std::optional<bool> lowered;
  std::optional<bool> folded;

  std::string screen;
  std::optional<DrawingId> in_lab;
  std::optional<DrawingId> in_play;
  std::string world;
  bool is_paused = false;
  bool mirrors = false;

  // Throws if it is damaged.
  static Place read(std::string_view file);
  std::string file() const;

  bool operator==(const Place&) const = default;
};

}  // namespace vivarium::exhibit
