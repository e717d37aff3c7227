// The exhibit as a whole: which screen is up, who is there, and how long things have been that way.
#pragma once

#include "exhibit/app/session.h"
#include "exhibit/kiosk/contacts.h"
#include "exhibit/kiosk/kiosk.h"
#include "exhibit/tour/ambient.h"
#include "exhibit/tour/title_soup.h"
#include "exhibit/tour/tour.h"

namespace vivarium::exhibit {

enum class Mode : std::uint8_t { desk, attract, kiosk, ambient };
inline constexpr std::array<std::string_view, 4> mode_names{"desk", "attract", "kiosk", "ambient"};

enum class Screen : std::uint8_t { hero, lab, tour, ambient, staff, closed };

struct Options {
  std::uint64_t seed = 0;
  Mode mode = Mode::desk;
  Settings settings;
  std::optional<Source> first;      // for the lab, the tour or the backdrop, as the mode has it
  std::optional<Source> recovered;  // unsaved work from last time
  Host host;
  base::Ticks uptime{0};  // so that a long life can be tried without waiting for it
};

class Exhibit {
 public:
  static constexpr base::Ticks cross_fade{30};

  explicit Exhibit(Options options);
  Exhibit(const Exhibit&) = delete;
  Exhibit& operator=(const Exhibit&) = delete;

  const Settings& settings() const { return settings_; }
  // A failure keeps the old ones.
  void reload();
  RenderStats render_stats() const { return host_.render_stats(); }
  base::Ticks uptime() const { return uptime_; }

  // The presets that have cards.
  const std::vector<const Preset*>& cards() const { return cards_; }
  const std::optional<Preset>& recovered() const { return recovered_; }

  Session& session() { return session_; }
  const Session& session() const { return session_; }
  Lab& lab() { return session_.lab(); }
  const Lab& lab() const { return session_.lab(); }
  TitleSoup& soup() { return soup_; }
  const TitleSoup& soup() const { return soup_; }
  Tour& tour() { return tour_; }
  const Tour& tour() const { return tour_; }
  Ambient& ambient() { return ambient_; }
  // The lab's own cells, unless the tour or the backdrop is up.
  const Lab& lab_on_screen() const;

  Screen screen() const { return screen_; }
  // The screen that is still fading out.
  std::optional<Screen> leaving() const { return screen_age_ < cross_fade ? previous_screen_ : std::nullopt; }
  base::Ticks screen_age() const { return screen_age_; }
  void show(Screen screen);
  // A kiosk forgets its visitor.
  void start_tour();

  // Sees all input first, and gives whether it is left for the controls. `scale` is the interface's.
  bool admit(const base::Input& input, float scale);
  const Contacts& contacts() const { return contacts_; }
  // Those that the controls must let go of.
  std::vector<base::Pointer> take_stuck_contacts() { return std::exchange(stuck_, {}); }
  // Whether the touch that ended the tour may still be landing.
  bool just_woke() const { return leaving() == Screen::tour; }
  bool shows_cursor() const;
  bool keeps_screen_awake() const;

  // Null in the other modes.
  Kiosk* kiosk() { return kiosk_ ? &*kiosk_ : nullptr; }
  const Kiosk* kiosk() const { return kiosk_ ? &*kiosk_ : nullptr; }
  // While a kiosk asks whether its visitor is still there.
  std::optional<base::Seconds> time_left() const;
  // Counts the one under way, if any.
  void end_visit();
  void submit_pin();
  // What came of the last reload, since the staff panel opened.
  const std::optional<Notice>& staff_notice() const { return staff_notice_; }

  // Ends the topmost thing: a task, a sheet, a notice, a selection or a stamp, the lab, full screen.
  void go_back();
  void paste(const std::string& text);

  bool busy() const;
  // Takes in whatever work has finished, with no time passing.
  void collect(WaitPolicy policy);

  bool fullscreen() const { return fullscreen_; }
  void set_fullscreen(bool fullscreen) { fullscreen_ = fullscreen; }
  bool quitting() const { return quitting_; }
  void quit() { quitting_ = true; }

  // 1 while anything is going on, easing to 0 within five seconds of being paused and left alone.
  float liveliness() const;
  // Of the backdrop's slow round, from 0 to 1.
  float drift() const { return drift_; }
  // How far what never moves is put from its place, against burn-in, at an interface scale of 1.
  base::Point wander() const { return wander_; }
  // Whether the last tick left the picture as it was.
  bool at_rest() const;
  Lag tick(WaitPolicy policy);

 private:
  Session new_session(const std::shared_ptr<const Source>& first, std::uint64_t seed) const;
  void apply_settings();
  bool shows(Screen screen) const { return screen_ == screen || leaving() == screen; }
  bool admit_pointer(const base::Pointer& pointer, float scale);
  bool admit_key(const std::string& chord);
  bool admit_typist(bool presses);
  bool admit_visitor(bool presses);
  void hand_over();
  void open_staff(StaffDoor::Way way);
  void attend();
  void keep_hours();

  Host host_;
  Mode mode_;
  Settings settings_;
  life::Random seeds_;
  std::vector<const Preset*> cards_;
  std::optional<Preset> recovered_;
  std::shared_ptr<const Source> first_;
  TitleSoup soup_;
  Session session_;
  Tour tour_;
  Ambient ambient_;
  Screen screen_;
  std::optional<Screen> previous_screen_;
  base::Ticks screen_age_{0};

  Contacts contacts_;
  std::vector<base::Pointer> stuck_;
  base::Point woken_at_;
  base::Ticks untouched_{0};
  std::optional<Kiosk> kiosk_;
  Screen screen_before_staff_ = Screen::tour;
  std::optional<Notice> staff_notice_;

  bool fullscreen_;
  bool quitting_ = false;
  base::Ticks uptime_;
  base::Ticks idle_{0};  // with nothing going on
  float drift_ = 0;
  base::Point wander_;
};

}  // namespace vivarium::exhibit
