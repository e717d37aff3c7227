#include "exhibit/app/exhibit.h"

#include <fmt/format.h>

#include <utility>

#include "exhibit/app/attendance.h"
#include "exhibit/app/controls.h"
#include "exhibit/app/hiding.h"
#include "exhibit/app/inventing.h"
#include "exhibit/language/english.h"

namespace vivarium::exhibit {
namespace {

Screen first_screen(Mode mode, bool has_pattern) {
  if (mode == Mode::desk) return has_pattern ? Screen::lab : Screen::hero;
  return mode == Mode::ambient ? Screen::ambient : Screen::tour;
}

}  // namespace

Exhibit::Exhibit(Options options)
    : host_(std::move(options.host)),
      mode_(options.mode),
      settings_(suited(std::move(options.settings), mode_)),
      seeds_(options.seed),
      first_(options.first ? std::make_shared<const Source>(std::move(*options.first)) : nullptr),
      records(std::move(options.records)),
      soup(options.seed),
      tour(tour_in(settings_), mode_ == Mode::desk ? nullptr : first_, options.seed, host_.files.open, host_.log),
      ambient(first_, options.seed, host_.files.open, host_.log),
      navigator(first_screen(mode_, first_ != nullptr)),
      motion(options.uptime),
      fullscreen(settings_.display.fullscreen || !policy().has_desktop) {
  if (mode_ == Mode::kiosk) kiosk.emplace(settings_.kiosk, host_.counts, host_.log);
  open_session(first_ && mode_ == Mode::desk ? first_ : first_card(), options.seed);
  keeper.restore(options.names_language, options.is_reload);
  apply_settings();
  if (mode_ == Mode::desk && first_ && first_->invention) receive_invention(*this, *first_);
}

Screen Exhibit::after_tour() const {
  return offered_screen(settings_.tour.opens_lab ? Screen::lab : Screen::play, settings_);
}

Accessibility Exhibit::accessibility() const {
  Accessibility all = settings_.display.accessibility;
  all.reduced_motion = all.reduced_motion || session_->aids.less_motion;
  all.flash_region = flash_region(window.size, settings_.display.diagonal_inches, settings_.display.viewing_cm);
  return all;
}

bool Exhibit::is_tall() const {
  constexpr float least_points = 1200;  // more than a phone has
  const base::Rect pixels = base::Rect::of(window.size);
  return pixels.h > 1.25F * pixels.w && pixels.h >= least_points * window.density;
}

std::shared_ptr<const Source> Exhibit::first_card() const {
  const std::vector<const Preset*> cards = cards_in(settings_);
  return cards.empty() ? built_in_presets().front().source : cards.front()->source;
}

void Exhibit::open_session(const std::shared_ptr<const Source>& first, std::uint64_t seed) {
  auto next = std::make_unique<Session>(settings_, host_.files, policy().has_desktop ? host_.copy : nullptr, first,
                                        worlds_in(settings_).at(0), seed);
  if (!session_) {
    session_ = std::move(next);
    return;
  }
  disposal_.start([old = std::make_shared<std::unique_ptr<Session>>(std::exchange(session_, std::move(next)))] {
    old->reset();
    return true;
  });
}

void Exhibit::apply_settings() {
  cards_ = is_hidden(Control::load_preset, settings_) ? std::vector<const Preset*>() : cards_in(settings_);
  for (const Fault& fault : settings_.unread_files) host_.log("going on without " + fault.cause);
  tour.set_scenes(tour_in(settings_));
  if (policy().is_shared) tour.set_records(settings_.challenges, records);
  navigator.behavior().restart(*this);
  if (kiosk) kiosk->review_settings();
}

void Exhibit::reload() {
  const std::set<std::string> hidden_before = settings_.hidden;
  try {
    const bool asked_for_fullscreen = std::exchange(settings_, suited(host_.read_settings(), mode_)).display.fullscreen;
    if (settings_.display.fullscreen != asked_for_fullscreen)
      fullscreen = settings_.display.fullscreen || !policy().has_desktop;
  } catch (const std::runtime_error& error) {
    host_.log(fmt::format("the old settings stay: {}", in_english(error)));
    if (kiosk) kiosk->staff_notice = {notice::not_reloaded, base::message_of(error)};
    return;
  }
  host_.log("the settings are reloaded");
  if (kiosk) kiosk->staff_notice = {notice::reloaded};
  apply_settings();
  if (const Screen screen = navigator.screen(); settings_.hidden != hidden_before) {
    start_tour(*this);  // the visitor may be in the middle of what is now hidden
    if (screen == Screen::staff) show(screen);
  }
  keep_hours(*this);
}

void Exhibit::show(Screen screen) {
  session_->dialogs.close();
  if (screen == navigator.screen() || is_hidden(screen, settings_)) return;
  session_->board_only = false;
  lab().simulation.pause();
  lab().input.forget_pointers();
  play().let_go();
  session_->interruption.call_off();
  navigator.show(screen);
  if (kiosk && navigator.audience() == Audience::visitor) kiosk->note_screen(navigator.behavior().name);
}

bool Exhibit::is_spelling() const {
  return navigator.screen() == Screen::name && !session_->building && !session_->name.is_picture &&
         session_->dialogs.sheet() == Sheet::none;
}

bool Exhibit::busy() const {
  return session_->busy() || keeper.busy() || (kiosk && kiosk->busy()) ||
         std::ranges::any_of(navigator.showing(), [this](const ScreenBehavior* screen) { return screen->busy(*this); });
}

bool Exhibit::at_rest() const {
  if (navigator.audience() == Audience::nobody) return !navigator.leaving();
  return motion.liveliness() == 0 && session_->at_rest() && navigator.behavior().at_rest(*this) && !busy();
}

void Exhibit::collect_task(base::WaitPolicy policy) {
  disposal_.glance(policy);
  if (kiosk) kiosk->collect_report(policy);
  session_->tasks.collect(policy);
  if (session_->waiting_command && !session_->tasks.holds_commands()) {
    std::exchange(session_->waiting_command, nullptr)();
    session_->tasks.collect(policy);
  }
  if (session_->files.take_opened()) show(Screen::lab);
  if (const auto sent = session_->files.take_invention()) receive_invention(*this, *sent);
  keeper.watch();
  keeper.collect(policy);
}

void Exhibit::collect(base::WaitPolicy policy) {
  collect_task(policy);
  lab().simulation.collect(policy);
}

Lag Exhibit::tick(base::WaitPolicy policy) {
  const Accessibility accessibility = this->accessibility();
  collect_task(policy);
  life::Generation dropped = lab().simulation.tick(policy, accessibility);
  for (const ScreenBehavior* screen : navigator.showing()) {
    if (screen->screen == navigator.screen() || screen->audience != Audience::visitor)
      dropped += screen->tick(*this, {policy, accessibility});
  }
  session_->tasks.tick();
  session_->notices.tick();
  navigator.tick();
  const bool may_wander = navigator.audience() == Audience::passer_by;
  attend(*this);
  const bool is_idle = navigator.audience() == Audience::visitor && !cells_on_screen().running() && !time_left(*this);
  motion.tick({is_idle, may_wander, accessibility.reduced_motion});
  return {busy(), dropped};
}

}  // namespace vivarium::exhibit
