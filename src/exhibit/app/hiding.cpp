#include "exhibit/app/hiding.h"

#include "engine/formats/rule_text.h"
#include "exhibit/play/worlds.h"

namespace vivarium::exhibit {

bool is_hidden(const Preset& preset, const Settings& settings) {
  return settings.hides("pattern." + preset.id()) || settings.hides("kind." + preset.kind);
}

bool is_hidden(const Species& species, const Settings& settings) {
  return !settings.hidden.empty() && std::ranges::any_of(built_in_presets(), [&](const Preset& preset) {
    return preset.source->name == species.name && is_hidden(preset, settings);
  });
}

bool is_hidden(Screen screen, const Settings& settings) {
  switch (screen) {
    case Screen::play: return settings.hides("play");
    case Screen::lab: return settings.hides("lab");
    case Screen::challenges:
    case Screen::challenge: return settings.hides("challenges");
    default: return false;
  }
}

bool is_hidden(const Scene& scene, const Settings& settings) {
  std::vector<std::string> patterns = scene.more_presets;
  patterns.push_back(scene.kind == Scene::Kind::rules ? "glider" : scene.pattern.preset);
  for (const OwnCard& card : settings.cards) {
    if (card.file.path == scene.pattern.file) patterns.push_back(card.id);
  }
  const auto is_hidden_pattern = [&](const std::string& id) {
    const Preset* preset = settings.catalog.find(id);
    return preset != nullptr && is_hidden(*preset, settings);
  };
  const auto is_hidden_rule = [&](const formats::NamedRule& named) {
    return named.rule == scene.rule && settings.hides("rule." + named.id);
  };
  const World* world = scene.rule ? world_under(*scene.rule) : nullptr;
  return std::ranges::any_of(patterns, is_hidden_pattern) ||
         std::ranges::any_of(formats::named_rules(), is_hidden_rule) ||
         (world != nullptr && settings.hides("world." + world->id)) ||
         (scene.challenge && (settings.hides("challenges") || settings.hides("challenge." + scene.challenge->id))) ||
         (scene.kind == Scene::Kind::record && (settings.hides("record.today") || settings.hides("challenges")));
}

Tour::Program tour_in(const Settings& settings) {
  Tour::Program program{settings.tour.all_scenes(), built_in_scenes(), settings.tour.longest_scene};
  for (std::vector<Scene>* scenes : {&program.scenes, &program.stand_ins})
    std::erase_if(*scenes, [&](const Scene& scene) { return is_hidden(scene, settings); });
  return program;
}

Screen offered_screen(Screen wanted, const Settings& settings) {
  for (const Screen screen : {wanted, Screen::play, Screen::lab}) {
    if (!is_hidden(screen, settings)) return screen;
  }
  return Screen::challenges;
}

std::vector<const World*> worlds_in(const Settings& settings) {
  std::vector<const World*> worlds;
  for (const World& world : all_worlds()) {
    if (!settings.hides("world." + world.id)) worlds.push_back(&world);
  }
  return worlds;
}

std::vector<const Preset*> cards_in(const Settings& settings) {
  std::vector<const Preset*> cards;
  for (const std::string& id : settings.lab.presets) {
    if (const Preset* preset = settings.catalog.find(id)) cards.push_back(preset);
  }
  const bool are_chosen = !cards.empty();
  for (const Preset* preset : settings.catalog.all()) {
    if (are_chosen ? preset->kind == own_kind && std::ranges::count(cards, preset) == 0 : preset->has_card)
      cards.push_back(preset);
  }
  std::erase_if(
      cards, [&](const Preset* card) { return settings.hides("preset." + card->id()) || is_hidden(*card, settings); });
  return cards;
}

std::vector<const Preset*> gallery_in(const Settings& settings, std::string_view typed, const Words& words) {
  std::vector<const Preset*> found = settings.catalog.matching(typed, words);
  std::erase_if(found, [&](const Preset* preset) { return is_hidden(*preset, settings); });
  return found;
}

}  // namespace vivarium::exhibit
