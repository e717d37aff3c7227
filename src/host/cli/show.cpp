// vivarium [FILE]: the exhibit in a window.
#include <csignal>
#include <deque>
#include <thread>

#include "base/fixed_step.h"
#include "engine/formats/text.h"
#include "exhibit/app/attendance.h"
#include "host/cli/commands.h"
#include "host/journal/kept_copies.h"
#include "host/journal/recorder.h"
#include "host/journal/state.h"
#include "host/platform/events.h"
#include "host/platform/signals.h"
#include "host/platform/watchdog.h"
#include "host/services/files.h"
#include "host/services/local_time.h"
#include "host/services/memory_trimmer.h"
#include "host/services/offscreen_renderer.h"

namespace vivarium::cli {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

constexpr auto doze = 200ms;          // between looks at the clock while nothing moves
constexpr auto input_time = 50ms;     // in a frame; any input that is left waits for the next
constexpr auto pacing_slack = 500us;  // so that a display that does pace the frames is never just missed

// The presenter, with everything that reaches it written down if that was asked for.
class RecordedPresenter {
 public:
  RecordedPresenter(screens::Presenter& presenter, std::optional<journal::Recorder>& recorder)
      : presenter_(presenter), recorder_(recorder) {}

  screens::Presenter& presenter() { return presenter_; }

  void handle(const base::Input& input) {
    recorder_ ? recorder_->pass_on(input, presenter_) : presenter_.handle(input);
    answer_requests();
  }

  // Gives whether the picture may have changed.
  bool advance(base::Ticks ticks) {
    bool moved = false;
    for (; ticks.count() > 0; --ticks) {
      moved = moved || !presenter_.at_rest();
      const exhibit::Lag lag = presenter_.tick(base::WaitPolicy::brief);
      if (recorder_) recorder_->tick(lag);
      answer_requests();
    }
    return moved || !presenter_.at_rest();
  }

  void keep() {
    if (const auto failure = presenter_.keep(base::WaitPolicy::brief)) handle(*failure);
  }

 private:
  void answer_requests() {
    if (presenter_.take_paste_request()) handle(base::Paste{platform::clipboard_text()});
  }

  screens::Presenter& presenter_;
  std::optional<journal::Recorder>& recorder_;
};

class FrameCounter {
 public:
  double rate() const { return rate_; }

  void count(Clock::time_point now) {
    ++frames_;
    if (now - since_ >= 1s) rate_ = std::exchange(frames_, 0) / base::Seconds(now - std::exchange(since_, now)).count();
  }

 private:
  Clock::time_point since_ = Clock::now();
  float frames_ = 0;
  double rate_ = 0;
};

// The exhibit's dealings with the machine, apart from the window.
struct Machine {
  platform::Interrupt interrupt;
  platform::Signal hangup{SIGHUP};
  std::optional<base::Clock> time_of_day;

  FrameCounter frames;
  services::MemoryTrimmer trimmer;

  void add_inputs(std::vector<base::Input>& inputs, bool with_clock) {
    if (hangup.take()) inputs.emplace_back(base::Reload{});
    if (!with_clock) return;
    const base::Clock now = services::local_clock();
    if (std::exchange(time_of_day, now) != now) inputs.emplace(inputs.begin(), now);
  }
};

void follow(platform::Window& window, const exhibit::Exhibit& exhibit) {
  window.set_fullscreen(exhibit.fullscreen);
  window.set_quarter_turns(exhibit.settings().display.quarter_turns);
  platform::Window::set_cursor_shown(shows_cursor(exhibit));
  platform::Window::keep_screen_awake(keeps_screen_awake(exhibit));
}

// Gives false if it ends because the display was lost.
bool loop(platform::Window& window, render::Renderer& renderer, RecordedPresenter& recorded, Machine& machine) {
  screens::Presenter& presenter = recorded.presenter();
  const exhibit::Policy policy = presenter.exhibit().policy();
  platform::EventSource source(window);
  platform::Watchdog watchdog;
  base::FixedStep clock;
  Clock::time_point last = Clock::now();
  std::deque<base::Input> waiting;
  while (!presenter.exhibit().quitting && !machine.interrupt.requested()) {
    watchdog.feed();
    follow(window, presenter.exhibit());
    source.keyboard.set_typing(presenter.exhibit().is_typing());
    platform::Events events =
        source.collect(waiting.empty() && (window.minimized() || presenter.at_rest()) ? doze : 0ms);
    if (events.lost) return false;
    machine.add_inputs(events.inputs, policy.is_shared);
    const Clock::time_point now = Clock::now();
    const Clock::duration elapsed = now - std::exchange(last, now);

    // The time has passed before the input came. While the window is minimized, none passes.
    const bool moved = !window.minimized() && recorded.advance(clock.advance(elapsed));
    waiting.insert(waiting.end(), events.inputs.begin(), events.inputs.end());
    const bool has_input = !waiting.empty();
    for (const auto end = Clock::now() + input_time; !waiting.empty() && Clock::now() < end; waiting.pop_front())
      recorded.handle(waiting.front());
    recorded.keep();
    machine.trimmer.watch(presenter.exhibit(), renderer);
    if (events.quit && policy.has_desktop) break;
    if (window.minimized() || (!moved && !events.exposed && !has_input)) continue;

    renderer.draw_to_window(presenter.frame(clock.between()), window.quarter_turns());
    window.present();
    machine.frames.count(now);
    std::this_thread::sleep_until(now + window.refresh_period() - pacing_slack);
  }
  return true;
}

}  // namespace

void show(ExhibitOptions options, Console console) {
  const bool is_captive = !exhibit::Policy::of(options.mode.value_or(exhibit::Mode::desk)).has_desktop;
  if (!is_captive) options.overrides.system_language = services::system_language();
  if (!options.state) options.state = services::own_folder("XDG_STATE_HOME", ".local/state");
  const std::uint64_t seed = options.seed ? *options.seed : services::fresh_seed();
  exhibit::Options opening = services::exhibit_options(options, seed, console.err);
  Machine machine;

  const exhibit::Settings::Display& display = opening.settings.display;
  const exhibit::Languages& languages = opening.settings.languages;
  render::Fonts fonts(services::read_fonts(languages));
  platform::Window window({.title = languages.at(languages.first)->say(opening.settings.title, "Vivarium"),
                           .size = display.size,
                           .fullscreen = display.fullscreen || is_captive,
                           .display = display.number,
                           .captive = is_captive});
  if (!platform::Window::has_display(display.number))
    opening.host.log(fmt::format("there is no display {}, so display 0 is used", display.number));
  window.set_quarter_turns(display.quarter_turns);
  render::Renderer renderer(fonts);

  opening.host.files.photograph = [&renderer](const base::Frame& frame) {
    return services::png_writer(renderer.photograph(frame));
  };
  opening.host.copy = [](const std::string& text) {
    platform::set_clipboard_text(text);
    return true;
  };

  opening.host.render_stats = [&machine, name = render::Renderer::name()] {
    return exhibit::RenderStats{formats::printable(name), machine.frames.rate()};
  };

  screens::Presenter presenter(std::move(opening), fonts, window.shape());
  std::optional<journal::Recorder> recorder;
  if (options.record) {
    journal::Header lines{.seed = seed,
                          .file = options.file,
                          .config = services::settings_path(options.config),
                          .mode = options.mode,
                          .desktop_clipboard = true};
    if (presenter.exhibit().settings().languages.first_was_chosen)
      lines.language = presenter.exhibit().session().words()->code();
    copy_beside(*options.record, presenter.exhibit(), lines);
    recorder.emplace(*options.record, lines);
  }
  RecordedPresenter recorded(presenter, recorder);
  recorded.handle(window.shape());
  // Whoever names a pattern wants to see it go. As a key, this is in the journal like any other start.
  if (presenter.exhibit().navigator.screen() == exhibit::Screen::lab)
    recorded.handle(base::Key{std::string(*info(exhibit::Control::toggle_running).keys.begin())});

  const bool has_display = loop(window, renderer, recorded, machine);
  presenter.finish();
  if (recorder) recorder->finish(journal::state_of(presenter));
  if (!has_display) throw std::runtime_error("the display was lost");
}

}  // namespace vivarium::cli
