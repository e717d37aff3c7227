// What leads into Invent a rule, and out of it.
#pragma once

#include "exhibit/app/exhibit.h"

namespace vivarium::exhibit {

// With the lab's rule, if that is somebody's own and new here. Otherwise it goes on where it was.
void begin_inventing(Exhibit& exhibit);
void open_invention(Exhibit& exhibit, Versions versions, std::optional<DrawingId> drawing = {});
// One that came as a link, in a file or amid other text. If it is damaged, there is a notice.
void receive_invention(Exhibit& exhibit, const Source& sent);
// Its first version, on a new board.
void play_invention(Exhibit& exhibit);
void save_numbers(Exhibit& exhibit);

}  // namespace vivarium::exhibit
