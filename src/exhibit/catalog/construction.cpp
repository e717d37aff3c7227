#include "exhibit/catalog/construction.h"

#include <absl/strings/ascii.h>
#include <fmt/format.h>

#include "base/frame.h"
#include "engine/formats/text.h"
#include "exhibit/catalog/figures.h"
#include "exhibit/catalog/letters.h"

namespace vivarium::exhibit {
namespace {

constexpr std::string_view hex_digits = "0123456789abcdef";
constexpr life::BlockArea link_grid{Construction::picture_grid};

// Ink is whatever differs from the top left corner.
Figure dots_of_logo(const base::Picture& logo, life::Coord pixels_a_dot) {
  const base::Pixel ground = logo.pixels.front();
  const life::BlockArea grid{
      {0, 0, (logo.size.width - 1) / pixels_a_dot + 1, (logo.size.height - 1) / pixels_a_dot + 1}};
  std::vector<life::Coord> inked(grid.area());
  for (life::Coord index = 0; const base::Pixel pixel : logo.pixels) {
    const auto [y, x] = std::div(index++, life::Coord{logo.size.width});
    const int difference = std::max({std::abs(pixel.r - ground.r), std::abs(pixel.g - ground.g),
                                     std::abs(pixel.b - ground.b), std::abs(pixel.a - ground.a)});
    if (difference > 80) ++inked[grid.index({x / pixels_a_dot, y / pixels_a_dot})];
  }
  Figure dots;
  for (life::Cell dot; dot.y < grid.blocks.height; ++dot.y) {
    for (dot.x = 0; dot.x < grid.blocks.width; ++dot.x) {
      if (5 * inked[grid.index(dot)] > 2 * pixels_a_dot * pixels_a_dot) dots.push_back(dot);
    }
  }
  return dots;
}

}  // namespace

Construction Construction::of_word(std::string_view text, std::size_t most_letters) {
  const std::string word = spellable(text, most_letters);
  const Lettering lettering = spelled(word, longest_word);
  Construction construction{word, lettering.dots, analysis::synthesis_of(lettering.dots)};
  for (const std::size_t letter : lettering.letters)
    construction.hues.push_back(static_cast<std::uint8_t>(letter % base::hue_count));
  return construction;
}

Construction Construction::of_picture(const Figure& dots) {
  if (dots.empty()) throw base::Error("no_cells");
  Construction construction{"", dots, analysis::synthesis_of(dots)};
  const life::Box all = analysis::bounds_of(dots);
  for (const life::Cell dot : dots)
    construction.hues.push_back(static_cast<std::uint8_t>((dot.x - all.x) * base::hue_count / all.width));
  return construction;
}

std::optional<Construction> Construction::of_logo(const base::Picture& logo) {
  constexpr life::Extent most_size{72, 26};
  constexpr std::size_t most_dots = 300;
  constexpr std::size_t least_dots = 20;
  life::Coord pixels = std::max(logo.size.width / most_size.width, logo.size.height / most_size.height) + 1;
  Figure dots = dots_of_logo(logo, pixels);
  while (dots.size() > most_dots) dots = dots_of_logo(logo, pixels += pixels / 8 + 1);
  return dots.size() < least_dots ? std::nullopt : std::optional(of_picture(dots));
}

Source Construction::source() const {
  return {.name = word,
          .about = {.name = word},
          .cells = analysis::universe_of(synthesis.gliders)->tree(),
          .edges = life::Edges::open};
}

Board Construction::finished() const {
  StateFigure cells;
  for (const analysis::Synthesis::Block& block : synthesis.blocks) {
    for (const life::Cell part : {life::Cell{0, 0}, {1, 0}, {0, 1}, {1, 1}}) cells.push_back({block.corner + part});
  }
  return board_with(cells, life::open_plane, {});
}

double Construction::pace_for(base::Seconds time) const {
  constexpr double slowest = 4;
  return std::max(static_cast<double>(synthesis.generations) / analysis::Synthesis::stride / time.count(), slowest);
}

std::string link_part_of(const Construction& construction) {
  if (!construction.word.empty()) {
    std::string part = "word=";
    for (const char byte : construction.word) {
      const auto code = static_cast<unsigned char>(byte);
      part += absl::ascii_isalnum(code) ? std::string(1, byte) : fmt::format("%{:02X}", code);
    }
    return part;
  }
  std::vector<std::size_t> values(link_grid.area() / 4);
  for (const life::Cell dot : construction.dots) values.at(link_grid.index(dot) / 4) |= 8U >> link_grid.index(dot) % 4;
  std::string part = "dots=";
  for (const std::size_t value : values) part += hex_digits[value];
  return part;
}

Figure dots_of_link(std::string_view value) {
  const std::string digits = formats::lowercase(value);
  if (digits.size() != link_grid.area() / 4 || digits.find_first_not_of(hex_digits) != std::string::npos)
    throw base::Error("bad_dots");
  Figure dots;
  for (life::Cell dot; dot.y < link_grid.blocks.height; ++dot.y) {
    for (dot.x = 0; dot.x < link_grid.blocks.width; ++dot.x) {
      const std::size_t index = link_grid.index(dot);
      if ((hex_digits.find(digits[index / 4]) & 8U >> index % 4) != 0) dots.push_back(dot);
    }
  }
  return dots;
}

}  // namespace vivarium::exhibit
