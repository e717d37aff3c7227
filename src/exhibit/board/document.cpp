#include "exhibit/board/document.h"

namespace vivarium::exhibit {
namespace {

bool holds(life::Extent outer, life::Extent inner) {
  return outer.width >= inner.width && outer.height >= inner.height;
}

}  // namespace

Board fenced_in(const Board& open, life::Surface surface, life::Cell in_view) {
  const life::Box cells = open.bounds();
  if (surface.box().contains(cells)) return open.moved_to(surface);
  for (const life::Extent size : board_sizes) {
    if (!holds(surface.size, cells.size())) surface.size = size;
  }
  const life::Cell center = holds(surface.size, cells.size()) ? cells.center() : in_view;
  life::TreeBuilder kept;
  open.cells().visit(surface.box().moved(center),
                     [&](life::Run run) { kept.add({run.x - center.x, run.y - center.y, run.length}); });
  return {surface, open.rule(), open.generation(), make_universe(surface, open.rule(), kept.finish())};
}

Document::Document(const std::shared_ptr<const Source>& source, life::Extent size, std::size_t rewind_bytes)
    : state_{{size}, source, source->board({size})}, rewind_bytes_(rewind_bytes) {}

life::Generation Document::furthest() const {
  return timeline().samples().empty() ? board().generation() : timeline().samples().back().generation;
}

const Board& Document::departure_for(life::Generation generation) const {
  const Board* best = &start();
  for (const Board* other : {&board(), timeline().checkpoint_for(generation)}) {
    if (other != nullptr && other->generation() <= generation && other->generation() > best->generation()) best = other;
  }
  return *best;
}

// A state that is put away keeps few checkpoints, or a handful of runs would use up all of undo's memory.
Document::State& Document::packed() {
  state_.timeline.thin(rewind_bytes_ / 16, board().generation());
  return state_;
}

void Document::begin_run() {
  state_.start.reset();
  state_.timeline = {};
  state_.run_id = ++runs_;
}

bool Document::is_as_loaded() const {
  return content() == Content::source && board().generation() == source().about.generation &&
         board().rule() == source().about.rule && board().surface() == source().surface(state_.chosen);
}

SaveData Document::work(const Board& moment) const {
  SaveData work{state_.derived ? source().about : formats::Description{}, moment};
  work.about.rule = moment.rule();
  work.about.surface = moment.surface();
  work.about.generation = moment.generation();
  return work;
}

bool Document::is_original() const {
  return start().population() > 0 && (content() != Content::source || source().pasted);
}

void Document::replace(Board board, Content content) {
  history_.remember(packed());
  state_.board = std::move(board);
  begin_run();
  state_.content = content;
  state_.derived = content == Content::source || (state_.derived && content == Content::drawing);
}

void Document::renew_board_id(bool shows_whole_board) {
  state_.board_id = ++boards_;
  state_.shows_whole_board = shows_whole_board;
}

void Document::load(std::shared_ptr<const Source> source, Board board) {
  replace(std::move(board), Content::source);
  state_.source = std::move(source);
  renew_board_id(false);
}

void Document::clear_under(life::Rule rule) {
  replace({board().surface(), rule, 0, make_universe(board().surface(), rule)}, Content::nothing);
}

void Document::randomize(life::Random& random, life::Box in_view) {
  const life::Surface surface = board().surface();
  const life::Box area = surface.is_open() ? intersection(in_view, board().room()) : surface.box();
  if (area.empty()) return;
  replace({surface, board().rule(), 0, make_soup(surface, board().rule(), area, soup_density, random)}, Content::soup);
  if (!surface.is_open()) renew_board_id(true);
}

void Document::move_to(Board moved) {
  const life::Surface from = board().surface();
  const life::Surface to = moved.surface();
  const bool crops = moved.population() != board().population();
  replace(std::move(moved), crops && content() == Content::source ? Content::drawing : content());
  if (to.edges != from.edges) state_.chosen.edges = to.edges;
  if (to.edges == from.edges) state_.chosen.size = to.size;
  if (!to.is_open() && to.box() != from.box()) renew_board_id(true);
}

void Document::edit(const life::Pattern& cells, bool alive) {
  Board edited = board();
  edited.set(cells, alive);
  const life::Population population = edited.population();
  if (population != board().population())
    replace(std::move(edited), population == 0 ? Content::nothing : Content::drawing);
}

void Document::edit(life::Cell cell, bool alive) {
  if (!board().differs(cell, alive)) return;
  if (!std::exchange(edit_remembered_, true)) history_.remember(packed());
  state_.board.set(cell, alive);
  begin_run();
  state_.content = board().population() == 0 ? Content::nothing : Content::drawing;
}

void Document::drop_twin() {
  history_.remember(packed());
  state_.board.drop_twin();
  if (state_.start) state_.start->drop_twin();
  state_.timeline.drop_twins();
  state_.run_id = ++runs_;
  state_.content = Content::drawing;
}

void Document::advance_to(Board board) {
  if (!state_.start) state_.timeline.record(state_.start.emplace(state_.board));
  state_.board = std::move(board);
  pass(state_.board);
}

void Document::catch_up_with(const Document& other) {
  if (!other.has_run()) return;
  advance_to(other.board());
  state_.timeline = other.timeline();
}

void Document::pass(const Board& waypoint) {
  state_.timeline.record(waypoint);
  state_.timeline.thin(rewind_bytes_, board().generation());
}

void Document::jump_to(Board board) {
  history_.remember(packed());
  advance_to(std::move(board));
  renew_board_id(false);
}

std::optional<life::Extent> Document::larger_size() const {
  if (board().is_open()) return std::nullopt;
  const life::Extent now = board().surface().size;
  for (const life::Extent size : board_sizes) {
    if (holds(size, now) && size != now) return size;
  }
  return std::nullopt;
}

std::optional<life::Extent> Document::smaller_size() const {
  if (board().is_open()) return std::nullopt;
  std::optional<life::Extent> smaller;
  for (const life::Extent size : board_sizes) {
    if (!holds(size, board().surface().size)) smaller = size;
  }
  return smaller;
}

}  // namespace vivarium::exhibit
