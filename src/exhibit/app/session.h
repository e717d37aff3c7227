// All that belongs to one visitor. A kiosk forgets its visitor by replacing this.
#pragma once

#include "exhibit/app/screen.h"
#include "exhibit/catalog/presets.h"
#include "exhibit/challenges/challenges.h"
#include "exhibit/challenges/lesson_runner.h"
#include "exhibit/kiosk/visits.h"
#include "exhibit/lab/clipboard.h"
#include "exhibit/play/play.h"
#include "exhibit/share/share.h"

namespace vivarium::exhibit {

class Session : public Workspace {
 public:
  // `settings` and `access` must outlive it.
  Session(const Settings& settings, const FileAccess& access, Clipboard::Export to_desktop,
          const std::shared_ptr<const Source>& first, std::uint64_t seed);

  std::shared_ptr<const Words> words() const { return settings_.languages.or_first(language_); }
  const std::string& language() const { return language_; }
  void choose_language(std::string code);

  // Loads it, or with the Stamp tool takes it up.
  void choose(const Preset& preset);
  void note_screen(std::string_view name);
  // All that a kiosk counts of what its visitor did.
  VisitActivity activity() const;
  // Where the tool in hand is hidden, takes up another.
  void keep_to_offered_tools();
  // Goes on from where a scene of the tour has got to, with `subject` framed.
  void take_over(const Document& shown, const std::shared_ptr<const Source>& source, life::Box subject);
  // The lab gets Play's cells, if there are any. Play goes on from the lab's, if they are still those.
  void carry_to_lab();
  void carry_to_play();
  void open_in_play(const Painting& painting);
  // Neither Undo nor the lab brings its cells back.
  void clear_play_for_good();
  // The one that the text around the lab's pattern spoke of, until it is used or the pattern is changed.
  std::optional<life::Rule> mentioned_rule() const;
  // Loads the pattern again under it.
  void use_mentioned_rule();
  // Once the lab has its place on the screen: makes cells that have just arrived large enough to tap.
  void frame_arrivals();
  // Puts one on the lab's board, and runs it.
  void demonstrate(const Species& species);
  // Whether a card's pattern is running, and has yet to reach the generation that its card speaks of.
  bool owes_a_promise() const;
  bool is_as_taken_over() const { return taken_over_ && taken_over_->shares_cells_with(lab.board()); }
  // Opens Sheet::share, once its links are made.
  void share_board(bool of_play);
  // Carries out the line that was typed in the open sheet.
  void submit();

  bool busy() const { return tasks.busy() || waiting_command || lab.simulation.busy(); }
  bool at_rest() const { return lab.at_rest() && !tasks.busy() && notices.at_rest(); }

  FileCommands files;
  Clipboard clipboard;
  LessonRunner lessons{lab};
  Play play;
  Challenges challenges;
  Share share;  // the last that was made
  VisitorAids aids;
  bool board_only = false;  // every control is out of sight
  Screen before_challenges = Screen::play;
  // The last that was asked for while a task held commands back. Any before it is dropped, so they never pile up.
  std::function<void()> waiting_command;

 private:
  void note_use(const Source& source);

  const Settings& settings_;
  std::string language_;  // empty for the settings' first
  VisitActivity activity_;
  std::optional<Board> taken_over_;
  std::optional<int> carried_board_id_;
  std::optional<life::Box> arrivals_;
};

}  // namespace vivarium::exhibit
