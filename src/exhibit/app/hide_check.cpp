// Checks the ids of kiosk.hide.
#include "exhibit/app/controls.h"
#include "exhibit/app/hiding.h"

namespace vivarium::exhibit {
namespace {

std::vector<std::string> hideable_ids(const Settings& settings) {
  std::vector<std::string> ids;
  for (const ControlInfo& row : all_controls()) {
    if (row.can_be_hidden) ids.emplace_back(row.id);
  }
  ids.emplace_back("world.lab");
  for (const SharedWorld& world : settings.worlds) {
    ids.push_back(widget_id(*world));
    for (const Creature& creature : world->creatures) ids.push_back(widget_id(creature));
  }
  for (const auto& challenge : settings.challenges) ids.push_back(widget_id(*challenge));
  for (const auto& words : settings.languages.all) ids.push_back(widget_id(*words));
  for (const formats::NamedRule& rule : formats::named_rules()) ids.push_back(widget_id(rule));
  for (const std::string_view kind : pattern_kinds) ids.push_back(kind_id(kind));
  for (const auto id_for : {card_id, entry_id}) {
    for (const Preset& preset : built_in_presets()) ids.push_back(id_for(preset.id()));
    for (const OwnCard& card : settings.cards) ids.push_back(id_for(card.id));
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
    const auto is_essential = [&](const ControlInfo& row) {
      return row.id == id && !row.can_be_hidden && row.scope != Scope(Where::staff);
    };
    if (std::ranges::any_of(all_controls(), is_essential)) {
      complain(fmt::format("has \"{}\", without which a visitor would be stuck", id));
    } else if (id == formats::usual_form(widget_id(*settings.languages.or_first("")))) {
      complain(fmt::format("has \"{}\", which is the language that it starts in", id));
    } else if (std::ranges::count(known, id) == 0) {
      std::vector<std::string> alike = known;  // one pattern must not be taken for all of them
      std::erase_if(alike, [&](const std::string& other) { return id.starts_with(other + '.'); });
      complain(fmt::format("has \"{:.60}\", which is nothing that can be hidden{}", id, did_you_mean(id, alike)));
    }
  }
  Settings in_force = settings;
  put_hiding_in_force(in_force);
  if (worlds_in(in_force).empty()) complain("must leave one world; to do without Play, hide \"play\"");
  if (is_hidden(offered_screen(Screen::play, in_force), in_force))
    complain("must leave one of play, lab and challenges");
}

}  // namespace vivarium::exhibit
