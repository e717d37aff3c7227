// The parts of the lab's screen, each in a file of its own.
#pragma once

#include "interface/screens/key_bar.h"
#include "interface/screens/lab/lab_layout.h"

namespace vivarium::screens {

void header(const Page& page, const LabLayout& layout);
// Whether the header has room for it.
bool header_has(const Page& page, Control link);
void control_panel(const Page& page, const LabLayout& layout);
exhibit::Viewport board_viewport(const Page& page, Rect area);
void board_view(const Page& page, Rect area);
void timeline(const Page& page, Rect area);
// In the place of the presets.
void lesson_card(const Page& page, Rect area);
void preset_strip(const Page& page, Rect area);
// One above another in a tall area, side by side in a wide one.
void rule_cards(const Page& page, Rect area, float zoom = 1);
void state_cards(const Page& page, Rect area, float zoom);
// What the rule cards need to show them all.
float state_cards_height(const Page& page, float width, float zoom);
// Cuts what it uses off the bottom of `area`.
void palette(const Page& page, Rect& area);

// A phone has these in place of the header and the panel, and two menus for the rest.
void phone_header(const Page& page, Rect area);
void phone_keys(const Page& page, Rect bar);
void lab_menu(const Page& page, Rect& rest);
void tools_menu(const Page& page, Rect& rest);

// The tools, and the controls for the view.
std::vector<Key> tool_keys();
std::vector<Key> view_keys();

struct ToolbarPlaces {
  Rect covered;
  Rect spare;  // for the readout
};

// These lie over the board, inside `area`. The first three give what they cover.
ToolbarPlaces toolbars(const Page& page, Rect area);
Rect readout(const Page& page, Rect area);
Rect banner(const Page& page, Rect area, bool has_focus);

// What the camera keeps free for it, below the board's margin.
inline float banner_room(Rect board) { return board.w > 800 ? 40 : 48; }

// Where the board is too small for them, the controls of the tool in hand are cut off the left of the presets' row.
void tool_controls_in_strip(const Page& page, Rect& strip);

void name_tags(const Page& page, Rect area, const exhibit::View& view, std::vector<Rect> covered);
// Whether the marks of Why? are on the board.
bool shows_fates(const Page& page);
inline constexpr float toolbar_height = theme::button_height + 14;

void draw_cells(ui::Canvas& canvas, Rect area, const exhibit::CellWindow& phase, ui::Color color);
// It has been running for so long.
void thumbnail(const Page& page, Rect area, const exhibit::Preset& preset, base::Ticks age);
// Whether it is on the board, or in the Stamp tool.
bool is_chosen(const Page& page, const exhibit::Preset& preset);
std::string board_title(const Page& page);
std::string rate_text(const Words& words, const exhibit::Speed& speed);

}  // namespace vivarium::screens
