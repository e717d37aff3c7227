// The controls behind Play's Try this: creatures, a name and a match.
#pragma once

#include "exhibit/app/controls/play.h"

namespace vivarium::exhibit::rows {

inline bool has_things(const Exhibit& e) {
  return std::ranges::any_of(std::array{Control::creatures, Control::name, Control::match},
                             [&](Control control) { return is_offered(control, e); });
}

inline constexpr std::array of_things{
    in_play(Control::things, "things", {"t"}).opens(Sheet::things).shown_if(has_things),
    in_play(Control::creatures, "creature", {}).behind(Control::things).shown_if([](const Exhibit& e) {
      return !creatures_in(e.play().world(), e.settings()).empty();
    }),
    in_play(Control::name, "name", {"n"}).behind(Control::things, Control::play).interrupting().does(begin_name),
    in_play(Control::match, "match", {"v"}).behind(Control::things).interrupting().does(begin_match),
};

inline bool is_drafting(const Exhibit& e) { return !e.session().building; }
inline bool is_building(const Exhibit& e) { return e.session().building.has_value(); }
inline bool has_a_draft(const Exhibit& e) { return is_drafting(e) && !e.session().name.is_empty(); }

constexpr ControlInfo in_name(Control control, std::string_view id, decltype(ControlInfo::keys) keys = {}) {
  return {control, id, Screen::name, keys};
}

inline void take_name_home(Exhibit& e) {
  const Construction& built = e.session().building->construction();
  e.session().share = share_of_name(e.settings().share_url, link_part_of(built), built.finished());
}

inline constexpr std::array of_a_name{
    in_name(Control::spell, "name.letters")
        .essential()
        .does([](Exhibit& e) { e.session().name.is_picture = false; })
        .selected_if([](const Exhibit& e) { return !e.session().name.is_picture; }),
    in_name(Control::draw_name, "name.picture")
        .essential()
        .does([](Exhibit& e) { e.session().name.is_picture = true; })
        .selected_if([](const Exhibit& e) { return e.session().name.is_picture; }),
    in_name(Control::erase_letter, "name.erase", {"backspace"})
        .essential()
        .does([](Exhibit& e) { e.session().name.erase_letter(); })
        .enabled_if([](const Exhibit& e) { return e.is_spelling() && has_a_draft(e); })
        .while_typing()
        .repeating(),
    in_name(Control::wipe_picture, "name.wipe")
        .saying("label.clear")
        .essential()
        .does([](Exhibit& e) { e.session().name.wipe(e.motion.uptime()); })
        .enabled_if([](const Exhibit& e) { return !e.is_spelling() && has_a_draft(e); }),
    in_name(Control::unwipe_picture, "name.undo", {"ctrl+z"})
        .saying("label.undo")
        .essential()
        .does([](Exhibit& e) { e.session().name.unwipe(e.motion.uptime()); })
        .enabled_if([](const Exhibit& e) { return is_drafting(e) && e.session().name.can_be_unwiped(); }),
    in_name(Control::build_name, "name.build", {"return"})
        .essential()
        .does([](Exhibit& e) { build(e, e.session().name.build()); })
        .enabled_if(has_a_draft)
        .while_typing(),
    in_name(Control::build_again, "again", {"r"})
        .essential()
        .does([](Exhibit& e) { e.session().building->start_again(); })
        .enabled_if(is_building),
    in_name(Control::take_name_home, "name.home", {"h"})
        .behind(Control::share)
        .does(take_name_home)
        .opens(Sheet::share)
        .enabled_if(is_building)
        .shown_if([](const Exhibit& e) { return !e.settings().share_url.empty(); }),
    in_name(Control::wake_name, "name.wake", {"space"}).essential().does(wake_name).enabled_if(is_building),
};

inline bool is_between_matches(const Exhibit& e) { return e.session().match->standing() != Match::Standing::running; }

inline constexpr std::array of_a_match{
    ControlInfo{Control::players, "match.players", Screen::match, {"1", "2", "3", "4"}}
        .essential()
        .does([](Exhibit& e, std::size_t key) { e.session().match->set_players(static_cast<int>(key) + 1); })
        .enabled_if(is_between_matches),
    ControlInfo{Control::start_match, "match.start", Screen::match, {"space"}}
        .saying("label.start")
        .essential()
        .does([](Exhibit& e) {
          e.session().interruption.call_off();
          e.session().match->start();
          note_played(e, "match");
        })
        .enabled_if(is_between_matches),
    ControlInfo{Control::stop_match, "match.stop", Screen::match}.essential().interrupting().does(
        [](Exhibit& e) { e.session().match->set_players(e.session().match->players()); }),
    finger(Control::move_in_match, Screen::match),
    plant(Control::tap_in_match, Screen::match),
    flick(Control::flick_in_match, Screen::match),
};

}  // namespace vivarium::exhibit::rows
