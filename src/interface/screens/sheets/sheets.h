// The sheet that lies over the title or the lab, and the table of all of them.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

inline constexpr float window_margin = 20;

void sheets(const Page& page, std::span<const exhibit::Sheet> except);
// In the language that the kiosk starts in, which is the one that it leads to.
void afresh_button(const Page& page, Rect area, Emphasis emphasis);
// Empty for none.
std::string_view name_of(exhibit::Sheet sheet);

}  // namespace vivarium::screens
