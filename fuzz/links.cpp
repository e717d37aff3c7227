// A link that is accepted gives cells that come back the same from the link that is made of them.
#include <absl/strings/escaping.h>

#include "check.h"
#include "engine/formats/packing.h"
#include "engine/formats/share_link.h"

namespace vivarium::fuzz {

void try_links(std::string_view input) {
  constexpr life::Coord largest_grid = 256;
  constexpr life::Population most_cells = 2000;

  unless_refused([&] { return formats::parse_pattern(std::string("https://example.org/#").append(input), "input"); });
  // Few changes get past the checksum, so what is not a link's value is taken for the text that one holds.
  const std::string value =
      input.starts_with("1.") ? std::string(input) : "1." + absl::WebSafeBase64Escape(formats::packed(input));
  auto file = unless_refused([&] { return formats::pattern_of_share(value); });
  if (!file) return;
  const auto tree = unless_refused([&] { return placed(*file, file->warnings); });
  const life::Surface surface = file->about.surface;
  if (!tree || (!surface.is_open() && std::max(surface.size.width, surface.size.height) > largest_grid)) return;
  const auto cells = make_universe(surface, file->about.rule, *tree);
  if (cells->population() > most_cells) return;
  const auto link = unless_refused([&] { return formats::share_link("https://example.org/", file->about, *cells); });
  if (!link) return;

  formats::PatternFile again = formats::parse_pattern(*link, "output");
  require(again.about.rule == file->about.rule && again.about.surface == surface, "the rule and the grid are kept");
  require(cells->difference(*make_universe(surface, again.about.rule, placed(again, again.warnings))) == 0,
          "the cells are kept");
}

}  // namespace vivarium::fuzz
