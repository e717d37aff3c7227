// The parts that several screens show.
#pragma once

#include "interface/screens/reveal.h"

namespace vivarium::screens {

// The canvas's units to a pixel of a 1920×1080 picture, either way up, and no less than reads well.
float visitor_unit(const Page& page);

// Rings around a fingertip.
void touch_rings(const Page& page, Point at, ui::Color color);

// The height that the curator's logo takes in such a room, which is none if there is no logo.
float logo_height(const Page& page, float most_width, float most_height);
// At the top of the area.
void logo(const Page& page, Rect area, Align align);

// Line by line, cut off the top of `rest`. Its last word is in the cells' colors.
void reveal_title(const Page& page, Reveal& reveal, Rect& rest, const ui::Paragraph& title, Align align);

// A quiet button with an arrow, cut off the left of `row`.
void leave_button(const Page& page, Rect& row, std::string_view words, float unit);
// The button for Access, with its label under its icon.
void access_button(const Page& page, Rect area, float label_size = 15);
// One above another, cut off the top of `rest`.
void access_switches(const Page& page, Rect& rest, float unit);

// The key to two futures, from the top of `row`, on a second line if it must. Gives what it covers.
Rect legend(const Page& page, Rect row, const exhibit::Board& board, Align align);

// Why? Its words stay inside `area`. Gives what it covers.
Rect lens(const Page& page, Rect area, const exhibit::Simulation& cells, exhibit::Lens aim, float zoom = 1);
// For the cells of its afterglow. None from afar.
std::vector<base::Sign> fate_signs(const exhibit::Simulation& cells);

// Until it has settled, its lamps show no digit. Their labels keep off what is `taken`.
void machine_labels(const Page& page, const exhibit::Challenge& machine, const exhibit::Simulation& cells,
                    const exhibit::Attempt& attempt, bool is_settled, std::vector<Rect> taken = {});

}  // namespace vivarium::screens
