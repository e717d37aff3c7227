// The screens, worlds, patterns and scenes that kiosk.hide leaves to visitors. For a control, ask Settings::hides.
#pragma once

#include "exhibit/app/screen.h"
#include "exhibit/catalog/species.h"
#include "exhibit/settings/settings.h"
#include "exhibit/tour/tour.h"

namespace vivarium::exhibit {

struct World;

bool is_hidden(const Preset& preset, const Settings& settings);
// With the pattern of the same name.
bool is_hidden(const Species& species, const Settings& settings);
bool is_hidden(Screen screen, const Settings& settings);
// With any pattern, rule, challenge or record that it shows.
bool is_hidden(const Scene& scene, const Settings& settings);
// `wanted`, or else another that visitors may have.
Screen offered_screen(Screen wanted, const Settings& settings);

std::vector<const World*> worlds_in(const Settings& settings);
Tour::Program tour_in(const Settings& settings);
// In the order of the strip.
std::vector<const Preset*> cards_in(const Settings& settings);
// As Catalog::matching.
std::vector<const Preset*> gallery_in(const Settings& settings, std::string_view typed, const Words& words);

}  // namespace vivarium::exhibit
