// Draws a layer of the interface: all its shapes in one batch, then all its marks in another.
#pragma once

#include "interface/render/atlas.h"

namespace vivarium::render {

class LayerPass {
 public:
  explicit LayerPass(Fonts& fonts);

  // Uploads all of its text and icons. On a tiled GPU, an upload between two draws would flush every tile.
  void prepare(const base::Frame& frame);
  void draw(const base::Layer& layer, Target target);
  void forget_text() { atlas_.forget(); }

 private:
  struct Vertex {
    Vec4 position;
    Vec4 fill;
    Vec4 border;
    Vec4 form;
  };
  // What is the same at every corner of a quad, or changes evenly across it.
  struct Paint {
    base::Point local_origin;  // the pixel where the shader's own coordinates are zero
    base::Rect span;           // over which the fill goes from its start to its end
    base::Color start;
    base::Color end;
    base::Color border;
    Vec4 form{};
    float slope = 0;
  };

  void add_quad(base::Rect area, const Paint& paint);
  void add_shape(const base::Shape& shape);
  void add_mark(const base::Mark& mark, const Atlas::Entry& entry);
  void upload(const std::shared_ptr<const base::Picture>& picture);
  void flush(const Program& program, const Texture& texture, Target target);

  Program shapes_{"quad.vert", "shape.frag"};
  Program marks_{"quad.vert", "mark.frag"};
  Program pictures_{"quad.vert", "picture.frag"};
  Atlas atlas_;
  Texture picture_texture_;
  std::shared_ptr<const base::Picture> uploaded_;
  Handle layout_ = make_vertex_array();
  Handle buffer_ = make_buffer();
  std::vector<Vertex> vertices_;
};

}  // namespace vivarium::render
