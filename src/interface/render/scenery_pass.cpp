#include "interface/render/scenery_pass.h"

namespace vivarium::render {
namespace {

using base::Point;
using base::Rect;

constexpr float blur_deviation = 2;         // in texels, as glow_blur.frag has it
constexpr float least_shaped_pitch = 4.5F;  // in pixels: a smaller cell has no room for corners
constexpr float blur_radius = 5;
constexpr float mesh_across = 20;  // squares along the window's longer side

Vec4 veil_plane(const base::Veil& veil) {
  const Point way = veil.to - veil.from;
  const Point slope = way * (1 / std::max(way.x * way.x + way.y * way.y, 1.F));
  return {slope.x, slope.y, -(slope.x * veil.from.x + slope.y * veil.from.y), veil.strength};
}

// A field with no cells in sight is drawn as one empty cell.
base::Size texture_size(const base::CellField& field) { return field.cells.empty() ? base::Size{1, 1} : field.size; }

float lean_of(const base::CellField& field) { return field.is_hexagonal ? 0.5F : 0; }

// The pixels that the cells' texture covers, with its rim.
Rect cells_area(const base::CellField& field) {
  const Rect cells = Rect::of(texture_size(field));
  return Rect{field.origin.x, field.origin.y, cells.w * field.pitch, cells.h * field.pitch}.inset(-field.pitch);
}

// The scale and offset that take `area` to a square from 0 to 1.
Vec4 onto_unit_square(Rect area) { return {1 / area.w, 1 / area.h, -area.x / area.w, -area.y / area.h}; }

Rect whole_pixels(Rect rect) {
  const Point corner{std::round(rect.x), std::round(rect.y)};
  return {corner.x, corner.y, std::round(rect.right()) - corner.x, std::round(rect.bottom()) - corner.y};
}

void use_backdrop(const Program& program, const base::Backdrop& backdrop, Target target) {
  const Rect window = Rect::of(target.size);
  const auto place = [&](const base::Backdrop::Light& light) {
    return Vec4{light.center.x * window.w, light.center.y * window.h, 1 / (light.radius * std::max(window.w, window.h)),
                0};
  };
  program.use();
  program.set("projection", target.upright());
  program.set("window_height", window.h);
  program.set("top", backdrop.top);
  program.set("bottom", backdrop.bottom);
  program.set("first_place", place(backdrop.first));
  program.set("first_color", backdrop.first.color);
  program.set("second_place", place(backdrop.second));
  program.set("second_color", backdrop.second.color);
}

void draw_mesh(const Program& program, Rect area, Target target) {
  if (area.empty()) return;
  const float square = static_cast<float>(std::max(target.size.width, target.size.height)) / mesh_across;
  const Point mesh{std::ceil(area.w / square), std::ceil(area.h / square)};
  program.set("rect", area);
  program.set("mesh", mesh);
  glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(6 * mesh.x * mesh.y));
}

}  // namespace

void SceneryPass::color_cells(const base::CellField& field) {
  constexpr base::CellLook nothing;
  looks_.resize(texture_size(field));
  looks_.upload(0, 0, looks_.size(), field.cells.empty() ? &nothing : field.cells.data());
  constexpr base::HueMix no_hue{};
  hues_.resize(field.hues.empty() ? base::Size{1, 1} : field.size);
  hues_.upload(0, 0, hues_.size(), field.hues.empty() ? &no_hue : field.hues.data());
  cell_color_.cover(cells_.target({looks_.size().width + 2, looks_.size().height + 2}), [&](const Program& program) {
    program.set("looks", looks_);
    program.set("hues", hues_, 1);
    program.set("is_colored", field.is_colored ? 1.F : 0.F);
    program.set("has_hues", field.hues.empty() ? 0.F : 1.F);
    for (std::size_t hue = 0; const char* name : {"hue_0", "hue_1", "hue_2", "hue_3"})
      program.set(name, field.style.hues.at(hue++));
    program.set("live", field.style.live);
    program.set("newborn", field.style.newborn);
    program.set("trail", field.style.trail);
    program.set("ghost", field.style.ghost);
    program.set("veil", veil_plane(field.veil));
    program.set("placement", Vec4{cells_area(field).x, cells_area(field).y, field.pitch, field.style.shrink});
  });
}

Rect SceneryPass::make_glow(const base::CellField& field) {
  // It reaches past the area, so that cells just out of sight still shine in.
  const float texel = std::max(field.style.glow_reach / blur_deviation, 1.F);
  Rect area = field.area.inset(-blur_radius * texel);
  const base::Size size{static_cast<int>(std::ceil(area.w / texel)), static_cast<int>(std::ceil(area.h / texel))};
  const Rect texels = Rect::of(size);
  area.w = texels.w * texel;
  area.h = texels.h * texel;

  const Vec4 to_cells = onto_unit_square(cells_area(field).moved(area.corner() * -1));
  gather_.cover(glow_.target(size), [&](const Program& program) {
    program.set("cells", cells_.texture());
    program.set("taps", std::clamp(std::ceil(texel / field.pitch), 2.F, 12.F));
    program.set("strength", field.style.glow);
    program.set("lean", lean_of(field));
    program.set("to_cells", Vec4{to_cells[0] * texel, to_cells[1] * texel, to_cells[2], to_cells[3]});
  });
  blur(glow_, half_blurred_);
  add_halo();
  return area;
}

void SceneryPass::blur(Offscreen& light, Offscreen& spare) const {
  const base::Size size = light.texture().size();
  const Rect texels = Rect::of(size);
  const auto pass = [&](const Offscreen& from, Offscreen& to, Point way) {
    blur_.cover(to.target(size), [&](const Program& program) {
      program.set("light", from.texture());
      program.set("texel", Vec4{1 / texels.w, 1 / texels.h, way.x / texels.w, way.y / texels.h});
    });
  };
  pass(light, spare, {1, 0});
  pass(spare, light, {0, 1});
}

// The glow again, at a quarter of its size and so four times as wide.
void SceneryPass::add_halo() {
  constexpr float gain = 2;
  constexpr float strength = 0.55F;
  const base::Size size = glow_.texture().size();
  const base::Size small{(size.width + 3) / 4, (size.height + 3) / 4};
  shrink_.cover(halo_.target(small), [&](const Program& program) {
    program.set("light", glow_.texture());
    program.set("texel", Vec4{1 / Rect::of(size).w, 1 / Rect::of(size).h, gain, 0});
  });
  blur(halo_, half_blurred_halo_);
  const Target glow = glow_.target(size);
  glow.bind();
  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE);
  add_halo_.lay_over(glow, [&](const Program& program) {
    program.set("halo", halo_.texture());
    program.set("to_halo", Vec4{0.25F / Rect::of(small).w, 0.25F / Rect::of(small).h, strength / gain, 0});
  });
  glDisable(GL_BLEND);
}

void SceneryPass::draw_field(const base::ScreenImage& scene, Rect glow_area, Target target) const {
  const base::CellField& field = scene.field;
  const base::CellStyle& style = field.style;
  // The shader's edges take half a pixel on either side: with no gap, cells reach further and join up.
  const float overlap = 2 * std::max(0.F, 0.5F - field.pitch * style.gap);
  const float radius = std::max(field.pitch * style.radius, 0.6F);
  const Point corner = cells_area(field).corner();
  const bool is_far = field.pitch < least_shaped_pitch;
  const Program& near = field.is_hexagonal ? hex_board_ : board_;
  const Program& program = is_far ? far_board_ : near;
  use_backdrop(program, scene.backdrop, target);
  program.set("cells", cells_.texture(), 0);
  program.set("glow", glow_.texture(), 1);
  program.set("to_cells", onto_unit_square({corner.x, corner.y, field.pitch, field.pitch}));
  program.set("lean", Point{lean_of(field), 1.5F});
  program.set("to_glow", onto_unit_square(glow_area));
  program.set("shape", is_far ? Vec4{field.pitch, field.pitch * style.gap, 0, 0}
                              : Vec4{field.pitch, field.pitch * (1 - style.gap) / 2 + overlap - radius, radius,
                                     style.line_width});
  program.set("veil", veil_plane(field.veil));

  Rect board = whole_pixels(intersection(field.board, field.area));
  if (board.empty()) board = {field.area.x, field.area.y, 0, 0};
  program.set("tint", style.tint);
  program.set("lines", style.lines);
  draw_mesh(program, board, target);
  program.set("tint", style.tint.faded(0.55F));
  program.set("lines", base::Color{});
  for (const Rect side : surround(field.area, board)) draw_mesh(program, side, target);
}

void SceneryPass::draw_signs(const base::ScreenImage& scene, Target target) const {
  const base::CellField& field = scene.field;
  if (field.signs.empty()) return;

  use_backdrop(sign_, scene.backdrop, target);
  sign_.set("signs", signs_);
  sign_.set("ring_color", field.style.newborn);
  sign_.set("tint", field.style.tint);
  sign_.set("to_cells", onto_unit_square({field.origin.x, field.origin.y, field.pitch, field.pitch}));
  sign_.set("shape", Vec4{field.pitch, std::max(0.05F * field.pitch, 0.6F), lean_of(field), 0});
  sign_.set("lean", Point{lean_of(field), 0.5F});
  const Rect cells = field.is_hexagonal ? field.area : cells_area(field).inset(field.pitch);
  draw_mesh(sign_, whole_pixels(intersection(cells, field.area)), target);
}

void SceneryPass::round_corners(const base::ScreenImage& scene, Target target) const {
  const Rect area = scene.field.area;
  const float side = std::ceil(scene.field.corner_radius);
  use_backdrop(corner_, scene.backdrop, target);
  corner_.set("to_cells", onto_unit_square({area.center().x, area.center().y, 1, 1}));
  corner_.set("shape", Vec4{area.w / 2, area.h / 2, scene.field.corner_radius, 0});
  for (const float x : {area.x, area.right() - side}) {
    for (const float y : {area.y, area.bottom() - side}) draw_mesh(corner_, {x, y, side, side}, target);
  }
}

void SceneryPass::draw(const base::ScreenImage& scene, Target target) {
  if (const base::CellField& field = scene.field; !field.signs.empty()) {
    signs_.resize(field.size);
    signs_.upload(0, 0, field.size, field.signs.data());
  }
  color_cells(scene.field);
  const Rect glow_area = make_glow(scene.field);

  target.begin();
  use_backdrop(backdrop_, scene.backdrop, target);
  for (const Rect side : surround(Rect::of(target.size), scene.field.area)) draw_mesh(backdrop_, side, target);
  draw_field(scene, glow_area, target);

  glEnable(GL_BLEND);
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  draw_signs(scene, target);
  round_corners(scene, target);
}

}  // namespace vivarium::render
