#include "exhibit/keeping/play_versions.h"

namespace vivarium::exhibit {

void PlayVersions::go_on_with(VersionId version, const Play& play) {
  seen_ = play.board();
  seen_replacements_ = play.replacements();
  latest_[play.drawing()] = {version, seen_->generation(), seen_->population(), !play.simulation().running()};
}

void PlayVersions::watch(const Play& play, Drawings& drawings) {
  const Board& board = play.board();
  if (seen_ && seen_->shares_cells_with(board)) return;
  const bool is_replaced = std::exchange(seen_replacements_, play.replacements()) != play.replacements();
  const bool was_empty = !seen_ || !seen_->has_life();
  seen_ = board;
  if ((was_empty && !board.has_life()) || (board.has_life() && play.is_blank())) return;
  Painting painting = play.painting();
  if (!board.has_life()) painting.board = play.as_drawn();  // it has died out
  if (!painting.board.has_life()) return;

  const auto [entry, is_first] = latest_.try_emplace(play.drawing());
  Latest& latest = entry->second;
  const bool has_run = board.generation() != latest.generation;
  const bool is_undone =
      has_run || (is_replaced ? board.population() != latest.population : board.population() < latest.population);
  if (is_first || (latest.is_arranged && is_undone))
    latest = {drawings.unused_id(), board.generation(), latest.population};
  const bool is_drawn_on = (!has_run || is_first) && board.population() > latest.population;
  const bool is_paused = !play.simulation().running();
  latest = {latest.version, board.generation(), board.population(), latest.is_arranged || (is_drawn_on && is_paused)};
  drawings.put(latest.version, play.drawing(), std::move(painting),
               is_drawn_on || is_paused ? Drawings::Haste::soon : Drawings::Haste::now_and_then);
}

}  // namespace vivarium::exhibit
