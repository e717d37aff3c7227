// The parts of Play's screen, each in a file of its own.
#pragma once

#include "interface/screens/shared_parts.h"

namespace vivarium::screens {

// Where the dock lies. All controls are in it or just above it, within a seated visitor's reach.
Rect dock_area(const Page& page);
void dock(const Page& page);
// The worlds, the languages, Access or Undo, above the dock.
void trays(const Page& page);
void worlds_tray(const Page& page);
void language_tray(const Page& page);
void access_tray(const Page& page);
void discovery(const Page& page);

}  // namespace vivarium::screens
