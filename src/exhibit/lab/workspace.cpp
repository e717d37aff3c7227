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

// Choosing the preset that is already there, untouched, only frames it again: undo has nothing to remember.
void Workspace::choose(const std::shared_ptr<const Source>& source) {
  dialogs.close();
  if (lab.editor.tool() == Tool::stamp) {
    const auto work = [this, source, budget = lab.changes.budget()](const std::stop_token& /*stop*/) -> Tasks::Ending {
      return [this, stamp = Stamp(*source, budget)] { lab.editor.take_up(stamp); };
    };
    tasks.do_at_cost(8 * source->cells.rough_population(), work);
    return;
  }
  const auto load = [source](Document& document, const std::stop_token& /*stop*/) {
    if (!document.is_as_loaded() || &document.source() != source.get())
      document.load(source, source->board(document.chosen()));
  };
  lab.changes.make(
      {load, cost_of(*source, lab.document().chosen()), [this] { lab.camera().frame(lab.board().bounds()); }});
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
