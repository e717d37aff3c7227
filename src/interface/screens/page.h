// What every part of a screen is drawn with, and the button that stands for a control.
#pragma once

#include <fmt/format.h>

#include "exhibit/app/commands.h"
#include "exhibit/app/hiding.h"
#include "interface/ui/icons.h"
#include "interface/ui/layout.h"
#include "interface/ui/widgets.h"

namespace vivarium::screens {

namespace command = exhibit::command;
using exhibit::Control;
using exhibit::Words;
using ui::Align;
using ui::Emphasis;
using ui::Point;
using ui::Rect;
namespace theme = ui::theme;

// All that a pass asks of the exhibit. It is carried out after the pass, unless that was only for a picture.
struct Requests {
  // For the press that ends the tour or answers "Still there?", which reaches no widget.
  struct Greeting {
    Rect pixels;
    exhibit::Command command;
  };

  std::vector<exhibit::Command> commands;
  std::vector<Greeting> greetings;
  std::vector<exhibit::TagPlace> labels;
};

// What the screens keep from one pass to the next, as the widgets keep their focus.
struct PageMemory {
  std::optional<life::Cell> pointer;  // the lab's cell under a finger, the cursor or the mouse
  std::ptrdiff_t line_scrolled = 0;
  std::size_t info_page = 0;
  std::optional<std::string> focus_before_picker;  // while a part of a rule is being changed
};

struct Page {
  ui::Context& ui;
  ui::Canvas& canvas;
  const exhibit::Exhibit& exhibit;
  const exhibit::Session& session;
  const exhibit::Lab& lab;
  const Words& words;
  Requests& requests;
  PageMemory& memory;
  Rect stage;        // the window, or the part of it that is within reach
  Rect area;         // the same, for laying out: it wanders a little
  bool wide = true;  // the stage's shape
  bool is_phone = false;
  float density = 1;     // pixels to a point, with the settings' scale
  float between = 1;     // how far the picture is from the last tick to this one
  bool earlier = false;  // the tour's or the ambient mode's last pattern is being drawn, to fade out

  void request(exhibit::Command command) const { requests.commands.push_back(std::move(command)); }
  void request(Control control, std::size_t key = 0) const { request(command::press(control, key)); }
  bool offers(Control control) const { return is_offered(control, exhibit); }
  // Of a dialog: clear of the edges, and of a phone's keyboard.
  Rect dialog_room() const;
  Rect pixels() const { return canvas.to_pixels(canvas.window()); }

  template <typename Item>
  const Item& item_of(const exhibit::CrossFade<Item>& playing) const {
    return earlier ? *playing.leaving : *playing.present;
  }
  // How long ago it began, for this very picture.
  base::Seconds time_since(base::Ticks age) const { return age - base::Seconds(base::Ticks(1)) * (1 - between); }
};

// With the control's own label and state.
ui::Button button_for(const Page& page, Control control, Emphasis emphasis = Emphasis::normal,
                      const base::Icon* icon = nullptr);
ui::Button icon_button_for(const Page& page, Control control, const base::Icon& icon,
                           Emphasis emphasis = Emphasis::quiet);

// For each language on offer, in rows that are cut off the top of `rest`.
void language_buttons(const Page& page, Rect& rest, float width, float height, const ui::TextStyle& style);
// Cuts its place off the right of `row`, unless there is only one language.
void language_button(const Page& page, Rect& row, ui::Color ground = {});

// Side by side, those that are offered share the width in proportion to their weights.
std::vector<std::pair<Control, Rect>> offered_columns(const Page& page, Rect area, float gap,
                                                      std::vector<std::pair<Control, float>> weights);

// Cut off the top of `rest`, in as many lines as it takes.
void prose(const Page& page, Rect& rest, std::string_view text, const ui::TextStyle& style, float gap);
// In the middle of the area's height, on as many lines as that has room for.
void text_block(const Page& page, Rect area, std::string_view text, ui::TextStyle style, Align align = Align::left);
// What `draw` cuts off the top of the view's width, less `padding` on either side. It scrolls if need be.
void scrolling(const Page& page, std::string_view id, Rect view, Point padding, const std::function<void(Rect&)>& draw);

// The same for what it cuts off the left of a row.
void sideways(const Page& page, std::string_view id, Rect row, const std::function<void(Rect&)>& draw);

// The height that `draw` cuts off the top of such a width. It is not seen, and takes no input.
float height_of(const Page& page, float width, const std::function<void(Rect&)>& draw);

// Nothing is drawn for a control that is not offered.
void control_button(const Page& page, Rect area, Control control, const ui::Button& button);
inline void control_button(const Page& page, Rect area, Control control) {
  control_button(page, area, control, button_for(page, control));
}

}  // namespace vivarium::screens
