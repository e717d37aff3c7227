// What outlasts a visitor: how many have solved each challenge today, and the best patterns. It holds no names.
#pragma once

#include <map>
#include <optional>

#include "exhibit/settings/challenge.h"

namespace vivarium::exhibit {

struct Record {
  std::uint64_t score = 0;
  Figure cells;

  bool operator==(const Record&) const = default;
};

enum class Best : std::uint8_t { today, ever };

struct Records {
  struct Entry {
    std::uint64_t solvers_today = 0;
    std::optional<Record> today;
    std::optional<Record> ever;

    bool operator==(const Entry&) const = default;
  };

  std::map<std::string, Entry, std::less<>> solved;  // by id

  std::uint64_t solvers_today(std::string_view id) const;
  // What another window has solved meanwhile stays solved.
  void add_solved(const Records& other);
  // Null if there is none, or if the challenge has been changed so that it no longer fits.
  const Record* best(const Challenge& challenge, Best which) const;

  // The first to reach a score keeps the record. Gives the greater of those that it breaks.
  std::optional<Best> enter(const Challenge& challenge, const Record& record);
  void begin_day();

  bool operator==(const Records&) const = default;
};

}  // namespace vivarium::exhibit
