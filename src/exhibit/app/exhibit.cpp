#include "exhibit/app/exhibit.h"

#include <fmt/core.h>

#include <utility>

#include "exhibit/app/attendance.h"
#include "exhibit/language/english.h"

namespace vivarium::exhibit {
namespace {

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

Exhibit::Exhibit(Options options, ScreenLookup screens)
    : host_(std::move(options.host)),
      mode_(options.mode),
      tour_opens_lab_(options.tour_opens_lab),
      settings_(std::move(options.settings)),
      seeds_(options.seed),
      cards_(cards_in(settings_)),
      recovered_(card_for(std::move(options.recovered))),
      first_(options.first ? std::make_shared<const Source>(std::move(*options.first)) : nullptr),
      records(std::move(options.records)),
      soup(options.seed),
      tour(settings_.tour, mode_ == Mode::desk ? nullptr : first_, options.seed, host_.files.open, host_.log),
      ambient(first_, options.seed, host_.files.open, host_.log),
      navigator(screens, first_screen(mode_, first_ != nullptr)),
      motion(options.uptime),
      fullscreen(settings_.display.fullscreen || mode_ == Mode::kiosk) {
  if (mode_ == Mode::kiosk) {
    settings_.suit_kiosk();
    kiosk.emplace(settings_.kiosk, host_.count, host_.log);
  }
  open_session(first_ && mode_ == Mode::desk ? first_ : cards_.front()->source, options.seed);
  if (options.play) play().resume(*options.play);
  apply_settings();
}

// A kiosk keeps its clipboard to itself.
void Exhibit::open_session(const std::shared_ptr<const Source>& first, std::uint64_t seed) {
  auto next = std::make_unique<Session>(settings_, host_.files, kiosk ? nullptr : host_.copy, first, seed);
  if (!kiosk) next->challenges.remember(records);
  if (!session_) {
    session_ = std::move(next);
    return;
  }
  disposal_.start([old = std::make_shared<std::unique_ptr<Session>>(std::exchange(session_, std::move(next)))](
                      const std::stop_token& /*stop*/) {
    old->reset();
    return true;
  });
}

void Exhibit::apply_settings() {
  cards_ = cards_in(settings_);
  tour.set_scenes(settings_.tour);
  if (kiosk) tour.set_records(settings_.challenges, records);
  navigator.behavior().restart(*this);
  if (kiosk) kiosk->review_settings();
}

void Exhibit::reload() {
  try {
    const bool asked_for_fullscreen = std::exchange(settings_, host_.read_settings()).display.fullscreen;
    if (settings_.display.fullscreen != asked_for_fullscreen) fullscreen = settings_.display.fullscreen || kiosk;
  } catch (const std::runtime_error& error) {
    host_.log(fmt::format("the old settings stay: {}", in_english(error)));
    if (kiosk) kiosk->staff_notice = {NoticeKind::not_reloaded, base::message_of(error)};
    return;
  }
  host_.log("the settings are reloaded");
  if (kiosk) settings_.suit_kiosk();
  if (kiosk) kiosk->staff_notice = {NoticeKind::reloaded};
  apply_settings();
  keep_hours(*this);
}

void Exhibit::show(Screen screen) {
  session_->dialogs.close();
  if (screen == navigator.screen()) return;
  lab().simulation.pause();
  lab().input.forget_pointers();
  play().strokes.let_all_go();
  navigator.show(screen);
}

const Simulation& Exhibit::cells_on_screen() const {
  const auto cells = navigator.behavior().cells;
  return cells != nullptr ? cells(*this) : lab().simulation;
}

bool Exhibit::busy() const {
  return session_->busy() ||
         std::ranges::any_of(navigator.showing(), [this](const ScreenBehavior* screen) { return screen->busy(*this); });
}

bool Exhibit::at_rest() const {
  if (navigator.audience() == Audience::nobody) return !navigator.leaving();
  return motion.liveliness() == 0 && session_->at_rest() && navigator.behavior().at_rest(*this) && !busy();
}

void Exhibit::collect_task(base::WaitPolicy policy) {
  disposal_.glance(policy);
  session_->tasks.collect(policy);
  if (session_->waiting_command && !session_->tasks.holds_commands()) {
    std::exchange(session_->waiting_command, nullptr)();
    session_->tasks.collect(policy);
  }
  if (session_->files.take_opened()) show(Screen::lab);
}

void Exhibit::collect(base::WaitPolicy policy) {
  collect_task(policy);
  lab().simulation.collect(policy);
}

Lag Exhibit::tick(base::WaitPolicy policy) {
  Accessibility accessibility = settings_.display.accessibility;
  accessibility.flash_region = flash_region(window, settings_.display.diagonal_inches, settings_.display.viewing_cm);
  collect_task(policy);
  life::Generation dropped = lab().simulation.tick(policy, accessibility);
  for (const ScreenBehavior* screen : navigator.showing())
    dropped += screen->tick(*this, {policy, accessibility, screen->screen != navigator.screen()});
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
