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
  if (std::exchange(viewport_, viewport) != viewport) start_anew();
}

void Ambient::start_anew() {
  const base::Rect window = viewport_->area;
  const double pitch = std::max(settings_.cell_size * viewport_->scale, 1.F);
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

  // What is larger than the window is shown whole, in smaller cells.
  Simulation& simulation = playing_.present->simulation;
  const Board& board = simulation.board();
  life::Box shown = board.is_endless() ? board.bounds() : board.surface().box();
  if (screen.box().contains(shown)) shown = screen.box();
  const base::Rect size = View().pixels_of(shown);
  const double fitted = shown == screen.box() ? pitch : static_cast<float>(Fit{size.w, size.h, pitch}.pitch_in(window));
  simulation.camera.set_viewport(*viewport_);
  simulation.camera.steer(View::centered(shown, fitted, window.center(), shown.corner()));
  simulation.refresh();
}

life::Generation Ambient::tick(base::WaitPolicy policy, Accessibility accessibility) {
  const life::Generation dropped = playing_.tick(policy, accessibility);
  const Document& document = playing_.present->simulation.document();
  const bool had_its_turn = settings_.generations > 0 &&
                            document.board().generation() - document.start().generation() >= settings_.generations;
  if (viewport_ && !playing_.leaving && (had_its_turn || playing_.present->is_over())) start_anew();
  return dropped;
}

}  // namespace vivarium::exhibit
