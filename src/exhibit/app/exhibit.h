// The exhibit as a whole: it holds the parts, and lets time pass in them.
#pragma once

#include "exhibit/app/host.h"
#include "exhibit/app/input_gate.h"
#include "exhibit/app/keeper.h"
#include "exhibit/app/navigator.h"
#include "exhibit/app/session.h"
#include "exhibit/app/slow_motion.h"
#include "exhibit/kiosk/policy.h"
#include "exhibit/tour/ambient.h"
#include "exhibit/tour/title_soup.h"
#include "exhibit/tour/tour.h"

namespace vivarium::exhibit {

struct Options {
  std::uint64_t seed = 0;
  Mode mode = Mode::desk;
  Settings settings;
  std::optional<Source> first;  // for the lab, the tour or the ambient soup, as the mode has it
  Records records;              // in place of those that are kept
  bool names_language = false;  // which then overrules the one that is remembered
  bool is_reload = false;       // the visitor expects to be where they were
  Host host;

  base::Ticks uptime{0};  // so that a long life can be tried without waiting for it
};

// How stepping kept up in one tick.
struct Lag {
  bool late = false;  // the tick ended with work still under way
  life::Generation dropped = 0;
};

class Exhibit {
  // These come first, since the parts below are made from them.
  Host host_;
  Mode mode_;

  Settings settings_;
  life::Random seeds_;
  std::vector<const Preset*> cards_;
  std::shared_ptr<const Source> first_;
  std::unique_ptr<Session> session_;
  base::Job<bool> disposal_;  // of the last one, whose jobs may take a while to end

 public:
  explicit Exhibit(Options options);
  Exhibit(const Exhibit&) = delete;
  Exhibit& operator=(const Exhibit&) = delete;

  const Host& host() const { return host_; }
  Mode mode() const { return mode_; }
  Policy policy() const { return Policy::of(mode_); }
  const Settings& settings() const { return settings_; }
  // Where a touch on the tour leads.
  Screen after_tour() const;
  // A failure keeps the old settings.
  void reload();
  // The settings', for this window and this visitor.
  Accessibility accessibility() const;
  // Whether the top of the screen may be out of reach.
  bool is_tall() const;
  // The presets that have cards, and the card for the visitor's last pattern.
  const std::vector<const Preset*>& cards() const { return cards_; }
  const std::optional<Preset>& recovered() const { return keeper.last_pattern.card(); }

  Session& session() { return *session_; }
  const Session& session() const { return *session_; }
  Lab& lab() { return session_->lab; }
  const Lab& lab() const { return session_->lab; }
  Play& play() { return session_->play; }
  const Play& play() const { return session_->play; }
  // What a new visitor finds in the lab.
  std::shared_ptr<const Source> first_card() const;
  // Forgets the visitor. The next one gets today's settings, and nothing to undo.
  void new_session(const std::shared_ptr<const Source>& first) { open_session(first, seeds_()); }

  // Leaves the lab paused, with no sheet open. A hidden screen is never shown.
  void show(Screen screen);
  const Simulation& cells_on_screen() const { return navigator.behavior().cells(*this); }

  // Whether letters go into a name; and whether they go into that, or into the line of a sheet.
  bool is_spelling() const;
  bool is_typing() const { return is_spelling() || session_->dialogs.typing(); }

  bool busy() const;
  // Whether the last tick left the picture as it was.
  bool at_rest() const;
  // Takes in whatever work has finished, with no time passing.
  void collect(base::WaitPolicy policy);
  Lag tick(base::WaitPolicy policy);

  Records records;
  TitleSoup soup;
  Tour tour;
  Ambient ambient;
  std::optional<Kiosk> kiosk;  // only in that mode
  Navigator navigator;
  InputGate gate;
  SlowMotion motion;
  std::vector<base::Pointer> stuck_contacts;  // found in the last tick; the controls must let go of them
  base::Resize window;                        // as the screens last found it
  bool fullscreen;
  bool quitting = false;
  Keeper keeper{*this};

 private:
  void open_session(const std::shared_ptr<const Source>& first, std::uint64_t seed);
  void apply_settings();
  void collect_task(base::WaitPolicy policy);
};

}  // namespace vivarium::exhibit
