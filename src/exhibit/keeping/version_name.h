// What the name of a stored version says of it. docs/formats.md describes the names.
#pragma once

#include <optional>
#include <string>

#include "engine/formats/pattern_file.h"
#include "exhibit/board/drawing_id.h"

namespace vivarium::exhibit {

struct VersionName {
  // Those of releases before 1.2 have no time, and come before all others.
  std::uint64_t microseconds = 0;
  std::string text;
  DrawingId drawing{};
  bool is_of_play = false;

  static VersionName of(std::uint64_t microseconds, DrawingId drawing, bool is_of_play, formats::Format format);
  // Nothing for an item that is no drawing.
  static std::optional<VersionName> read(const std::string& text);

  bool is_newer_than(const VersionName& other) const;
};

}  // namespace vivarium::exhibit
