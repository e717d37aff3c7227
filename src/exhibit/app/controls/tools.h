// The lab's tools, and its controls for a selection or a stamp.
#pragma once

#include "exhibit/app/commands.h"
#include "exhibit/board/action.h"

namespace vivarium::exhibit::rows {

template <Tool Choice>
constexpr ControlInfo tool(Control control, std::string_view id, std::string_view key) {
  return in_lab(control, id, {key})
      .does([](Exhibit& e) { e.lab().editor.set_tool(Choice); })
      .selected_if([](const Exhibit& e) { return e.lab().editor.tool() == Choice; });
}

// A glider makes the better first stamp: the preset on the board is there already.
inline void take_stamp(Exhibit& e) {
  Editor& editor = e.lab().editor;
  editor.take_up(editor.stamp() ? *editor.stamp() : Stamp(*preset_with_id("glider").source, e.lab().changes.budget()));
}

inline void take_lens(Exhibit& e) {
  Lab& lab = e.lab();
  lab.editor.set_tool(Tool::why);
  lab.camera().close_in_on(
      [&](life::Extent sight) { return busiest_spot(lab.board(), lab.camera().in_sight(), sight); });
}

inline void select_all(Exhibit& e) {
  e.lab().editor.set_tool(Tool::select);
  e.lab().editor.selection.set(e.lab().board().bounds());
}

inline life::Box selected_box(const Exhibit& e) { return e.lab().editor.selection.box(); }

inline bool has_selection(const Exhibit& e) {
  const bool crosses_seam = selected_box(e) != e.lab().editor.selection.whole_box();
  return crosses_seam || !intersection(selected_box(e), e.lab().board().bounds()).empty();
}

constexpr ControlInfo on_cells_in_hand(Control control, std::string_view id, decltype(ControlInfo::keys) keys) {
  return in_lab(control, id, keys).enabled_if([](const Exhibit& e) {
    return e.lab().editor.tool() == Tool::stamp || has_selection(e);
  });
}

constexpr ControlInfo on_selection(Control control, std::string_view id, std::string_view key) {
  return in_lab(control, id, {key}).behind(Control::select_tool).enabled_if(has_selection);
}

inline constexpr std::array of_tools{
    tool<Tool::draw>(Control::draw_tool, "tool.draw", "d"),
    tool<Tool::erase>(Control::erase_tool, "tool.erase", "e"),
    tool<Tool::stamp>(Control::stamp_tool, "tool.stamp", "p").does(take_stamp),
    on_cells_in_hand(Control::rotate, "rotate", {"z"}).does([](Exhibit& e) {
      e.lab().editor.reorient(&Stamp::turn_clockwise);
    }),
    on_cells_in_hand(Control::flip, "flip", {"x", "shift+x"}).does([](Exhibit& e, std::size_t key) {
      e.lab().editor.reorient(key == 0 ? &Stamp::flip_sideways : &Stamp::flip_upside_down);
    }),
    on_cells_in_hand(Control::advance, "advance", {"shift+n"}).repeating().does([](Exhibit& e) {
      e.lab().editor.advance();
    }),
    on_cells_in_hand(Control::retreat, "retreat", {"shift+m"}).repeating().does([](Exhibit& e) {
      e.lab().editor.retreat();
    }),
    tool<Tool::select>(Control::select_tool, "tool.select", "s"),
    on_selection(Control::select_all, "select_all", "ctrl+a").does(select_all).enabled_if([](const Exhibit& e) {
      return e.lab().board().occupied() > 0;
    }),
    on_selection(Control::cut, "cut", "ctrl+x").does([](Exhibit& e) { e.session().clipboard.copy(true); }),
    on_selection(Control::copy, "copy", "ctrl+c").does([](Exhibit& e) { e.session().clipboard.copy(false); }),
    hands_on(Control::paste, "paste", {"ctrl+v"})
        .does([](Exhibit& e) { e.session().clipboard.request(is_in_scope(Control::stamp_tool, e)); })
        .behind(Control::carry_to_lab, Control::stamp_tool)
        .while_typing(),
    on_selection(Control::remove, "delete", "delete").does([](Exhibit& e) { e.lab().editor.selection.clear_inside(); }),
    on_selection(Control::remove_outside, "delete.outside", "shift+delete")
        .does([](Exhibit& e) { e.lab().editor.selection.clear_outside(); })
        .enabled_if([](const Exhibit& e) {
          return !selected_box(e).empty() && !selected_box(e).contains(e.lab().board().bounds());
        }),
    on_selection(Control::fill, "fill", "shift+r")
        .does([](Exhibit& e) { e.lab().fill_selection(); })
        .enabled_if([](const Exhibit& e) { return !selected_box(e).empty(); }),
    tool<Tool::move>(Control::move_tool, "tool.move", "m"),
    tool<Tool::why>(Control::why_tool, "tool.why", "h").does(take_lens),
    tool<Tool::what_if>(Control::what_if_tool, "tool.whatif", "j"),
    in_lab(Control::stop_comparing, "whatif.stop", {"shift+j"})
        .does([](Exhibit& e) { e.lab().changes.make({&Document::drop_twin}); })
        .enabled_if([](const Exhibit& e) { return e.lab().board().twin() != nullptr; }),
};

}  // namespace vivarium::exhibit::rows
