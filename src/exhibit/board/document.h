// What is on the lab's board and where it came from, with every change that can be undone.
#pragma once

#include <array>

#include "engine/life/soup.h"
#include "exhibit/app/host.h"
#include "exhibit/board/history.h"
#include "exhibit/board/timeline.h"

namespace vivarium::exhibit {

inline constexpr double soup_density = 0.28;
inline constexpr std::array<life::Extent, 6> board_sizes{
    {{96, 54}, {192, 108}, {384, 216}, {768, 432}, {1536, 864}, {3072, 1728}}};

enum class Content : std::uint8_t { source, drawing, soup, nothing };

// An open board's cells on a grid. It grows and moves to hold them, or else keeps what it can around `in_view`.
Board fenced_in(const Board& open, life::Surface surface, life::Cell in_view);

class Document {
 public:
  Document(const std::shared_ptr<const Source>& source, life::Extent size, std::size_t rewind_bytes);

  const Board& board() const { return state_.board; }
  // As it was after the last change, before any running.
  const Board& start() const { return state_.start ? *state_.start : board(); }
  // Changes whenever start() does.
  int run_id() const { return state_.run_id; }
  bool has_run() const { return board().generation() > start().generation(); }
  const Timeline& timeline() const { return state_.timeline; }
  // How far it has run since start(), even if it has been wound back.
  life::Generation furthest() const;
  // The best board to run from to get there. It must not be before start().
  const Board& departure_for(life::Generation generation) const;
  life::Surface chosen() const { return state_.chosen; }
  // `moment` is board() or start().
  SaveData work(const Board& moment) const;
  // Whether it has cells that no preset or file holds.
  bool is_original() const;
  Content content() const { return state_.content; }
  // What reset() goes back to, whatever has been done to the board since.
  const Source& source() const { return *state_.source; }
  bool is_as_loaded() const;
  // The id of the preset on the board, until it is edited or replaced. Otherwise empty.
  std::string_view active_preset() const {
    return content() == Content::source && board().rule() == source().about.rule ? source().preset_id
                                                                                 : std::string_view();
  }
  // Changes when the board is replaced or resized, as opposed to edited or stepped.
  int board_id() const { return state_.board_id; }
  // What to look at when the edition changes.
  life::Box focus() const { return state_.shows_whole_board ? board().surface().box() : board().bounds(); }

  void load(std::shared_ptr<const Source> source, Board board);
  void reset() { load(state_.source, source().board(chosen())); }
  void clear() { clear_under(board().rule()); }
  void clear_under(life::Rule rule);
  // A grid is filled whole, and the open plane where it is in view.
  void randomize(life::Random& random, life::Box in_view);
  // `moved` is the present board on another surface.
  void move_to(Board moved);
  void set_rule(life::Rule rule) { replace(board().under(rule), content()); }
  // A step of undo by itself, if it changes anything.
  void edit(const life::Pattern& cells, bool alive);
  // Edits that follow are undone together, up to the next call.
  void begin_edit() { edit_remembered_ = false; }
  void edit(life::Cell cell, bool alive);
  // What if?
  void fork(life::Cell cell) { replace(board().forked(cell), Content::drawing); }
  // Goes on with the future that has the flipped cell.
  void drop_twin();
  // Running and rewinding are not steps of their own: undo goes back to just before the last change.
  void advance_to(Board board);
  // Going to a generation is.
  void jump_to(Board board);
  // Takes over the run of a document with the same start.
  void catch_up_with(const Document& other);
  // Notes a moment that was passed on the way to the present one.
  void pass(const Board& waypoint);

  bool can_undo() const { return history_.can_undo(); }
  bool can_redo() const { return history_.can_redo(); }
  void undo() { history_.undo(packed()); }
  void redo() { history_.redo(packed()); }

  // The neighbors of the board's size among board_sizes.
  std::optional<life::Extent> larger_size() const;
  std::optional<life::Extent> smaller_size() const;

 private:
  struct State {
    life::Surface chosen;  // by the visitor; a source may need another
    std::shared_ptr<const Source> source;
    Board board;
    std::optional<Board> start;  // if it has run since
    Content content = Content::source;
    bool derived = true;  // from the source, whose credits it then keeps
    int board_id = 0;
    bool shows_whole_board = false;
    int run_id = 0;
    Timeline timeline;

    std::size_t bytes() const {
      return board.bytes() + (start ? start->bytes() : 0) + timeline.bytes() + source->cells.nodes().bytes();
    }
  };

  State& packed();
  void begin_run();
  void replace(Board board, Content content);
  void renew_board_id(bool shows_whole_board);

  State state_;
  History<State> history_;
  std::size_t rewind_bytes_;
  int boards_ = 0;
  int runs_ = 0;
  bool edit_remembered_ = false;
};

}  // namespace vivarium::exhibit
