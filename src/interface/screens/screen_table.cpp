#include "interface/screens/screen_table.h"

#include <algorithm>

#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"

namespace vivarium::screens {
namespace {

using exhibit::Audience;
using exhibit::Exhibit;
using exhibit::Screen;
using exhibit::Simulation;
using Tick = exhibit::ScreenBehavior::Tick;

ScreenParts hero_parts() {
  return {.behavior = {.screen = Screen::hero,
                       .name = "hero",
                       .audience = Audience::newcomer,
                       .cells = [](const Exhibit& e) -> const Simulation& { return e.soup.simulation(); },
                       .tick =
                           [](Exhibit& e, Tick tick) {
                             e.soup.tick(tick.accessibility);
                             return life::Generation{0};
                           }},
          .place = [](const Page& page, Exhibit& e) { e.soup.cover(page.pixels(), 14 * page.canvas.scale()); },
          .controls = hero_screen,
          .scenery = hero_scenery};
}

// Its simulation is the session's, and so is ticked wherever the visitor is.
ScreenParts lab_parts() {
  const auto tick = [](Exhibit& e, Tick now) {
    if (!now.is_leaving) {
      e.lab().observe(now.policy);
      e.session().lessons.tick();
    }
    return life::Generation{0};
  };
  const auto place = [](const Page& page, Exhibit& e) {
    e.lab().camera().set_viewport(lab_viewport(page));
    e.session().frame_arrivals();
    e.session().keep_to_offered_tools();
    e.lab().simulation.refresh();
  };
  const auto let_go = [](Exhibit& e) {
    if (e.lab().editor.let_go()) return true;
    const bool had_lesson = e.session().lessons.lesson().has_value();
    e.session().lessons.end();
    return had_lesson;
  };
  return {
      .behavior = {.screen = Screen::lab, .name = "lab", .audience = Audience::visitor, .tick = tick, .let_go = let_go},
      .place = place,
      .controls = lab_screen,
      .scenery = lab_scenery,
      .can_be_lowered = true};
}

ScreenParts play_parts() {
  const auto tick = [](Exhibit& e, Tick now) {
    if (now.is_leaving) return life::Generation{0};
    const life::Generation dropped = e.play().tick(now.policy, now.accessibility);
    e.lab().tracker.note_found(e.play().discoveries.found());
    return dropped;
  };
  return {.behavior = {.screen = Screen::play,
                       .name = "play",
                       .audience = Audience::visitor,
                       .cells = [](const Exhibit& e) -> const Simulation& { return e.play().simulation(); },
                       .tick = tick,
                       .at_rest = [](const Exhibit& e) { return e.play().at_rest(); }},
          .place = [](const Page& page, Exhibit& e) { e.play().cover(play_viewport(page)); },
          .controls = play_screen,
          .scenery = play_scenery,
          .own_sheets = {exhibit::Sheet::worlds, exhibit::Sheet::language, exhibit::Sheet::access},
          .takes_waking_press = "play board"};
}

base::ScreenImage only_backdrop(const Page& page) { return {backdrop(page), {}, {}}; }

ScreenParts challenge_list_parts() {
  const auto let_go = [](Exhibit& e) {
    e.show(offered_screen(e.session().before_challenges, e.settings()));
    return true;
  };
  return {
      .behavior = {.screen = Screen::challenges, .name = "challenges", .audience = Audience::visitor, .let_go = let_go},
      .controls = challenge_list,
      .scenery = only_backdrop,
      .can_be_lowered = true};
}

ScreenParts challenge_parts() {
  const auto tick = [](Exhibit& e, Tick now) {
    return now.is_leaving ? 0 : e.session().challenges.tick(now.policy, now.accessibility, e.records);
  };
  const auto let_go = [](Exhibit& e) {
    e.show(Screen::challenges);
    return true;
  };
  return {.behavior = {.screen = Screen::challenge,
                       .name = "challenge",
                       .audience = Audience::visitor,
                       .cells = [](const Exhibit& e) -> const Simulation& {
                         return e.session().challenges.trial().simulation();
                       },
                       .tick = tick,
                       .busy =
                           [](const Exhibit& e) {
                             return e.navigator.screen() == Screen::challenge && e.session().challenges.trial().busy();
                           },
                       .at_rest = [](const Exhibit& e) { return e.session().challenges.trial().at_rest(); },
                       .let_go = let_go},
          .place = [](const Page& page, Exhibit& e) { e.session().challenges.trial().place(challenge_viewport(page)); },
          .controls = challenge_screen,
          .scenery = challenge_scenery,
          .can_be_lowered = true};
}

ScreenParts tour_parts() {
  const auto place = [](const Page& page, Exhibit& e) {
    for (exhibit::ScenePlayer* player : e.tour.playing().all())
      player->place(tour_rooms(page, *player), e.settings().display.accessibility);
  };
  return {
      .behavior = {.screen = Screen::tour,
                   .name = "tour",
                   .audience = Audience::passer_by,
                   .cells = [](const Exhibit& e) -> const Simulation& { return e.tour.playing().present->simulation; },
                   .tick = [](Exhibit& e, Tick tick) { return e.tour.tick(tick.policy, tick.accessibility); },
                   .busy = [](const Exhibit& e) { return e.tour.busy(); },
                   .restart = [](Exhibit& e) { e.tour.next_scene(); }},
      .place = place,
      .controls = tour_screen,
      .scenery = tour_scenery,
      .inner_fade = [](const Exhibit& e) { return e.tour.playing().fading_for(); }};
}

ScreenParts ambient_parts() {
  return {.behavior = {.screen = Screen::ambient,
                       .name = "ambient",
                       .audience = Audience::onlooker,
                       .cells = [](const Exhibit& e) -> const Simulation& {
                         return e.ambient.playing().present->simulation;
                       },
                       .tick = [](Exhibit& e, Tick tick) { return e.ambient.tick(tick.policy, tick.accessibility); },
                       .busy = [](const Exhibit& e) { return e.ambient.playing().busy(); },
                       .restart = [](Exhibit& e) { e.ambient.set(e.settings().ambient); }},
          .place = [](const Page& page, Exhibit& e) { e.ambient.cover(page.pixels(), page.density); },
          .scenery = ambient_scenery,
          .inner_fade = [](const Exhibit& e) { return e.ambient.playing().fading_for(); }};
}

}  // namespace

const ScreenParts& parts_of(Screen screen) {
  static const std::vector<ScreenParts> all{
      hero_parts(),
      lab_parts(),
      play_parts(),
      challenge_list_parts(),
      challenge_parts(),
      tour_parts(),
      ambient_parts(),
      {.behavior = {Screen::staff, "staff", Audience::staff}, .controls = staff_screen, .scenery = only_backdrop},
      {.behavior = {Screen::closed, "closed", Audience::nobody}}};
  return *std::ranges::find(all, screen, [](const ScreenParts& parts) { return parts.behavior.screen; });
}

}  // namespace vivarium::screens
