// Everything in the scenery that changes slowly across the screen, worked out on a coarse mesh: the backdrop (a
// vertical gradient under two pools of light), its tint, the veil, and the coordinates for the textures.
// A software rasterizer pays for each uniform at each pixel, so the fragment shaders get all they need from here.
uniform vec4 projection;
uniform vec4 rect;
uniform vec2 mesh;  // columns and rows
uniform float window_height;
uniform vec4 top;
uniform vec4 bottom;
uniform vec4 first_place;  // center, and the reciprocal of the radius
uniform vec4 first_color;
uniform vec4 second_place;
uniform vec4 second_color;
uniform vec4 tint;
uniform vec4 veil;
uniform vec4 lines;
uniform vec4 to_cells;  // scale and offset from pixels
uniform vec2 lean;      // how far each row of cells lies left of the last, and the middle of the first row
uniform vec4 to_glow;
uniform vec4 shape;

out vec3 backdrop;
out vec4 line_color;
out vec4 place;  // among the cells, and in the glow's texture
out vec4 form;

vec3 lit(vec3 under, vec2 pixel, vec4 light, vec4 color) {
  return mix(under, color.rgb, color.a * (1.0 - smoothstep(-0.15, 1.0, distance(pixel, light.xy) * light.z)));
}

void main() {
  int square = gl_VertexID / 6;
  int corner = gl_VertexID % 6;
  corner -= corner / 3 * 2;  // 0 1 2, 1 2 3
  vec2 node = vec2(square % int(mesh.x) + (corner & 1), square / int(mesh.x) + (corner >> 1));
  vec2 pixel = rect.xy + floor(rect.zw * node / mesh + 0.5);
  float clarity = unveiled(veil, pixel);

  backdrop = mix(top.rgb, bottom.rgb, pixel.y / window_height);
  backdrop = lit(lit(backdrop, pixel, first_place, first_color), pixel, second_place, second_color);
  backdrop = mix(backdrop, tint.rgb, tint.a) * (0.6 + 0.4 * clarity);
  line_color = vec4(lines.rgb, lines.a * clarity);
  place = vec4(pixel * to_cells.xy + to_cells.zw, pixel * to_glow.xy + to_glow.zw);
  place.x += lean.x * (place.y - lean.y);
  form = shape;
  gl_Position = vec4(pixel * projection.xy + projection.zw, 0.0, 1.0);
}
