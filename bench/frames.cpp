// A whole frame of the running lab, or of Play (tick, widgets and drawing) against one textured copy of the screen.
#include <cmath>
#include "host/platform/window.h"
#include "interface/render/gl.h"
#include "interface/render/renderer.h"
#include "interface/screens/presenter.h"
#include "measures.h"

namespace vivarium::bench {
namespace {

constexpr base::Size screen{1920, 1080};
constexpr int frames = 30;

class Rig {
 public:
  Rig() {
    const std::vector<render::Pixel> pixels(std::size_t{screen.width} * screen.height, {9, 14, 28, 255});
    picture_.resize(screen);
    picture_.upload(0, 0, screen, pixels.data());
    for (const char* key : {"return", "t"}) presenter_.handle(base::Key{key});
  }

  double lab_frame() {
    for (const char* key : {"r", "space"}) presenter_.handle(base::Key{key});
    for (int tick = 0; tick < 60; ++tick) presenter_.tick(base::WaitPolicy::endless);
    return average([this] {
      presenter_.tick(base::WaitPolicy::endless);
      renderer_.draw_to_window(presenter_.frame(0.5F));
    });
  }

  // Four colonies, and three fingers drawing among them.
  double play_frame(const exhibit::SharedWorld& world) {
    const auto touch = [this](int finger, base::Phase phase, float way) {
      const auto place = static_cast<float>(finger);
      player_.handle(base::Pointer{finger, phase, {200 + 450 * place + 150 * std::sin(way / 60), 100 + way}});
    };
    player_.handle(base::Key{"shift+p"});
    player_.request(exhibit::command::choose_world(world));
    player_.handle(base::Key{"c"});
    for (int finger = 0; finger < 4; ++finger) {
      touch(finger, base::Phase::down, 0);
      for (int step = 1; step < 14; ++step) touch(finger, base::Phase::move, 50 * static_cast<float>(step));
      touch(finger, base::Phase::up, 700);
    }
    for (int tick = 0; tick < 500; ++tick) player_.tick(base::WaitPolicy::endless);
    for (int finger = 0; finger < 3; ++finger) touch(finger, base::Phase::down, 0);
    float way = 0;
    const double seconds = average([&] {
      way += 12;
      for (int finger = 0; finger < 3; ++finger) touch(finger, base::Phase::move, way);
      player_.tick(base::WaitPolicy::endless);
      renderer_.draw_to_window(player_.frame(0.5F));
    });
    for (int finger = 0; finger < 3; ++finger) touch(finger, base::Phase::up, way);
    return seconds;
  }

  double copy() {
    glDisable(GL_BLEND);
    glBindVertexArray(no_vertices_.id());
    return average([this] {
      copy_.cover({0, screen}, [this](const render::Program& program) {
        program.set("picture", picture_);
        program.set("opacity", 1.F);
      });
    });
  }

 private:
  static double average(const std::function<void()>& draw) {
    const double seconds = seconds_of([&] {
      for (int frame = 0; frame < frames; ++frame) {
        draw();
        glFinish();
      }
    });
    return seconds / frames;
  }

  platform::Window window_{{.size = screen, .unseen = true}};
  render::Fonts fonts_;
  render::Renderer renderer_{fonts_};
  screens::Presenter presenter_{{}, fonts_, {screen}};
  screens::Presenter player_{{}, fonts_, {screen}};
  render::Program copy_{"rect.vert", "cross_fade.frag"};
  render::Texture picture_;
  render::Handle no_vertices_ = render::make_vertex_array();
};

}  // namespace

void add_frame_measures() {
  const auto rig = std::make_shared<Rig>();
  add_measure("frame", 12, [rig] { return rig->lab_frame(); });
  for (const exhibit::SharedWorld& world : exhibit::built_in_worlds())
    add_measure("frame of Play, " + world->id, 5, [rig, world] { return rig->play_frame(world); });
  add_measure("frame copy", 12, [rig] { return rig->copy(); });
}

}  // namespace vivarium::bench
