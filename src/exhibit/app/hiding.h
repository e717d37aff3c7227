// What kiosk.hide takes away from visitors.
#pragma once

#include "exhibit/app/screen.h"
#include "exhibit/settings/settings.h"

namespace vivarium::exhibit {

struct World;

// By its widget id. A control also goes with the one that it lies behind, or cannot do without.
bool is_hidden(std::string_view id, const Settings& settings);
bool is_hidden(Screen screen, const Settings& settings);
// `wanted`, or else another that visitors may have.
Screen open_screen(Screen wanted, const Settings& settings);

std::vector<const World*> worlds_in(const Settings& settings);
// In the order of the strip.
std::vector<const Preset*> cards_in(const Settings& settings);
// As Catalog::matching.
std::vector<const Preset*> gallery_in(const Settings& settings, std::string_view typed, const Words& words);

// Adds a fault for each id that names nothing that can be hidden, and if nothing would be left.
void check_hidden(const Settings& settings, std::vector<Fault>& faults);

}  // namespace vivarium::exhibit
