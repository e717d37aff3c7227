// Where the parts of the lab go in a window of any shape.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

enum class PanelForm : std::uint8_t { tall, stacked, compact, row, keys };

// In units. A part that is left out is empty.
struct LabLayout {
  ui::Rect header;
  ui::Rect board;
  ui::Rect timeline;
  ui::Rect panel;
  ui::Rect controls;  // within the panel
  PanelForm form = PanelForm::tall;
  ui::Rect presets;
  bool strip_has_tool_controls = false;
  ui::Rect access;  // beside them; where it is empty, the header has it
  ui::Rect rules;   // empty if there is no room; they are then a sheet
};

LabLayout lab_layout(const Page& page);

enum class PanelRow : std::uint8_t { status, counters, transport, board, speed };
// Those that have anything in them, with their heights.
std::vector<std::pair<PanelRow, float>> panel_rows(const Page& page);
float height_of(const std::vector<std::pair<PanelRow, float>>& rows, float gap);

}  // namespace vivarium::screens
