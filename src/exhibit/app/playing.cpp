#include "exhibit/app/playing.h"

#include "exhibit/app/controls.h"
#include "exhibit/app/hiding.h"
#include "exhibit/catalog/letters.h"

namespace vivarium::exhibit {

const Play& play_on_screen(const Exhibit& exhibit) {
  return exhibit.navigator.screen() == Screen::match ? exhibit.session().match->play : exhibit.play();
}

Play& play_on_screen(Exhibit& exhibit) {
  return exhibit.navigator.screen() == Screen::match ? exhibit.session().match->play : exhibit.play();
}

bool others_are_busy(const Exhibit& exhibit) {
  const std::optional<Match>& match = exhibit.session().match;
  if (exhibit.navigator.screen() == Screen::match)
    return match->standing() == Match::Standing::running && (match->players() > 1 || match->is_touched());
  return exhibit.navigator.screen() == Screen::play && exhibit.play().is_touched();
}

void after_others(Exhibit& exhibit, const LocalizedText& label, const std::function<void()>& act) {
  Session& session = exhibit.session();
  if (!others_are_busy(exhibit)) {
    session.interruption.call_off();
    act();
    return;
  }
  if (!exhibit.play().creatures.has_finger()) session.dialogs.close();
  session.interruption.ask(label, act);
}

WorldList worlds_on_offer(const Exhibit& exhibit) {
  WorldList worlds = worlds_in(exhibit.settings());
  const SharedWorld& guest = exhibit.session().guest_world;
  if (guest && std::ranges::count(worlds, guest->id, &World::id) == 0) worlds.push_back(guest);
  return worlds;
}

SharedWorld world_to_play(Exhibit& exhibit, const life::Rule& rule) {
  if (exhibit.play().world().rule == rule) return exhibit.play().strokes.world;
  if (SharedWorld offered = world_under(rule, worlds_on_offer(exhibit))) return offered;
  SharedWorld world = world_under(rule, exhibit.settings().worlds);
  if (!world) world = world_for(rule);
  if (!is_hidden(*world, exhibit.settings())) exhibit.session().guest_world = world;
  return world;
}

void choose_world(Exhibit& exhibit, const SharedWorld& world) {
  exhibit.play().choose(world);
  note_played(exhibit, world->id);
}

void return_to_play(Exhibit& exhibit) {
  const life::Rule rule = exhibit.lab().board().rule();
  Carrier& carrier = exhibit.session().carrier;
  const bool brings_rule = exhibit.navigator.screen() == Screen::lab && rule != life::Rule();
  if (brings_rule || carrier.holds_plays_cells()) {
    const SharedWorld world = world_to_play(exhibit, rule);
    const bool is_another = world != exhibit.play().strokes.world;
    if (!is_another || (!is_hidden(*world, exhibit.settings()) && is_offered(Control::worlds, exhibit))) {
      carrier.to_play(world);
      if (is_another) choose_world(exhibit, world);
    }
  }
  carrier.forget();
}

void begin_name(Exhibit& exhibit) {
  Session& session = exhibit.session();
  session.building.reset();
  session.name.begin(letters_of(session.words()->name()).has_value());
  exhibit.show(Screen::name);
}

void build(Exhibit& exhibit, Construction construction) {
  exhibit.session().building.emplace(std::move(construction));
  exhibit.show(Screen::name);
  note_played(exhibit, "name");
}

void wake_name(Exhibit& exhibit) {
  const std::optional<Building>& building = exhibit.session().building;
  if (!building || !building->is_done()) return;
  exhibit.session().carrier.forget();
  const SharedWorld& life = built_in_worlds().front();
  const WorldList offered = worlds_on_offer(exhibit);
  if (std::ranges::count(offered, life) > 0) {
    exhibit.play().open(building->alive(), life);
  } else {
    exhibit.play().take_in(building->alive(), *life);
  }
  exhibit.play().toggle_running();
  exhibit.show(Screen::play);
}

void begin_match(Exhibit& exhibit) {
  exhibit.session().match.emplace(exhibit.session().next_seed());
  exhibit.show(Screen::match);
}

void show_challenges(Exhibit& exhibit) {
  const Screen from = exhibit.navigator.screen();
  if (from != Screen::challenge && from != Screen::challenges && holds(Where::hands_on, exhibit))
    exhibit.session().before_challenges = from;
  exhibit.show(Screen::challenges);
}

void note_played(Exhibit& exhibit, std::string_view id) {
  if (exhibit.kiosk) exhibit.kiosk->note_played(id);
}

}  // namespace vivarium::exhibit
