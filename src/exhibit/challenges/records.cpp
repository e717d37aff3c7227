#include "exhibit/challenges/records.h"

#include "exhibit/challenges/attempt.h"

namespace vivarium::exhibit {

void Records::add_solved(const Records& other) {
  for (const auto& [id, theirs] : other.solved) {
    std::optional<Record>& ever = solved[id].ever;
    if (theirs.ever && (!ever || theirs.ever->score > ever->score)) ever = theirs.ever;
  }
}

std::uint64_t Records::solvers_today(std::string_view id) const {
  const auto entry = solved.find(id);
  return entry == solved.end() ? 0 : entry->second.solvers_today;
}

const Record* Records::best(const Challenge& challenge, Best which) const {
  const auto entry = solved.find(challenge.id);
  if (entry == solved.end() || !challenge.is_scored()) return nullptr;
  const std::optional<Record>& record = which == Best::today ? entry->second.today : entry->second.ever;
  return record && can_be_tapped(challenge, record->cells) ? &*record : nullptr;
}

std::optional<Best> Records::enter(const Challenge& challenge, const Record& record) {
  std::optional<Best> broken;
  for (const Best which : {Best::today, Best::ever}) {
    if (const Record* old = best(challenge, which); old != nullptr && old->score >= record.score) continue;
    Entry& entry = solved[challenge.id];
    (which == Best::today ? entry.today : entry.ever) = record;
    broken = which;
  }
  return broken;
}

void Records::begin_day() {
  for (auto& [id, entry] : solved) entry = {.ever = entry.ever};
}

}  // namespace vivarium::exhibit
