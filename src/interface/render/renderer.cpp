#include "interface/render/renderer.h"

#include "interface/render/layer_pass.h"
#include "interface/render/scenery_pass.h"

namespace vivarium::render {

class Renderer::Passes {
 public:
  explicit Passes(Fonts& fonts) : layers_(fonts) {}

  void draw(const base::Frame& frame, Target target) {
    layers_.prepare(frame);
    if (!frame.leaving) {
      leaving_.reset();
      draw(frame.scene, target);
      return;
    }
    Offscreen& leaving = leaving_ ? *leaving_ : leaving_.emplace();
    draw(*frame.leaving, leaving.target(target.size));
    draw(frame.scene, target);
    glBindVertexArray(no_vertices_.id());
    cross_fade_.lay_over(target, [&](const Program& program) {
      program.set("picture", leaving.texture());
      program.set("opacity", frame.leaving_opacity);
    });
  }

  void forget_text() { layers_.forget_text(); }

  void draw_turned(const base::Frame& frame, int quarter_turns, Target screen) {
    if (quarter_turns == 0) {
      upright_.reset();
      draw(frame, screen);
      return;
    }
    constexpr std::array<Vec4, 4> turns{{{1, 0, 0, 1}, {0, 1, -1, 0}, {-1, 0, 0, -1}, {0, -1, 1, 0}}};
    Offscreen& upright = upright_ ? *upright_ : upright_.emplace();
    draw(frame, upright.target(frame.size));
    glBindVertexArray(no_vertices_.id());
    turn_.cover(screen, [&](const Program& program) {
      program.set("picture", upright.texture());
      program.set("turn", turns.at(static_cast<std::size_t>(quarter_turns)));
      program.set("middle", base::Rect::of(screen.size).center());
    });
  }

 private:
  void draw(const base::ScreenImage& scene, Target target) {
    glBindVertexArray(no_vertices_.id());
    scenery_.draw(scene, target);
    for (const base::Layer& layer : scene.layers) layers_.draw(layer, target);
  }

  Handle no_vertices_ = make_vertex_array();
  SceneryPass scenery_;
  LayerPass layers_;
  Program cross_fade_{"rect.vert", "cross_fade.frag"};
  Program turn_{"rect.vert", "turn.frag"};
  std::optional<Offscreen> leaving_;  // only during a fade
  std::optional<Offscreen> upright_;  // only for a turned screen
};

Renderer::Renderer(Fonts& fonts) : passes_(std::make_unique<Passes>(fonts)) {}

Renderer::~Renderer() = default;

void Renderer::draw_to_window(const base::Frame& frame, int quarter_turns) {
  passes_->draw_turned(frame, quarter_turns, {0, turned(frame.size, quarter_turns)});
}

void Renderer::forget_text() { passes_->forget_text(); }

std::string Renderer::name() { return reinterpret_cast<const char*>(glGetString(GL_RENDERER)); }

// OpenGL has no list of them, but it numbers them from 1, and fills gaps or goes on from the highest.
int Renderer::count_objects() {
  constexpr GLuint longest_gap = 20'000;
  int count = 0;
  for (GLuint id = 1, last = 0; id < last + longest_gap; ++id) {
    const int found =
        glIsTexture(id) + glIsBuffer(id) + glIsFramebuffer(id) + glIsVertexArray(id) + glIsProgram(id) + glIsShader(id);
    if (found > 0) last = id;
    count += found;
  }
  return count;
}

Picture Renderer::photograph(const base::Frame& frame, int quarter_turns) {
  const base::Size size = turned(frame.size, quarter_turns);
  Offscreen film;
  passes_->draw_turned(frame, quarter_turns, film.target(size));

  const auto [width, height] = size;
  Picture picture{size, std::vector<Pixel>(static_cast<std::size_t>(width) * static_cast<std::size_t>(height))};
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
  // OpenGL gives the bottom row first.
  for (auto top = picture.pixels.begin(), bottom = picture.pixels.end() - width; top < bottom;
       top += width, bottom -= width) {
    std::swap_ranges(top, top + width, bottom);
  }
  if (const GLenum error = glGetError(); error != GL_NO_ERROR)
    throw std::runtime_error("OpenGL failed with error " + std::to_string(error));
  return picture;
}

}  // namespace vivarium::render
