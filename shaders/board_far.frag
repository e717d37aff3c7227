// As board.frag, for cells of only a few pixels. A pixel is the mean of the cells under it, mixed as light mixes, so a
// cell is as bright wherever it lies and nothing shimmers as the view moves.
uniform sampler2D cells;
uniform sampler2D glow;

in vec3 backdrop;
in vec4 place;
in vec4 form;  // in pixels: the pitch, and the gap between cells

out vec4 color;

vec3 light_of(ivec2 cell) {
  vec3 body = texelFetch(cells, clamp(cell, ivec2(0), textureSize(cells, 0) - 1), 0).rgb;
  return body * body;
}

void main() {
  vec2 seam = floor(place.xy + 0.5);
  vec2 past_seam = (place.xy - seam) * form.x;
  vec2 share = clamp(past_seam + 0.5, 0.0, 1.0);
  ivec2 cell = ivec2(seam);
  vec3 mean = mix(mix(light_of(cell - 1), light_of(cell - ivec2(0, 1)), share.x),
                  mix(light_of(cell - ivec2(1, 0)), light_of(cell), share.x), share.y);
  vec2 open = 1.0 - clamp(0.5 + 0.5 * form.y - abs(past_seam), 0.0, min(form.y, 1.0));
  vec3 body = sqrt(mean * open.x * open.y);
  vec3 shade = backdrop + texture(glow, place.zw).rgb * glow_range;
  color = vec4(shade * (1.0 - brightest(body)) + body + dither(gl_FragCoord.xy), 1.0);
}
