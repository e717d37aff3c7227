// A premultiplied picture, stretched over a quad whose width and height are in `form`.
uniform sampler2D atlas;

in vec2 local;
in vec4 fill;
in vec4 form;

out vec4 color;

void main() { color = texture(atlas, local / form.xy) * fill.a; }
