#include "exhibit/board/source.h"

#include "engine/formats/text.h"

namespace vivarium::exhibit {

Source Source::from(const formats::PatternFile& file, std::string_view fallback_name) {
  Source source{.name = file.about.name.empty() ? formats::printable(fallback_name) : file.about.name,
                .about = file.about,
                .edges = file.about.surface.edges,
                .warnings = file.warnings};
  if (!file.about.surface.is_open()) source.size = file.about.surface.size;
  const bool centers = !source.size && !file.positioned;
  source.cells =
      centers ? file.cells.shifted(life::Cell{} - file.cells.bounds().center()) : placed(file, source.warnings);
  const life::Box stated{0, 0, file.stated_size.width, file.stated_size.height};
  if (centers && stated.contains(file.cells.bounds()))
    source.frame = stated.moved(life::Cell{} - file.cells.bounds().center());
  return source;
}

std::string_view Source::card_id() const {
  if (is<origin::LastPattern>()) return last_pattern_id;
  return std::visit(
      [](const auto& from) -> std::string_view {
        if constexpr (requires { from.id; }) return from.id;
        return {};
      },
      origin);
}

std::optional<DrawingId> Source::drawing() const {
  return std::visit(
      [](const auto& from) -> std::optional<DrawingId> {
        if constexpr (requires { from.drawing; }) return from.drawing;
        return {};
      },
      origin);
}

life::Surface Source::surface(life::Surface chosen) const {
  chosen.edges = edges.value_or(chosen.edges);
  if (chosen.is_open()) return chosen;
  // Most patterns reach beyond their first generation's box, so a board that has to grow leaves them room.
  const life::Box bounds = cells.bounds();
  const life::Box room = bounds.grown(std::clamp<life::Coord>(std::max(bounds.width, bounds.height) / 4, 16, 256));
  const life::Extent grown{std::clamp(room.width, chosen.size.width, life::max_grid_side),
                           std::clamp(room.height, chosen.size.height, life::max_grid_side)};
  return {size.value_or(grown), chosen.edges};
}

Board Source::board(life::Surface chosen) const {
  const life::Surface needed = surface(chosen);
  const Board board(needed, about.rule, about.generation, make_universe(needed, about.rule, cells));
  return flip ? board.forked(board.bounds().center() + *flip) : board;
}

}  // namespace vivarium::exhibit
