// Something that the lab can load, and later reset to: a preset or a pattern file.
#pragma once

#include <optional>
#include <string>

#include "engine/formats/pattern_file.h"
#include "exhibit/board/board.h"
#include "exhibit/board/drawing_id.h"

namespace vivarium::exhibit {

struct Source {
  std::string preset_id;  // empty for a file
  std::string name;       // to be shown: the file's own word for it, or else its file name
  formats::Description about;
  life::Tree cells;
  life::Box frame;                   // around the cells, with the empty margin that the file gives them; or empty
  std::optional<life::Extent> size;  // what it needs; otherwise the visitor's choice stands
  std::optional<life::Edges> edges;
  formats::Warnings warnings;
  bool pasted = false;
  bool is_soup = false;
  std::optional<DrawingId> drawing;  // that it belongs to; otherwise each load begins one
  std::optional<life::Cell> flip;    // from the middle of the cells: its board is forked there

  // On the file's own grid, else on the open plane. It is centered unless the file says where it lies.
  static Source from(const formats::PatternFile& file, std::string_view fallback_name);

  // The visitor's choice of surface, changed as far as this source needs.
  life::Surface surface(life::Surface chosen) const;
  Board board(life::Surface chosen) const;
};

// Reads a pattern file, or throws.
using OpenPattern = std::function<Source(const std::string& path)>;

}  // namespace vivarium::exhibit
