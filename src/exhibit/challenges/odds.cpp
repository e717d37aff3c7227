#include "exhibit/challenges/odds.h"

#include "exhibit/challenges/attempt.h"
#include "exhibit/challenges/judge.h"

namespace vivarium::exhibit {
namespace {

Figure all_cells_in(life::Box box) {
  Figure cells;
  for (life::Coord y = box.y; y < box.bottom(); ++y) {
    for (life::Coord x = box.x; x < box.right(); ++x) cells.push_back({x, y});
  }
  return cells;
}

}  // namespace

Attempt random_attempt(const Challenge& challenge, life::Random& random) {
  Attempt attempt = challenge.first;
  const auto draw_from = [&](Figure& cells) {
    std::swap(cells[random() % cells.size()], cells.back());
    const life::Cell drawn = cells.back();
    cells.pop_back();
    return drawn;
  };
  Figure choices = all_cells_in(challenge.is_tapped() ? challenge.area : challenge.places());
  if (challenge.move == Challenge::Move::place) attempt.piece = draw_from(choices);
  if (challenge.move == Challenge::Move::choose) attempt.piece = challenge.spots[random() % challenge.spots.size()];
  if (challenge.move == Challenge::Move::switches)
    attempt.inputs = static_cast<Bits>(random() % (Bits{1} << challenge.switches.size()));
  std::erase_if(choices, [&](life::Cell cell) { return !challenge.lets_tap(cell); });
  while (attempt.cells.size() < challenge.most_cells && !choices.empty()) tap(challenge, attempt, draw_from(choices));
  return attempt;
}

double odds_of(const Challenge& challenge, int tries) {
  life::Random random(1);
  std::vector<std::pair<Attempt, bool>> judged;
  int solved = 0;
  for (int done = 0; done < tries; ++done) {
    const Attempt attempt = random_attempt(challenge, random);
    auto known = std::ranges::find(judged, attempt, &std::pair<Attempt, bool>::first);
    if (known == judged.end()) known = judged.insert(known, {attempt, judge(challenge, attempt).solves()});
    solved += known->second ? 1 : 0;
  }
  return static_cast<double>(solved) / tries;
}

}  // namespace vivarium::exhibit
