// Whatever the readers accept can be placed and stepped, and comes back the same from the formats that keep everything.
#include "check.h"
#include "engine/formats/pattern_file.h"
#include "engine/formats/text.h"

namespace vivarium::fuzz {

void try_patterns(std::string_view input) {
  using formats::Format;
  constexpr life::Coord largest_grid = 256;
  constexpr life::Population most_listed = 2000;

  auto file = unless_refused([&] { return formats::parse_pattern(input, "input"); });
  if (!file) return;
  formats::Description about = file->about;
  require(formats::printable(about.name) == about.name, "the name is printable");
  const auto tree = unless_refused([&] { return placed(*file, file->warnings); });
  if (!tree) return;
  if (std::max(about.surface.size.width, about.surface.size.height) > largest_grid) about.surface = life::open_plane;
  const auto cells = make_universe(about.surface, about.rule, *tree);

  for (const Format format : {Format::macrocell, Format::rle}) {
    if (format == Format::rle && cells->occupied() > most_listed) return;
    std::string text;
    write_pattern([&](std::string_view piece) { text += piece; }, format, about, *cells);
    formats::PatternFile again = formats::parse_pattern(text, "output");
    require(again.about.rule == about.rule && again.about.generation == about.generation, "the rule and time are kept");
    require(cells->difference(*make_universe(about.surface, about.rule, placed(again, again.warnings))) == 0,
            "the cells are kept");
  }
  if (about.rule.reach() < 20) unless_refused([&] { return cells->step(2, {}); });
}

}  // namespace vivarium::fuzz
