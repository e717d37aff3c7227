// All that belongs to one visitor. A kiosk forgets its visitor by replacing this.
#pragma once

#include "exhibit/app/carrier.h"
#include "exhibit/app/interruption.h"
#include "exhibit/app/screen.h"
#include "exhibit/challenges/challenges.h"
#include "exhibit/invent/workshop.h"
#include "exhibit/lab/clipboard.h"
#include "exhibit/play/match/match.h"
#include "exhibit/play/name/building.h"
#include "exhibit/play/name/name_draft.h"
#include "exhibit/share/share.h"

namespace vivarium::exhibit {

class Session : public Workspace {
 public:
  // `settings` and `access` must outlive it.
  Session(const Settings& settings, const FileAccess& access, Clipboard::Export to_desktop,
          const std::shared_ptr<const Source>& first, const SharedWorld& world, std::uint64_t seed)
      : Workspace(first, settings.lab, seed),
        files(*this, access),
        clipboard(*this, files, std::move(to_desktop)),
        play(seed, world),
        aids(settings.display.aids),
        languages_(settings.languages),
        seeds_(seed) {}

  std::shared_ptr<const Words> words() const { return languages_.or_first(language_); }
  const std::string& language() const { return language_; }
  void choose_language(std::string code) {
    language_ = std::move(code);
    dialogs.close();
  }

  std::uint64_t next_seed() { return seeds_(); }

  bool busy() const { return tasks.busy() || waiting_command || lab.simulation.busy(); }
  bool at_rest() const { return lab.at_rest() && !tasks.busy() && notices.at_rest() && !interruption.is_waiting(); }

  FileCommands files;
  Clipboard clipboard;
  LessonRunner lessons{lab};
  Play play;
  SharedWorld guest_world;  // the last that came from the lab or a drawing, and is none of Play's own
  NameDraft name;
  std::optional<Building> building;
  std::optional<Match> match;  // the last, once there has been one
  Interruption interruption;
  Carrier carrier{lab, lessons, play};
  Challenges challenges;
  std::optional<Workshop> workshop;  // once a rule has been invented
  life::Rule rule_from_lab;          // as it was on the last way from there to the workshop
  Share share;                       // the last that was made
  VisitorAids aids;
  bool board_only = false;  // every control is out of sight
  Screen before_challenges = Screen::play;
  // The last that was asked for while a task held commands back. Any before it is dropped, so they never pile up.
  std::function<void()> waiting_command;

 private:
  const Languages& languages_;
  std::string language_;  // empty for the settings' first
  life::Random seeds_;
};

}  // namespace vivarium::exhibit
