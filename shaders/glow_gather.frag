// The light that the cells give off, averaged down to the glow's small texture. Dim cells give off next to none.
uniform sampler2D cells;
uniform float strength;
uniform float lean;
uniform float taps;  // each way: at least one for each cell, or a fine pattern would beat against them
uniform vec4 to_cells;  // scale and offset from this texture's pixels to the other's coordinates

in vec2 pixel;

out vec4 color;

vec3 light_at(vec2 offset) {
  vec2 at = (pixel + offset) * to_cells.xy + to_cells.zw;
  vec2 size = vec2(textureSize(cells, 0));
  return texture(cells, vec2(at.x + lean * (at.y * size.y - 1.5) / size.x, at.y)).rgb;
}

void main() {
  vec3 light = vec3(0.0);
  for (float y = 0.5; y < taps; ++y) {
    for (float x = 0.5; x < taps; ++x) light += light_at(vec2(x, y) / taps - 0.5);
  }
  light /= taps * taps;
  color = vec4(light * min(1.0, 0.4 + brightest(light)) * strength / glow_range, 1.0);
}
