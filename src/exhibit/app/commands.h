// Everything that can be asked of the exhibit. A command carries its own arguments.
#pragma once

#include <variant>

#include "exhibit/app/exhibit.h"
#include "exhibit/catalog/species.h"

namespace vivarium::exhibit {

enum class Where : std::uint8_t {
  question,
  hands_on,  // any screen of a newcomer or a visitor
  anywhere,
  // These two do not wait while a task holds commands back.
  staff,
  at_once,
};
// Where a command is heeded. A screen counts only while no question lies over it.
using Scope = std::variant<Screen, Where>;
bool holds(Scope scope, const Exhibit& exhibit);

struct Command {
  Scope scope;
  std::function<void(Exhibit&)> run;
};

// Does nothing out of its scope.
void perform(const Command& command, Exhibit& exhibit);

namespace command {

// `key` is the place of the pressed key among the control's own. Does nothing unless the control has an effect.
Command press(Control control, std::size_t key = 0);

Command stir_soup(base::PointerMove move);
Command point_at_play(base::Pointer pointer);
Command choose_world(const World& world);
Command point_at_challenge(base::Pointer pointer);
Command open_challenge(std::shared_ptr<const Challenge> challenge);

// On the lab's board.
Command point_at_board(base::PointerMove move);
Command turn_wheel(base::Wheel wheel);
Command show_cursor();
Command move_cursor(life::Cell way, bool paints);
Command press_cursor();
Command lift_cursor();
Command nudge_selection(life::Cell way);
Command aim_lens(std::optional<Lens> lens);
Command seek(life::Generation to);
Command set_speed(double slider_position);
Command set_rule(life::Rule rule);
Command use_mentioned_rule();
// Loads it, or with the Stamp tool takes it up.
Command choose_pattern(const Preset& preset);
// Puts one on the lab's board, and runs it.
Command demonstrate(const Species& species);

// In sheets.
Command choose_language(std::string code);
Command choose_file(std::string name);
Command choose_code(std::size_t place);
Command copy_link();
Command type_text(std::string text);
Command compose_text(std::string text);
Command suggest_text(std::string text);
Command erase_text();
Command move_caret(std::ptrdiff_t characters);
Command dismiss_notice();
Command erase_pin_digit();
Command submit_pin();

// In Your drawings.
Command open_drawing(VersionId id);
Command save_drawing(VersionId id);
Command delete_drawing(VersionId id);
Command turn_card(VersionId id);
Command list_more_drawings();

// From the host.
Command open_file(std::string path);
Command paste_text(std::string text);
Command tell(NoticeKind kind, base::Message cause);
Command set_clock(base::Clock clock);
Command reload();

}  // namespace command
}  // namespace vivarium::exhibit
