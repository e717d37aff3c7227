#include "exhibit/tour/prepared_scene.h"

#include <cmath>

#include "exhibit/catalog/presets.h"
#include "exhibit/challenges/attempt.h"
#include "exhibit/language/english.h"

namespace vivarium::exhibit {
namespace {

// A preset has no edges here, so that the story is the pattern's and not a board's.
Source subject_of(const Scene& scene, const std::shared_ptr<const Source>& given, const OpenPattern& open) {
  using Kind = Scene::Kind;
  if (scene.kind == Kind::soup || scene.kind == Kind::invitation)
    return {.name = english()["lab.soup"], .is_soup = true};
  if (scene.kind == Kind::word) return {.name = english().uppercase(scene.word)};
  if (scene.challenge) {
    return {.name = english().say(scene.challenge->title, ""),
            .cells = start_board(*scene.challenge, scene.attempt).cells().tree(),
            .edges = life::Edges::open};
  }
  if (!scene.pattern.file.empty()) return open(scene.pattern.file);
  if (scene.kind != Kind::rules && scene.pattern.preset.empty()) return *given;
  Source source = *preset_with_id(scene.kind == Kind::rules ? "glider" : scene.pattern.preset).source;
  source.edges = life::Edges::open;
  if (scene.kind == Kind::rules) source.name = english()["rules.title"];
  return source;
}

std::vector<Motif> motifs_of(const Scene& scene, const Source& first) {
  if (scene.kind != Scene::Kind::copies) return {};
  std::vector<std::string> ids = scene.more_presets;
  std::vector<Motif> motifs;
  if (first.preset_id.empty()) motifs.push_back(Motif::of(first, 0, {}));
  if (!first.preset_id.empty()) ids.insert(ids.begin(), first.preset_id);
  for (const std::string& id : ids) {
    const Preset& preset = preset_with_id(id);
    motifs.push_back(Motif::of(*preset.source, preset.period, preset.travel));
  }
  return motifs;
}

void run_ahead(Source& source, life::Generation generations, const life::Watch& watch) {
  if (generations == 0) return;
  const auto cells = make_universe(source.surface(life::open_plane), source.about.rule, source.cells);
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
  constexpr life::Generation rule_steps = 8;  // three, and then a short walk
  const auto subject = std::make_shared<Source>(subject_of(scene, given, open));
  source = subject;
  subject->about.rule = scene.rule.value_or(subject->about.rule);
  const bool repeats = !subject->preset_id.empty() && preset_with_id(subject->preset_id).period > 0;
  scene.ends_on_settling = scene.ends_on_settling && !repeats && scene.kind != Scene::Kind::invitation;
  if ((!scene.fills_screen() || scene.kind == Scene::Kind::copies) && subject->cells.empty())
    throw base::Error(in_file(subject->name, base::Message{"no_cells"}));
  motifs = motifs_of(scene, *subject);
  if (scene.fills_screen()) return;

  run_ahead(*subject, scene.start, watch);
  if (scene.flip_x || scene.flip_y) subject->flip = {scene.flip_x.value_or(0), scene.flip_y.value_or(0)};
  const Board start = subject->board(life::open_plane);
  if (scene.camera_move == CameraMove::pull_back && !scene.final_speed)
    scene.final_speed = std::min(scene.speed * SceneCamera::widening_to(start.bounds()), 1e12);
  if (scene.kind == Scene::Kind::rules) {
    scene.speed = 2;
    scene.cell_size = scene.cell_size.value_or(150);

    scene.camera_move = CameraMove::still;
  }
  camera.emplace(scene, start, scene.kind == Scene::Kind::rules ? rule_steps : generations(), watch);
}

void PreparedScene::lay_out(life::Surface surface) {
  constexpr life::Generation soup_ripening = 10;  // by then, raw noise has become shapes
  Source laid{.name = source->name,
              .about = {.author = source->about.author, .rule = source->about.rule},
              .cells = screen_cells(scene, motifs, surface, seed),
              .size = surface.size,
              .edges = surface.edges,
              .is_soup = source->is_soup};
  run_ahead(laid, scene.kind == Scene::Kind::invitation ? soup_ripening : scene.start, {});
  source = std::make_shared<const Source>(std::move(laid));
}

}  // namespace vivarium::exhibit
