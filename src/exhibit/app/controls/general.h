// The controls that belong to no one screen, and the staff's.
#pragma once

#include "exhibit/app/commands.h"
#include "exhibit/app/hiding.h"

namespace vivarium::exhibit::rows {

inline void go_to_play(Exhibit& e) {
  return_to_play(e);
  e.show(Screen::play);
}

inline constexpr std::array between_screens{
    hands_on(Control::home, "home").desktop_only().interrupting().does([](Exhibit& e) { e.show(Screen::hero); }),
    ControlInfo{Control::enter, "enter", Screen::hero, {"return"}}.desktop_only().does(
        [](Exhibit& e) { e.show(Screen::lab); }),
    hands_on(Control::play, "play", {"shift+p"}).interrupting().does(go_to_play).enabled_if([](const Exhibit& e) {
      return !holds(Screen::play, e);
    }),
    hands_on(Control::tour, "tour", {"shift+t"}).interrupting().does(leave_for_tour).behind(Control::more),
    hands_on(Control::challenges, "challenges", {"shift+c"})
        .interrupting()
        .does(show_challenges)
        .enabled_if([](const Exhibit& e) { return e.navigator.screen() != Screen::challenges; }),
};

// Ends the topmost thing: a task, a sheet, a notice, something of the screen's own, the screen, full screen.
inline void go_back(Exhibit& e) {
  Session& session = e.session();
  const Audience audience = e.navigator.audience();
  if (audience == Audience::staff) {
    dismiss_staff(e);
    return;
  }
  session.waiting_command = nullptr;
  if (session.interruption.call_off() || session.go_back() || std::exchange(session.board_only, false) ||
      e.navigator.behavior().let_go(e))
    return;
  if (audience != Audience::visitor) e.fullscreen = false;
  if (audience == Audience::visitor && e.policy().has_desktop)
    after_others(e, {.key = "label.close"}, [&e] { e.show(Screen::hero); });
}

constexpr ControlInfo way_back(Control control, std::string_view id, decltype(ControlInfo::keys) keys = {}) {
  return ControlInfo{control, id, Where::at_once, keys}.does(go_back).essential();
}

template <bool VisitorAids::* Aid>
constexpr ControlInfo aid(Control control, std::string_view id) {
  return hands_on(control, id)
      .saying(id)
      .does([](Exhibit& e) { e.session().aids.*Aid = !(e.session().aids.*Aid); })
      .selected_if([](const Exhibit& e) { return e.session().aids.*Aid; });
}

inline bool has_aids(const Exhibit& e) {
  return std::ranges::any_of(aid_switches, [&](Control control) { return is_offered(control, e); });
}

inline void switch_board_only(Exhibit& e) {
  e.session().dialogs.close();
  e.session().board_only = !e.session().board_only;
}

inline bool has_a_board(const Exhibit& e) {
  const Screen screen = e.navigator.screen();
  return screen == Screen::lab || screen == Screen::play || screen == Screen::challenge;
}

inline constexpr std::array of_sheets{
    ControlInfo{Control::confirm, "confirm", Where::question, {"y"}}.essential().does(
        [](Exhibit& e) { e.session().dialogs.confirm(); }),
    ControlInfo{Control::submit, "submit", Where::anywhere}.saying("goto.go").essential().does(
        [](Exhibit& e) { e.session().dialogs.submit(); }),
    in_lab(Control::more, "more", {"f2"}).opens(Sheet::more),
    // A phone has these two, for what finds no room on its screen.
    hands_on(Control::menu, "menu").saying("label.more").opens(Sheet::menu).essential(),
    in_lab(Control::tools, "tools").opens(Sheet::tools).essential().shown_if([](const Exhibit& e) {
      return std::ranges::any_of(tool_controls, [&](Control tool) { return is_offered(tool, e); });
    }),
    in_lab(Control::rules, "rules", {"l"}).opens(Sheet::rules),
    hands_on(Control::language, "language", {"ctrl+l"}).opens(Sheet::language).shown_if([](const Exhibit& e) {
      return e.settings().languages.offered.size() > 1;
    }),
    hands_on(Control::about, "about", {"a"}).opens(Sheet::about).behind(Control::more),
    hands_on(Control::help, "help", {"?", "f1", "shift+/"})
        .opens(Sheet::help)
        .behind(Control::more)
        .shown_if(has_keyboard),
    hands_on(Control::access, "access", {"shift+a"}).opens(Sheet::access).shown_if(has_aids),
    aid<&VisitorAids::large_text>(Control::large_text, "access.text"),
    aid<&VisitorAids::high_contrast>(Control::high_contrast, "access.contrast"),
    aid<&VisitorAids::less_motion>(Control::less_motion, "access.motion").shown_if([](const Exhibit& e) {
      return e.host().is_a_page && !e.settings().display.accessibility.reduced_motion;
    }),
    aid<&VisitorAids::lowered>(Control::lowered, "access.reach").shown_if([](const Exhibit& e) { return e.is_tall(); }),
    hands_on(Control::board_only, "board_only", {"shift+h"})
        .does(switch_board_only)
        .enabled_if(has_a_board)
        .desktop_only(),
    ControlInfo{Control::fullscreen, "fullscreen", Where::at_once, {"f11"}}
        .does([](Exhibit& e) { e.fullscreen = !e.fullscreen; })
        .selected_if([](const Exhibit& e) { return e.fullscreen; })
        .shown_if([](const Exhibit& e) { return e.host().can_fill_the_screen; })
        .desktop_only()
        .while_typing(),
    way_back(Control::go_back, "close", {"escape"}).while_typing(),
    way_back(Control::cancel, "cancel").saying("task.cancel"),
    way_back(Control::leave, "leave").saying("challenges.leave"),
    way_back(Control::stay, "stay").saying("still_there.stay"),
    way_back(Control::afresh, "afresh").saying("afresh.confirm").does(start_afresh),
    ControlInfo{Control::quit, "quit", Where::at_once, {"ctrl+q"}}.desktop_only().while_typing().does(
        [](Exhibit& e) { e.quitting = true; }),
};

constexpr ControlInfo for_staff(Control control, std::string_view id, std::string_view words) {
  return ControlInfo{control, id, Where::staff}.saying(words).essential();
}

inline constexpr std::array of_the_staff{
    for_staff(Control::show_visits, "visits", "visits.title").does([](Exhibit& e) { e.kiosk->switch_report(); }),
    for_staff(Control::download_counts, "download_counts", "visits.download")
        .does([](Exhibit& e) { e.host().counts.download(); })
        .shown_if([](const Exhibit& e) { return e.host().counts.download != nullptr; }),
    for_staff(Control::stay_open, "stay_open", "staff.stay_open")
        .does([](Exhibit& e) { e.kiosk->switch_staying_open(); })
        .selected_if([](const Exhibit& e) { return e.kiosk->stays_open(); }),
    for_staff(Control::clear_records, "clear_records", "staff.clear_records")
        .does([](Exhibit& e) { e.kiosk->clear(e.records); })
        .enabled_if([](const Exhibit& e) { return !e.records.solved.empty(); })
        .shown_if([](const Exhibit& e) { return e.kiosk && e.kiosk->door.may_destroy(); }),
    for_staff(Control::reload, "reload", "staff.reload").does([](Exhibit& e) { e.reload(); }),
    for_staff(Control::shut_down, "quit", "label.quit")
        .does([](Exhibit& e) { e.quitting = true; })
        .shown_if([](const Exhibit& e) { return !e.host().is_a_page; }),
};

}  // namespace vivarium::exhibit::rows
