#include "exhibit/play/keyboard_finger.h"

namespace vivarium::exhibit {

void KeyboardFinger::move(life::Cell way, bool draws) {
  constexpr life::Coord stride = 3;
  const life::Cell from = cell_.value_or(life::Cell{});
  const life::Cell to = from + life::Cell{stride * way.x, stride * way.y};
  cell_ = analysis::wrapped(to, simulation_.board().surface());
  last_ways_ = {last_ways_.back(), way};
  resting_ = {};
  if (draws && !strokes_.all().contains(pointer)) strokes_.press(pointer, from);
  if (draws) strokes_.move(pointer, to);
  if (!draws || to != cell_) strokes_.let_go(pointer);
}

void KeyboardFinger::tap() {
  cell_ = cell_.value_or(life::Cell{});
  strokes_.press(pointer, *cell_);
  strokes_.let_go(pointer);
}

void KeyboardFinger::flick() {
  cell_ = cell_.value_or(life::Cell{});
  const life::Cell way = last_ways_.front() + last_ways_.back();
  const Hue hue = hue_of_place(*cell_, simulation_.board().surface().box());
  if (!strokes_.launch(*cell_, way == life::Cell{} ? last_ways_.back() : way, hue)) tap();
}

void KeyboardFinger::tick() {
  constexpr base::Ticks longest_rest{42};  // a held key starts to repeat within this
  if (++resting_ == longest_rest) strokes_.let_go(pointer);
}

}  // namespace vivarium::exhibit
