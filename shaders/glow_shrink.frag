// The mean of four by four texels, for the halo.
uniform sampler2D light;
uniform vec4 texel;  // the size of one of the other texture's, and a gain that makes the most of 8 bits

in vec2 pixel;

out vec4 color;

vec3 light_at(float x, float y) { return texture(light, (4.0 * pixel + vec2(x, y)) * texel.xy).rgb; }

void main() {
  vec3 sum = light_at(-1.0, -1.0) + light_at(1.0, -1.0) + light_at(-1.0, 1.0) + light_at(1.0, 1.0);
  color = vec4(sum * 0.25 * texel.z, 1.0);
}
