// Backdrop, grid lines, glow and cells in one fused pass, so that each pixel is written once. A cell is a signed
// distance field within its own square.
uniform sampler2D cells;  // with an empty rim, which stands for all that lies beyond
uniform sampler2D glow;

in vec3 backdrop;
in vec4 line_color;
in vec4 place;
in vec4 form;  // in pixels: the pitch, a full cell's half size less its radius, that radius, and a line's width

out vec4 color;

void main() {
  vec4 cell = texelFetch(cells, clamp(ivec2(place.xy), ivec2(0), textureSize(cells, 0) - 1), 0);
  vec3 light = texture(glow, place.zw).rgb * glow_range;
  vec2 inside = fract(place.xy) * form.x;

  // Lines lie on the near edges of each square, which keeps them whole pixels wide when the pitch is whole.
  float near = min(inside.x, inside.y);
  float line = clamp(min(form.w + 0.5 - near, near + 0.5), 0.0, 1.0) + max(max(inside.x, inside.y) - form.x + 0.5, 0.0);
  vec3 shade = backdrop + light + line * line_color.a * (line_color.rgb + 8.0 * light);

  vec2 corner = max(abs(inside - 0.5 * form.x) - form.y * cell.a, 0.0);
  vec3 body = cell.rgb * coverage(length(corner) - form.z * cell.a);
  color = vec4(shade * (1.0 - brightest(body)) + body + dither(gl_FragCoord.xy), 1.0);
}
