// All that a kiosk counts about its visitors, and what the counts add up to.
#pragma once

#include <array>
#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>
#include "base/error.h"

namespace vivarium::exhibit {

// Each list has ids, once each. Release 1.0 counted only the presets.
struct VisitActivity {
  std::vector<std::string> presets;
  std::string language;
  std::vector<std::string> screens;
  std::vector<std::string> tried;  // challenges that were opened
  std::vector<std::string> solved;
  std::string ended;                // the last screen
  std::vector<std::string> played;  // worlds, and "creature", "name" and "match"
};

struct Visit {
  std::optional<std::chrono::sys_days> date;  // of its start, if the kiosk has been told the date
  std::chrono::hours hour{0};                 // of the day, at its start
  std::chrono::seconds length{0};             // from the first touch to the last
  VisitActivity activity;
};

// Of the file of counts. Release 1.0 had the first four, and a heading must name those.
inline constexpr std::array<std::string_view, 10> visit_columns{"date",    "hour",  "seconds", "presets", "language",
                                                                "screens", "tried", "solved",  "ended",   "played"};
// In that order. None needs quotes.
std::array<std::string, visit_columns.size()> cells_of(const Visit& visit, const std::string& date);

class VisitSummary {
 public:
  using Tally = std::map<std::string, int>;
  struct Attempts {
    std::string id;
    int tried = 0;
    int solved = 0;

    int gave_up() const { return tried - solved; }
  };

  void add(std::chrono::sys_days day, const Visit& visit);

  std::size_t count() const { return lengths_.size(); }
  // It sorts them all. 0 with no visits.
  double median_seconds() const;
  // So many days up to the last that had a visit, with those that had none, and none before the first.
  std::vector<std::pair<std::chrono::sys_days, int>> last_days(int count) const;
  // From the earliest hour that had a visit to the latest, each with its count.
  std::vector<std::pair<int, int>> busy_hours() const;
  // Those that most people gave up on come first.
  std::vector<Attempts> challenges() const;

  std::map<std::chrono::sys_days, int> by_day;
  std::array<int, 24> by_hour{};
  Tally languages;
  Tally screens;
  Tally ended;
  Tally played;
  std::vector<base::Message> skipped;  // the rows that could not be read, each with its line and cause

 private:
  std::vector<std::chrono::seconds> lengths_;
  std::map<std::string, Attempts> challenges_;
};

}  // namespace vivarium::exhibit
