#include "exhibit/app/attendance.h"

#include <fmt/format.h>

#include "exhibit/app/controls.h"
#include "exhibit/app/hiding.h"
#include "exhibit/app/playing.h"

namespace vivarium::exhibit {
namespace {

void hand_over(Exhibit& exhibit) {
  const ScenePlayer& player = *exhibit.tour.playing().present;
  const bool to_lab = exhibit.after_tour() == Screen::lab;
  if (exhibit.kiosk) {
    std::string language = exhibit.session().language();
    exhibit.new_session(to_lab ? player.prepared().source : exhibit.first_card());
    exhibit.session().choose_language(std::move(language));
    exhibit.kiosk->begin_visit();
  }
  if (to_lab) {
    note_use(exhibit, *player.prepared().source);
    exhibit.session().notices.dismiss();
    exhibit.session().carrier.take_over(player.simulation.document(), player.prepared().source, player.subject());
  } else {
    return_to_play(exhibit);
    if (!exhibit.play().simulation().running()) exhibit.play().toggle_running();
  }
  exhibit.show(exhibit.after_tour());
}

void turn_away_from_visitor(Exhibit& exhibit, Screen screen) {
  exhibit.session().notices.dismiss();
  exhibit.session().tasks.cancel();
  exhibit.session().waiting_command = nullptr;
  exhibit.show(screen);
}

void admit_staff(Exhibit& exhibit, StaffDoor::Way way) {
  exhibit.gate.note_activity();
  exhibit.kiosk->admit_staff(way);
  turn_away_from_visitor(exhibit, Screen::staff);
}

InputGate::Situation situation_of(Exhibit& exhibit, const base::Input& input, float scale, bool on_a_control) {
  const auto* key = std::get_if<base::Key>(&input);
  return {.audience = exhibit.navigator.audience(),
          .door = exhibit.kiosk ? &exhibit.kiosk->door : nullptr,
          .scale = scale,
          .just_woke = exhibit.navigator.just_woke(),
          .on_a_control = on_a_control,
          .asks_still_there = time_left(exhibit).has_value(),
          .typing = exhibit.is_typing(),
          .has_desktop_clipboard = exhibit.session().clipboard.is_the_desktops(),
          .key_repeats = key != nullptr && repeats(key->chord, exhibit),
          .key_is_for_window = key != nullptr && is_for_the_window(key->chord, exhibit)};
}

// Whether a card's pattern is running, and has yet to reach the generation that its card speaks of.
bool owes_a_promise(const Exhibit& exhibit) {
  if (!exhibit.lab().simulation.running()) return false;
  const Preset* preset = exhibit.settings().catalog.find(exhibit.lab().document().active_preset());
  return preset != nullptr && preset->has_card && exhibit.lab().board().generation() < preset->lifespan;
}

void attend_kiosk(Exhibit& exhibit, Kiosk& kiosk) {
  if (kiosk.tick()) admit_staff(exhibit, StaffDoor::Way::corner);
  if (exhibit.navigator.audience() == Audience::staff && kiosk.staff_have_left(exhibit.gate.untouched()))
    dismiss_staff(exhibit);
  if (kiosk.take_new_day()) exhibit.records.begin_day();
  exhibit.tour.set_records(exhibit.settings().challenges, exhibit.records);
  keep_hours(exhibit);
  if (owes_a_promise(exhibit)) kiosk.wait_for_the_run(exhibit.gate.untouched());
  // While it waits for a run, whoever comes next is asked.
  Dialogs& dialogs = exhibit.session().dialogs;
  if (exhibit.navigator.audience() == Audience::visitor && kiosk.is_overdue(exhibit.gate.untouched()) &&
      !time_left(exhibit) && dialogs.sheet() != Sheet::afresh)
    dialogs.ask(Sheet::afresh, [&exhibit] { start_afresh(exhibit); });
  if (const auto left = time_left(exhibit); left && left->count() <= 0) start_tour(exhibit);
  const Settings::Kiosk& settings = exhibit.settings().kiosk;
  if (exhibit.navigator.audience() == Audience::passer_by &&
      exhibit.gate.untouched() >= settings.idle + settings.prompt)
    exhibit.session().choose_language("");
}

void attend_desk(Exhibit& exhibit) {
  const Session& session = exhibit.session();
  const Audience audience = exhibit.navigator.audience();
  const bool waiting = exhibit.mode() == Mode::attract
                           ? audience != Audience::passer_by
                           : audience == Audience::newcomer && session.dialogs.sheet() == Sheet::none;
  const bool holds_work = session.lab.document().is_original() && !session.lab.document().is_saved();
  const base::Seconds idle = exhibit.settings().tour.idle;
  if (waiting && idle.count() > 0 && exhibit.gate.untouched() >= idle && !holds_work && !session.tasks.busy())
    start_tour(exhibit);
}

}  // namespace

Settings suited(Settings settings, Mode mode) {
  if (mode != Mode::kiosk) return settings;
  settings.lab.memory_mib = settings.lab.memory_mib.value_or(768);
  settings.display.diagonal_inches = settings.display.diagonal_inches.value_or(55);
  put_hiding_in_force(settings);
  return settings;
}

InputGate::Outcome admit(Exhibit& exhibit, const base::Input& input, float scale, bool on_a_control) {
  using enum InputGate::Outcome;
  const auto [outcome, is_activity] = exhibit.gate.judge(input, situation_of(exhibit, input, scale, on_a_control));
  if (outcome == wakes) hand_over(exhibit);
  if (outcome == opens_staff) admit_staff(exhibit, StaffDoor::Way::chord);
  if (outcome == asks_for_paste) exhibit.session().clipboard.request(false);
  if (is_activity || std::holds_alternative<base::Resize>(input) || std::holds_alternative<base::Reload>(input))
    exhibit.motion.wake();
  if (is_activity && exhibit.kiosk && exhibit.navigator.audience() == Audience::visitor)
    exhibit.kiosk->note_activity(std::holds_alternative<base::Key>(input) || std::holds_alternative<base::Text>(input));
  return outcome;
}

void attend(Exhibit& exhibit) {
  exhibit.stuck_contacts = exhibit.gate.tick(exhibit.settings().kiosk.stuck);
  for (const base::Pointer& pointer : exhibit.stuck_contacts) {
    exhibit.host().log(
        fmt::format("a contact at {:.0f}, {:.0f} is stuck, and is ignored from now on", pointer.at.x, pointer.at.y));
  }
  exhibit.session().interruption.tick(others_are_busy(exhibit));
  if (exhibit.kiosk) {
    attend_kiosk(exhibit, *exhibit.kiosk);
  } else {
    attend_desk(exhibit);
  }
}

void start_tour(Exhibit& exhibit) {
  if (exhibit.kiosk) {
    end_visit(exhibit);
    exhibit.navigator.cut_to(Screen::closed);  // to fade in from: the lab is about to be gone
    exhibit.new_session(exhibit.first_card());
  }
  exhibit.session().notices.dismiss();
  exhibit.tour.skip_to_invitation();
  exhibit.tour.next_scene();
  exhibit.tour.playing().leaving.reset();
  exhibit.show(Screen::tour);
}

void leave_for_tour(Exhibit& exhibit) {
  const std::optional<Workshop>& workshop = exhibit.session().workshop;
  const bool loses_work = exhibit.kiosk && (exhibit.lab().document().is_original() || !exhibit.play().is_blank() ||
                                            (workshop && workshop->is_original()));
  loses_work ? exhibit.session().dialogs.ask(Sheet::leave, [&exhibit] { start_tour(exhibit); }) : start_tour(exhibit);
}

void start_afresh(Exhibit& exhibit) {
  start_tour(exhibit);
  hand_over(exhibit);
}

void note_use(Exhibit& exhibit, const Source& source) {
  if (exhibit.kiosk) exhibit.kiosk->note_preset(source.card_id());
}

void end_visit(Exhibit& exhibit) {
  if (exhibit.kiosk) exhibit.kiosk->end_visit(exhibit.session().challenges, exhibit.session().words()->code());
}

void keep_time(Exhibit& exhibit, base::Clock clock) {
  if (exhibit.kiosk) exhibit.kiosk->set_clock(clock);
  keep_hours(exhibit);
}

void keep_hours(Exhibit& exhibit) {
  const Audience audience = exhibit.navigator.audience();
  if (!exhibit.kiosk || audience == Audience::staff) return;
  const bool open = exhibit.kiosk->is_open();
  if (open != (audience == Audience::nobody)) return;
  exhibit.host().log(open ? "opening time" : "closing time");
  if (open) {
    start_tour(exhibit);
  } else {
    end_visit(exhibit);
    turn_away_from_visitor(exhibit, Screen::closed);
  }
}

void dismiss_staff(Exhibit& exhibit) {
  exhibit.show(exhibit.navigator.previous().value_or(Screen::tour));
  keep_hours(exhibit);
}

std::optional<base::Seconds> time_left(const Exhibit& exhibit) {
  if (!exhibit.kiosk || exhibit.navigator.audience() != Audience::visitor) return std::nullopt;
  return exhibit.kiosk->time_left(exhibit.gate.untouched());
}

bool shows_cursor(const Exhibit& exhibit) {
  constexpr std::chrono::seconds cursor_life{3};
  const bool unattended = exhibit.kiosk || runs_by_itself(exhibit.navigator.audience());
  return !unattended || (exhibit.gate.contacts().last_was_mouse() && exhibit.gate.untouched() < cursor_life);
}

bool keeps_screen_awake(const Exhibit& exhibit) {
  const Audience audience = exhibit.navigator.audience();
  if (audience == Audience::nobody) return false;
  return exhibit.mode() != Mode::desk || runs_by_itself(audience) ||
         (audience == Audience::visitor && exhibit.cells_on_screen().running());
}

}  // namespace vivarium::exhibit
