// As board.frag, for hexagons. They are as high from row to row as they are wide, and so a little taller than regular ones.
uniform sampler2D cells;
uniform sampler2D glow;

in vec3 backdrop;
in vec4 line_color;
in vec4 place;
in vec4 form;  // in pixels: the pitch, a full cell's half size less its radius, that radius, and a line's width

out vec4 color;

// From the middle of the row's nearest cell, where 0.5 is its outline.
float reach_in(float row, out ivec2 cell) {
  float down = place.y - row - 0.5;
  float across = place.x - 0.5 * down;
  cell = ivec2(floor(across), row);
  float side = abs(fract(across) - 0.5);
  return max(side, 0.5 * side + 0.75 * abs(down));
}

void main() {
  ivec2 upper;
  ivec2 lower;
  float from_upper = reach_in(floor(place.y - 0.5), upper);
  float from_lower = reach_in(floor(place.y + 0.5), lower);
  ivec2 at = from_upper < from_lower ? upper : lower;
  float reach = min(from_upper, from_lower) * form.x;

  ivec2 last = textureSize(cells, 0) - 1;
  vec4 cell = texelFetch(cells, clamp(at, ivec2(0), last), 0);
  vec3 light = texture(glow, place.zw).rgb * glow_range;
  float line = at == clamp(at, ivec2(1), last - 1) ? coverage(0.5 * (form.x - form.w) - reach) : 0.0;
  vec3 shade = backdrop + light + line * line_color.a * (line_color.rgb + 8.0 * light);
  vec3 body = cell.rgb * coverage(reach - (form.y + form.z) * cell.a);
  color = vec4(shade * (1.0 - brightest(body)) + body + dither(gl_FragCoord.xy), 1.0);
}
