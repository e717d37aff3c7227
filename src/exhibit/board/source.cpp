#include "exhibit/board/source.h"

#include "engine/formats/text.h"
#include "exhibit/board/board_sizes.h"

namespace vivarium::exhibit {

Source Source::from(const formats::PatternFile& file, std::string_view fallback_name) {
  Source source{.name = file.about.name.empty() ? formats::printable(fallback_name) : file.about.name,
                .about = file.about,
                .edges = file.about.surface.edges,
                .warnings = file.warnings,
                .is_only_a_rule = file.is_only_a_rule,
                .invention = file.invention};
  if (!file.about.surface.is_open()) source.size = file.about.surface.size;
  const bool centers = !source.size && !file.positioned;
  source.cells =
      centers ? file.cells.shifted(life::Cell{} - file.cells.bounds().center()) : placed(file, source.warnings);
  const life::Box stated{0, 0, file.stated_size.width, file.stated_size.height};
  if (centers && stated.contains(file.cells.bounds()))
    source.frame = stated.moved(life::Cell{} - file.cells.bounds().center());
  return source;
}

void Source::take_rule(const life::Rule& rule) {
  if (about.rule.states() > 2) cells = adopted(cells, about.rule, rule);
  about.rule = rule;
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
  if (edges == life::Edges::other && (!about.rule.traits().needs_grid || !about.surface.is_endless()))
    return about.surface;
  chosen.edges = edges.value_or(chosen.edges);
  const bool is_endless = chosen.is_open() || chosen.edges == life::Edges::other;
  if (is_endless && about.rule.traits().needs_grid) chosen.edges = life::Edges::wrap;
  if (chosen.is_open()) return chosen;
  // Most patterns reach beyond their first generation's box, so a board that has to grow leaves them room.
  const life::Box bounds = cells.bounds();
  const life::Box room = bounds.grown(std::clamp<life::Coord>(std::max(bounds.width, bounds.height) / 4, 16, 256));
  if (is_endless)
    chosen.size = {std::max(chosen.size.width, board_sizes.front().width),
                   std::max(chosen.size.height, board_sizes.front().height)};
  const life::Extent grown{std::clamp(room.width, chosen.size.width, life::max_grid_side),
                           std::clamp(room.height, chosen.size.height, life::max_grid_side)};
  return {size && size->width > 0 && size->height > 0 ? *size : grown, chosen.edges};
}

Board Source::board(life::Surface chosen) const {
  const life::Surface needed = surface(chosen);
  const Board board(needed, about.rule, about.generation, make_universe(needed, about.rule, cells));
  return flip ? board.forked(board.bounds().center() + *flip) : board;
}

}  // namespace vivarium::exhibit
