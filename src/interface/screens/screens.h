// The functions that draw each screen. screen_table.cpp puts them together.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

void hero_screen(const Page& page);
base::ScreenImage hero_scenery(const Page& page);

exhibit::Viewport lab_viewport(const Page& page);
void lab_screen(const Page& page);
base::ScreenImage lab_scenery(const Page& page);

exhibit::Viewport play_viewport(const Page& page);
void play_screen(const Page& page);
base::ScreenImage play_scenery(const Page& page);

void challenge_list(const Page& page);

exhibit::Viewport challenge_viewport(const Page& page);
void challenge_screen(const Page& page);
base::ScreenImage challenge_scenery(const Page& page);

exhibit::SceneRooms tour_rooms(const Page& page, const exhibit::ScenePlayer& player);
void tour_screen(const Page& page);
base::ScreenImage tour_scenery(const Page& page);

base::ScreenImage ambient_scenery(const Page& page);

void staff_screen(const Page& page);

}  // namespace vivarium::screens
