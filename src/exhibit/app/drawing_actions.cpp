// The actions of Your drawings.
#include "exhibit/app/action_tables.h"

namespace vivarium::exhibit {
namespace {

void toggle_list(Exhibit& exhibit, Which /*which*/) {
  Session& session = exhibit.session();
  session.notices.dismiss();
  session.dialogs.toggle(Sheet::drawings);
  session.notices.attempt(NoticeKind::not_opened, [&] { exhibit.keeper.drawings.refresh(); });
  exhibit.keeper.list.begin();
}

// `use` runs in a task, and gives what is then to be done.
void read_then(Exhibit& exhibit, VersionId id, const std::function<Tasks::Ending(const OpenedWork&)>& use) {
  const Version* version = exhibit.keeper.drawings.find(id);
  if (version == nullptr) return;
  exhibit.session().tasks.begin(task::opening, [use, read = exhibit.keeper.drawings.reader(*version)](
                                                   const std::stop_token& stop) { return use(read(stop)); });
}

void open_drawing(Exhibit& exhibit, Which which) {
  const VersionId id = std::get<VersionId>(which);
  read_then(exhibit, id, [&exhibit, id](const OpenedWork& work) -> Tasks::Ending {
    if (!work.painting) return [&exhibit, work] { exhibit.session().files.load([work] { return *work.source; }, {}); };
    return [&exhibit, id, painting = *work.painting] {
      exhibit.show(Screen::play);
      exhibit.session().open_in_play(painting);
      exhibit.keeper.play_versions.go_on_with(id, exhibit.play());
      exhibit.keeper.drawings.put(id, painting.drawing, exhibit.play().painting());  // Play comes back to the newest
    };
  });
}

void save_drawing(Exhibit& exhibit, Which which) {
  read_then(exhibit, std::get<VersionId>(which), [&exhibit](const OpenedWork& work) -> Tasks::Ending {
    return [&exhibit, data = SaveData{work.source->about, work.source->board(life::open_plane)}] {
      exhibit.session().files.browse_to_save(data);
    };
  });
}

// Play would keep its board again at once, so that is cleared. The lab's stays, and is kept again only if it is
// changed.
void delete_drawing(Exhibit& exhibit, Which which) {
  const Version* version = exhibit.keeper.drawings.find(std::get<VersionId>(which));
  if (version == nullptr) return;
  exhibit.keeper.list.asked_about = version->name.drawing;
  exhibit.session().dialogs.ask(Sheet::delete_drawing, [&exhibit, drawing = version->name.drawing] {
    exhibit.keeper.drawings.remove(drawing);
    if (exhibit.play().drawing() == drawing) exhibit.session().clear_play_for_good();
  });
}

void turn_card(Exhibit& exhibit, Which which) {
  if (const Version* version = exhibit.keeper.drawings.find(std::get<VersionId>(which)))
    exhibit.keeper.list.turn_to(*version);
}

}  // namespace

std::vector<ActionInfo> drawing_actions() {
  return {
      not_in_kiosk({Action::drawings, "drawings", Scope::hands_on, {"shift+d"}, toggle_list}),
      not_in_kiosk({Action::load_recovered,
                    "recovered",
                    Scope::lab,
                    {"0"},
                    [](Exhibit& e, Which) { e.session().choose(e.recovered().value()); },
                    [](const Exhibit& e) { return e.recovered().has_value(); }}),
      {.action = Action::open_drawing, .scope = Scope::hands_on, .perform = open_drawing},
      {.action = Action::save_drawing, .scope = Scope::hands_on, .perform = save_drawing},
      {.action = Action::delete_drawing, .scope = Scope::hands_on, .perform = delete_drawing},
      {.action = Action::turn_card, .scope = Scope::hands_on, .perform = turn_card},
      {.action = Action::list_more,
       .scope = Scope::hands_on,
       .perform = [](Exhibit& e, Which) { e.keeper.list.list_more(); }},
  };
}

}  // namespace vivarium::exhibit
