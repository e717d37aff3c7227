// The parts of Invent a rule, each in a file of its own.
#pragma once

#include "interface/screens/key_bar.h"

namespace vivarium::screens {

using exhibit::Draft;
using exhibit::Experiment;
using exhibit::Part;
using exhibit::Workshop;

inline const Workshop& workshop_of(const Page& page) { return *page.session.workshop; }

// In units.
struct SideLayout {
  Rect card;
  Rect heading;
  Rect board;
  Rect graph;
};

struct InventLayout {
  Rect panel;
  Rect bar;    // of the run's buttons; a phone has them in the panel
  Rect sides;  // all of them
  std::vector<SideLayout> each;
  float unit = 1;
};

// The boards lie a whole number of cells apart, so that one field of cells can hold both.
InventLayout invent_layout(const Page& page);

// These two cut what they use off the top of `rest`.
void rule_in_sentences(const Page& page, Rect& rest, float unit);
void part_picker(const Page& page, Rect& rest, float unit);
void side_card(const Page& page, const SideLayout& layout, std::size_t side, float unit);
void rename_body(const Page& page, Rect& rest);

// A part that is a number, as that version has it.
std::string number_text(const Words& words, const Draft& draft, Part part);
// As the first version has them.
std::string own_state_title(const Page& page, std::size_t state);
ui::Color own_state_color(const Page& page, std::size_t state);

// In place of a widget's id: the first chip that is selected takes the focus.
inline constexpr std::string_view focus_on_choice = "the choice";

// Things in a row that goes on in the next when it is full, cut off the top of `rest`.
class Wrapping {
 public:
  Wrapping(const Page& page, Rect& rest, float unit);

  void word(std::string_view text);
  // With a swatch, if it has a color. True when it is clicked.
  bool chip(std::string_view id, ui::Button button, std::optional<ui::Color> color = {});
  void end_line() { row_.w = 0; }
  // What comes next, up to that width, goes on one line.
  void keep_together(float width) { row_.w = width > row_.w ? 0 : row_.w; }

 private:
  Rect take(float width);

  const Page& page_;
  Rect& rest_;
  float unit_;
  Rect row_;
};

}  // namespace vivarium::screens
