// Colors, type, sizes and durations. Sizes are in units: pixels of a 1920x1080 window, scaled with the real one.
#pragma once

#include <array>
#include "base/geometry.h"
#include "base/input.h"
#include "base/text_metrics.h"

namespace vivarium::ui {

using base::Color;
using base::Point;
using base::Rect;

struct TextStyle {
  base::Face face = base::Face::regular;
  float size = 17;
  Color color;
  float tracking = 0;
  float leading = 1.35F;  // from line to line, in ems

  constexpr TextStyle in(Color other) const { return {face, size, other, tracking, leading}; }
  constexpr TextStyle sized(float other) const { return {face, other, color, tracking, leading}; }
};

struct BoxStyle {
  Color fill;
  Color border;
  float radius = 0;
  float border_width = 1;
};

namespace theme {

using base::Face;

inline constexpr Color night = Color::hex(0x05070d);
inline constexpr Color dusk = Color::hex(0x090e1c);
inline constexpr Color text = Color::hex(0xe8f1ff);
inline constexpr Color muted = Color::hex(0x97a8c2);
inline constexpr Color cyan = Color::hex(0x3be8ff);
inline constexpr Color green = Color::hex(0xb6ff3c);
inline constexpr Color indigo = Color::hex(0x5b5bf7);
inline constexpr Color rose = Color::hex(0xff7a9c);
inline constexpr Color amber = Color::hex(0xffc857);
inline constexpr Color mist = Color::hex(0xa0c8ff);
inline constexpr Color held = Color::hex(0xfff6e4);  // a cell under a finger
inline constexpr Color border = mist.faded(0.15F);
inline constexpr Color well = Color::hex(0x03050b);
inline constexpr Color scrim = Color::hex(0x02040a, 0.62F);

inline constexpr BoxStyle panel{Color::hex(0x10182a, 0.66F), border, 18};
inline constexpr BoxStyle toolbar{Color::hex(0x0a101d, 0.98F), border, 18};
inline constexpr BoxStyle sheet{Color::hex(0x0e1526), mist.faded(0.22F), 22};
inline constexpr BoxStyle inset_card{mist.faded(0.015F), border, 14};

inline constexpr TextStyle hero_title{Face::display, 128, text, -0.012F, 1.05F};
inline constexpr TextStyle hero_subtitle{Face::regular, 28, muted, 0, 1.4F};
inline constexpr TextStyle eyebrow{Face::semibold, 17, text, 0.115F};
inline constexpr TextStyle scene_title{Face::display, 80, text, -0.012F, 1.08F};
inline constexpr TextStyle heading{Face::display, 26, text};
inline constexpr TextStyle card_title{Face::semibold, 18, text, 0, 1.22F};
inline constexpr TextStyle control{Face::medium, 17, text};
inline constexpr TextStyle strong{Face::semibold, 17, text};
inline constexpr TextStyle prose{Face::regular, 18, muted, 0, 1.5F};
inline constexpr TextStyle body{Face::regular, 16, muted, 0, 1.4F};
inline constexpr TextStyle caption{Face::regular, 15, muted, 0, 1.27F};
inline constexpr TextStyle note{Face::regular, 13, muted};
inline constexpr TextStyle tag_name{Face::semibold, 15, text};
inline constexpr TextStyle label{Face::semibold, 13, muted, 0.09F};
inline constexpr TextStyle counter{Face::mono, 34, text};

inline constexpr TextStyle for_visitors{Face::medium, 21, text};

inline constexpr float button_height = 56;
inline constexpr float button_radius = 14;
inline constexpr float gap = 12;
inline constexpr float icon_size = 20;
inline constexpr float disabled_opacity = 0.38F;
inline constexpr int smallest_text = 10;  // in pixels

// On a phone, a button is then 44 points high, and the least text is 17.5 units.
inline constexpr float phone_scale = 0.8F;
inline constexpr float phone_text = 14;  // in points
inline constexpr float phone_margin = 8;

inline constexpr float large_text_zoom = 1.35F;
inline constexpr float large_enough = 36;  // the size past which larger text adds nothing

inline constexpr float cell_gap = 0.15F;  // of the pitch
inline constexpr float cell_radius = 0.22F;

inline constexpr base::Seconds hover_time{0.12F};
inline constexpr base::Seconds sheet_time{0.16F};
inline constexpr base::Seconds reveal_time{0.6F};
inline constexpr base::Seconds reveal_stagger{0.08F};

}  // namespace theme

// The colors that a curator may change.
struct Palette {
  Color top = theme::night;
  Color bottom = theme::dusk;
  Color live = theme::cyan;
  Color newborn = theme::green;
  Color trail = theme::indigo;

  std::array<Color, 4> hues{theme::cyan, theme::green, theme::amber, theme::rose};  // of Play's places
};

}  // namespace vivarium::ui
