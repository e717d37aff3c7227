// The actions that have no key of their own: those of one control, and those that need an argument.
#include "exhibit/app/action_tables.h"
#include "exhibit/app/attendance.h"

namespace vivarium::exhibit {
namespace {

template <typename Value, typename Use>
ActionInfo taking(Action action, Use /*use*/, ActionInfo::Scope scope = ActionInfo::Scope::anywhere) {
  return {.action = action, .scope = scope, .perform = [](Exhibit& e, const Argument& argument) {
            Use()(e, std::get<Value>(argument));
          }};
}

template <typename Use>
ActionInfo plain(Action action, Use /*use*/, ActionInfo::Scope scope = ActionInfo::Scope::anywhere) {
  return {.action = action, .scope = scope, .perform = [](Exhibit& e, const Argument& /*argument*/) { Use()(e); }};
}

template <bool VisitorAids::* Aid>
ActionInfo aid(Action action, std::string_view id) {
  return {.action = action,
          .id = id,
          .scope = Scope::hands_on,
          .perform = [](Exhibit& e, Which) { e.session().aids.*Aid = !(e.session().aids.*Aid); },
          .selected = [](const Exhibit& e) { return e.session().aids.*Aid; }};
}

void choose_pattern(Exhibit& exhibit, const std::string& id) {
  const Preset* preset = id == recovered_id ? &exhibit.recovered().value() : exhibit.settings().catalog.find(id);
  if (preset != nullptr) exhibit.session().choose(*preset);
}

void open_challenge(Exhibit& exhibit, const std::string& id) {
  const auto challenge = with_id(exhibit.settings().challenges, id);
  if (!challenge) return;
  exhibit.session().challenges.open(challenge);
  exhibit.show(Screen::challenge);
}

void replay_record(Exhibit& exhibit, Best which) {
  Trial& trial = exhibit.session().challenges.trial();
  if (const Record* record = exhibit.records.best(trial.challenge(), which)) trial.replay(record->cells);
}

void clear_records(Exhibit& exhibit) {
  exhibit.records = {};
  exhibit.kiosk->staff_notice = {NoticeKind::records_cleared};
  exhibit.host().log("the staff have cleared the records");
}

void type_text(Exhibit& exhibit, const std::string& text) {
  if (exhibit.navigator.audience() == Audience::staff) exhibit.kiosk->door.type(text);
  if (!exhibit.settings().hides("rule.type")) exhibit.session().dialogs.start_typing_rule();
  if (exhibit.session().dialogs.typing()) exhibit.session().dialogs.field.type(text);
}

void set_clock(Exhibit& exhibit, base::Clock clock) {
  if (exhibit.kiosk) exhibit.kiosk->set_clock(clock);
  keep_hours(exhibit);
}

}  // namespace

std::vector<ActionInfo> control_actions() {
  using Text = const std::string&;
  constexpr auto board = ActionInfo::Scope::board;
  constexpr auto staff = ActionInfo::Scope::staff;
  return {
      taking<base::PointerMove>(Action::stir_soup, [](Exhibit& e, base::PointerMove move) { e.soup.stir(move); }),
      taking<base::PointerMove>(Action::point_at_board,
                                [](Exhibit& e, base::PointerMove move) { e.lab().input.follow(move); }),
      taking<base::PointerMove>(Action::point_at_play,
                                [](Exhibit& e, base::PointerMove move) { e.play().follow(move.pointer); }),
      taking<base::PointerMove>(
          Action::point_at_challenge,
          [](Exhibit& e, base::PointerMove move) { e.session().challenges.input().follow(move.pointer); },
          Scope::challenge),
      taking<std::string>(
          Action::open_challenge, [](Exhibit& e, Text id) { open_challenge(e, id); }, Scope::hands_on),
      taking<std::uint64_t>(
          Action::replay_record, [](Exhibit& e, std::uint64_t which) { replay_record(e, static_cast<Best>(which)); },
          Scope::challenge),
      offered_if([](const Exhibit& e) { return e.kiosk && e.kiosk->door.may_destroy(); },
                 plain(
                     Action::clear_records, [](Exhibit& e) { clear_records(e); }, staff)),
      plain(Action::start_afresh, [](Exhibit& e) { start_afresh(e); }),
      aid<&VisitorAids::large_text>(Action::switch_large_text, "access.text"),
      aid<&VisitorAids::high_contrast>(Action::switch_contrast, "access.contrast"),
      offered_if([](const Exhibit& e) { return e.is_tall(); },
                 aid<&VisitorAids::lowered>(Action::switch_lowered, "access.reach")),
      plain(
          Action::show_visits, [](Exhibit& e) { e.kiosk->switch_report(); }, staff),
      plain(
          Action::stay_open, [](Exhibit& e) { e.kiosk->switch_staying_open(); }, staff),
      taking<std::string>(Action::choose_world,
                          [](Exhibit& e, Text id) {
                            e.play().choose(*std::ranges::find(all_worlds(), id, &World::id));
                            e.session().dialogs.close();
                          }),
      taking<std::uint64_t>(
          Action::demonstrate,
          [](Exhibit& e, std::uint64_t which) {
            e.show(Screen::lab);
            e.session().demonstrate(all_species().at(which));
          },
          board),
      taking<base::Wheel>(Action::turn_wheel, [](Exhibit& e, base::Wheel wheel) { e.lab().input.turn_wheel(wheel); }),
      taking<life::Cell>(
          Action::press_cursor, [](Exhibit& e, life::Cell cell) { e.lab().input.press_cursor(cell); }, board),
      taking<CursorMove>(Action::move_cursor, [](Exhibit& e, CursorMove move) { e.lab().input.move_cursor(move); }),
      plain(Action::lift_cursor, [](Exhibit& e) { e.lab().input.lift_cursor(); }),
      taking<life::Cell>(
          Action::nudge_selection, [](Exhibit& e, life::Cell by) { e.lab().editor.selection.move(by); }, board),
      ActionInfo{.action = Action::use_mentioned_rule,
                 .perform = [](Exhibit& e, Which) { e.session().use_mentioned_rule(); },
                 .has_effect = [](const Exhibit& e) { return e.session().mentioned_rule().has_value(); }},
      plain(Action::type_rule, [](Exhibit& e) { e.session().dialogs.start_typing_rule(); }),
      taking<std::uint64_t>(
          Action::choose_code,
          [](Exhibit& e, std::uint64_t which) { e.session().share.chosen = static_cast<std::size_t>(which); }),
      plain(Action::copy_link, [](Exhibit& e) { e.session().clipboard.copy_link(e.session().share.link); }),
      taking<base::Message>(
          Action::tell_not_opened,
          [](Exhibit& e, const base::Message& cause) { e.session().notices.tell(NoticeKind::not_opened, cause); }),
      taking<std::optional<Lens>>(Action::aim_lens,
                                  [](Exhibit& e, std::optional<Lens> lens) { e.lab().editor.lens = lens; }),
      taking<life::Generation>(
          Action::seek, [](Exhibit& e, life::Generation to) { e.lab().simulation.seek(to); }, board),
      taking<double>(Action::set_speed, [](Exhibit& e, double share) { e.lab().simulation.speed.set_position(share); }),
      taking<life::Rule>(
          Action::set_rule, [](Exhibit& e, life::Rule rule) { e.lab().set_rule(rule); }, board),
      taking<std::string>(
          Action::choose_pattern, [](Exhibit& e, Text id) { choose_pattern(e, id); }, board),
      taking<std::string>(Action::choose_language, [](Exhibit& e, Text code) { e.session().choose_language(code); }),
      taking<std::string>(
          Action::choose_file, [](Exhibit& e, Text name) { e.session().files.choose(name); }, board),
      taking<std::string>(
          Action::open_file, [](Exhibit& e, Text path) { e.session().files.open(path); }, board),
      taking<std::string>(
          Action::paste_text,
          [](Exhibit& e, Text text) { e.session().clipboard.paste(text, is_in_scope(Action::stamp_tool, e)); }, board),
      taking<std::string>(Action::type_text, [](Exhibit& e, Text text) { type_text(e, text); }),
      taking<std::string>(Action::suggest_text,
                          [](Exhibit& e, Text text) { e.session().dialogs.field = TextField(text); }),
      taking<std::string>(Action::edit_text, [](Exhibit& e, Text chord) { e.session().dialogs.field.press(chord); }),
      taking<std::int64_t>(Action::move_caret, [](Exhibit& e, std::int64_t by) { e.session().dialogs.field.move(by); }),
      plain(
          Action::submit, [](Exhibit& e) { e.session().submit(); }, board),
      plain(Action::dismiss_notice, [](Exhibit& e) { e.session().notices.dismiss(); }),
      plain(
          Action::erase_pin_digit, [](Exhibit& e) { e.kiosk->door.erase(); }, staff),
      plain(
          Action::submit_pin, [](Exhibit& e) { e.kiosk->submit_pin(); }, staff),
      plain(
          Action::shut_down, [](Exhibit& e) { e.quitting = true; }, staff),
      plain(Action::reload, [](Exhibit& e) { e.reload(); }),
      taking<std::string>(Action::compose_text, [](Exhibit& e, Text text) { e.session().dialogs.field.compose(text); }),
      taking<base::Message>(
          Action::tell_autosave_failed,
          [](Exhibit& e, const base::Message& cause) { e.session().notices.tell(NoticeKind::not_autosaved, cause); }),
      taking<base::Clock>(Action::set_clock, [](Exhibit& e, base::Clock clock) { set_clock(e, clock); }),
  };
}

}  // namespace vivarium::exhibit
