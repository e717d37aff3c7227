// Runs an attempt, and says how it did. A challenge's own solution plays no part, so any right answer counts.
#pragma once

#include <optional>
#include <stop_token>

#include "exhibit/settings/challenge.h"

namespace vivarium::exhibit {

enum class Flaw : std::uint8_t {
  none,
  untouched,
  wrong_mark,
  unmarked,
  other_shape,
  died,
  changed,
  stood_still,
  escaped,
  no_repeat,
  missed_target,
  too_short,
  too_few,
  no_effect,
  goes_on,
  never_met,
  left_over,
  wrong_lamps,
  broken,
  flickers,
  travels,
  piece_lost,
  unsettled,
  got_there,
  faded,
  still_there,
};
// Their words are under [flaw].
inline constexpr auto flaw_names = std::to_array<std::string_view>(
    {"",          "untouched",   "wrong_mark",    "unmarked",  "other_shape", "died",       "changed",   "stood_still",
     "escaped",   "no_repeat",   "missed_target", "too_short", "too_few",     "no_effect",  "goes_on",   "never_met",
     "left_over", "wrong_lamps", "broken",        "flickers",  "travels",     "piece_lost", "unsettled", "got_there",
     "faded",     "still_there"});

struct Verdict {
  Flaw flaw = Flaw::none;
  life::Generation length = 0;  // of the run that shows it
  std::uint64_t count = 0;      // what the flaw's words speak of
  std::optional<std::uint64_t> score;
  std::optional<life::Cell> mistake;  // the first of a guess
  std::vector<bool> rows;  // of a table: whether each comes out right. The flaw is that of the first that does not.

  bool solves() const { return flaw == Flaw::none; }
};

// The same on every machine, unless it is stopped. It takes about a second at most.
Verdict judge(const Challenge& challenge, const Attempt& attempt, const std::stop_token& stop = {});
bool settles_untouched(const Challenge& challenge);

}  // namespace vivarium::exhibit
