#include "interface/render/gl.h"

#include <fmt/format.h>

#include <stdexcept>
#include <string>

#include "base/assets.h"

namespace vivarium::render {
namespace {

GLuint generated(void (*generate)(GLsizei, GLuint*)) {
  GLuint id = 0;
  generate(1, &id);
  return id;
}

std::string log_of(GLuint id, PFNGLGETSHADERINFOLOGPROC get_log) {
  std::array<char, 1024> log{};
  get_log(id, log.size(), nullptr, log.data());
  return log.data();
}

void attach(GLuint program, GLenum stage, std::string_view name) {
  const std::string source =
      fmt::format("{}{}\n#line 1\n{}", shader_preamble(epoxy_is_desktop_gl()), base::assets::get("shaders/common.glsl"),
                  base::assets::get(fmt::format("shaders/{}", name)));
  const Handle shader(glCreateShader(stage), [](GLuint id) { glDeleteShader(id); });
  const char* text = source.c_str();
  glShaderSource(shader.id(), 1, &text, nullptr);
  glCompileShader(shader.id());
  GLint compiled = 0;
  glGetShaderiv(shader.id(), GL_COMPILE_STATUS, &compiled);
  if (compiled == 0)
    throw std::runtime_error(fmt::format("no usable OpenGL: {}: {}", name, log_of(shader.id(), glGetShaderInfoLog)));
  glAttachShader(program, shader.id());
}

}  // namespace

// GLSL 3.30 has no precision for samplers, and some drivers refuse one.
std::string_view shader_preamble(bool is_desktop) {
  if (is_desktop) return "#version 330 core\n";
  return "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision mediump sampler2D;\n";
}

Handle make_buffer() {
  return {generated(glGenBuffers), [](GLuint id) { glDeleteBuffers(1, &id); }};
}

Handle make_vertex_array() {
  return {generated(glGenVertexArrays), [](GLuint id) { glDeleteVertexArrays(1, &id); }};
}

Texture::Texture(Format format)
    : handle_(generated(glGenTextures), [](GLuint id) { glDeleteTextures(1, &id); }), format_(format) {
  glBindTexture(GL_TEXTURE_2D, id());
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
}

void Texture::resize(base::Size size) {
  if (std::exchange(size_, size) == size) return;
  const bool mask = format_ == Format::mask;
  glBindTexture(GL_TEXTURE_2D, id());
  glTexImage2D(GL_TEXTURE_2D, 0, mask ? GL_R8 : GL_RGBA8, size.width, size.height, 0, mask ? GL_RED : GL_RGBA,
               GL_UNSIGNED_BYTE, nullptr);
}

void Texture::upload(int x, int y, base::Size size, const void* texels) const {
  glBindTexture(GL_TEXTURE_2D, id());
  glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
  glTexSubImage2D(GL_TEXTURE_2D, 0, x, y, size.width, size.height, format_ == Format::mask ? GL_RED : GL_RGBA,
                  GL_UNSIGNED_BYTE, texels);
}

void Target::bind() const {
  glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
  glViewport(0, 0, size.width, size.height);
}

// A tiled GPU would otherwise load the old picture into each tile before drawing over it.
void Target::begin() const {
  bind();
  const GLenum attachment = framebuffer == 0 ? GL_COLOR : GL_COLOR_ATTACHMENT0;
  if (!epoxy_is_desktop_gl() || epoxy_gl_version() >= 43) {
    glInvalidateFramebuffer(GL_FRAMEBUFFER, 1, &attachment);
  } else {
    glClear(GL_COLOR_BUFFER_BIT);
  }
}

Vec4 Target::upright() const { return {2 / base::Rect::of(size).w, -2 / base::Rect::of(size).h, -1, 1}; }

Vec4 Target::as_stored() const { return {2 / base::Rect::of(size).w, 2 / base::Rect::of(size).h, -1, -1}; }

Offscreen::Offscreen() : framebuffer_(generated(glGenFramebuffers), [](GLuint id) { glDeleteFramebuffers(1, &id); }) {}

Target Offscreen::target(base::Size size) {
  if (texture_.size() != size) {
    texture_.resize(size);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_.id(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
      throw std::runtime_error(
          fmt::format("OpenGL cannot draw a picture of {}x{} pixels here", size.width, size.height));
    }
  }
  return {framebuffer_.id(), size};
}

Program::Program(std::string_view vertex, std::string_view fragment)
    : handle_(glCreateProgram(), [](GLuint id) { glDeleteProgram(id); }) {
  attach(handle_.id(), GL_VERTEX_SHADER, vertex);
  attach(handle_.id(), GL_FRAGMENT_SHADER, fragment);
  glLinkProgram(handle_.id());
  GLint linked = 0;
  glGetProgramiv(handle_.id(), GL_LINK_STATUS, &linked);
  if (linked == 0)
    throw std::runtime_error(
        fmt::format("no usable OpenGL: {}: {}", fragment, log_of(handle_.id(), glGetProgramInfoLog)));
}

void Program::set(const char* name, float value) const { glUniform1f(location(name), value); }

void Program::set(const char* name, base::Point value) const { glUniform2f(location(name), value.x, value.y); }

void Program::set(const char* name, Vec4 value) const { glUniform4fv(location(name), 1, value.data()); }

void Program::set(const char* name, const Texture& texture, int unit) const {
  glActiveTexture(static_cast<GLenum>(GL_TEXTURE0 + unit));
  glBindTexture(GL_TEXTURE_2D, texture.id());
  glUniform1i(location(name), unit);
}

}  // namespace vivarium::render
