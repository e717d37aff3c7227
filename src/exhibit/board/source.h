// Something that the lab can load, and later reset to: a preset or a pattern file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <variant>

#include "engine/formats/pattern_file.h"
#include "exhibit/board/board.h"
#include "exhibit/board/drawing_id.h"

namespace vivarium::exhibit {

// Where a source came from.
namespace origin {
// clang-format off
struct File { std::filesystem::path path; };  // empty unless the visitor has opened it, and so may save to it
struct Preset { std::string id; };
struct OwnCard { std::string id; };           // a curator's
struct Paste { DrawingId drawing; };
struct Drawing { DrawingId drawing; };        // one that was kept
struct LastPattern { DrawingId drawing; };    // the same, on its card
struct Link { std::string cells; };           // what follows "cells="
struct Soup {};
// clang-format on
}  // namespace origin
using Origin = std::variant<origin::File, origin::Preset, origin::OwnCard, origin::Paste, origin::Drawing,
                            origin::LastPattern, origin::Link, origin::Soup>;

inline constexpr std::string_view last_pattern_id = "recovered";

struct Source {
  Origin origin;
  std::string name;  // to be shown: the file's own word for it, or else its file name
  formats::Description about;
  life::Tree cells;
  life::Box frame;                   // around the cells, with the empty margin that the file gives them; or empty
  std::optional<life::Extent> size;  // what it needs; otherwise the visitor's choice stands
  std::optional<life::Edges> edges;
  formats::Warnings warnings;
  std::optional<life::Cell> flip;  // from the middle of the cells: its board is forked there

  bool is_only_a_rule = false;
  std::optional<std::string> invention;  // as in formats::PatternFile

  // On the file's own grid, else on the open plane. It is centered unless the file says where it lies.
  static Source from(const formats::PatternFile& file, std::string_view fallback_name);

  template <typename Kind>
  bool is() const {
    return std::holds_alternative<Kind>(origin);
  }
  // Its cells get the states that mean the same under that.
  void take_rule(const life::Rule& rule);
  // Of its card; or empty.
  std::string_view card_id() const;
  // That it belongs to; otherwise each load begins one.
  std::optional<DrawingId> drawing() const;

  // The visitor's choice of surface, changed as far as this source needs.
  life::Surface surface(life::Surface chosen) const;
  Board board(life::Surface chosen) const;
};

// Reads a pattern file, or throws. `rules` has those that the visitor has brought.
using OpenPattern = std::function<Source(const std::string& path, const formats::RuleFinder& rules)>;

}  // namespace vivarium::exhibit
