// What lies over any screen and its sheet.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

std::string notice_text(const Words& words, const exhibit::Notice& notice);
// Fills the top of the window while a screen is lowered.
void sign_above(const Page& page);
void notice(const Page& page);
// Of a task that takes long enough to be noticed, with a way to cancel it.
void progress(const Page& page);
// A kiosk asks before it forgets its visitor.
void still_there(const Page& page);

}  // namespace vivarium::screens
