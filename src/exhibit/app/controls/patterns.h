// The controls that bring a pattern or a rule, or take one away.
#pragma once

#include "exhibit/app/commands.h"
#include "exhibit/app/hiding.h"
#include "exhibit/app/sharing.h"

namespace vivarium::exhibit::rows {

inline void choose_first_found(Exhibit& e) {
  const auto found = gallery_in(e.settings(), e.session().dialogs.field.text(), *e.session().words());
  if (!found.empty()) command::choose_pattern(*found.front()).run(e);
}

inline void use_typed_rule(Exhibit& e) {
  const auto rule = e.session().typed_rule().rule;
  if (!rule) return;
  e.lab().set_rule(*rule);
  e.session().dialogs.close();
}

inline void list_drawings(Exhibit& e) {
  e.session().notices.attempt(notice::not_opened, [&] { e.keeper.drawings.refresh(); });
  e.keeper.list.begin();
}

inline constexpr std::array of_patterns{
    in_lab(Control::load_preset, "preset", {"1", "2", "3", "4", "5", "6", "7", "8", "9"})
        .does([](Exhibit& e, std::size_t key) {
          if (key < e.cards().size()) command::choose_pattern(*e.cards()[key]).run(e);
        }),
    in_lab(Control::load_recovered, "recovered", {"0"})
        .does([](Exhibit& e) { command::choose_pattern(e.recovered().value()).run(e); })
        .enabled_if([](const Exhibit& e) { return e.recovered().has_value(); })
        .desktop_only(),
    in_lab(Control::patterns, "patterns", {"ctrl+f"})
        .opens(Sheet::patterns)
        .submitting(choose_first_found)
        .while_typing(),
    hands_on(Control::drawings, "drawings", {"shift+d"}).does(list_drawings).opens(Sheet::drawings).desktop_only(),
    hands_on(Control::open, "open", {"ctrl+o"}).desktop_only().while_typing().does([](Exhibit& e) {
      e.session().files.browse(Sheet::open);
    }),
    in_lab(Control::save, "save", {"ctrl+s"}).desktop_only().while_typing().does([](Exhibit& e) {
      e.session().files.browse(Sheet::save);
    }),
    hands_on(Control::screenshot, "screenshot", {"f12"})
        .does([](Exhibit& e) { e.session().files.want_screenshot(); })
        .enabled_if([](const Exhibit& e) { return !e.session().tasks.progress(); })
        .desktop_only()
        .while_typing(),
    hands_on(Control::share, "share", {"shift+s"})
        .interrupting()
        .does(share_board)
        .enabled_if(has_cells_to_share)
        .shown_if(can_share),
    in_lab(Control::pick_rule, "rule", {"shift+l"}).opens(Sheet::rule).behind(Control::more),
    // The picker leaves the keys to the board until then.
    ControlInfo{Control::type_rule, "rule.type", Where::at_once}
        .saying("rule.type")
        .submitting(use_typed_rule)
        .enabled_if([](const Exhibit& e) { return e.session().dialogs.sheet() == Sheet::rule; }),
    in_lab(Control::info, "info", {"ctrl+i"}).opens(Sheet::info),
};

}  // namespace vivarium::exhibit::rows
