// The parts of Play's screen, each in a file of its own. A name and a match use some of them too.
#pragma once

#include "interface/screens/key_bar.h"
#include "interface/screens/shared_parts.h"
#include "interface/screens/spoken.h"

namespace vivarium::screens {

using KeyGroup = std::vector<Key>;

// Where the dock lies. All controls are in it or just above it, within a seated visitor's reach.
Rect dock_area(const Page& page);
void dock(const Page& page);
// In its place: a few keys, and beside them one that stands out, if it is offered. Gives what they cover.
Rect short_dock(const Page& page, KeyGroup keys, const Key& main);

inline constexpr float tray_padding = 14;
// A panel just above `below`. Gives its inside.
Rect tray(const Page& page, Rect below, float width, float height);
// What is open above the dock, or else Undo.
void trays(const Page& page);
void worlds_tray(const Page& page);
void things_tray(const Page& page);
// On a phone they are sheets, and the dock's other keys are in a menu.
void worlds_body(const Page& page, Rect& rest);
void things_body(const Page& page, Rect& rest);
void play_menu(const Page& page, Rect& rest);
void language_tray(const Page& page);
void access_tray(const Page& page);
// While a request waits for the others.
void waiting_tray(const Page& page, Rect below);

struct Tile {
  std::string id;
  std::string label;
  bool is_chosen = false;
  std::function<void(Rect)> draw_picture;
  std::function<void(const ui::Response&)> respond;
};
// Pictures with a word under each, and a line under all of them. Any that has the pointer or the focus chooses the
// line.
void tile_tray(const Page& page, const std::vector<Tile>& tiles,
               const std::function<std::string(std::optional<std::size_t> tile)>& line);

// The same in rows that are cut off the top of `rest`.
void tile_rows(const Page& page, Rect& rest, const std::vector<Tile>& tiles);

// Gives what a pointer did to it.
std::optional<base::Pointer> play_board(const Page& page, std::string_view id, const exhibit::Play& play,
                                        Control enter);
Point middle_of(const Page& page, const exhibit::Play& play, life::Cell cell);
void fingers(const Page& page, const exhibit::Play& play, const std::array<ui::Color, base::hue_count>& hues);
base::ScreenImage painting_image(const Page& page, const exhibit::Play& play);
void discovery(const Page& page);

// The keys or the dots of a name, in the bottom of `room`, and the word so far above them.
void name_entry(const Page& page, Rect room);

}  // namespace vivarium::screens
