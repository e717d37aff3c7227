// A rounded rectangle with a border, or the glow around one, as a signed distance field. Colors are premultiplied.
in vec2 local;
in vec4 fill;
in vec4 border;
in vec4 form;  // half size, radius, and the border's width or minus the glow's reach

out vec4 color;

void main() {
  float edge = rounded_box(local, form.xy, form.z);
  float falloff = clamp(0.7 + 0.7 * edge / min(form.w, -0.001), 0.0, 1.0);
  vec4 rim = border * (1.0 - coverage(edge + form.w));
  color = form.w < 0.0 ? fill * falloff * falloff * falloff * (2.0 - falloff)
                       : (rim + fill * (1.0 - rim.a)) * coverage(edge);
}
