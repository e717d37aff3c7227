// The screens, worlds, patterns and scenes that kiosk.hide leaves to visitors. A control says it in its row.
#pragma once

#include "engine/formats/rules/rule_text.h"
#include "engine/formats/text.h"
#include "exhibit/app/screen.h"
#include "exhibit/catalog/species.h"
#include "exhibit/settings/settings.h"
#include "exhibit/tour/tour.h"

namespace vivarium::exhibit {

// The ids of what comes in families, for their widgets and for kiosk.hide.
inline std::string widget_id(const World& world) { return "world." + world.id; }
inline std::string widget_id(const Creature& creature) { return "creature." + creature.id; }
inline std::string widget_id(const Challenge& challenge) { return "challenge." + challenge.id; }
inline std::string widget_id(const Words& language) { return "language." + language.code(); }
inline std::string widget_id(const formats::NamedRule& rule) { return "rule." + rule.id; }
inline std::string card_id(const std::string& preset) { return "preset." + preset; }
inline std::string entry_id(const std::string& preset) { return "pattern." + preset; }
inline std::string kind_id(std::string_view kind) { return "kind." + formats::usual_form(kind); }

// Adds a fault for each id that names nothing that can be hidden, and if nothing would be left.
void check_hidden(const Settings& settings, std::vector<Fault>& faults);
void put_hiding_in_force(Settings& settings);

bool is_hidden(const Preset& preset, const Settings& settings);
// With the pattern of the same name.
bool is_hidden(const Species& species, const Settings& settings);
inline bool is_hidden(const World& world, const Settings& settings) { return settings.hides(widget_id(world)); }
bool is_hidden(Screen screen, const Settings& settings);
// With any pattern, rule, challenge or record that it shows.
bool is_hidden(const Scene& scene, const Settings& settings);
// `wanted`, or else another that visitors may have.
Screen offered_screen(Screen wanted, const Settings& settings);

WorldList worlds_in(const Settings& settings);
std::vector<const Creature*> creatures_in(const World& world, const Settings& settings);
std::vector<formats::NamedRule> rules_in(const Settings& settings);
std::vector<std::string_view> kinds_in(const Settings& settings);
Tour::Program tour_in(const Settings& settings);
// In the order of the strip.
std::vector<const Preset*> cards_in(const Settings& settings);
// As Catalog::matching.
std::vector<const Preset*> gallery_in(const Settings& settings, std::string_view typed, const Words& words);

}  // namespace vivarium::exhibit
