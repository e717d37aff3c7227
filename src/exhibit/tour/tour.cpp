#include "exhibit/tour/tour.h"

#include <fmt/core.h>

#include "exhibit/catalog/presets.h"
#include "exhibit/language/english.h"

namespace vivarium::exhibit {
namespace {

// It grows by equal factors in equal times.
double speed_at(const Scene& scene, double progress) {
  return scene.speed * std::pow(scene.final_speed.value_or(scene.speed) / scene.speed, progress);
}

life::Generation generations_in(const Scene& scene, base::Seconds length) {
  constexpr int parts = 32;
  double speeds = 0;
  for (int part = 0; part < parts; ++part) speeds += speed_at(scene, (part + 0.5) / parts);
  return static_cast<life::Generation>(speeds / parts * length.count());
}

// With no edges, so that the story is the pattern's and not a board's.
std::shared_ptr<const Source> unbounded(const Preset& preset) {
  Source source = *preset.source;
  source.edges = life::Edges::open;
  return std::make_shared<const Source>(std::move(source));
}

}  // namespace

ScenePlayer::ScenePlayer(PreparedScene prepared)
    : Autoplay(prepared.source, prepared.scene.speed,
               prepared.scene.ends_on_settling ? std::optional(prepared.generations) : std::nullopt),
      prepared_(std::move(prepared)) {}

void ScenePlayer::aim(Accessibility accessibility) {
  Camera& camera = simulation.camera;
  camera.steer(prepared_.camera.view(camera.viewport(), accessibility.reduced_motion));
}

void ScenePlayer::place(const SceneRooms& rooms, Accessibility accessibility) {
  Camera& camera = simulation.camera;
  const Viewport before = camera.viewport();
  camera.set_viewport({rooms.area, prepared_.camera.better_room(rooms.first, rooms.second), rooms.scale});
  if (camera.viewport() == before && age() > base::Ticks(0)) return;
  aim(accessibility);
  camera.settle();
  simulation.refresh();
}

life::Generation ScenePlayer::tick(base::WaitPolicy policy, Accessibility accessibility) {
  simulation.speed.set_rate(speed_at(prepared_.scene, progress()));
  prepared_.camera.tick(simulation.board().bounds(), progress());
  aim(accessibility);
  return Autoplay::tick(policy, accessibility);
}

Tour::Tour(const Settings::Tour& settings, std::shared_ptr<const Source> first, OpenPattern open, base::Log log)
    : first_(std::move(first)), open_(std::move(open)), log_(std::move(log)) {
  set_scenes(settings);
}

void Tour::set_scenes(const Settings::Tour& settings) {
  settings_ = settings;
  scenes_ = settings.scenes.empty() ? built_in_scenes() : settings.scenes;
  if (first_) scenes_.insert(scenes_.begin(), Scene{});
  standing_in_ = false;
  next_.cancel();
  next_index_ = 0;
}

void Tour::prepare(std::size_t index) {
  next_index_ = index % scenes_.size();
  Scene scene = scenes_[next_index_];
  std::shared_ptr<const Source> at_hand = scene.pattern.empty() ? first_ : nullptr;
  if (!scene.pattern.preset.empty()) {
    const Preset& preset = preset_with_id(scene.pattern.preset);
    at_hand = unbounded(preset);
    scene.ends_on_settling = scene.ends_on_settling && preset.period == 0;
  }
  const base::Seconds length = std::min(scene.length.value_or(settings_.longest_scene), settings_.longest_scene);
  next_.start([index = next_index_, scene, length, at_hand, open = open_](const std::stop_token& stop) {
    const auto source = std::make_shared<Source>(at_hand ? *at_hand : open(scene.pattern.file));
    if (scene.flip_x || scene.flip_y) source->flip = {scene.flip_x.value_or(0), scene.flip_y.value_or(0)};
    const Board start = source->board(life::open_plane);
    if (!start.has_life()) throw base::Error(in_file(source->name, base::Message{"no_cells"}));
    const life::Generation generations = generations_in(scene, length);
    return PreparedScene{index,       scene,  std::chrono::round<base::Ticks>(length),
                         generations, source, SceneCamera(scene, start, generations, {stop})};
  });
}

void Tour::next_scene() {
  if (standing_in_ && next_index_ == 0) set_scenes(Settings::Tour(settings_));  // the files may be back
  if (!next_.busy()) prepare(next_index_);
  for (std::size_t failures = 0;;) {
    const std::string file = scenes_[next_index_].pattern.file;
    try {
      playing_.fade_to(std::make_unique<ScenePlayer>(next_.collect(base::WaitPolicy::endless).value()));
      missing_.erase(file);
      prepare(next_index_ + 1);
      return;
    } catch (const std::runtime_error& error) {
      if (standing_in_) throw;
      if (missing_.insert(file).second)
        log_(fmt::format("scene {} is skipped: {}", next_index_ + 1, in_english(error)));
    }
    standing_in_ = ++failures == scenes_.size();
    if (standing_in_) scenes_ = built_in_scenes();
    prepare(standing_in_ ? 0 : next_index_ + 1);
  }
}

life::Generation Tour::tick(base::WaitPolicy policy, Accessibility accessibility) {
  const life::Generation dropped = playing_.tick(policy, accessibility);
  // In a window, a scene goes on for as long as the next one is not ready: waiting would starve the watchdog.
  const bool can_go_on = policy == base::WaitPolicy::endless || (policy == base::WaitPolicy::brief && next_.ready());
  if (playing_.present->is_done() && can_go_on) next_scene();
  return dropped;
}

}  // namespace vivarium::exhibit
