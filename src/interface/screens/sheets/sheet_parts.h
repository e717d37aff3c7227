// The contents of the sheets. Each cuts what it uses off the top of `rest`.
#pragma once

#include "interface/screens/key_bar.h"

namespace vivarium::screens {

void section_label(const Page& page, Rect& rest, std::string_view key);
// Cut off the right of a title's row.
Rect close_place(const Page& page, Rect& title);
void close_button(const Page& page, Rect place, Control on_close);
// With a button to confirm, whose id is that of its words, and one to cancel.
void question(const Page& page, Rect& rest, std::string_view id, std::string_view text);
// The exhibit's line of typed text.
void typed_line(const Page& page, Rect area, std::string_view placeholder_key);
// `extra` is the key to the left of 0, if any. Gives the digits that were pressed, which for the erase key are none.
std::optional<std::string_view> digit_pad(const Page& page, Rect& rest, std::string_view extra, bool enabled,
                                          bool can_erase);

// As many across as have room for their words. A press closes the sheet first.
void menu_buttons(const Page& page, Rect& rest, const std::vector<Key>& keys);

void key_list(const Page& page, Rect& rest);
void more_body(const Page& page, Rect& rest);
void rule_picker(const Page& page, Rect& rest);
void info_body(const Page& page, Rect& rest);
void share_body(const Page& page, Rect& rest);
void go_to_body(const Page& page, Rect& rest);
void step_size_body(const Page& page, Rect& rest);
void guide_body(const Page& page, Rect& rest);
void drawings_body(const Page& page, Rect& rest);
void delete_drawing_body(const Page& page, Rect& rest);
void gallery_head(const Page& page, Rect& rest);
void gallery_body(const Page& page, Rect& rest);
void browser_head(const Page& page, Rect& rest);
void browser_body(const Page& page, Rect& rest);

}  // namespace vivarium::screens
