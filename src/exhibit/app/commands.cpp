#include "exhibit/app/commands.h"

#include "exhibit/app/attendance.h"
#include "exhibit/app/controls.h"

namespace vivarium::exhibit {

bool holds(Scope scope, const Exhibit& exhibit) {
  const bool asking = exhibit.session().dialogs.asking();
  const Audience audience = exhibit.navigator.audience();
  if (const auto* screen = std::get_if<Screen>(&scope)) return exhibit.navigator.screen() == *screen && !asking;
  switch (std::get<Where>(scope)) {
    case Where::question: return asking;
    case Where::hands_on: return audience == Audience::newcomer || audience == Audience::visitor;
    case Where::staff: return audience == Audience::staff;
    default: return true;
  }
}

void perform(const Command& command, Exhibit& exhibit) {
  exhibit.keeper.watch();
  const bool can_wait = command.scope != Scope(Where::at_once) && command.scope != Scope(Where::staff);
  if (can_wait && exhibit.session().tasks.holds_commands()) {
    exhibit.session().waiting_command = [command, &exhibit] { perform(command, exhibit); };
  } else if (holds(command.scope, exhibit)) {
    command.run(exhibit);
  }
}

namespace command {

Command stir_soup(base::PointerMove move) {
  return {Where::at_once, [move](Exhibit& e) { e.soup.stir(move); }};
}
Command point_at_play(base::Pointer pointer) {
  return {Where::at_once, [pointer](Exhibit& e) { e.play().follow(pointer); }};
}
Command choose_world(const World& world) {
  return {Where::at_once, [&world](Exhibit& e) {
            e.play().choose(world);
            e.session().dialogs.close();
          }};
}
Command point_at_challenge(base::Pointer pointer) {
  return {Screen::challenge, [pointer](Exhibit& e) { e.session().challenges.input().follow(pointer); }};
}
Command open_challenge(std::shared_ptr<const Challenge> challenge) {
  return {Where::hands_on, [challenge = std::move(challenge)](Exhibit& e) {
            e.session().challenges.open(challenge);
            e.show(Screen::challenge);
          }};
}

Command point_at_board(base::PointerMove move) {
  return {Where::at_once, [move](Exhibit& e) { e.lab().input.follow(move); }};
}
Command turn_wheel(base::Wheel wheel) {
  return {Where::at_once, [wheel](Exhibit& e) { e.lab().input.turn_wheel(wheel); }};
}
Command show_cursor() {
  return {Where::at_once, [](Exhibit& e) { e.lab().input.show_cursor(); }};
}
Command move_cursor(life::Cell way, bool paints) {
  return {Where::at_once, [way, paints](Exhibit& e) { e.lab().input.move_cursor(way, paints); }};
}
Command press_cursor() {
  return {Where::anywhere, [](Exhibit& e) { e.lab().input.press_cursor(); }};
}
Command lift_cursor() {
  return {Where::at_once, [](Exhibit& e) { e.lab().input.lift_cursor(); }};
}
Command nudge_selection(life::Cell way) {
  return {Where::anywhere, [way](Exhibit& e) { e.lab().input.nudge_selection(way); }};
}
Command aim_lens(std::optional<Lens> lens) {
  return {Where::at_once, [lens](Exhibit& e) { e.lab().editor.lens = lens; }};
}
Command seek(life::Generation to) {
  return {Where::anywhere, [to](Exhibit& e) { e.lab().simulation.seek(to); }};
}
Command set_speed(double slider_position) {
  return {Where::at_once, [slider_position](Exhibit& e) { e.lab().simulation.speed.set_position(slider_position); }};
}
Command set_rule(life::Rule rule) {
  return {Where::anywhere, [rule](Exhibit& e) { e.lab().set_rule(rule); }};
}
Command use_mentioned_rule() {
  return {Where::anywhere, [](Exhibit& e) { e.session().files.use_mentioned_rule(); }};
}
Command choose_pattern(const Preset& preset) {
  return {Where::anywhere, [source = preset.source](Exhibit& e) {
            note_use(e, *source);
            e.session().choose(source);
          }};
}
Command demonstrate(const Species& species) {
  return {Where::anywhere, [&species](Exhibit& e) {
            const auto source = source_of(species);
            e.show(Screen::lab);
            note_use(e, *source);
            e.session().carrier.demonstrate(source, species.travel != life::Cell{});
          }};
}

Command choose_language(std::string code) {
  return {Where::at_once, [code = std::move(code)](Exhibit& e) { e.session().choose_language(code); }};
}
Command choose_file(std::string name) {
  return {Where::anywhere, [name = std::move(name)](Exhibit& e) { e.session().files.choose(name); }};
}
Command choose_code(std::size_t place) {
  return {Where::at_once, [place](Exhibit& e) { e.session().share.chosen = place; }};
}
Command copy_link() {
  return {Where::at_once, [](Exhibit& e) { e.session().clipboard.copy_link(e.session().share.link); }};
}
Command type_text(std::string text) {
  return {Where::at_once, [text = std::move(text)](Exhibit& e) {
            if (e.navigator.audience() == Audience::staff) e.kiosk->door.type(text);
            perform(press(Control::type_rule), e);
            if (e.session().dialogs.typing()) e.session().dialogs.field.type(text);
          }};
}
Command compose_text(std::string text) {
  return {Where::at_once, [text = std::move(text)](Exhibit& e) { e.session().dialogs.field.compose(text); }};
}
Command suggest_text(std::string text) {
  return {Where::at_once, [text = std::move(text)](Exhibit& e) { e.session().dialogs.field = TextField(text); }};
}
Command erase_text() {
  return {Where::at_once, [](Exhibit& e) { e.session().dialogs.field.erase(); }};
}
Command move_caret(std::ptrdiff_t characters) {
  return {Where::at_once, [characters](Exhibit& e) { e.session().dialogs.field.move(characters); }};
}
Command dismiss_notice() {
  return {Where::at_once, [](Exhibit& e) { e.session().notices.dismiss(); }};
}
Command erase_pin_digit() {
  return {Where::staff, [](Exhibit& e) { e.kiosk->door.erase(); }};
}
Command submit_pin() {
  return {Where::staff, [](Exhibit& e) { e.kiosk->submit_pin(); }};
}

Command open_file(std::string path) {
  return {Where::anywhere, [path = std::move(path)](Exhibit& e) { e.session().files.open(path); }};
}
Command paste_text(std::string text) {
  return {Where::anywhere,
          [text = std::move(text)](Exhibit& e) { e.session().clipboard.paste(text, holds(Screen::lab, e)); }};
}
Command tell(NoticeKind kind, base::Message cause) {
  return {Where::at_once, [kind, cause = std::move(cause)](Exhibit& e) { e.session().notices.tell(kind, cause); }};
}
Command set_clock(base::Clock clock) {
  return {Where::at_once, [clock](Exhibit& e) { keep_time(e, clock); }};
}
Command reload() {
  return {Where::at_once, [](Exhibit& e) { e.reload(); }};
}

}  // namespace command
}  // namespace vivarium::exhibit
