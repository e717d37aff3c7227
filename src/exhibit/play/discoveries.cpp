#include "exhibit/play/discoveries.h"

#include "exhibit/play/finds.h"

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

// None if it is gone.
std::optional<life::Box> Discoveries::present_box(const Board& board) const {
  if (const auto* find = std::get_if<Find>(&shown_->what))
    return find->moves ? look_for(*find, board, shown_->box.grown(board.rule().reach() + 1)) : shown_->box;
  const auto& sighting = std::get<Sighting>(shown_->what);
  const life::Box box = sighting.box_at(board.generation(), board.surface());
  return intersection(box, shown_->box).empty() || !is_intact(sighting, board) ? std::nullopt : std::optional(box);
}

void Discoveries::follow(const Board& board) {
  constexpr base::Ticks time_to_read{150};
  Discovery& shown = *shown_;
  const std::optional<life::Box> box = present_box(board);
  if (!box) {
    const base::Ticks grace = std::holds_alternative<Find>(shown.what) ? time_to_read - shown.age : base::Ticks(0);
    shown.left = std::min(shown.left, std::max(grace, Discovery::fade));
  } else {
    const life::Cell way = box->corner() - std::exchange(shown.box, *box).corner();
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
  shown_ = {.what = best, .box = box_of(best), .left = discovery_life};
  found_.insert(best.species);
  until_survey_ = between_discoveries;
}

void Discoveries::look_for_finds(const Board& board, const World& world, life::Box stage) {
  const life::Coord widest = world.cells_for(14);
  for (const Find& find : world.finds) {
    const auto box = finds_shown_.contains(find.id) ? std::nullopt : look_for(find, board, stage);
    if (!box) continue;
    const life::Box middle = intersection(*box, life::Box::centered({widest, widest}).moved(box->center()));
    shown_ = {.what = find, .box = find.moves ? *box : middle, .left = discovery_life};
    finds_shown_.insert(find.id);
    until_survey_ = between_discoveries;
    return;
  }
}

void Discoveries::note_rule(const life::Rule& rule) {
  if (!surveyed_ || surveyed_->rule() == rule) return;
  surveyed_.reset();
  survey_.cancel();
  shown_.reset();
}

void Discoveries::tick(const Board& board, const World& world, life::Box stage, base::WaitPolicy policy) {
  if (shown_) {
    follow(board);
    return;
  }
  if (auto sightings = survey_.glance(policy)) choose(std::move(*sightings), board, stage);
  const bool is_new = !surveyed_ || !surveyed_->shares_cells_with(board);
  if (--until_survey_ > base::Ticks(0) || survey_.busy() || !is_new) return;
  until_survey_ = between_looks_around;
  surveyed_ = board;
  look_for_finds(board, world, stage);
  if (!world.rule.is_plain() || board.population() > most_looked_at) return;
  survey_.start([board](const std::stop_token& stop) { return named_objects(board, stop); });
}

}  // namespace vivarium::exhibit
