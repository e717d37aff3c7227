#include "exhibit/keeping/picture.h"

namespace vivarium::exhibit {

DrawingPicture DrawingPicture::of(const OpenedWork& work) {
  constexpr life::Coord most_blocks = 160;
  const Board board = work.painting ? work.painting->board : work.source->board(life::open_plane);
  DrawingPicture picture{.cells = board.thumbnail(board.bounds(), most_blocks),
                         .name = work.source->about.name,
                         .rule = board.rule(),
                         .population = board.population(),
                         .is_of_play = work.painting.has_value()};
  if (!work.painting || board.rule().states() > 2) return picture;
  const auto [blocks, level] = picture.cells.window;
  picture.hues.resize(picture.cells.shares.size());
  for (const life::Cell cell : places_of(cells_on(board))) {
    const life::Cell block = life::blocks_of({cell.x, cell.y, 1, 1}, level).corner() - blocks.corner();
    picture.hues.at(static_cast<std::size_t>(block.y * blocks.width + block.x)) = work.painting->hues.at(cell);
  }
  return picture;
}

}  // namespace vivarium::exhibit
