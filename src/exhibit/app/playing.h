// What leads into Play and out of it, and to its creatures, names and matches.
#pragma once

#include "exhibit/app/exhibit.h"

namespace vivarium::exhibit {

// The Play whose board is on the screen: the match's, or else the visitor's own.
const Play& play_on_screen(const Exhibit& exhibit);
Play& play_on_screen(Exhibit& exhibit);

// Whether somebody is drawing in Play, or several are in a match.
bool others_are_busy(const Exhibit& exhibit);
// At once, unless they are.
void after_others(Exhibit& exhibit, const LocalizedText& label, const std::function<void()>& act);

// Those of the tray: the curator's choice, and then any other that the visitor has brought.
WorldList worlds_on_offer(const Exhibit& exhibit);
// One of the settings' own, if any has that rule.
SharedWorld world_to_play(Exhibit& exhibit, const life::Rule& rule);
void choose_world(Exhibit& exhibit, const SharedWorld& world);
// Play takes up the lab's rule, unless that is Conway's, and the cells that came from Play.
void return_to_play(Exhibit& exhibit);

// With nothing typed.
void begin_name(Exhibit& exhibit);
void build(Exhibit& exhibit, Construction construction);
// Takes the finished word to Play.
void wake_name(Exhibit& exhibit);
void begin_match(Exhibit& exhibit);

// For the counts.
void note_played(Exhibit& exhibit, std::string_view id);

void show_challenges(Exhibit& exhibit);

}  // namespace vivarium::exhibit
