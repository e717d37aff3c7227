#include "exhibit/play/carried_creatures.h"

namespace vivarium::exhibit {
namespace {

constexpr base::Ticks after_a_drop{100};
constexpr base::Ticks untouched = std::chrono::seconds(4);
constexpr base::Ticks under_a_finger = std::chrono::seconds(15);  // whose release may never come
constexpr std::size_t most_carried = 12;
// These are in Life's cells.
constexpr double least_ring = 6;
constexpr double arrow_reach = 5;
constexpr double trailing = 5;

bool is_overdue(const CarriedCreatures::Carried& one) { return one.left.count() <= 0; }

}  // namespace

bool CarriedCreatures::has_finger() const {
  return std::ranges::any_of(carried_, [](const Carried& one) { return one.pointer.has_value(); });
}

void CarriedCreatures::take(const Creature& creature, life::Cell at, std::optional<int> pointer) {
  // A second tap on the tray changes one's mind.
  std::erase_if(carried_, [&](const Carried& one) { return one.pointer == pointer && (pointer || one.at == at); });
  if (carried_.size() == most_carried) return;
  const life::Box box = analysis::bounds_of(places_of(creature.cells));
  const double radius =
      std::max(length_of({box.width, box.height}) / 2 + 1, static_cast<double>(strokes_.world->cells_for(least_ring)));
  carried_.push_back({creature, at, radius, at, 0, pointer, false, pointer ? under_a_finger : untouched});
  show();
}

void CarriedCreatures::aim(Carried& carried, life::Cell way) {
  for (int turn = 0; turn < orientations; ++turn) {
    if (carried.creature.nearness(way, turn) > carried.creature.nearness(way, carried.orientation))
      carried.orientation = turn;
  }
}

void CarriedCreatures::drag(Carried& carried, life::Cell cell) const {
  if (carried.is_turned) {
    aim(carried, cell - carried.at);
    return;
  }
  carried.at = cell;
  const life::Cell way = cell - carried.behind;
  const double share = static_cast<double>(strokes_.world->cells_for(trailing)) / std::max(length_of(way), 1.0);
  if (share > 1) return;
  aim(carried, way);
  carried.behind = cell - life::Cell{std::lround(share * static_cast<double>(way.x)),
                                     std::lround(share * static_cast<double>(way.y))};
}

bool CarriedCreatures::follow(int pointer, base::Phase phase, life::Cell cell) {
  const auto found = std::ranges::find_if(carried_, [&](const Carried& one) {
    const auto reach = one.radius + static_cast<double>(strokes_.world->cells_for(arrow_reach));
    return one.pointer == pointer || (phase == base::Phase::down && !one.pointer && length_of(cell - one.at) <= reach);
  });
  if (found == carried_.end()) return false;
  if (!found->pointer) {
    found->is_turned = found->creature.faces != life::Cell{} && length_of(cell - found->at) > 0.7 * found->radius;
    found->behind = cell;
  }
  drag(*found, cell);
  found->pointer = phase == base::Phase::up ? std::nullopt : std::optional(pointer);
  found->left = found->creature.faces == life::Cell{} ? base::Ticks(0) : after_a_drop;
  if (found->pointer) found->left = under_a_finger;
  land_where(is_overdue);
  return true;
}

void CarriedCreatures::put_back(int pointer) {
  std::erase_if(carried_, [&](const Carried& one) { return one.pointer == pointer; });
  show();
}

bool CarriedCreatures::nudge(life::Cell way, life::Box board) {
  const auto waiting = std::ranges::find(carried_, std::optional<int>(), &Carried::pointer);
  if (waiting == carried_.end()) return false;
  const life::Coord stride = strokes_.world->cells_for(3);
  waiting->at = board.nearest(waiting->at + life::Cell{stride * way.x, stride * way.y});
  waiting->left = untouched;
  aim(*waiting, way);
  return true;
}

bool CarriedCreatures::land_waiting() {
  const std::size_t before = carried_.size();
  land_where([](const Carried& one) { return !one.pointer; });
  return carried_.size() < before;
}

void CarriedCreatures::land_all() {
  land_where([](const Carried& /*one*/) { return true; });
}

void CarriedCreatures::land_where(const std::function<bool(const Carried&)>& is_due) {
  for (const Carried& one : carried_) {
    if (is_due(one)) strokes_.put_down(one.cells(), strokes_.hue_at(one.at));
  }
  std::erase_if(carried_, is_due);
  show();
}

void CarriedCreatures::show() {
  Figure held;
  for (const Carried& one : carried_) std::ranges::copy(places_of(one.cells()), std::back_inserter(held));
  strokes_.also_hold(std::move(held));
}

void CarriedCreatures::tick() {
  if (carried_.empty()) return;
  for (Carried& one : carried_) --one.left;
  land_where(is_overdue);
}

}  // namespace vivarium::exhibit
