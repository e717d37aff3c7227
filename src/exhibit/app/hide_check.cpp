#include "exhibit/app/hide_check.h"

#include "engine/formats/rule_text.h"
#include "engine/formats/text.h"
#include "exhibit/app/actions.h"
#include "exhibit/app/hiding.h"

namespace vivarium::exhibit {
namespace {

// Without these a visitor would be stuck.
constexpr std::array<std::string_view, 14> unhideable_ids{"afresh", "lesson.next", "switch",  "tap",        "again",
                                                          "next",   "close",       "confirm", "cancel",     "leave",
                                                          "stay",   "submit",      "try",     "lesson.skip"};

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

void check_hidden(const Settings& settings, std::vector<Fault>& faults) {
  if (settings.kiosk.hide.empty()) return;
  const auto complain = [&](const std::string& cause) {
    faults.push_back({settings.kiosk.hide_line, "kiosk.hide " + cause});
  };
  const std::vector<std::string> known = hideable_ids(settings);
  for (const std::string& id : settings.kiosk.hide) {
    if (std::ranges::count(unhideable_ids, id) > 0) {
      complain(fmt::format("has \"{}\", without which a visitor would be stuck", id));
    } else if (id == formats::usual_form("language." + settings.languages.first)) {
      complain(fmt::format("has \"{}\", which is the language that it starts in", id));
    } else if (std::ranges::count(known, id) == 0) {
      std::vector<std::string> alike = known;  // one pattern must not be taken for all of them
      std::erase_if(alike, [&](const std::string& other) { return id.starts_with(other + '.'); });
      complain(fmt::format("has \"{:.60}\", which is nothing that can be hidden{}", id, did_you_mean(id, alike)));
    }
  }
  Settings in_force = settings;
  in_force.suit_kiosk();
  if (worlds_in(in_force).empty()) complain("must leave one world; to do without Play, hide \"play\"");
  if (is_hidden(offered_screen(Screen::play, in_force), in_force))
    complain("must leave one of play, lab and challenges");
}

}  // namespace vivarium::exhibit
