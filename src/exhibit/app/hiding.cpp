#include "exhibit/app/hiding.h"

#include "exhibit/app/controls.h"

namespace vivarium::exhibit {

void put_hiding_in_force(Settings& settings) {
  settings.hidden = settings.kiosk.hide;
  std::erase_if(settings.challenges, [&](const auto& challenge) { return settings.hides(widget_id(*challenge)); });
  if (settings.challenges.empty()) settings.hidden.emplace(info(Control::challenges).id);
  Languages& languages = settings.languages;
  const auto is_gone = [&](const std::string& code) {
    return code != languages.first && settings.hides(widget_id(*languages.at(code)));
  };
  if (is_hidden(Control::language, settings)) languages.offered = {languages.first};
  std::erase_if(languages.offered, is_gone);
  if (std::string& second = settings.tour.second_language; !second.empty() && is_gone(second)) second.clear();
}

bool is_hidden(const Preset& preset, const Settings& settings) {
  return settings.hides(entry_id(preset.id())) || settings.hides(kind_id(preset.kind));
}

bool is_hidden(const Species& species, const Settings& settings) {
  return !settings.hidden.empty() && std::ranges::any_of(built_in_presets(), [&](const Preset& preset) {
    return preset.source->name == species.name && is_hidden(preset, settings);
  });
}

bool is_hidden(Screen screen, const Settings& settings) {
  const auto way_in = behavior_of(screen).way_in;
  return way_in && is_hidden(*way_in, settings);
}

bool is_hidden(const Scene& scene, const Settings& settings) {
  const auto is_hidden_pattern = [&](const PatternChoice& pattern) {
    const auto is_hidden_id = [&](const std::string& id) {
      const Preset* preset = settings.catalog.find(id);
      return preset != nullptr && is_hidden(*preset, settings);
    };
    return is_hidden_id(pattern.preset) || std::ranges::any_of(settings.cards, [&](const OwnCard& card) {
             return card.file.path == pattern.file && is_hidden_id(card.id);
           });
  };
  const auto* machine = std::get_if<show::Machine>(&scene.show);
  const auto is_hidden_rule = [&](const formats::NamedRule& named) {
    return named.rule == scene.rule && settings.hides(widget_id(named));
  };
  const SharedWorld world = scene.rule ? world_under(*scene.rule, settings.worlds) : nullptr;
  return std::ranges::any_of(scene.patterns, is_hidden_pattern) ||
         std::ranges::any_of(formats::named_rules(), is_hidden_rule) ||
         (world != nullptr && is_hidden(*world, settings)) ||
         (machine != nullptr &&
          (is_hidden(Control::challenges, settings) || settings.hides(widget_id(*machine->challenge)))) ||
         (scene.is<show::Record>() && is_hidden(Control::todays_record, settings));
}

Tour::Program tour_in(const Settings& settings) {
  Tour::Program program{settings.all_scenes(), settings.usual_scenes(), settings.tour.longest_scene};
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

WorldList worlds_in(const Settings& settings) {
  WorldList worlds = settings.play_worlds;
  std::erase_if(worlds, [&](const SharedWorld& world) { return is_hidden(*world, settings); });
  return worlds;
}

std::vector<const Creature*> creatures_in(const World& world, const Settings& settings) {
  std::vector<const Creature*> creatures;
  for (const Creature& creature : world.creatures) {
    const bool has_hidden_card = !creature.preset.empty() && is_hidden(preset_with_id(creature.preset), settings);
    if (!settings.hides(widget_id(creature)) && !has_hidden_card) creatures.push_back(&creature);
  }
  return creatures;
}

std::vector<formats::NamedRule> rules_in(const Settings& settings) {
  std::vector<formats::NamedRule> rules = formats::named_rules();
  std::erase_if(rules, [&](const formats::NamedRule& named) { return settings.hides(widget_id(named)); });
  return rules;
}

std::vector<std::string_view> kinds_in(const Settings& settings) {
  std::vector<std::string_view> kinds(pattern_kinds.begin(), pattern_kinds.end());
  std::erase_if(kinds, [&](std::string_view kind) { return settings.hides(kind_id(kind)); });
  return kinds;
}

std::vector<const Preset*> cards_in(const Settings& settings) {
  std::vector<const Preset*> cards;
  for (const std::string& id : settings.lab.presets) {
    if (const Preset* preset = settings.catalog.find(id)) cards.push_back(preset);
  }
  const bool are_chosen = !cards.empty();
  for (const Preset* preset : settings.catalog.all()) {
    if (are_chosen ? preset->is_own() && std::ranges::count(cards, preset) == 0 : preset->has_card)
      cards.push_back(preset);
  }
  std::erase_if(cards,
                [&](const Preset* card) { return settings.hides(card_id(card->id())) || is_hidden(*card, settings); });
  return cards;
}

std::vector<const Preset*> gallery_in(const Settings& settings, std::string_view typed, const Words& words) {
  std::vector<const Preset*> found = settings.catalog.matching(typed, words);
  std::erase_if(found, [&](const Preset* preset) { return is_hidden(*preset, settings); });
  return found;
}

}  // namespace vivarium::exhibit
