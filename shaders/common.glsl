// No varying is `flat`: on Apple's browsers, that costs a pass for each draw.
// Put in front of every shader. All of them keep to GLSL ES 3.00, which OpenGL 3.3 accepts too.

// What the glow's texture means by 1. Below full brightness, its 8 bits make finer steps than the screen's.
const float glow_range = 0.5;

// Signed distance from a rounded rectangle that is centered on the origin.
float rounded_box(vec2 point, vec2 half_size, float radius) {
  vec2 corner = abs(point) - half_size + radius;
  return length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - radius;
}

// How much of a pixel lies inside an edge that is this far from its center.
float coverage(float signed_distance) { return clamp(0.5 - signed_distance, 0.0, 1.0); }

// Up to half an 8-bit step either way, from the R2 low-discrepancy sequence. Dark gradients band without it.
float dither(vec2 pixel) { return (fract(dot(pixel, vec2(0.7548777, 0.5698403))) - 0.5) / 255.0; }

float brightest(vec3 color) { return max(color.r, max(color.g, color.b)); }

// A frame::Veil, as a plane over the pixels that rises from 0 to 1 across it, and its strength.
float unveiled(vec4 veil, vec2 pixel) {
  return 1.0 - veil.w * (1.0 - smoothstep(0.0, 1.0, dot(veil.xy, pixel) + veil.z));
}
