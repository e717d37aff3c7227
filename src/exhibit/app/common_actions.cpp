// The actions with keys that belong to no one screen.
#include "exhibit/app/action_tables.h"
#include "exhibit/app/attendance.h"

namespace vivarium::exhibit {
namespace {

void paste_clipboard(Exhibit& exhibit, Which /*which*/) {
  exhibit.session().clipboard.request(is_in_scope(Action::stamp_tool, exhibit));
}

// Ends the topmost thing: a task, a sheet, a notice, something of the screen's own, the screen, full screen.
void go_back(Exhibit& exhibit, Which /*which*/) {
  Session& session = exhibit.session();
  const Audience audience = exhibit.navigator.audience();
  if (audience == Audience::staff) {
    dismiss_staff(exhibit);
    return;
  }
  session.waiting_command = nullptr;
  if (session.go_back() || std::exchange(session.board_only, false) || exhibit.navigator.behavior().let_go(exhibit))
    return;
  if (audience != Audience::visitor) {
    exhibit.fullscreen = false;
  } else if (!exhibit.kiosk) {
    exhibit.show(Screen::hero);
  }
}

// A kiosk forgets its visitor on the way.
void take_tour(Exhibit& exhibit, Which /*which*/) {
  if (exhibit.kiosk && (exhibit.lab().document().is_original() || exhibit.play().board().has_life())) {
    exhibit.session().dialogs.ask(Sheet::leave, [&exhibit] { start_tour(exhibit); });
  } else {
    start_tour(exhibit);
  }
}

void go_to_play(Exhibit& exhibit, Which /*which*/) {
  exhibit.session().carry_to_play();
  exhibit.show(Screen::play);
}

void show_challenges(Exhibit& exhibit, Which /*which*/) {
  if (exhibit.navigator.screen() != Screen::challenge) exhibit.session().before_challenges = exhibit.navigator.screen();
  exhibit.show(Screen::challenges);
}

// Without an address, a link can only be pasted into the program elsewhere. That is worth a button in a desk's lab, and
// in the page.
bool can_share(const Exhibit& exhibit) {
  return !exhibit.settings().share_url.empty() || exhibit.host().is_a_page ||
         (!exhibit.kiosk && exhibit.navigator.screen() != Screen::play);
}

bool has_aids(const Exhibit& exhibit) {
  return std::ranges::any_of(aid_switches, [&](Action action) { return is_offered(action, exhibit); });
}

bool has_a_board(const Exhibit& exhibit) {
  return exhibit.navigator.audience() == Audience::visitor && exhibit.navigator.screen() != Screen::challenges;
}

void switch_board_only(Exhibit& exhibit, Which /*which*/) {
  exhibit.session().dialogs.close();
  exhibit.session().board_only = !exhibit.session().board_only;
}

bool has_cells_to_share(const Exhibit& exhibit) {
  const Screen screen = exhibit.navigator.screen();
  return (screen == Screen::lab || screen == Screen::play) && exhibit.cells_on_screen().board().population() > 0;
}

}  // namespace

std::vector<ActionInfo> common_actions() {
  return {
      not_in_kiosk({Action::enter, "enter", Scope::hero, {"return"}, [](Exhibit& e, Which) { e.show(Screen::lab); }}),
      {Action::play,
       "play",
       Scope::hands_on,
       {"shift+p"},
       go_to_play,
       [](const Exhibit& e) { return !is_in_scope(Action::mirror, e); }},
      {Action::tour, "tour", Scope::hands_on, {"shift+t"}, take_tour},
      {Action::challenges,
       "challenges",
       Scope::hands_on,
       {"shift+c"},
       show_challenges,
       [](const Exhibit& e) { return e.navigator.screen() != Screen::challenges; }},
      beside_typing(not_in_kiosk({Action::open,
                                  "open",
                                  Scope::hands_on,
                                  {"ctrl+o"},
                                  [](Exhibit& e, Which) { e.session().files.browse(Sheet::open); }})),
      beside_typing(not_in_kiosk({Action::screenshot,
                                  "screenshot",
                                  Scope::hands_on,
                                  {"f12"},
                                  [](Exhibit& e, Which) { e.session().files.want_screenshot(); },
                                  [](const Exhibit& e) { return !e.session().tasks.progress(); }})),
      offered_if(can_share, {Action::share,
                             "share",
                             Scope::hands_on,
                             {"shift+s"},
                             [](Exhibit& e, Which) { e.session().share_board(e.navigator.screen() == Screen::play); },
                             has_cells_to_share}),
      beside_typing({Action::paste, "paste", Scope::hands_on, {"ctrl+v"}, paste_clipboard}),
      sheet<Sheet::guide>(Action::guide, "guide", Scope::hands_on, {"shift+g"}),
      {Action::confirm, "confirm", Scope::question, {"y"}, [](Exhibit& e, Which) { e.session().dialogs.confirm(); }},
      offered_if([](const Exhibit& e) { return e.settings().languages.offered.size() > 1; },
                 sheet<Sheet::language>(Action::language, "language", Scope::hands_on, {"ctrl+l"})),
      sheet<Sheet::about>(Action::about, "about", Scope::hands_on, {"a"}),
      offered_if([](const Exhibit& e) { return !e.kiosk || e.kiosk->has_keyboard(); },
                 sheet<Sheet::help>(Action::help, "help", Scope::hands_on, {"?", "f1", "shift+/"})),
      offered_if(has_aids, sheet<Sheet::access>(Action::access, "access", Scope::hands_on, {"shift+a"})),
      not_in_kiosk({Action::board_only, "board_only", Scope::hands_on, {"shift+h"}, switch_board_only, has_a_board}),
      beside_typing(not_in_kiosk({Action::fullscreen,
                                  "fullscreen",
                                  Scope::anywhere,
                                  {"f11"},
                                  [](Exhibit& e, Which) { e.fullscreen = !e.fullscreen; },
                                  nullptr,
                                  [](const Exhibit& e) { return e.fullscreen; }})),
      beside_typing({Action::go_back, "close", Scope::anywhere, {"escape"}, go_back}),
      beside_typing(not_in_kiosk(
          {Action::quit, "quit", Scope::anywhere, {"ctrl+q"}, [](Exhibit& e, Which) { e.quitting = true; }})),
  };
}

}  // namespace vivarium::exhibit
