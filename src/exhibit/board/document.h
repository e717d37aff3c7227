// What is on a board, where it came from, and its run since the last change. A value: undo keeps copies of it.
#pragma once

#include "engine/life/soup.h"
#include "exhibit/board/source.h"
#include "exhibit/board/timeline.h"

namespace vivarium::exhibit {

inline constexpr double soup_density = 0.28;

enum class Content : std::uint8_t { source, drawing, soup, nothing };

// What a change does to the cells that were there.
enum class Revision : std::uint8_t {
  keeps,     // all of them, though perhaps elsewhere
  removes,   // some, by hand
  computes,  // others in their place, by the rule or by chance
};

// A board, and what a file should say about it.
struct SaveData {
  formats::Description about;
  Board board;
};

// The file that a drawing was last opened from or saved to.
struct SavedFile {
  std::filesystem::path path;
  std::optional<int> run_id;  // whose start it holds, whole
};

class Document {
 public:
  // `rewind_bytes` is what its timeline may take.
  Document(const std::shared_ptr<const Source>& source, life::Extent size, std::size_t rewind_bytes);
  // For cells that are only watched.
  explicit Document(Board board);

  const Board& board() const { return board_; }
  // As it was after the last change, before any running.
  const Board& start() const { return start_ ? *start_ : board_; }
  // Whether it had run when its rule was changed, and nothing else has been changed since.
  bool has_earlier_start() const { return earlier_start_.has_value(); }
  // Changes whenever start() does.
  int run_id() const { return run_id_; }
  bool has_run() const { return board().generation() > start().generation(); }
  const Timeline& timeline() const { return timeline_; }
  std::size_t rewind_bytes() const { return rewind_bytes_; }
  // How far it has run since start(), even if it has been wound back.
  life::Generation furthest() const;
  // The best board to run from to get there. It must not be before start().
  const Board& departure_for(life::Generation generation) const;

  // By the visitor; a source may need another.
  life::Surface chosen() const { return chosen_; }
  Content content() const { return content_; }
  // What reset() goes back to, whatever has been done to the board since.
  const Source& source() const { return *source_; }
  // What the source says of itself, for as long as the cells come from it. Otherwise null.
  const formats::Description* credits() const { return derived_ ? &source_->about : nullptr; }
  bool starts_as_loaded() const;
  bool is_as_loaded() const { return starts_as_loaded() && !has_run(); }
  // Whether it has cells that no preset or file holds.
  bool is_original() const;
  // The id of the preset on the board, until it is edited or replaced. Otherwise empty.
  std::string_view active_preset() const;
  // `moment` is board() or start().
  SaveData save_data(const Board& moment) const;
  // Changes when the board is replaced or resized, as opposed to edited or stepped.
  int board_id() const { return board_id_; }
  DrawingId drawing() const { return drawing_; }
  // All states of a drawing share it, so that Undo does not forget a save.
  const std::shared_ptr<SavedFile>& file() const { return file_; }
  bool is_saved() const { return file_->run_id == run_id_; }
  // Whether a hand had the last word on start(), and not the rule or chance.
  bool is_handmade() const { return is_handmade_; }
  // Stays the same through changes that only add to what was made. Any other could lose some of it.
  int work_id() const { return work_id_; }
  // What to look at when the board's id changes.
  life::Box focus() const { return shows_whole_board_ ? board().surface().box() : board().bounds(); }
  std::size_t bytes() const;

  void load(std::shared_ptr<const Source> source, Board board);
  void reset() { load(source_, source().board(chosen())); }
  // Cells that were made elsewhere, as a drawing.
  void adopt(Board board, DrawingId drawing);
  void clear_under(const life::Rule& rule);
  // A grid is filled whole, and the open plane where it is in view.
  void randomize(life::Random& random, life::Box in_view);
  // `moved` is the present board on another surface.
  void move_to(Board moved);
  void set_rule(const life::Rule& rule);
  // From that earlier start, under the present rule.
  void start_over();
  void edit(const Board::RunSource& cells, bool alive);
  void edit(life::Cell cell, life::State state);
  void edit(std::span<const StateCell> cells);
  // `revised` is the present board with some cells moved or changed.
  void revise(Board revised, Revision revision);
  // What if?
  void fork(life::Cell cell, life::State state = life::live) { revise(board().forked(cell, state), Revision::keeps); }
  // Goes on with the future that has the flipped cell.
  void drop_twin();

  // These stay within the run.
  void advance_to(Board board);
  void jump_to(Board board);
  // Takes over the run of a document with the same start.
  void catch_up_with(const Document& other);
  // Notes a moment that was passed on the way to the present one.
  void pass(const Board& waypoint);
  // Keeps few checkpoints, for being put away: a handful of runs would otherwise use up all of undo's memory.
  void pack() { timeline_.thin(rewind_bytes_ / 16, board().generation()); }

 private:
  void begin_drawing(std::optional<DrawingId> drawing = {});
  void begin_run(bool keeps_work);
  void begin_revision(Revision revision);
  void replace(Board board, Content content, bool keeps_work = false);
  void renew_board_id(bool shows_whole_board);

  life::Surface chosen_;
  std::shared_ptr<const Source> source_;
  Board board_;
  std::optional<Board> start_;  // if it has run since
  std::optional<Board> earlier_start_;
  Content content_ = Content::source;
  DrawingId drawing_;
  std::shared_ptr<SavedFile> file_ = std::make_shared<SavedFile>();
  bool is_handmade_ = true;
  bool derived_ = true;  // from the source, whose credits it then keeps
  bool shows_whole_board_ = false;
  Timeline timeline_;
  std::size_t rewind_bytes_ = 0;
  int board_id_ = 0;
  int run_id_ = 0;
  int work_id_ = 0;
  // Shared by its copies, so that no id comes twice after an undo.
  std::shared_ptr<std::atomic<int>> last_id_ = std::make_shared<std::atomic<int>>();
};

}  // namespace vivarium::exhibit
