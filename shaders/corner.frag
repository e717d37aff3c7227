// Rounds a corner of the board, by laying the backdrop back over what lies outside.
in vec3 backdrop;
in vec4 place;      // pixels from the board's center
in vec4 form;  // its half size and radius

out vec4 color;

void main() {
  color = vec4(backdrop + dither(gl_FragCoord.xy), 1.0) * coverage(-rounded_box(place.xy, form.xy, form.z));
}
