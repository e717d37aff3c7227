// vivarium soak
#include <fmt/format.h>

#include "base/fixed_step.h"
#include "base/linux.h"
#include "host/cli/commands.h"
#include "host/journal/random_visitors.h"
#include "host/services/memory_trimmer.h"
#include "host/services/offscreen_renderer.h"

namespace vivarium::cli {
namespace {

using namespace std::chrono_literals;
using exhibit::Screen;

// Where a count of milliseconds in 32 bits is about to wrap.
constexpr std::chrono::milliseconds first_moment = std::chrono::milliseconds(std::int64_t{1} << 32) - 30s;
constexpr base::Ticks between_frames = 7s;
constexpr double most_growth = 1.05;
constexpr double longest_frame_ms = 30'000;  // when the watchdog of vivarium.service would act

struct Holdings {
  double mebibytes = 0;
  int objects = 0;
};

// What is resident, once the allocator has given back what it can.
Holdings holdings() {
  base::give_back_free_memory();
  return {static_cast<double>(base::resident_bytes()) / (1 << 20), render::Renderer::count_objects()};
}

class Soak {
 public:
  Soak(exhibit::Options options, base::Size size)
      : fonts_(services::read_fonts(options.settings.languages)),
        visitors_(options.seed),
        presenter_(std::move(options), fonts_, {size}) {}

  int visitors() const { return visitors_.visitors(); }
  // In real time, for input and ticks. Drawing is left out, as it depends on the machine's graphics.
  std::chrono::duration<double, std::milli> take_longest_frame() { return std::exchange(longest_frame_, {}); }
  int frames() const { return frames_; }

  void run_until(base::Ticks time) {
    while (now_ < time) frame(true);
  }

  // To the same moment of the tour every time, so that like is compared with like.
  void run_to_first_scene() {
    const exhibit::Exhibit& exhibit = presenter_.exhibit();
    const auto is_there = [&] {
      const exhibit::ScenePlayer& player = *exhibit.tour.playing().present;
      return exhibit.navigator.screen() == Screen::tour && !exhibit.tour.playing().leaving &&
             !exhibit.navigator.leaving() && player.prepared().index == 0 && player.age() < visitors_.quiet_for();
    };
    while (!is_there()) frame(false);
    look();
    look();  // a driver may hold on to the textures of the frame before
  }

 private:
  // As a window's loop goes, on a clock of whole milliseconds.
  void frame(bool admitting) {
    const std::chrono::milliseconds last = std::exchange(clock_, clock_ + 17ms);
    for (base::Ticks due = step_.advance(clock_ - last); due.count() > 0; --due) {
      const auto start = std::chrono::steady_clock::now();
      visitors_.tick(presenter_, admitting);
      const bool in_tour = presenter_.exhibit().navigator.screen() == Screen::tour;
      presenter_.tick(in_tour ? base::WaitPolicy::endless
                              : base::WaitPolicy::brief);  // visitors ask for the impossible
      trimmer_.watch(presenter_.exhibit(), offscreen_.renderer);
      // On the tour, this waits for work that a window would not.
      if (!in_tour) longest_frame_ = std::max(longest_frame_, std::chrono::steady_clock::now() - start);
      check_progress();
      if (++now_ % between_frames == 0s) look();
    }
  }

  void check_progress() const {
    const exhibit::Exhibit& exhibit = presenter_.exhibit();
    const exhibit::Settings& settings = exhibit.settings();
    if (exhibit.quitting) fail("a visitor made it quit");
    if (exhibit.tour.playing().present->age() > settings.tour.longest_scene + 1s) fail("a scene did not end");
    const bool shows_a_preset = !exhibit.lab().document().active_preset().empty() && exhibit.lab().document().has_run();
    const base::Seconds idle =
        std::max(settings.kiosk.idle, shows_a_preset ? exhibit::Kiosk::longest_wait_for_a_run : base::Seconds(30));
    if (exhibit.navigator.screen() != Screen::tour && visitors_.quiet_for() > idle + settings.kiosk.prompt + 10s)
      fail("the tour did not come back");
  }

  void look() {
    render::Picture picture = offscreen_.renderer.photograph(presenter_.frame(step_.between()));
    ++frames_;
    const exhibit::Exhibit& exhibit = presenter_.exhibit();
    if (exhibit.navigator.screen() != Screen::tour || exhibit.navigator.age() < 2s || exhibit.tour.playing().leaving)
      return;
    if (std::ranges::none_of(picture.pixels, [](render::Pixel pixel) { return pixel.g > 128; }))
      fail("the tour is blank");
    const std::size_t hash = std::hash<std::string_view>()(
        {reinterpret_cast<const char*>(picture.pixels.data()), picture.pixels.size() * sizeof(render::Pixel)});
    if (std::exchange(last_picture_, hash) == hash && now_ - looked_at_ > 1s) fail("the picture stands still");
    looked_at_ = now_;
  }

  [[noreturn]] void fail(std::string_view cause) const {
    throw std::runtime_error(fmt::format("after {:.0f} s, {}", base::Seconds(now_).count(), cause));
  }

  services::MemoryTrimmer trimmer_;
  render::Fonts fonts_;
  services::OffscreenRenderer offscreen_{fonts_};
  journal::RandomVisitors visitors_;
  screens::Presenter presenter_;
  base::FixedStep step_;
  std::chrono::milliseconds clock_ = first_moment;
  base::Ticks now_{0};
  int frames_ = 0;
  std::chrono::steady_clock::duration longest_frame_{0};
  std::size_t last_picture_ = 0;
  base::Ticks looked_at_{0};
};

}  // namespace

void soak(double hours, ExhibitOptions options, Console console) {
  options.mode = exhibit::Mode::kiosk;
  exhibit::Options start = services::exhibit_options(options, options.seed.value_or(1), console.err);
  start.uptime = std::chrono::floor<base::Ticks>(first_moment);
  start.settings.kiosk.hours.reset();
  start.settings.kiosk.counts_file.clear();  // these visitors are not the museum's
  const base::Size size = start.settings.display.size.value_or(base::Size{1280, 720});
  Soak soak(std::move(start), size);

  std::optional<Holdings> first;
  Holdings last;
  // Two readings at least, since the last is compared with the first.
  const double step = std::min(1.0, hours / 2);
  double longest = 0;
  for (int reading = 1; (reading - 1) * step < hours; ++reading) {
    const std::chrono::duration<double, std::chrono::hours::period> time(std::min(reading * step, hours));
    soak.run_until(std::chrono::round<base::Ticks>(time));
    soak.run_to_first_scene();
    last = holdings();
    if (!first) first = last;
    const double frame = soak.take_longest_frame().count();
    longest = std::max(longest, frame);
    console.out << fmt::format(
                       "hour {:g}: {} visitors, {} frames, {:.1f} MiB, {} OpenGL objects, longest frame {:.0f} ms\n",
                       time.count(), soak.visitors(), soak.frames(), last.mebibytes, last.objects, frame)
                << std::flush;
  }
  if (last.mebibytes > first->mebibytes * most_growth || last.objects > first->objects * most_growth)
    throw std::runtime_error("memory or OpenGL objects grew by more than 5% after the first reading");
  if (longest > longest_frame_ms) throw std::runtime_error(fmt::format("a frame took {:.0f} ms", longest));

  console.out << fmt::format("longest frame {:.0f} ms, peak memory {} MiB\n", longest,
                             base::peak_resident_bytes() >> 20U);
  console.out << "passed\n";
}

}  // namespace vivarium::cli
