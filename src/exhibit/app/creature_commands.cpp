// The commands of the creatures' tiles.
#include "exhibit/app/commands.h"

namespace vivarium::exhibit::command {
namespace {

// Not while another finger is dragging one out of it.
void put_tray_away(Exhibit& e) {
  note_played(e, "creature");
  if (!e.play().creatures.has_finger() && e.session().dialogs.sheet() == Sheet::things) e.session().dialogs.close();
}

}  // namespace

Command drag_creature(Creature creature, base::Pointer pointer) {
  return {Screen::play, [creature = std::move(creature), pointer](Exhibit& e) {
            Play& play = e.play();
            if (pointer.phase == base::Phase::down) play.creatures.take(creature, play.cell_at(pointer.at), pointer.id);
            play.creatures.follow(pointer.id, pointer.phase, play.cell_at(pointer.at));
            if (pointer.phase == base::Phase::up) put_tray_away(e);
          }};
}

Command offer_creature(Creature creature, std::optional<int> pointer) {
  return {Screen::play, [creature = std::move(creature), pointer](Exhibit& e) {
            Play& play = e.play();
            if (pointer) play.creatures.put_back(*pointer);
            play.creatures.take(creature, play.keyboard.cursor.cell().value_or(play.stage().center()), std::nullopt);
            put_tray_away(e);
          }};
}

}  // namespace vivarium::exhibit::command
