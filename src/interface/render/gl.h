// Owners for the few kinds of OpenGL object in use. All of them need the context to be current, to their very end.
#pragma once

#include <epoxy/gl.h>

#include <array>
#include <string_view>
#include <utility>

#include "base/geometry.h"

namespace vivarium::render {

using Vec4 = std::array<float, 4>;

class Handle {
 public:
  using Release = void (*)(GLuint);

  Handle(GLuint id, Release release) : id_(id), release_(release) {}
  Handle(const Handle&) = delete;
  Handle& operator=(const Handle&) = delete;
  ~Handle() { release_(id_); }

  GLuint id() const { return id_; }

 private:
  GLuint id_;
  Release release_;
};

std::string_view shader_preamble(bool is_desktop);

Handle make_buffer();
Handle make_vertex_array();

class Texture {
 public:
  enum class Format : std::uint8_t { color, mask };

  explicit Texture(Format format = Format::color);

  base::Size size() const { return size_; }
  GLuint id() const { return handle_.id(); }
  // The contents are undefined after a change of size.
  void resize(base::Size size);
  void upload(int x, int y, base::Size size, const void* texels) const;

 private:
  Handle handle_;
  Format format_;
  base::Size size_;
};

// Somewhere to draw: the window (framebuffer 0), or an Offscreen.
struct Target {
  GLuint framebuffer = 0;
  base::Size size;

  void bind() const;
  // Binds it for a picture that will cover all of it.
  void begin() const;
  // For pixels counted from the top left, in a picture that is shown or saved.
  Vec4 upright() const;
  // For a texture that is read by the same coordinates that it was drawn with.
  Vec4 as_stored() const;
};

class Offscreen {
 public:
  Offscreen();

  const Texture& texture() const { return texture_; }
  // Throws if the driver cannot draw at that size.
  Target target(base::Size size);

 private:
  Texture texture_;
  Handle framebuffer_;
};

class Program {
 public:
  // By file name under shaders/. Throws with the compiler's words.
  Program(std::string_view vertex, std::string_view fragment);

  void use() const { glUseProgram(handle_.id()); }
  // For the program in use.
  void set(const char* name, float value) const;
  void set(const char* name, base::Point value) const;
  void set(const char* name, Vec4 value) const;
  void set(const char* name, base::Color value) const { set(name, Vec4{value.r, value.g, value.b, value.a}); }
  void set(const char* name, base::Rect value) const { set(name, Vec4{value.x, value.y, value.w, value.h}); }
  void set(const char* name, const Texture& texture, int unit = 0) const;

  // For a program made with rect.vert: uses it, lets `set_uniforms` at it, and covers all of the target.
  // cover() replaces what was there, and lay_over() blends with it.
  template <typename SetUniforms>
  void cover(Target target, const SetUniforms& set_uniforms) const {
    target.begin();
    glDisable(GL_BLEND);
    lay_over(target, set_uniforms);
  }
  template <typename SetUniforms>
  void lay_over(Target target, const SetUniforms& set_uniforms) const {
    use();
    set("projection", target.as_stored());
    set("rect", base::Rect::of(target.size));
    set_uniforms(*this);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
  }

 private:
  GLint location(const char* name) const { return glGetUniformLocation(handle_.id(), name); }

  Handle handle_;
};

}  // namespace vivarium::render
