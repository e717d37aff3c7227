#include "exhibit/tour/prepared_scene.h"

#include <cmath>

#include "exhibit/catalog/presets.h"

namespace vivarium::exhibit {
namespace {

void run_ahead(Source& source, life::Generation generations, const life::Watch& watch) {
  if (generations == 0) return;
  const life::Surface surface = source.surface(life::open_plane);
  if (!surface.is_open()) source.size = surface.size;
  const auto cells = make_universe(surface, source.about.rule, source.cells);
  cells->set_generation(source.about.generation);
  source.about.generation += cells->step(generations, watch);
  source.cells = cells->tree();
}

}  // namespace

// It grows by equal factors in equal times, or in a pull-back as the view does.
double PreparedScene::speed_at(base::Seconds time) const {
  if (time < scene.hold) return 0;
  float progress = std::min((time - scene.hold) / std::max<base::Seconds>(length - scene.hold, base::Ticks(1)), 1.F);
  if (scene.camera_move == CameraMove::pull_back) progress = SceneCamera::zoomed_at(time / length);
  return scene.speed * std::pow(scene.final_speed.value_or(scene.speed) / scene.speed, progress);
}

life::Generation PreparedScene::generations() const {
  constexpr int parts = 32;
  double speeds = 0;
  for (int part = 0; part < parts; ++part) speeds += speed_at(base::Seconds(length) * (2 * part + 1) / (2 * parts));
  return static_cast<life::Generation>(speeds / parts * base::Seconds(length).count());
}

void PreparedScene::prepare(const std::shared_ptr<const Source>& given, const OpenPattern& open,
                            const life::Watch& watch) {
  const auto subject = std::make_shared<Source>(stage(*this, [&] {
    const PatternChoice choice = scene.pattern();
    if (choice.preset.empty()) return choice.file.empty() ? *given : open(choice.file, {});
    Source preset = *preset_with_id(choice.preset).source;
    if (!preset.size) preset.edges = life::Edges::open;  // so that the story is the pattern's, and not a board's
    return preset;
  }));
  source = subject;
  if (scene.rule) subject->take_rule(*scene.rule);
  if (screen_cells) return;

  run_ahead(*subject, scene.start, watch);
  if (scene.flip_x || scene.flip_y) subject->flip = {scene.flip_x.value_or(0), scene.flip_y.value_or(0)};
  const Board start = subject->board(life::open_plane);
  if (scene.camera_move == CameraMove::pull_back && !scene.final_speed)
    scene.final_speed = std::min(scene.speed * SceneCamera::widening_to(start.bounds()), 1e12);
  camera.emplace(scene, framed.value_or(start), own_generations.value_or(generations()), watch);
}

void PreparedScene::lay_out(life::Surface surface) {
  life::Random random(seed);
  Source laid{.origin = source->origin,
              .name = source->name,
              .about = {.author = source->about.author, .rule = source->about.rule},
              .cells = screen_cells(surface, random),
              .size = surface.size,
              .edges = surface.edges};
  run_ahead(laid, scene.start, {});
  source = std::make_shared<const Source>(std::move(laid));
}

}  // namespace vivarium::exhibit
