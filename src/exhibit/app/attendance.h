// How the exhibit receives visitors and staff, and what it does when nobody is there.
#pragma once

#include "exhibit/app/exhibit.h"

namespace vivarium::exhibit {

// With what a kiosk assumes where nothing is set, and without what it hides.
Settings suited(Settings settings, Mode mode);

// Has the gate judge an input, and does what follows from that. `scale` is the interface's.
// `on_a_control` is whether it presses one of the tour's own.
InputGate::Outcome admit(Exhibit& exhibit, const base::Input& input, float scale, bool on_a_control);
// A tick's worth of waiting for people to come and go.
void attend(Exhibit& exhibit);

// A kiosk forgets its visitor.
void start_tour(Exhibit& exhibit);
// The same at the visitor's wish, after a question if work would be lost.
void leave_for_tour(Exhibit& exhibit);
// The same, and a new visit begins at once.
void start_afresh(Exhibit& exhibit);
// For the counts.
void note_use(Exhibit& exhibit, const Source& source);
// Counts the one under way, if any.
void end_visit(Exhibit& exhibit);
// Opens or closes a kiosk, if it is time.
void keep_hours(Exhibit& exhibit);
void keep_time(Exhibit& exhibit, base::Clock clock);
void dismiss_staff(Exhibit& exhibit);

// While a kiosk asks whether its visitor is still there.
std::optional<base::Seconds> time_left(const Exhibit& exhibit);
// A kiosk is taken to have none until its visitor uses one.
inline bool has_keyboard(const Exhibit& exhibit) { return !exhibit.kiosk || exhibit.kiosk->has_keyboard(); }
bool shows_cursor(const Exhibit& exhibit);
bool keeps_screen_awake(const Exhibit& exhibit);

}  // namespace vivarium::exhibit
