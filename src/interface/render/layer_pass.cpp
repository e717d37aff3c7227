#include "interface/render/layer_pass.h"

namespace vivarium::render {
namespace {

using base::Point;
using base::Rect;

constexpr float hollow_from = 64;  // pixels; a smaller outline is cheaper as one quad than as four

Vec4 premultiplied(base::Color color) { return {color.r * color.a, color.g * color.a, color.b * color.a, color.a}; }

}  // namespace

LayerPass::LayerPass(Fonts& fonts) : atlas_(fonts) {
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  for (GLuint attribute = 0; attribute < sizeof(Vertex) / sizeof(Vec4); ++attribute) {
    glEnableVertexAttribArray(attribute);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes this offset as a pointer
    glVertexAttribPointer(
        attribute, 4, GL_FLOAT, GL_FALSE, sizeof(Vertex),
        reinterpret_cast<void*>(attribute * sizeof(Vec4)));  // NOLINT(performance-no-int-to-ptr): as OpenGL wants it
  }
}

void LayerPass::add_quad(Rect area, const Paint& paint) {
  if (area.empty()) return;
  const std::array<Point, 4> corners{
      {area.corner(), {area.right(), area.y}, {area.x, area.bottom()}, {area.right(), area.bottom()}}};
  for (const std::size_t index : {0U, 1U, 2U, 2U, 1U, 3U}) {
    const Point at = corners[index];
    const Point local = at - paint.local_origin;
    const float along = std::clamp((at.x - paint.span.x) / std::max(paint.span.w, 1.F), 0.F, 1.F);
    vertices_.push_back({{at.x, at.y, local.x, local.y - paint.slope * local.x},
                         premultiplied(mix(paint.start, paint.end, along)),
                         premultiplied(paint.border),
                         paint.form});
  }
}

void LayerPass::add_shape(const base::Shape& shape) {
  const Rect rect = shape.rect;
  const Paint paint{
      rect.center(), rect,
      shape.fill,    shape.fill_end,
      shape.border,  {rect.w / 2, rect.h / 2, shape.radius, shape.blur > 0 ? -shape.blur : shape.border_width},
      shape.slope};
  const float lean = std::abs(shape.slope) * rect.w / 2 + 1;  // and a pixel for an edge that lies between two
  const Rect outer = rect.inset(-std::ceil(shape.blur)).inset(0, shape.radius > 0 ? 0 : -lean);
  const Rect hole = rect.inset(std::ceil(shape.radius * 0.3F + shape.border_width + 1));
  if (shape.fill.a > 0 || shape.fill_end.a > 0 || std::min(hole.w, hole.h) < hollow_from) {
    add_quad(intersection(outer, shape.clip), paint);
    return;
  }
  for (const Rect side : surround(outer, hole)) add_quad(intersection(side, shape.clip), paint);
}

void LayerPass::add_mark(const base::Mark& mark, const Atlas::Entry& entry) {
  const Point corner = Point{mark.rect.x, mark.rect.bottom()} - entry.anchor;
  add_quad(
      intersection({corner.x, corner.y, entry.texels.w, entry.texels.h}, mark.clip),
      {.local_origin = corner - entry.texels.corner(), .span = mark.rect, .start = mark.color, .end = mark.color_end});
}

void LayerPass::upload(const std::shared_ptr<const base::Picture>& picture) {
  if (std::exchange(uploaded_, picture) == picture) return;
  picture_texture_.resize(picture->size);
  picture_texture_.upload(0, 0, picture->size, picture->pixels.data());
  glGenerateMipmap(GL_TEXTURE_2D);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_LINEAR);
}

void LayerPass::flush(const Program& program, const Texture& texture, Target target) {
  if (vertices_.empty()) return;
  program.use();
  program.set("projection", target.upright());
  program.set("atlas", texture);
  glBindVertexArray(layout_.id());
  glBindBuffer(GL_ARRAY_BUFFER, buffer_.id());
  glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices_.size() * sizeof(Vertex)), vertices_.data(),
               GL_STREAM_DRAW);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
  vertices_.clear();
}

void LayerPass::prepare(const base::Frame& frame) {
  const auto add_all = [this](const base::ScreenImage& image) {
    bool fits = true;
    for (const base::Layer& layer : image.layers) {
      for (const base::Mark& mark : layer.marks) fits = atlas_.add(mark) && fits;
    }
    return fits;
  };
  const auto add_frame = [&] { return add_all(frame.scene) && (!frame.leaving || add_all(*frame.leaving)); };
  atlas_.fit(frame.size);
  if (add_frame()) return;
  atlas_.clear();
  while (!add_frame() && atlas_.grow()) atlas_.clear();
}

void LayerPass::draw(const base::Layer& layer, Target target) {
  for (const base::Shape& shape : layer.shapes) add_shape(shape);
  flush(shapes_, atlas_.texture(), target);

  for (const base::Mark& mark : layer.marks) {
    if (const auto entry = atlas_.find(mark)) add_mark(mark, *entry);
  }
  flush(marks_, atlas_.texture(), target);

  if (!layer.picture) return;
  const auto& [picture, rect, opacity] = *layer.picture;
  const base::Color veil{.a = opacity};
  upload(picture);
  add_quad(rect, {.local_origin = rect.corner(), .start = veil, .end = veil, .form = {rect.w, rect.h, 0, 0}});
  flush(pictures_, picture_texture_, target);
}

}  // namespace vivarium::render
