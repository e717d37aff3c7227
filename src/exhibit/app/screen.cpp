#include "exhibit/app/screen.h"

#include "base/enum_table.h"
#include "exhibit/app/controls.h"
#include "exhibit/app/hiding.h"
#include "exhibit/app/playing.h"

namespace vivarium::exhibit {
namespace {

using Tick = ScreenBehavior::Tick;

life::Generation tick_hero(Exhibit& e, Tick now) {
  e.soup.set_running(!now.accessibility.reduced_motion);
  e.soup.tick(now.accessibility);
  return 0;
}

// Its simulation is the session's, and so is ticked wherever the visitor is.
life::Generation tick_lab(Exhibit& e, Tick now) {
  e.lab().observe(now.policy);
  e.session().lessons.tick();
  return 0;
}

void place_lab(Exhibit& e, const Placement& placement) {
  e.lab().camera().set_viewport(placement.viewport);
  e.session().carrier.frame_arrivals();
  const auto is_gone = [&](Control tool) { return is_selected(tool, e) && is_hidden(tool, e.settings()); };
  if (e.lab().editor.tool() != Tool::move && std::ranges::any_of(tool_controls, is_gone))
    e.lab().editor.set_tool(is_hidden(Control::draw_tool, e.settings()) ? Tool::move : Tool::draw);
  e.lab().simulation.refresh();
}

bool let_go_in_lab(Exhibit& e) {
  if (e.lab().editor.let_go()) return true;
  const bool had_lesson = e.session().lessons.lesson().has_value();
  e.session().lessons.end();
  return had_lesson;
}

life::Generation tick_play(Exhibit& e, Tick now) {
  const life::Generation dropped = e.play().tick(now.policy, now.accessibility);
  e.play().look_around(now.policy);
  if (e.play().is_touched()) note_played(e, e.play().world().id);
  e.lab().tracker.note_found(e.play().discoveries.found());
  return dropped;
}

bool go_back_to(Screen screen, Exhibit& e) {
  e.show(offered_screen(screen, e.settings()));
  return true;
}

const Simulation& name_cells(const Exhibit& e) {
  return e.session().building ? e.session().building->simulation() : e.play().simulation();
}

void place_building(Exhibit& e, const Placement& placement) {
  if (e.session().building) e.session().building->place(placement.viewport);
}

life::Generation tick_name(Exhibit& e, Tick now) {
  return e.session().building ? e.session().building->tick(now.policy, now.accessibility) : 0;
}

// To the keys, unless it came by a link.
bool let_go_of_name(Exhibit& e) {
  Session& session = e.session();
  if (!session.building || session.name.is_empty()) return go_back_to(Screen::play, e);
  session.building.reset();
  return true;
}

bool let_go_of_match(Exhibit& e) {
  after_others(e, {.key = "label.match.stop"}, [&e] { go_back_to(Screen::play, e); });
  return true;
}

life::Generation tick_invention(Exhibit& e, Tick now) {
  e.session().workshop->experiment.tick(now.policy, now.accessibility);
  return 0;
}

bool let_go_of_invention(Exhibit& e) {
  if (!e.session().workshop->chosen()) return go_back_to(Screen::lab, e);
  e.session().workshop->choose({});
  return true;
}

const Trial& open_trial(const Exhibit& e) { return e.session().challenges.trial(); }

void place_scene(Exhibit& e, const Placement& placement) {
  CrossFade<ScenePlayer>& playing = e.tour.playing();
  (placement.is_of_earlier ? playing.leaving : playing.present)->place(placement, e.accessibility());
}

constexpr auto screen_behaviors = std::to_array<ScreenBehavior>({
    {.screen = Screen::hero,
     .name = "hero",
     .audience = Audience::newcomer,
     .cells = [](const Exhibit& e) -> auto& { return e.soup.simulation(); },
     .place = [](Exhibit& e, const Placement& at) { e.soup.cover(at.viewport.area, 14 * at.viewport.scale); },
     .tick = tick_hero},
    {.screen = Screen::lab,
     .name = "lab",
     .audience = Audience::visitor,
     .way_in = Control::carry_to_lab,
     .place = place_lab,
     .tick = tick_lab,
     .let_go = let_go_in_lab},
    {.screen = Screen::play,
     .name = "play",
     .audience = Audience::visitor,
     .way_in = Control::play,
     .cells = [](const Exhibit& e) -> auto& { return e.play().simulation(); },
     .place = [](Exhibit& e, const Placement& at) { e.play().cover(at.viewport); },
     .tick = tick_play,
     .at_rest = [](const Exhibit& e) { return e.play().at_rest(); }},
    {.screen = Screen::name,
     .name = "name",
     .audience = Audience::visitor,
     .way_in = Control::name,
     .cells = name_cells,
     .place = place_building,
     .tick = tick_name,
     .busy = [](const Exhibit& e) { return e.navigator.screen() == Screen::name && name_cells(e).busy(); },
     .at_rest = [](const Exhibit& e) { return !e.session().building || name_cells(e).at_rest(); },
     .let_go = let_go_of_name},
    {.screen = Screen::match,
     .name = "play",
     .audience = Audience::visitor,
     .way_in = Control::match,
     .exists = [](const Exhibit& e) { return e.session().match.has_value(); },
     .cells = [](const Exhibit& e) -> auto& { return e.session().match->play.simulation(); },
     .place = [](Exhibit& e, const Placement& at) { e.session().match->play.cover(at.viewport); },
     .tick = [](Exhibit& e, Tick now) { return e.session().match->tick(now.policy, now.accessibility); },
     .at_rest = [](const Exhibit& e) { return e.session().match->play.at_rest(); },
     .let_go = let_go_of_match},
    {.screen = Screen::invent,
     .name = "invent",
     .audience = Audience::visitor,
     .way_in = Control::invent,
     .exists = [](const Exhibit& e) { return e.session().workshop.has_value(); },
     .cells = [](const Exhibit& e) -> const Simulation& {
       return e.session().workshop->experiment.sides().front()->simulation;
     },
     .place = [](Exhibit& e,
                 const Placement& at) { e.session().workshop->experiment.place(at.viewport.area, at.viewport.scale); },
     .tick = tick_invention,
     .at_rest = [](const Exhibit& e) { return e.session().workshop->experiment.at_rest(); },
     .let_go = let_go_of_invention},
    {.screen = Screen::challenges,
     .name = "challenges",
     .audience = Audience::visitor,
     .way_in = Control::challenges,
     .let_go = [](Exhibit& e) { return go_back_to(e.session().before_challenges, e); }},
    {.screen = Screen::challenge,
     .name = "challenge",
     .audience = Audience::visitor,
     .way_in = Control::challenges,
     .exists = [](const Exhibit& e) { return e.session().challenges.has_trial(); },
     .cells = [](const Exhibit& e) -> auto& { return open_trial(e).simulation(); },
     .place = [](Exhibit& e, const Placement& at) { e.session().challenges.trial().stage().place(at.viewport); },
     .tick = [](Exhibit& e, Tick now) { return e.session().challenges.tick(now.policy, now.accessibility, e.records); },
     .busy = [](const Exhibit& e) { return e.navigator.screen() == Screen::challenge && open_trial(e).busy(); },
     .at_rest = [](const Exhibit& e) { return open_trial(e).at_rest(); },
     .let_go = [](Exhibit& e) { return go_back_to(Screen::challenges, e); }},
    {.screen = Screen::tour,
     .name = "tour",
     .audience = Audience::passer_by,
     .cells = [](const Exhibit& e) -> const Simulation& { return e.tour.playing().present->simulation; },
     .place = place_scene,
     .tick = [](Exhibit& e, Tick now) { return e.tour.tick(now.policy, now.accessibility); },
     .busy = [](const Exhibit& e) { return e.tour.busy(); },
     .restart = [](Exhibit& e) { e.tour.next_scene(); },
     .inner_fade = [](const Exhibit& e) { return e.tour.playing().fading_for(); }},
    {.screen = Screen::ambient,
     .name = "ambient",
     .audience = Audience::onlooker,
     .cells = [](const Exhibit& e) -> const Simulation& { return e.ambient.playing().present->simulation; },
     .place = [](Exhibit& e, const Placement& at) { e.ambient.cover(at.viewport.area, at.viewport.scale); },
     .tick = [](Exhibit& e, Tick now) { return e.ambient.tick(now.policy, now.accessibility); },
     .busy = [](const Exhibit& e) { return e.ambient.playing().busy(); },
     .restart = [](Exhibit& e) { e.ambient.set(e.settings().ambient); },
     .inner_fade = [](const Exhibit& e) { return e.ambient.playing().fading_for(); }},
    {Screen::staff, "staff", Audience::staff},
    {Screen::closed, "closed", Audience::nobody},
});

}  // namespace

const Simulation& lab_cells(const Exhibit& exhibit) { return exhibit.lab().simulation; }

const ScreenBehavior& behavior_of(Screen screen) {
  return base::row_for<&ScreenBehavior::screen, screen_behaviors>(screen);
}

}  // namespace vivarium::exhibit
