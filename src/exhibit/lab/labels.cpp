#include "exhibit/lab/labels.h"

#include <map>

namespace vivarium::exhibit {
namespace {

constexpr int most_of_a_kind = 8;  // to choose from: some will have no room
constexpr std::size_t most_labels = 96;
constexpr float fading = 1.F / 14;  // a tick
constexpr float gliding = 0.08F;
constexpr base::Ticks resting{150};
constexpr base::Ticks least_showing{100};

// Lower for the rarer. What has no name is rarer than anything that has.
std::pair<std::ptrdiff_t, std::string_view> rank_of(const Sighting& sighting) {
  const Species* const end = std::to_address(all_species().end());
  return {sighting.species != nullptr ? end - sighting.species : 0, sighting.object.apgcode};
}

}  // namespace

life::Box Sighting::box_at(life::Generation generation, life::Surface surface) const {
  const life::Box box = object.moves() ? object.reach.moved(object.way_by(generation)) : object.reach;
  return box.moved(analysis::wrapped(box.center(), surface) - box.center());
}

bool Label::is_fresh() const { return place.has_room && shown_for < least_showing; }

bool Labels::at_rest() const {
  return std::ranges::all_of(labels_, [](const Label& label) {
    return label.holds && label.presence == (label.place.has_room ? 1.F : 0.F) && !label.is_fresh() &&
           label.rest.count() == 0 && label.lag == base::Point{};
  });
}

void Labels::confirm(const std::vector<const Sighting*>& sightings, QuietSpan quiet, const Board& board) {
  std::vector<const Sighting*> strangers;
  for (Label& label : labels_)
    label.holds &= label.place.has_room && label.quiet.run_id == quiet.run_id && label.quiet.until < quiet.until;
  for (const Sighting* sighting : sightings) {
    const life::Box box = sighting->box_at(board.generation(), board.surface());
    const auto known = std::ranges::find_if(labels_, [&](const Label& label) {
      const analysis::Object& object = label.sighting.object;
      if (object.travel != sighting->object.travel || object.apgcode != sighting->object.apgcode) return false;
      const life::Box near = label.sighting.box_at(board.generation(), board.surface());
      return object.moves() ? near.grown(1).contains(box) : near == box;
    });
    if (known == labels_.end()) {
      strangers.push_back(sighting);
      continue;
    }
    const bool goes_on = known->quiet.run_id == quiet.run_id && known->quiet.covers(quiet.from);
    known->quiet = {quiet.run_id, goes_on ? known->quiet.from : quiet.from, quiet.until};
    known->holds = true;
  }

  std::map<std::pair<std::ptrdiff_t, std::string>, int> counts;
  const auto count_of = [&](const Sighting& sighting) -> int& {
    return counts[{rank_of(sighting).first, sighting.object.apgcode}];
  };
  for (const Label& label : labels_) count_of(label.sighting) += label.holds ? 1 : 0;
  for (const Sighting* sighting : strangers) {
    if (++count_of(*sighting) <= most_of_a_kind)
      labels_.push_back({*sighting, quiet, sighting->box_at(board.generation(), board.surface())});
  }
  std::ranges::stable_sort(labels_, {}, [](const Label& label) { return rank_of(label.sighting); });
  if (labels_.size() > most_labels) labels_.resize(most_labels);
}

void Labels::place(const std::vector<TagPlace>& places) {
  for (std::size_t index = 0; index < places.size(); ++index) labels_.at(index).place = places[index];
}

void Labels::tick(const Board* board) {
  for (Label& label : labels_) {
    if (board != nullptr) label.holds &= label.quiet.covers(board->generation());
    if (board != nullptr && label.holds) {
      const life::Box box = label.sighting.box_at(board->generation(), board->surface());
      const life::Cell way = box.corner() - label.box.corner();
      const bool leaps = intersection(box, label.box).empty();  // through a wrapping edge, or in time
      label.lag = leaps ? base::Point{} : label.lag - base::Point{static_cast<float>(way.x), static_cast<float>(way.y)};
      if (leaps) label.presence = 0;
      label.box = box;
    }
    label.lag = label.lag.length() < 0.01F ? base::Point{} : label.lag * (1 - gliding);
    const bool shows = label.holds && label.place.has_room;
    label.rest = !shows && label.presence > 0 ? resting : std::max(label.rest - base::Ticks(1), base::Ticks(0));
    label.shown_for = shows ? label.shown_for + base::Ticks(1) : base::Ticks(0);
    label.presence = std::clamp(label.presence + (shows ? fading : -fading), 0.F, 1.F);
  }
  std::erase_if(labels_, [](const Label& label) { return !label.holds && label.presence == 0; });
}

}  // namespace vivarium::exhibit
