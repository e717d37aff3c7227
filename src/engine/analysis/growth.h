// Guns, puffers and rakes: an engine that comes back as it was, in its place or further on, and leaves objects behind.
#pragma once

#include <optional>

#include "engine/analysis/objects.h"

namespace vivarium::analysis {

struct Growth {
  // A gun stays in its place. A rake moves, and leaves only spaceships. A puffer leaves something that stays.
  enum class Type : std::uint8_t { gun, puffer, rake };
  static constexpr std::array<std::string_view, 3> type_names{"gun", "puffer", "rake"};

  Type type = Type::gun;
  Object engine;                   // the cells that are at work, with no apgcode
  life::Generation since = 0;      // from when it can be seen at work
  std::vector<std::string> emits;  // apgcodes, the most frequent first

  std::string_view type_name() const { return type_names.at(static_cast<std::size_t>(type)); }
  // On the open plane, it is for ever. On a grid, it is until an edge or its own output gets in its way.
  bool is_at_work_in(const Moment& moment) const;
};

// Only on the open plane, and for a single engine, or several that keep together. `effort` is as for outcome_of().
std::optional<Growth> growth_of(const Moment& start, double effort, const std::stop_token& stop = {});
// For a small pattern on a grid: what it would be with no edges.
std::optional<Growth> growth_without_edges(const Moment& start, double effort, const std::stop_token& stop = {});

}  // namespace vivarium::analysis
