#include "exhibit/tour/scene_player.h"

#include "exhibit/board/state_colors.h"
#include "exhibit/tour/screen_cells.h"

namespace vivarium::exhibit {

ScenePlayer::ScenePlayer(PreparedScene prepared)
    : Autoplay(prepared.source, prepared.scene.speed,
               prepared.scene.ends_on_settling ? std::optional(prepared.generations()) : std::nullopt),
      prepared_(std::move(prepared)) {
  simulation.set_colors(spread_colors(prepared_.scene.colors, simulation.board().rule()));
  if (prepared_.camera) prepared_.direct(director_, simulation);
}

void ScenePlayer::aim(Accessibility accessibility) {
  Camera& camera = simulation.camera;
  camera.steer(prepared_.camera->view(camera.viewport(), accessibility.reduced_motion));
}

// It starts anew in a window of another shape.
void ScenePlayer::fill(const Placement& rooms) {
  const Viewport& viewport = rooms.viewport;
  if (viewport == simulation.camera.viewport()) return;
  const ScreenBoard screen =
      screen_board_for(prepared_.least_board, prepared_.scene.cell_size.value_or(play_cell_size), viewport.area);
  if (screen.surface != simulation.board().surface()) {
    prepared_.lay_out(screen.surface);
    simulation.hold({});
    simulation.change([&](Document& document) { document.load(prepared_.source, prepared_.source->board({})); });
    simulation.start();
    prepared_.direct(director_, simulation);
  }
  simulation.camera.set_viewport(viewport);
  simulation.camera.steer(screen.view);
  simulation.camera.settle();
  simulation.refresh();
}

void ScenePlayer::place(const Placement& rooms, Accessibility accessibility) {
  if (!prepared_.camera) {
    fill(rooms);
    return;
  }
  Camera& camera = simulation.camera;
  const Viewport before = camera.viewport();
  const auto [area, clear, scale] = rooms.viewport;
  camera.set_viewport({area, prepared_.camera->better_room(clear, rooms.other_room), scale});
  if (camera.viewport() == before && age() > base::Ticks(0)) return;
  aim(accessibility);
  camera.settle();
  simulation.refresh();
}

life::Generation ScenePlayer::tick(base::WaitPolicy policy, Accessibility accessibility) {
  simulation.speed.set_rate(prepared_.speed_at(age()));
  std::visit(
      base::Overloaded{[](std::monostate) {},
                       [&](auto& director) { director.tick({age(), simulation, accessibility.reduced_motion}); }},
      director_);
  if (prepared_.camera) {
    prepared_.camera->tick(simulation.board().bounds(), progress());
    aim(accessibility);
  }
  // Under a camera that stands still, a cell turns once a generation at most, and six turns a second are allowed.
  const Scene& scene = prepared_.scene;
  if (!prepared_.camera && std::max(scene.speed, scene.final_speed.value_or(0)) <= 6) accessibility.flash_guard = false;
  return Autoplay::tick(policy, accessibility);
}

}  // namespace vivarium::exhibit
