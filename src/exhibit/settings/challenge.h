// A challenge as data. docs/own-challenges.md says what each line of one means.
#pragma once

#include <array>
#include <memory>

#include "engine/analysis/figure.h"
#include "exhibit/language/words.h"

namespace vivarium::exhibit {

using analysis::Figure;

// In their order on screen. The last is for a curator's challenges that name none.
inline constexpr std::array<std::string_view, 6> chapter_names{"predict", "make", "break", "aim", "compute", "more"};

// One bit for each switch or lamp of a machine, with the first as the highest.
using Bits = unsigned;

inline Bits bit_of(std::size_t index, std::size_t count) { return Bits{1} << (count - 1 - index); }

// All that a visitor can decide.
struct Attempt {
  Figure cells;      // that were added, removed or marked
  life::Cell piece;  // its top left corner
  Bits inputs = 0;

  bool operator==(const Attempt&) const = default;
};

// A machine's switch or lamp.
struct Terminal {
  LocalizedText label;
  life::Box box;
  Figure cells;  // of a switch: what blocks the stream while it is off
};

struct Challenge {
  enum class Move : std::uint8_t { add, remove, guess, place, switches };
  enum class Goal : std::uint8_t { next, shape, repeats, reaches, lasts, grows, stops, leaves, lights, table };

  std::string id;
  std::size_t chapter = chapter_names.size() - 1;
  LocalizedText title;
  LocalizedText task;
  LocalizedText learned;
  std::vector<LocalizedText> hints;

  Figure board;
  life::Box area;  // where it may be changed
  life::Box view;
  Move move = Move::add;
  std::size_t most_cells = 0;
  Figure piece;  // with its corner at the origin
  std::vector<Terminal> switches;
  std::vector<Terminal> lamps;

  Goal goal = Goal::next;
  life::Generation generations = 0;
  life::Generation period = 1;
  std::uint64_t at_least = 1;
  life::Box target;
  Figure shape;
  Bits lights = 0;
  std::vector<Bits> table;  // the lamps for each setting of the switches

  double speed = 4;
  bool previews = false;
  bool shows_fates = false;
  Attempt first;  // as the visitor finds it
  Attempt solution;
  int line = 0;  // in its file

  bool is_scored() const { return goal == Goal::lasts || goal == Goal::grows; }
  bool is_machine() const { return !switches.empty(); }
  bool is_tapped() const { return move != Move::place && move != Move::switches; }
  // Whether a tap on that cell adds, removes or marks it.
  bool lets_tap(life::Cell cell) const {
    const bool alive = std::ranges::binary_search(board, cell, analysis::reading_order);
    return is_tapped() && area.contains(cell) && (move == Move::guess || alive == (move == Move::remove));
  }
  // Where the piece's corner may be.
  life::Box places() const {
    const life::Extent size = analysis::bounds_of(piece).size();
    return {area.x, area.y, area.width - size.width + 1, area.height - size.height + 1};
  }
};

Figure start_cells(const Challenge& challenge, const Attempt& attempt);

// Shared, so that one which is under way outlasts a reload of the settings.
using ChallengeList = std::vector<std::shared_ptr<const Challenge>>;

// Null if there is none.
inline std::shared_ptr<const Challenge> with_id(const ChallengeList& list, std::string_view id) {
  const auto found = std::ranges::find(list, id, &Challenge::id);
  return found == list.end() ? nullptr : *found;
}

}  // namespace vivarium::exhibit
