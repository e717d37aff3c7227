// Turns frames into pixels. Needs a current OpenGL 3.3 core or ES 3.0 context for as long as it lives.
#pragma once

#include <memory>

#include "interface/render/fonts.h"
#include "interface/render/picture.h"

namespace vivarium::render {

class Renderer {
 public:
  explicit Renderer(Fonts& fonts);
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  // `quarter_turns` are clockwise.
  void draw_to_window(const base::Frame& frame, int quarter_turns = 0);
  // Leaves the window alone, which may have any size or be unseen.
  Picture photograph(const base::Frame& frame, int quarter_turns = 0);
  // Empties the caches of text, the fonts' too.
  void forget_text();

  // The driver's name for what draws.
  static std::string name();
  // The textures, buffers, framebuffers, vertex arrays, programs and shaders that the driver knows of.
  static int count_objects();

 private:
  class Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace vivarium::render
