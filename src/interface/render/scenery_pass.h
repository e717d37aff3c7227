// Draws the backdrop and the cells, writing every pixel of the target once.
//
// The costly work is done small: colors at one texel a cell, the glow at a fraction of the window's size, and the
// backdrop on a mesh. One fused pass then puts them together.
#pragma once

#include "base/frame.h"
#include "interface/render/gl.h"

namespace vivarium::render {

class SceneryPass {
 public:
  // Leaves premultiplied blending on, for what is drawn over it.
  void draw(const base::ScreenImage& scene, Target target);

 private:
  void color_cells(const base::CellField& field);
  // Gives the part of the window that the glow's texture covers.
  base::Rect make_glow(const base::CellField& field);
  void blur(Offscreen& light, Offscreen& spare) const;
  void add_halo();
  void draw_field(const base::ScreenImage& scene, base::Rect glow_area, Target target) const;
  void draw_signs(const base::ScreenImage& scene, Target target) const;
  void round_corners(const base::ScreenImage& scene, Target target) const;

  Program cell_color_{"rect.vert", "cell_color.frag"};
  Program gather_{"rect.vert", "glow_gather.frag"};
  Program blur_{"rect.vert", "glow_blur.frag"};
  Program shrink_{"rect.vert", "glow_shrink.frag"};
  Program add_halo_{"rect.vert", "glow_halo.frag"};
  Program backdrop_{"scenery.vert", "backdrop.frag"};
  Program board_{"scenery.vert", "board.frag"};
  Program hex_board_{"scenery.vert", "board_hex.frag"};
  Program far_board_{"scenery.vert", "board_far.frag"};
  Program corner_{"scenery.vert", "corner.frag"};
  Program sign_{"scenery.vert", "signs.frag"};
  Texture looks_;
  Texture hues_;
  Texture signs_{Texture::Format::mask};
  Offscreen cells_;
  Offscreen glow_;
  Offscreen half_blurred_;
  Offscreen halo_;
  Offscreen half_blurred_halo_;
};

}  // namespace vivarium::render
