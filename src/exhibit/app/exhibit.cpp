#include "exhibit/app/exhibit.h"

#include <fmt/core.h>

#include "engine/formats/text.h"

namespace vivarium::exhibit {
namespace {

using namespace std::chrono_literals;

constexpr base::Seconds drift_round = 80s;
constexpr base::Seconds winding_down = 2s;
constexpr base::Seconds wound_down = 4500ms;

std::optional<Preset> card_for(std::optional<Source> work) {
  if (!work) return std::nullopt;
  work->preset_id = recovered_id;
  Preset card{.source = std::make_shared<const Source>(std::move(*work))};
  const Board board = card.source->board(life::open_plane);
  card.made_phases = {board.thumbnail(board.bounds())};
  return card;
}

std::vector<const Preset*> cards_in(const Settings& settings) {
  std::vector<const Preset*> cards;
  cards.reserve(settings.lab.presets.size());
  for (const std::string& id : settings.lab.presets) cards.push_back(&preset_with_id(id));
  for (const Preset& preset : built_in_presets()) {
    if (settings.lab.presets.empty() && preset.has_card) cards.push_back(&preset);
  }
  return cards;
}

Screen first_screen(Mode mode, bool has_pattern) {
  if (mode == Mode::desk) return has_pattern ? Screen::lab : Screen::hero;
  return mode == Mode::ambient ? Screen::ambient : Screen::tour;
}

}  // namespace

Exhibit::Exhibit(Options options)
    : host_(std::move(options.host)),
      mode_(options.mode),
      settings_(std::move(options.settings)),
      seeds_(options.seed),
      cards_(cards_in(settings_)),
      recovered_(card_for(std::move(options.recovered))),
      first_(options.first ? std::make_shared<const Source>(std::move(*options.first)) : nullptr),
      soup_(options.seed),
      session_(new_session(first_ && mode_ == Mode::desk ? first_ : cards_.front()->source, options.seed)),
      tour_(settings_.tour, mode_ == Mode::desk ? nullptr : first_, host_),
      ambient_(first_, options.seed),
      screen_(first_screen(mode_, first_ != nullptr)),
      kiosk_(mode_ == Mode::kiosk ? std::optional(Kiosk()) : std::nullopt),
      fullscreen_(settings_.display.fullscreen || kiosk_),
      uptime_(options.uptime) {
  apply_settings();
}

Session Exhibit::new_session(const std::shared_ptr<const Source>& first, std::uint64_t seed) const {
  return {host_, settings_, first, seed, mode_ == Mode::kiosk};
}

void Exhibit::apply_settings() {
  cards_ = cards_in(settings_);
  tour_.set_scenes(settings_.tour);
  if (screen_ == Screen::tour) tour_.next_scene();
  if (screen_ == Screen::ambient) ambient_.set(settings_.ambient, host_);
  if (!kiosk_ || !settings_.kiosk.pin.empty()) return;
  host_.log("no PIN is set, so holding the top left corner opens the staff panel read-only");
  host_.log("no PIN is set, so only Ctrl+Shift+Q offers Quit");
}

void Exhibit::reload() {
  try {
    const bool asked_for_fullscreen = std::exchange(settings_, host_.read_settings()).display.fullscreen;
    if (settings_.display.fullscreen != asked_for_fullscreen) fullscreen_ = settings_.display.fullscreen || kiosk_;
  } catch (const std::runtime_error& error) {
    host_.log(fmt::format("the old settings stay: {}", error.what()));
    staff_notice_ = {"not_reloaded", formats::printable(error.what())};
    return;
  }
  host_.log("the settings are reloaded");
  staff_notice_ = {"reloaded", ""};
  apply_settings();
  keep_hours();
}

const Lab& Exhibit::lab_on_screen() const {
  if (screen_ == Screen::tour) return tour_.playing().present->lab();
  return screen_ == Screen::ambient ? ambient_.playing().present->lab() : lab();
}

void Exhibit::show(Screen screen) {
  session_.close_sheet();
  if (screen == screen_) return;
  lab().pause();
  lab().pinch() = {};
  // Turning back in the middle of a fade goes on from the same mix.
  screen_age_ = leaving() == screen ? cross_fade - screen_age_ : base::Ticks(0);
  previous_screen_ = std::exchange(screen_, screen);
}

void Exhibit::paste(const std::string& text) { session_.paste(text, screen_ == Screen::lab); }

void Exhibit::go_back() {
  if (screen_ == Screen::staff) {
    show(screen_before_staff_);
    keep_hours();
    return;
  }
  if (session_.go_back()) return;
  if (screen_ != Screen::lab) {
    fullscreen_ = false;
  } else if (!lab().let_go() && !kiosk_) {
    show(Screen::hero);
  }
}

void Exhibit::collect(WaitPolicy policy) {
  if (session_.collect(policy)) show(Screen::lab);
}

float Exhibit::liveliness() const { return 1 - base::smooth((idle_ - winding_down) / (wound_down - winding_down)); }

bool Exhibit::busy() const {
  return session_.has_task() || lab().busy() || (shows(Screen::tour) && tour_.busy()) || ambient_.playing().busy();
}

bool Exhibit::at_rest() const {
  if (screen_ == Screen::closed) return !leaving();
  return liveliness() == 0 && session_.at_rest() && !busy();
}

Lag Exhibit::tick(WaitPolicy policy) {
  const Accessibility accessibility = settings_.display.accessibility;
  life::Generation dropped = lab().accrue();
  collect(policy);
  if (shows(Screen::lab) || !lab().at_rest()) lab().tick(accessibility);
  if (screen_ == Screen::lab) lab().observe(policy);
  if (shows(Screen::hero)) soup_.tick(accessibility);
  if (shows(Screen::tour)) dropped += tour_.tick(policy, accessibility);
  if (shows(Screen::ambient)) dropped += ambient_.tick(policy, accessibility);
  session_.tick();
  ++screen_age_;
  ++uptime_;
  attend();
  idle_ = screen_ != Screen::lab || lab().running() || time_left() ? base::Ticks(0) : idle_ + base::Ticks(1);
  if (!accessibility.reduced_motion) drift_ = std::fmod(drift_ + liveliness() * (base::Ticks(1) / drift_round), 1.F);
  return {busy(), dropped};
}

}  // namespace vivarium::exhibit
