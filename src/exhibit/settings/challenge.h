// A challenge as data. docs/own-challenges.md says what each line of one means.
#pragma once

#include <array>
#include <memory>

#include "exhibit/catalog/figures.h"
#include "exhibit/language/words.h"

namespace vivarium::exhibit {

// In their order on screen. The last is for a curator's challenges that name none.
inline constexpr std::array<std::string_view, 7> chapter_names{"predict", "make",   "break", "aim",
                                                               "compute", "worlds", "more"};

// One bit for each switch or lamp of a machine, with the first as the highest.
using Bits = unsigned;

inline Bits bit_of(std::size_t index, std::size_t count) { return Bits{1} << (count - 1 - index); }

// All that a visitor can decide.
struct Attempt {
  Figure cells;      // that were added, removed or marked
  life::Cell piece;  // its top left corner; or the spot that the lamp is on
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
  enum class Move : std::uint8_t { add, remove, guess, place, choose, switches };
  enum class Goal : std::uint8_t {
    next,
    shape,
    repeats,
    reaches,
    lasts,
    grows,
    stops,
    leaves,
    lights,
    table,
    spares,
    keeps,
    ends
  };

  std::string id;
  std::size_t chapter = chapter_names.size() - 1;
  LocalizedText title;
  LocalizedText task;
  LocalizedText learned;
  std::vector<LocalizedText> hints;

  life::Rule rule;
  life::Surface surface = life::open_plane;
  StateFigure ground;
  Figure board;                  // its places
  life::State pen = life::live;  // what is added, or may be removed
  life::Box area;                // where it may be changed
  life::Box view;
  Move move = Move::add;
  std::size_t most_cells = 0;
  Figure piece;  // with its corner at the origin
  std::vector<Terminal> switches;
  std::vector<Terminal> lamps;
  Figure spots;                      // for the one lamp, whose box is around the solution
  std::optional<life::Cell> sum_at;  // where the switches are written as a sum, which the lamps answer

  Goal goal = Goal::next;
  life::Generation generations = 0;
  life::Generation period = 1;
  std::uint64_t at_least = 1;
  life::Box target;
  std::optional<life::State> watched;  // the only state that the goal looks at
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
  bool is_tapped() const { return move == Move::add || move == Move::remove || move == Move::guess; }
  life::State state_at(life::Cell cell) const;
  // Whether a tap on that cell adds, removes or marks it.
  bool lets_tap(life::Cell cell) const {
    return is_tapped() && area.contains(cell) &&
           (move == Move::guess || state_at(cell) == (move == Move::remove ? pen : life::dead));
  }
  life::Box box_of(const Terminal& lamp, const Attempt& attempt) const {
    return move == Move::choose ? lamp.box.moved(attempt.piece - solution.piece) : lamp.box;
  }
  life::Cell nearest_spot(life::Cell cell) const {
    return std::ranges::min(spots, {}, [&](life::Cell spot) { return length_of(spot - cell); });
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
