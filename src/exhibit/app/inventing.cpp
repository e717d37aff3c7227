#include "exhibit/app/inventing.h"

#include "engine/formats/rules/rule_text.h"
#include "exhibit/app/playing.h"

namespace vivarium::exhibit {

void begin_inventing(Exhibit& exhibit) {
  Session& session = exhibit.session();
  const life::Rule& rule = exhibit.lab().board().rule();
  const bool is_new = std::exchange(session.rule_from_lab, rule) != rule && !formats::definition_to_send(rule).empty();
  if (const auto draft = is_new ? draft_of(rule) : std::nullopt) open_invention(exhibit, {*draft});
  if (!session.workshop) open_invention(exhibit, {starter("forest-fire", *session.words())});
  exhibit.show(Screen::invent);
}

void open_invention(Exhibit& exhibit, Versions versions, std::optional<DrawingId> drawing) {
  std::optional<Workshop>& workshop = exhibit.session().workshop;
  if (workshop) {
    workshop->open(std::move(versions), drawing);
  } else {
    workshop.emplace(std::move(versions), drawing);
  }
  exhibit.show(Screen::invent);
}

void receive_invention(Exhibit& exhibit, const Source& sent) {
  exhibit.session().notices.attempt(
      notice::not_opened, [&] { open_invention(exhibit, versions_of(sent.about.rule, sent.invention.value())); });
}

void play_invention(Exhibit& exhibit) {
  const life::Rule rule = exhibit.session().workshop->experiment.sides().front()->start.rule();
  const SharedWorld world = world_to_play(exhibit, rule);
  Painting painting(exhibit.play().board().surface(), rule);
  painting.board = world->new_board(painting.board.surface());
  exhibit.session().remember(rule);
  exhibit.session().carrier.forget();
  exhibit.play().open(painting, world);
  exhibit.play().toggle_running();
  note_played(exhibit, world->id);
  exhibit.show(Screen::play);
}

void save_numbers(Exhibit& exhibit) {
  const Workshop& workshop = *exhibit.session().workshop;
  std::vector<std::string> names;
  for (const life::StateInfo& state : workshop.draft().states)
    names.push_back(state_word(*exhibit.session().words(), state.name));
  exhibit.session().files.save_table(workshop.draft().title, table_of(workshop.experiment, names));
}

}  // namespace vivarium::exhibit
