// The lab's actions on a selection or a stamp.
#include "exhibit/app/action_tables.h"

namespace vivarium::exhibit {
namespace {

life::Box selected_box(const Exhibit& exhibit) { return exhibit.lab().editor.selection.box(); }

bool has_box(const Exhibit& exhibit) { return !selected_box(exhibit).empty(); }

bool has_selection(const Exhibit& exhibit) {
  const bool crosses_seam = selected_box(exhibit) != exhibit.lab().editor.selection.whole_box();
  return crosses_seam || !intersection(selected_box(exhibit), exhibit.lab().board().bounds()).empty();
}

bool has_cells_in_hand(const Exhibit& exhibit) {
  return exhibit.lab().editor.tool() == Tool::stamp || has_selection(exhibit);
}

bool has_cells_outside(const Exhibit& exhibit) {
  return has_box(exhibit) && !selected_box(exhibit).contains(exhibit.lab().board().bounds());
}

void select_all(Exhibit& exhibit, Which /*which*/) {
  exhibit.lab().editor.set_tool(Tool::select);
  exhibit.lab().editor.selection.set(exhibit.lab().board().bounds());
}

void flip_cells(Exhibit& exhibit, Which way) {
  exhibit.lab().editor.reorient(std::get<std::uint64_t>(way) == 0 ? &Stamp::flip_sideways : &Stamp::flip_upside_down);
}

}  // namespace

std::vector<ActionInfo> selection_actions() {
  return {
      {Action::rotate,
       "rotate",
       Scope::lab,
       {"z"},
       [](Exhibit& e, Which) { e.lab().editor.reorient(&Stamp::turn_clockwise); },
       has_cells_in_hand},
      {Action::flip, "flip", Scope::lab, {"x", "shift+x"}, flip_cells, has_cells_in_hand},
      repeating({Action::advance,
                 "advance",
                 Scope::lab,
                 {"shift+n"},
                 [](Exhibit& e, Which) { e.lab().editor.advance(); },
                 has_cells_in_hand}),
      {Action::select_all,
       "select_all",
       Scope::lab,
       {"ctrl+a"},
       select_all,
       [](const Exhibit& e) { return e.lab().board().population() > 0; }},
      {Action::cut,
       "cut",
       Scope::lab,
       {"ctrl+x"},
       [](Exhibit& e, Which) { e.session().clipboard.copy(true); },
       has_selection},
      {Action::copy,
       "copy",
       Scope::lab,
       {"ctrl+c"},
       [](Exhibit& e, Which) { e.session().clipboard.copy(false); },
       has_selection},
      {Action::remove,
       "delete",
       Scope::lab,
       {"delete"},
       [](Exhibit& e, Which) { e.lab().editor.selection.clear_inside(); },
       has_selection},
      {Action::remove_outside,
       "delete.outside",
       Scope::lab,
       {"shift+delete"},
       [](Exhibit& e, Which) { e.lab().editor.selection.clear_outside(); },
       has_cells_outside},
      {Action::fill, "fill", Scope::lab, {"shift+r"}, [](Exhibit& e, Which) { e.lab().fill_selection(); }, has_box},
  };
}

}  // namespace vivarium::exhibit
