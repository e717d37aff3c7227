#include "exhibit/app/hiding.h"

#include "engine/formats/rule_text.h"
#include "engine/formats/text.h"
#include "exhibit/app/actions.h"

namespace vivarium::exhibit {
namespace {

// Where the first is hidden, so are the others. Their keys would otherwise still work.
const std::vector<std::vector<std::string_view>>& dependents() {
  static const std::vector<std::vector<std::string_view>> all{
      {"lab", "guide", "paste"},
      {"more", "rule", "goto", "edges.walls", "edges.wrap", "edges.open", "board.larger", "board.smaller", "names"},
      {"speed", "faster", "slower"},
      {"start", "lesson"},
      {"tool.draw", "lesson"},
      {"tool.select", "select_all", "cut", "copy", "delete", "delete.outside", "fill"},
      {"tool.stamp", "paste"},
      {"challenges", "lesson.challenges"}};
  return all;
}

// Without these a visitor would be stuck.
constexpr std::array<std::string_view, 10> ways_on{"again", "next", "close",  "confirm", "cancel",
                                                   "leave", "stay", "submit", "try",     "lesson.skip"};

std::vector<std::string> hideable_ids(const Settings& settings) {
  std::vector<std::string> ids{"speed",       "timeline",     "rule.type",       "record.today",     "record.ever",
                               "access.text", "access.reach", "access.contrast", "lesson.challenges"};
  const auto add = [&](std::string_view family, std::string_view name) {
    ids.push_back(fmt::format("{}.{}", family, name));
  };
  for (const ActionInfo& row : keyed_actions()) ids.emplace_back(row.id);
  for (const World& world : all_worlds()) add("world", world.id);
  for (const auto& challenge : settings.challenges) add("challenge", challenge->id);
  for (const auto& words : settings.languages.all) add("language", words->code());
  for (const formats::NamedRule& rule : formats::named_rules()) add("rule", rule.id);
  for (const std::string_view kind : pattern_kinds) add("kind", kind);
  for (const char* family : {"preset", "pattern"}) {
    for (const Preset& preset : built_in_presets()) add(family, preset.id());
    for (const OwnCard& card : settings.cards) add(family, card.id);
  }
  std::ranges::transform(ids, ids.begin(), formats::usual_form);
  return ids;
}

}  // namespace

bool is_hidden(std::string_view id, const Settings& settings) {
  if (settings.hidden.empty()) return false;
  if (id == "challenges" && settings.challenges.empty()) return true;
  if (id == "worlds" && worlds_in(settings).size() < 2) return true;
  if (id == "lab" && settings.hides("enter")) return true;
  return settings.hides(id) || std::ranges::any_of(dependents(), [&](const auto& row) {
           return std::count(row.begin() + 1, row.end(), id) > 0 && is_hidden(row.front(), settings);
         });
}

bool is_hidden(Screen screen, const Settings& settings) {
  switch (screen) {
    case Screen::play: return is_hidden("play", settings);
    case Screen::lab: return is_hidden("lab", settings);
    case Screen::challenges:
    case Screen::challenge: return is_hidden("challenges", settings);
    default: return false;
  }
}

Screen open_screen(Screen wanted, const Settings& settings) {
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
  const bool are_chosen = !settings.lab.presets.empty();
  for (const Preset* preset : settings.catalog.all()) {
    if (are_chosen ? preset->kind == own_kind && std::ranges::count(cards, preset) == 0 : preset->has_card)
      cards.push_back(preset);
  }
  std::erase_if(cards, [&](const Preset* card) { return settings.hides("preset." + card->id()); });
  return cards;
}

std::vector<const Preset*> gallery_in(const Settings& settings, std::string_view typed, const Words& words) {
  std::vector<const Preset*> found = settings.catalog.matching(typed, words);
  std::erase_if(found, [&](const Preset* preset) {
    return settings.hides("pattern." + preset->id()) || settings.hides("kind." + preset->kind);
  });
  return found;
}

void check_hidden(const Settings& settings, std::vector<Fault>& faults) {
  if (settings.kiosk.hide.empty()) return;
  const auto complain = [&](const std::string& cause) {
    faults.push_back({settings.kiosk.hide_line, "kiosk.hide " + cause});
  };
  const std::vector<std::string> known = hideable_ids(settings);
  for (const std::string& id : settings.kiosk.hide) {
    if (std::ranges::count(ways_on, id) > 0) {
      complain(fmt::format("has \"{}\", without which a visitor would be stuck", id));
    } else if (std::ranges::count(known, id) == 0) {
      complain(fmt::format("has \"{:.60}\", which is nothing that can be hidden{}", id, did_you_mean(id, known)));
    }
  }
  Settings in_force = settings;
  in_force.suit_kiosk();
  if (worlds_in(in_force).empty()) complain("must leave one world; to do without Play, hide \"play\"");
  if (is_hidden(open_screen(Screen::play, in_force), in_force)) complain("must leave one of play, lab and challenges");
}

}  // namespace vivarium::exhibit
