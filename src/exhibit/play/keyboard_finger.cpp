#include "exhibit/play/keyboard_finger.h"

namespace vivarium::exhibit {

void KeyboardFinger::move(life::Cell way, bool draws) {
  const life::Coord stride = strokes_.world->cells_for(3);
  const life::Cell from = cursor.show({});
  const life::Cell to = from + life::Cell{stride * way.x, stride * way.y};
  cursor.move(to - from, simulation_.board().surface().box(), true);
  last_ways_ = {last_ways_.back(), way};
  resting_ = {};
  if (draws && !strokes_.all().contains(pointer)) strokes_.press(pointer, from);
  if (draws) strokes_.move(pointer, to);
  if (!draws || to != cursor.cell()) strokes_.let_go(pointer);
}

void KeyboardFinger::tap() {
  strokes_.press(pointer, cursor.show({}));
  strokes_.let_go(pointer);
}

void KeyboardFinger::flick() {
  const life::Cell cell = cursor.show({});
  const life::Cell way = last_ways_.front() + last_ways_.back();
  const Hue hue = strokes_.hue_at(cell);
  if (!strokes_.referee.allows_seed(hue)) return;
  if (!strokes_.launch(cell, way == life::Cell{} ? last_ways_.back() : way, hue)) tap();
}

void KeyboardFinger::tick() {
  constexpr base::Ticks longest_rest{42};  // a held key starts to repeat within this
  if (++resting_ == longest_rest) strokes_.let_go(pointer);
}

}  // namespace vivarium::exhibit
