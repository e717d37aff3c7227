#include "exhibit/board/document.h"

namespace vivarium::exhibit {
Document::Document(const std::shared_ptr<const Source>& source, life::Extent size, std::size_t rewind_bytes)
    : chosen_{size},
      source_(source),
      board_(source->board({size})),
      drawing_(source->drawing().value_or(new_drawing_id())),
      rewind_bytes_(rewind_bytes) {}

Document::Document(Board board)
    : chosen_(board.surface()),
      source_(std::make_shared<const Source>()),
      board_(std::move(board)),
      drawing_(new_drawing_id()) {}

std::size_t Document::bytes() const {
  return board_.bytes() + (start_ ? start_->bytes() : 0) + (earlier_start_ ? earlier_start_->bytes() : 0) +
         timeline_.bytes() + source_->cells.nodes().bytes();
}

std::string_view Document::active_preset() const {
  return content() == Content::source && board().rule() == source().about.rule ? source().card_id()
                                                                               : std::string_view();
}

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

void Document::begin_drawing(std::optional<DrawingId> drawing) {
  if (drawing != drawing_) file_ = std::make_shared<SavedFile>();
  drawing_ = drawing.value_or(new_drawing_id());
}

// Before the board is replaced. A change to cells that have run leaves behind the cells that they came from.
void Document::begin_run(bool keeps_work) {
  if (!keeps_work || has_run()) work_id_ = ++*last_id_;
  start_.reset();
  earlier_start_.reset();
  timeline_ = {};
  run_id_ = ++*last_id_;
}

// Whoever draws on an empty board begins another drawing.
void Document::begin_revision(Revision revision) {
  const bool was_empty = board().occupied() == 0;
  if (was_empty) begin_drawing();
  is_handmade_ = revision != Revision::computes;
  begin_run(revision == Revision::keeps && !was_empty);
}

bool Document::starts_as_loaded() const {
  return content() == Content::source && start().generation() == source().about.generation &&
         start().rule() == source().about.rule && start().surface() == source().surface(chosen_);
}

SaveData Document::save_data(const Board& moment) const {
  SaveData data{derived_ ? source().about : formats::Description{}, moment};
  data.about.rule = moment.rule();
  data.about.surface = moment.surface();
  data.about.generation = moment.generation();
  return data;
}

bool Document::is_original() const {
  const bool is_changed = source().drawing() ? !starts_as_loaded() : content() != Content::source;
  return start().occupied() > 0 && (is_changed || source().is<origin::Paste>());
}

void Document::replace(Board board, Content content, bool keeps_work) {
  begin_run(keeps_work);
  board_ = std::move(board);
  content_ = content;
  derived_ = content == Content::source || (derived_ && content == Content::drawing);
}

void Document::renew_board_id(bool shows_whole_board) {
  board_id_ = ++*last_id_;
  shows_whole_board_ = shows_whole_board;
}

void Document::load(std::shared_ptr<const Source> source, Board board) {
  replace(std::move(board), Content::source);
  source_ = std::move(source);
  begin_drawing(source_->drawing());
  if (const auto* file = std::get_if<origin::File>(&source_->origin)) file_->path = file->path;
  is_handmade_ = true;
  renew_board_id(false);
}

void Document::adopt(Board board, DrawingId drawing) {
  derived_ = false;
  begin_drawing(drawing);
  is_handmade_ = false;
  replace(std::move(board), Content::drawing);
  renew_board_id(false);
}

void Document::clear_under(const life::Rule& rule) {
  replace(Board(board().surface(), {}, 0, make_universe(board().surface(), {})).under(rule), Content::nothing);
}

void Document::randomize(life::Random& random, life::Box in_view) {
  const life::Surface surface = board().surface();
  const life::Box area = surface.is_endless() ? intersection(in_view, board().room()) : surface.box();
  if (area.empty()) return;
  if (content() != Content::soup) begin_drawing();
  is_handmade_ = false;
  replace({surface, board().rule(), 0, make_soup(surface, board().rule(), area, soup_density, random)}, Content::soup);
  if (!surface.is_endless()) renew_board_id(true);
}

void Document::set_rule(const life::Rule& rule) {
  Board ruled = board().under(rule);
  const bool keeps_states =
      board().rule().states() == 2 || ruled.cells().tree().difference(board().cells().tree()) == 0;
  const bool is_fenced_in = ruled.surface() != board().surface();
  std::optional<Board> first = earlier_start_ || !has_run() ? earlier_start_ : start_;
  replace(std::move(ruled), !keeps_states && content() == Content::source ? Content::drawing : content(), keeps_states);
  earlier_start_ = std::move(first);
  if (is_fenced_in) renew_board_id(true);
}

void Document::start_over() {
  const life::Rule rule = board().rule();
  const life::Surface surface = board().surface();
  replace(earlier_start_.value(), content());
  set_rule(rule);
  if (board().surface() != surface) renew_board_id(true);
}

void Document::move_to(Board moved) {
  const life::Surface from = board().surface();
  const life::Surface to = moved.surface();
  const bool crops = moved.occupied() != board().occupied();
  replace(std::move(moved), crops && content() == Content::source ? Content::drawing : content(), !crops);
  if (to.edges != from.edges) chosen_.edges = to.edges;
  if (to.edges == from.edges) chosen_.size = to.size;
  if (!to.is_open() && to.box() != from.box()) renew_board_id(true);
}

void Document::edit(const Board::RunSource& cells, bool alive) {
  Board edited = board();
  edited.set(cells, alive);
  const bool may_hide_a_change = alive && board().rule().states() > 2;
  if (edited.occupied() != board().occupied() || (may_hide_a_change && edited.cells().difference(board().cells()) != 0))
    revise(std::move(edited), alive ? Revision::keeps : Revision::removes);
}

void Document::revise(Board revised, Revision revision) {
  begin_revision(revision);
  board_ = std::move(revised);
  content_ = board().has_life() ? Content::drawing : Content::nothing;
  derived_ = derived_ && board().has_life();
}

void Document::edit(life::Cell cell, life::State state) {
  if (!board().differs(cell, state)) return;
  begin_revision(Revision::keeps);
  board_.set(cell, state);
  content_ = board().has_life() ? Content::drawing : Content::nothing;
}

void Document::edit(std::span<const StateCell> cells) {
  begin_revision(Revision::keeps);
  board_.set(cells);
  content_ = board().has_life() ? Content::drawing : Content::nothing;
}

void Document::drop_twin() {
  board_.drop_twin();
  if (start_) start_->drop_twin();
  timeline_.drop_twins();
  run_id_ = ++*last_id_;
  content_ = Content::drawing;
}

void Document::advance_to(Board board) {
  if (!start_) timeline_.record(start_.emplace(board_));
  board_ = std::move(board);
  pass(board_);
}

void Document::catch_up_with(const Document& other) {
  if (!other.has_run()) return;
  advance_to(other.board());
  timeline_ = other.timeline();
}

void Document::pass(const Board& waypoint) {
  timeline_.record(waypoint);
  timeline_.thin(rewind_bytes_, board().generation());
}

void Document::jump_to(Board board) {
  advance_to(std::move(board));
  renew_board_id(false);
}

}  // namespace vivarium::exhibit
