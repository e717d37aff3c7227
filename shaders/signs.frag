// A frame::Sign over each cell that has one, as signed distance fields: a ring of light, or a dark cross or hole.
uniform sampler2D signs;
uniform vec4 ring_color;

in vec3 backdrop;
in vec4 place;
in vec4 form;  // in pixels: the pitch, and half of a line's width; and the lean of the rows

out vec4 color;

void main() {
  ivec2 cell = ivec2(floor(place.xy));
  ivec2 nearest = clamp(cell, ivec2(0), textureSize(signs, 0) - 1);
  int kind = cell == nearest ? int(texelFetch(signs, nearest, 0).r * 255.0 + 0.5) : 0;
  vec2 inside = fract(place.xy) - 0.5;
  vec2 point = abs(vec2(inside.x - form.z * inside.y, inside.y)) * form.x;
  float ring = abs(length(point) - 0.21 * form.x) - 0.8 * form.y;
  float cross_bar = length(point - min(0.5 * (point.x + point.y), 0.16 * form.x)) - form.y;
  float hole = rounded_box(point, vec2(0.28 * form.x), 0.1 * form.x);
  float edge = kind == 1 ? ring : (kind == 2 ? cross_bar : hole);
  color = vec4(kind == 1 ? ring_color.rgb : backdrop, 1.0) * (kind == 0 ? 0.0 : coverage(edge));
}
