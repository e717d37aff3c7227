// The commands of Your drawings.
#include "exhibit/app/commands.h"
#include "exhibit/app/hiding.h"
#include "exhibit/app/inventing.h"

namespace vivarium::exhibit::command {
namespace {

// `use` runs in a task, and gives what is then to be done.
Command reading(VersionId id, Tasks::Ending (*use)(Exhibit&, VersionId, const OpenedWork&)) {
  return {Where::hands_on, [id, use](Exhibit& e) {
            const Version* version = e.keeper.drawings.find(id);
            if (version == nullptr) return;
            const auto read = e.keeper.drawings.reader(*version);
            e.session().tasks.begin(task::opening,
                                    [&e, id, use, read](const auto& stop) { return use(e, id, read(stop)); });
          }};
}

void open_work(Exhibit& e, VersionId id, const OpenedWork& work) {
  if (auto versions = versions_in(work.source->about); versions && !is_hidden(Screen::invent, e.settings())) {
    open_invention(e, std::move(*versions), work.source->drawing());
    return;
  }
  if (!work.painting) {
    e.session().files.load([work] { return *work.source; });
    return;
  }
  e.show(Screen::play);
  e.session().carrier.forget();
  e.play().open(*work.painting, world_to_play(e, work.painting->board.rule()));
  e.keeper.play_versions.go_on_with(id, e.play());
  e.keeper.drawings.put(id, work.painting->drawing, e.play().painting());  // Play comes back to the newest
}

// Play would keep its board again at once, so that is cleared for good. The lab's stays, and is kept again only if it
// is changed.
void remove_drawing(Exhibit& e, DrawingId drawing) {
  e.keeper.drawings.remove(drawing);
  if (e.play().drawing() != drawing) return;
  e.session().carrier.forget();
  e.play().clear();
  e.play().forget_steps();
}

}  // namespace

Command open_drawing(VersionId id) {
  return reading(id, [](Exhibit& e, VersionId opened, const OpenedWork& work) -> Tasks::Ending {
    return [&e, opened, work] { open_work(e, opened, work); };
  });
}
Command save_drawing(VersionId id) {
  return reading(id, [](Exhibit& e, VersionId /*opened*/, const OpenedWork& work) -> Tasks::Ending {
    const SaveData data{work.source->about, work.source->board(life::open_plane)};
    return [&e, data] { e.session().files.browse_to_save(data); };
  });
}
Command delete_drawing(VersionId id) {
  return {Where::hands_on, [id](Exhibit& e) {
            const Version* version = e.keeper.drawings.find(id);
            if (version == nullptr) return;
            const DrawingId drawing = version->name.drawing;
            e.keeper.list.asked_about = drawing;
            e.session().dialogs.ask(Sheet::delete_drawing, [&e, drawing] { remove_drawing(e, drawing); });
          }};
}
Command turn_card(VersionId id) {
  return {Where::hands_on, [id](Exhibit& e) {
            if (const Version* version = e.keeper.drawings.find(id)) e.keeper.list.turn_to(*version);
          }};
}
Command list_more_drawings() {
  return {Where::hands_on, [](Exhibit& e) { e.keeper.list.list_more(); }};
}

}  // namespace vivarium::exhibit::command
