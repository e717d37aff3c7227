// One texel a cell: turns a base::CellLook into premultiplied color (rgb) and size (a). The target is a texel
// larger on every side, and that rim is left empty.
uniform sampler2D looks;
uniform vec4 live;
uniform vec4 newborn;
uniform vec4 trail;
uniform vec4 ghost;
uniform sampler2D hues;  // how much each cell has of each of these four
uniform vec4 hue_0, hue_1, hue_2, hue_3;
uniform float has_hues;
uniform float is_colored;
uniform vec4 veil;
uniform vec4 placement;  // the target's corner in the window, the pitch, and how far a fading cell shrinks

in vec2 pixel;

out vec4 color;

void main() {
  ivec2 cell = ivec2(pixel) - 1;
  ivec2 nearest = clamp(cell, ivec2(0), textureSize(looks, 0) - 1);
  vec4 look = cell == nearest ? texelFetch(looks, nearest, 0) : vec4(0.0);
  float presence = smoothstep(0.0, 1.0, look.r);
  vec4 shares = texelFetch(hues, min(nearest, textureSize(hues, 0) - 1), 0);
  vec3 hue = (mat4(hue_0, hue_1, hue_2, hue_3) * shares).rgb;
  vec3 grown = mix(live.rgb, hue, has_hues);
  vec3 young = mix(newborn.rgb, mix(hue, ghost.rgb, 0.3), has_hues);
  vec3 alive = mix(mix(grown, young, look.g), ghost.rgb, look.a);
  vec3 faded = mix(trail.rgb, hue, 0.45 * has_hues) * trail.a * look.b;
  float size = mix(1.0, mix(sqrt(look.b) * 0.95 * (1.0 - is_colored), 1.0, presence), placement.w);
  vec3 body = mix(mix(faded, alive, presence), look.gba * live.rgb, is_colored);
  color = vec4(body * unveiled(veil, placement.xy + pixel * placement.z), size);
}
