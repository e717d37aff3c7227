#include "exhibit/lab/workspace.h"

#include "engine/formats/text.h"
#include "exhibit/board/board_sizes.h"

namespace vivarium::exhibit {

bool Workspace::go_back() {
  if (tasks.progress()) {
    tasks.cancel();
    lab.simulation.pause();
  } else if (dialogs.sheet() != Sheet::none) {
    dialogs.back();
  } else if (notices.shown()) {
    notices.dismiss();
  } else {
    return false;
  }
  return true;
}

void Workspace::change_surface(life::Surface surface) {
  lab.simulation.pause();
  const life::Cell in_view = lab.camera().middle();
  tasks.begin(task::moving,
              [this, from = lab.board(), surface, in_view,
               budget = lab.changes.budget()](const std::stop_token& /*stop*/) -> Tasks::Ending {
                const Board to =
                    from.is_open() && !surface.is_open() ? fenced_in(from, surface, in_view) : from.moved_to(surface);
                if (to.bytes() > from.bytes()) budget.check(to.bytes(), budget.board());
                return [this, from, to] {
                  if (!lab.board().shares_cells_with(from)) return;  // it was changed meanwhile
                  dialogs.crop = {to.surface().size, from.population() - to.population()};
                  dialogs.ask(Sheet::crop,
                              [this, to] { lab.changes.make([&](Document& document) { document.move_to(to); }); });
                  if (dialogs.crop->lost == 0) dialogs.confirm();
                };
              });
}

std::optional<life::Generation> Workspace::typed_generation() const {
  const auto generation = formats::parse_generation(dialogs.field.text());
  return generation && *generation >= lab.document().start().generation() ? generation : std::nullopt;
}

}  // namespace vivarium::exhibit
