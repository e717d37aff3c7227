// Where the parts of the lab go in a window of any shape, and the scale that they are drawn at.
#pragma once

#include "base/input.h"
#include "interface/ui/theme.h"

namespace vivarium::screens {

struct LayoutScale {
  bool wide = true;
  float scale = 1;  // pixels to a unit
};

// `enlargement` is followed as far as everything still fits.
LayoutScale layout_scale(const base::Resize& window, float enlargement);

enum class PanelForm : std::uint8_t { tall, stacked, compact };

// In units.
struct LabLayout {
  ui::Rect header;
  ui::Rect board;
  ui::Rect timeline;
  ui::Rect panel;
  ui::Rect controls;  // within the panel
  PanelForm form = PanelForm::tall;
  ui::Rect presets;
  ui::Rect rules;  // empty if there is no room; they are then a sheet
};

LabLayout lab_layout(ui::Rect window, bool wide);

// Of the panel's five rows without the gaps between them.
inline constexpr float control_rows_height = 32 + 56 + 56 + 56 + 66;

}  // namespace vivarium::screens
