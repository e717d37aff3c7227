// A program that uses the engine and nothing else.
#include "engine/formats/pattern_file.h"
#include "engine/formats/rules/rule_text.h"
#include "engine/life/universe.h"

int main() {
  using namespace vivarium;
  const formats::PatternFile blinker = formats::parse_pattern("3o!");
  const auto cells = make_universe(life::open_plane, formats::named_rules().front().rule, blinker.cells);
  cells->step(1, {});
  return cells->bounds().height == 3 ? 0 : 1;
}
