#include "exhibit/app/sharing.h"

#include "exhibit/app/links.h"

namespace vivarium::exhibit {
namespace {

struct Shared {
  SaveData present;
  std::optional<Board> drawn;
  LinkTarget target;
};

SaveData bare(const Board& board) { return {{.rule = board.rule(), .surface = board.surface()}, board}; }

Shared shared_from(const Exhibit& e) {
  switch (e.navigator.screen()) {
    case Screen::play: {
      const auto parts = [painting = e.play().painting()](const Board& cells) {
        return play_parts_of(painting, cells);
      };
      return {bare(e.play().board()), e.play().as_drawn(), {.parts_for = parts}};
    }
    case Screen::challenge: {
      const Trial& trial = e.session().challenges.trial();
      return {bare(start_board(trial.challenge(), trial.attempt()))};
    }
    default: break;
  }
  const Document& document = e.lab().document();
  return {document.save_data(document.board()), document.has_run() ? std::optional(document.start()) : std::nullopt};
}

}  // namespace

// Without an address, a link can only be pasted into the program elsewhere. That is worth a button at a desk, and in
// the page.
bool can_share(const Exhibit& exhibit) {
  return !exhibit.settings().share_url.empty() || exhibit.host().is_a_page ||
         (exhibit.policy().has_desktop && exhibit.navigator.screen() != Screen::play);
}

bool has_cells_to_share(const Exhibit& exhibit) {
  const Screen screen = exhibit.navigator.screen();
  if (screen == Screen::invent) return true;
  if (screen != Screen::challenge)
    return (screen == Screen::lab || screen == Screen::play) && exhibit.cells_on_screen().board().occupied() > 0;
  const Trial& trial = exhibit.session().challenges.trial();
  return trial.is_replay() || (trial.challenge().is_scored() && trial.standing() == Trial::Standing::solved);
}

void share_board(Exhibit& exhibit) {
  if (exhibit.navigator.screen() == Screen::invent) {
    exhibit.session().share = share_of_rule(exhibit.settings().share_url, exhibit.session().workshop->link(),
                                            exhibit.cells_on_screen().board());
    exhibit.session().dialogs.toggle(Sheet::share);
    return;
  }
  Shared shared = shared_from(exhibit);
  shared.target.page = exhibit.settings().share_url;
  const auto work = [&session = exhibit.session(), shared] {
    return [&session, made = share_of(shared.target, shared.present, shared.drawn)] {
      session.share = made;
      if (session.dialogs.sheet() != Sheet::share) session.dialogs.toggle(Sheet::share);
    };
  };
  exhibit.session().dialogs.close();
  exhibit.session().tasks.begin(task::sharing, work);
}

}  // namespace vivarium::exhibit
