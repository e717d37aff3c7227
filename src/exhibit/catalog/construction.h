// A word or a small picture, and the gliders that build it.
#pragma once

#include "base/picture.h"
#include "base/ticks.h"
#include "engine/analysis/synthesis.h"
#include "exhibit/board/source.h"

namespace vivarium::exhibit {

struct Construction {
  static constexpr std::size_t longest_word = 12;
  static constexpr life::Box picture_grid{0, 0, 24, 12};  // for a visitor's dots

  // These two throw if there is nothing to build, or it cannot be spelled.
  static Construction of_word(std::string_view text, std::size_t most_letters = longest_word);
  static Construction of_picture(const analysis::Figure& dots);
  // None if it does not make a picture of dots.
  static std::optional<Construction> of_logo(const base::Picture& logo);

  // Its gliders, on the open plane.
  Source source() const;
  Board finished() const;
  std::size_t glider_count() const { return 2 * synthesis.blocks.size(); }
  // Strides a second, to be done in that time. A very short word takes less.
  double pace_for(base::Seconds time) const;

  std::string word;  // in capitals; empty for a picture
  analysis::Figure dots;
  analysis::Synthesis synthesis;
  std::vector<std::uint8_t> hues;  // of its blocks
};

inline constexpr base::Seconds building_time{15};

// What follows the # of a link to it. A picture must lie in the grid. docs/web.md has the form.
std::string link_part_of(const Construction& construction);
// `value` is what follows "dots=". Throws if it is damaged.
analysis::Figure dots_of_link(std::string_view value);

}  // namespace vivarium::exhibit
