// Adds the wide halo to the near glow.
uniform sampler2D halo;
uniform vec4 to_halo;  // the scale from this texture's pixels to the other's coordinates, and the halo's strength

in vec2 pixel;

out vec4 color;

void main() { color = vec4(texture(halo, pixel * to_halo.xy).rgb * to_halo.z, 0.0); }
