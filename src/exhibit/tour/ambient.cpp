#include "exhibit/tour/ambient.h"

#include <fmt/format.h>

#include "exhibit/catalog/presets.h"
#include "exhibit/language/english.h"
#include "exhibit/tour/screen_cells.h"

namespace vivarium::exhibit {

void Ambient::set(const Settings::Ambient& settings) {
  settings_ = settings;
  viewport_.reset();
  pattern_ = first_;
  if (pattern_ || settings.pattern.empty()) return;
  try {
    pattern_ = settings.pattern.file.empty() ? preset_with_id(settings.pattern.preset).source
                                             : std::make_shared<const Source>(open_(settings.pattern.file, {}));
  } catch (const std::runtime_error& error) {
    log_(fmt::format("a soup stands in for the pattern: {}", in_english(error)));
  }
}

void Ambient::cover(base::Rect window, float scale) {
  const Viewport viewport{window, window, scale};
  const std::optional<Viewport> before = std::exchange(viewport_, viewport);
  if (before != viewport) before ? aim() : start_anew();
}

void Ambient::start_anew() {
  const base::Rect window = viewport_->area;
  const double pitch = this->pitch();
  const auto cells_in = [pitch](float pixels) { return static_cast<life::Coord>(std::ceil(pixels / pitch)); };
  const life::Coord even = settings_.like_the_tour ? 1 : 0;  // a mirror's axes lie between cells
  const auto side = [&](float pixels) { return cells_in(pixels) + even * (cells_in(pixels) % 2); };
  const life::Surface screen{{side(window.w), side(window.h)}};

  Source source = pattern_ ? *pattern_ : Source{};
  if (!pattern_) {
    source.cells = settings_.like_the_tour ? mirrored_soup(screen, settings_.density, random_)
                                           : make_soup(screen, {}, screen.box(), settings_.density, random_)->tree();
  }
  if (!source.size) {
    const life::Box cells = source.cells.bounds();
    const bool fits = cells.width <= screen.size.width && cells.height <= screen.size.height;
    if (fits && !screen.box().contains(cells)) source.cells = source.cells.shifted(life::Cell{} - cells.center());
    source.size = screen.size;
    source.edges = fits ? settings_.edges : life::Edges::open;
  }
  playing_.fade_to(
      std::make_unique<Autoplay>(std::make_shared<const Source>(std::move(source)), 1000 / settings_.step_ms, 0));

  const Board& board = playing_.present->simulation.board();
  const life::Box all = board.is_endless() ? board.bounds() : board.surface().box();
  fills_window_ = screen.box().contains(all);
  shown_ = fills_window_ ? screen.box() : all;
  aim();
}

// What is larger than the window is shown whole, in smaller cells. What filled a smaller one gets larger cells.
void Ambient::aim() {
  const base::Rect window = viewport_->area;
  const base::Rect size = View().pixels_of(shown_);
  const double usual = pitch();
  const double fitted = fills_window_ ? std::max({usual, double{window.w / size.w}, double{window.h / size.h}})
                                      : Fit{size.w, size.h, usual}.pitch_in(window);
  Simulation& simulation = playing_.present->simulation;
  simulation.camera.set_viewport(*viewport_);
  simulation.camera.steer(View::centered(shown_, fitted, window.center(), shown_.corner()));
  simulation.refresh();
}

life::Generation Ambient::tick(base::WaitPolicy policy, Accessibility accessibility) {
  Simulation& simulation = playing_.present->simulation;
  simulation.waits_at = accessibility.reduced_motion ? std::optional(simulation.board().generation()) : std::nullopt;
  const life::Generation dropped = playing_.tick(policy, accessibility);
  const Document& document = simulation.document();
  const bool had_its_turn = settings_.generations > 0 &&
                            document.board().generation() - document.start().generation() >= settings_.generations;
  if (viewport_ && !playing_.leaving && !accessibility.reduced_motion && (had_its_turn || playing_.present->is_over()))
    start_anew();
  return dropped;
}

}  // namespace vivarium::exhibit
