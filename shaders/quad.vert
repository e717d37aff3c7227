// Batched rectangles for shapes and marks. What the attributes mean is up to the fragment shader.
uniform vec4 projection;

layout(location = 0) in vec4 position;  // in the window, and within the shape or the atlas
layout(location = 1) in vec4 vertex_fill;
layout(location = 2) in vec4 vertex_border;
layout(location = 3) in vec4 vertex_form;

out vec2 local;
out vec4 fill;
out vec4 border;
out vec4 form;

void main() {
  local = position.zw;
  fill = vertex_fill;
  border = vertex_border;
  form = vertex_form;
  gl_Position = vec4(position.xy * projection.xy + projection.zw, 0.0, 1.0);
}
