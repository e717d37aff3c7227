// Everything that can be asked of the exhibit. A command carries its own arguments.
#pragma once

#include "exhibit/app/attendance.h"
#include "exhibit/app/controls.h"
#include "exhibit/app/playing.h"
#include "exhibit/catalog/species.h"

namespace vivarium::exhibit {

struct Command {
  Scope scope;
  std::function<void(Exhibit&)> run;
};

// Does nothing out of its scope.
void perform(const Command& command, Exhibit& exhibit);

namespace command {

// `key` is the place of the pressed key among the control's own. Does nothing unless the control has an effect.
Command press(Control control, std::size_t key = 0);

inline Command stir_soup(base::PointerMove move) {
  return {Where::at_once, [move](Exhibit& e) { e.soup.stir(move); }};
}
inline Command point_at_play(base::Pointer pointer) {
  return {Where::at_once, [pointer](Exhibit& e) { e.play().follow(pointer); }};
}
inline Command choose_world(SharedWorld world) {
  return {Where::at_once, [world = std::move(world)](Exhibit& e) {
            e.session().dialogs.close();
            if (world != e.play().strokes.world)
              after_others(e, world->name, [&e, world] { exhibit::choose_world(e, world); });
          }};
}
// A finger that began on a creature's tile.
Command drag_creature(Creature creature, base::Pointer pointer);
// A tap on it, or Enter.
Command offer_creature(Creature creature, std::optional<int> pointer);
inline Command point_at_match(base::Pointer pointer) {
  return {Screen::match, [pointer](Exhibit& e) { e.session().match->follow(pointer); }};
}
// In place of the last letter, or after it.
inline Command spell(std::string letter, bool replaces) {
  return {Screen::name, [letter = std::move(letter), replaces](Exhibit& e) {
            replaces ? e.session().name.replace_last(letter) : e.session().name.type(letter);
          }};
}
// With no `from`, a stroke begins there.
inline Command draw_dots(int pointer, std::optional<life::Cell> from, life::Cell to) {
  return {Screen::name, [pointer, from, to](Exhibit& e) {
            from ? e.session().name.drag(pointer, *from, to) : e.session().name.press(pointer, to);
          }};
}
inline Command move_among_dots(life::Cell way) {
  return {Screen::name, [way](Exhibit& e) {
            e.session().name.cursor.show(Construction::picture_grid.center());
            e.session().name.cursor.move(way, Construction::picture_grid);
          }};
}
inline Command build(Construction construction) {
  return {Where::hands_on, [construction = std::move(construction)](Exhibit& e) { exhibit::build(e, construction); }};
}
inline Command point_at_challenge(base::Pointer pointer) {
  return {Screen::challenge, [pointer](Exhibit& e) { e.session().challenges.input().follow(pointer); }};
}
inline Command open_challenge(std::shared_ptr<const Challenge> challenge) {
  return {Where::hands_on, [challenge = std::move(challenge)](Exhibit& e) {
            e.session().challenges.open(challenge);
            e.show(Screen::challenge);
          }};
}

inline Command choose_spot(life::Cell spot) {
  return {Screen::challenge, [spot](Exhibit& e) { e.session().challenges.input().put_piece(spot); }};
}
inline Command take_back_new_class() {
  return {Where::hands_on, [](Exhibit& e) { e.session().challenges.take_back(e.records); }};
}

// Any of the workshop's changes, with its arguments.
template <typename... Parameters>
Command in_workshop(void (Workshop::*change)(Parameters...),
                    std::type_identity_t<std::decay_t<Parameters>>... arguments) {
  return {Screen::invent, [=](Exhibit& e) { (e.session().workshop.value().*change)(arguments...); }};
}
inline Command start_from(std::string_view id) {
  return {Screen::invent, [id](Exhibit& e) { e.session().workshop->open({starter(id, *e.session().words())}); }};
}
inline Command dab(life::Cell cell) {
  return {Screen::invent, [cell](Exhibit& e) { e.session().workshop->experiment.dab(cell); }};
}

// On the lab's board.
inline Command point_at_board(base::PointerMove move) {
  return {Where::at_once, [move](Exhibit& e) { e.lab().input.follow(move); }};
}
inline Command turn_wheel(base::Wheel wheel) {
  return {Where::at_once, [wheel](Exhibit& e) { e.lab().input.turn_wheel(wheel); }};
}
inline Command show_cursor() {
  return {Where::at_once, [](Exhibit& e) { e.lab().input.show_cursor(); }};
}
inline Command move_cursor(life::Cell way, bool paints) {
  return {Where::at_once, [way, paints](Exhibit& e) { e.lab().input.move_cursor(way, paints); }};
}
inline Command press_cursor() {
  return {Where::anywhere, [](Exhibit& e) { e.lab().input.press_cursor(); }};
}
inline Command lift_cursor() {
  return {Where::at_once, [](Exhibit& e) { e.lab().input.lift_cursor(); }};
}
inline Command nudge_selection(life::Cell way) {
  return {Where::anywhere, [way](Exhibit& e) { e.lab().input.nudge_selection(way); }};
}
inline Command aim_lens(std::optional<Lens> lens) {
  return {Where::at_once, [lens](Exhibit& e) { e.lab().editor.lens = lens; }};
}
inline Command seek(life::Generation to) {
  return {Where::anywhere, [to](Exhibit& e) { e.lab().simulation.seek(to); }};
}
inline Command set_speed(double slider_position) {
  return {Where::at_once, [slider_position](Exhibit& e) { e.lab().simulation.speed.set_position(slider_position); }};
}
inline Command set_rule(const life::Rule& rule) {
  return {Where::anywhere, [rule](Exhibit& e) { e.lab().set_rule(rule); }};
}
inline Command choose_pen(life::State state) {
  return {Where::at_once, [state](Exhibit& e) { e.lab().editor.set_pen(state); }};
}
inline Command use_mentioned_rule() {
  return {Where::anywhere, [](Exhibit& e) { e.session().files.use_mentioned_rule(); }};
}
// Loads it, or with the Stamp tool takes it up.
inline Command choose_pattern(const Preset& preset) {
  return {Where::anywhere, [source = preset.source](Exhibit& e) {
            note_use(e, *source);
            e.session().choose(source);
          }};
}
// Puts one on the lab's board, and runs it.
inline Command demonstrate(const Species& species) {
  return {Where::anywhere, [&species](Exhibit& e) {
            const auto source = source_of(species);
            e.show(Screen::lab);
            note_use(e, *source);
            e.session().carrier.demonstrate(source, species.travel != life::Cell{});
          }};
}

// In sheets.
inline Command choose_language(std::string code) {
  return {Where::at_once, [code = std::move(code)](Exhibit& e) { e.session().choose_language(code); }};
}
inline Command choose_file(std::string name) {
  return {Where::anywhere, [name = std::move(name)](Exhibit& e) { e.session().files.choose(name); }};
}
inline Command choose_code(std::size_t place) {
  return {Where::at_once, [place](Exhibit& e) { e.session().share.chosen = place; }};
}
inline Command copy_link() {
  return {Where::at_once, [](Exhibit& e) { e.session().clipboard.copy_link(e.session().share.link); }};
}
inline Command save_shared() {
  return {Where::anywhere, [](Exhibit& e) { e.session().files.browse_to_save(e.session().share.whole.value()); }};
}
inline Command close_sheet() {
  return {Where::at_once, [](Exhibit& e) { e.session().dialogs.close(); }};
}
// All of the line, as a browser's field has it. `after_caret` is its end.
inline Command set_text(std::string before_caret, std::string after_caret) {
  return {Where::at_once, [before_caret = std::move(before_caret), after_caret = std::move(after_caret)](Exhibit& e) {
            if (!e.session().dialogs.typing()) return;
            TextField& field = e.session().dialogs.field = {};
            field.type(after_caret);
            field.press("home");
            field.type(before_caret);
          }};
}
inline Command type_text(std::string text) {
  return {Where::at_once, [text = std::move(text)](Exhibit& e) {
            if (e.navigator.audience() == Audience::staff) e.kiosk->door.type(text);
            if (e.is_spelling()) e.session().name.type(text);
            perform(press(Control::type_rule), e);
            if (e.session().dialogs.typing()) e.session().dialogs.field.type(text);
          }};
}
inline Command compose_text(std::string text) {
  return {Where::at_once, [text = std::move(text)](Exhibit& e) { e.session().dialogs.field.compose(text); }};
}
inline Command suggest_text(std::string text) {
  return {Where::at_once, [text = std::move(text)](Exhibit& e) { e.session().dialogs.field = TextField(text); }};
}
inline Command erase_text() {
  return {Where::at_once, [](Exhibit& e) { e.session().dialogs.field.erase(); }};
}
inline Command move_caret(std::ptrdiff_t characters) {
  return {Where::at_once, [characters](Exhibit& e) { e.session().dialogs.field.move(characters); }};
}
inline Command dismiss_notice() {
  return {Where::at_once, [](Exhibit& e) { e.session().notices.dismiss(); }};
}
inline Command erase_pin_digit() {
  return {Where::staff, [](Exhibit& e) { e.kiosk->door.erase(); }};
}
inline Command submit_pin() {
  return {Where::staff, [](Exhibit& e) { e.kiosk->submit_pin(); }};
}

// From the host.
inline Command open_file(std::string path) {
  return {Where::anywhere, [path = std::move(path)](Exhibit& e) { e.session().files.open(path); }};
}
// A link of our own opens the screen that it names.
Command paste_text(std::string text);
inline Command tell(NoticeKind kind, base::Message cause) {
  return {Where::at_once, [kind, cause = std::move(cause)](Exhibit& e) { e.session().notices.tell(kind, cause); }};
}
inline Command set_clock(base::Clock clock) {
  return {Where::at_once, [clock](Exhibit& e) { keep_time(e, clock); }};
}
inline Command reload() {
  return {Where::at_once, [](Exhibit& e) { e.reload(); }};
}

// In Your drawings.
Command open_drawing(VersionId id);
Command save_drawing(VersionId id);
Command delete_drawing(VersionId id);
Command turn_card(VersionId id);
Command list_more_drawings();

}  // namespace command
}  // namespace vivarium::exhibit
