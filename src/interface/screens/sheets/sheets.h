// The sheet that lies over the title or the lab, and the table of all of them.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

// On a screen with trays, those that have one are left to sheet_trays().
void sheets(const Page& page, bool has_trays);
void sheet_trays(const Page& page);
// Draws it while it is open or fading.
void fading(const Page& page, std::string_view id, bool is_open, const std::function<void()>& draw);
// In the language that the kiosk starts in, which is the one that it leads to.
void afresh_button(const Page& page, Rect area, Emphasis emphasis);
// Empty for none.
std::string_view name_of(exhibit::Sheet sheet);

}  // namespace vivarium::screens
