#include "exhibit/play/discoveries.h"

namespace vivarium::exhibit {
namespace {

using namespace std::chrono_literals;

constexpr base::Ticks discovery_life{270};
constexpr base::Ticks between_discoveries = 3s;
constexpr base::Ticks between_looks_around{30};
constexpr std::size_t most_looked_at = 3000;  // cells: a fuller board has no room for anything to stand alone

std::vector<Sighting> named_objects(const Board& board, const std::stop_token& stop) {
  const analysis::Figure cells = figure_in(board.moment(), board.surface().box(), most_looked_at);
  std::vector<Sighting> sightings;
  for (analysis::Object& object : objects_among(cells, board.moment(), analysis::calm_horizon, stop)) {
    if (const Species* species = species_of(object)) sightings.push_back({std::move(object), species});
  }
  return sightings;
}

// Somebody may have drawn on it since it was seen.
bool is_intact(const Sighting& sighting, const Board& board) {
  const analysis::Figure cells = sighting.object.cells_at(board.generation(), board.surface(), board.rule());
  return !cells.empty() && std::ranges::all_of(cells, [&](life::Cell cell) { return board.is_alive(cell); });
}

}  // namespace

void Discoveries::follow(const Board& board) {
  Discovery& shown = *shown_;
  const life::Box box = shown.sighting.box_at(board.generation(), board.surface());
  if (intersection(box, shown.box).empty() || !is_intact(shown.sighting, board)) {
    shown.left = std::min(shown.left, Discovery::fade);
  } else {
    const life::Cell way = box.corner() - std::exchange(shown.box, box).corner();
    shown.lag = (shown.lag - base::Point{static_cast<float>(way.x), static_cast<float>(way.y)}) * 0.9F;
  }
  ++shown.age;
  if (--shown.left == base::Ticks(0)) shown_.reset();
}

// What moves comes first, then what blinks, and then the rarest.
void Discoveries::choose(std::vector<Sighting> sightings, const Board& board, life::Box stage) {
  const auto box_of = [&](const Sighting& sighting) { return sighting.box_at(board.generation(), board.surface()); };
  std::erase_if(sightings, [&](const Sighting& sighting) {
    return found_.contains(sighting.species) || !stage.contains(box_of(sighting)) || !is_intact(sighting, board);
  });
  if (sightings.empty()) return;
  const Sighting& best = *std::ranges::max_element(sightings, {}, [](const Sighting& sighting) {
    return std::tuple{sighting.object.moves(), sighting.object.period > 1, sighting.species};
  });
  shown_ = {.sighting = best, .box = box_of(best), .left = discovery_life};
  found_.insert(best.species);
  until_survey_ = between_discoveries;
}

void Discoveries::tick(const Board& board, life::Box stage, base::WaitPolicy policy) {
  if (surveyed_ && surveyed_->rule() != board.rule()) {  // what it found would not last under another
    surveyed_.reset();
    survey_.cancel();
    shown_.reset();
  }
  if (shown_) {
    follow(board);
    return;
  }
  if (auto sightings = survey_.glance(policy)) choose(std::move(*sightings), board, stage);
  const bool is_new = !surveyed_ || !surveyed_->shares_cells_with(board);
  if (--until_survey_ > base::Ticks(0) || survey_.busy() || !is_new || board.population() > most_looked_at) return;
  until_survey_ = between_looks_around;
  surveyed_ = board;
  survey_.start([board](const std::stop_token& stop) { return named_objects(board, stop); });
}

}  // namespace vivarium::exhibit
