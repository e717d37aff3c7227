#include "exhibit/play/play.h"

#include "exhibit/play/screen_board.h"

namespace vivarium::exhibit {

Play::Play(std::uint64_t seed, const World& first)
    : painting_({{2, 2}, life::Edges::wrap}, first.rule),
      simulation_(Document(painting_.board),
                  {.exact = true, .after_step = [this](Board& next) { painting_.hues.inherit(board(), next); }}),
      strokes(simulation_, seed) {
  strokes.world = &first;
  strokes.listener.on_begin = [this] { remember(true); };
  strokes.listener.on_plant = [this](life::Cell cell, Hue hue) {
    painting_.hues.set(cell, hue);
    painting_.drawn.set(cell, life::live);
  };
  simulation_.holds_camera = true;
  simulation_.hold({});
  simulation_.speed.set_rate(world().rate);
  simulation_.start();
}

Painting Play::painting() const {
  Painting now = painting_;
  now.board = board();
  return now;
}

bool Play::at_rest() const {
  return simulation_.at_rest() && hues().at_rest() && strokes.all().empty() && undo_offer_left_.count() == 0 &&
         !discoveries.shown();
}

void Play::remember(bool is_stroke) {
  constexpr std::size_t most_steps = 100;
  steps_.push_back({painting(), is_stroke});
  if (steps_.size() > most_steps) steps_.pop_front();
  if (!is_stroke) undo_offer_left_ = undo_offer;
}

void Play::aim_camera() {
  if (!window_) return;
  simulation_.camera.steer(ScreenBoard::showing(board().surface().size, *window_));
  simulation_.camera.settle();
  simulation_.refresh();
}

void Play::show(const Painting& painting) {
  const bool was_running = simulation_.running();
  ++replacements_;
  painting_ = window_ ? painting.fitted_to(*window_) : painting;
  simulation_.change([&](Document& document) { document = Document(painting_.board); });
  aim_camera();
  strokes.world = world_under(board().rule());
  simulation_.speed.set_rate(world().rate);
  if (was_running) simulation_.start();
}

// Strokes are undone on the board that they were made on, unless they lie on the way back to a larger step.
void Play::cover(Viewport viewport) {
  if (viewport == simulation_.camera.viewport()) return;
  window_ = viewport.area;
  if (painting().fitted_to(viewport.area).board.surface() != board().surface()) {
    strokes.let_all_go();
    keyboard.cursor.hide();
    show(painting());
    while (can_undo() && steps_.front().is_stroke) steps_.pop_front();
  }
  simulation_.camera.set_viewport(viewport);
  aim_camera();
}

void Play::follow(const base::Pointer& pointer) {
  const life::Box all = board().surface().box();
  const life::Cell under = simulation_.camera.view().cell_at(pointer.at);
  const life::Cell cell{std::clamp(under.x, all.x, all.right() - 1), std::clamp(under.y, all.y, all.bottom() - 1)};
  if (pointer.phase == base::Phase::down) {
    keyboard.cursor.hide();
    strokes.press(pointer.id, cell);
  }
  strokes.move(pointer.id, cell);
  if (pointer.phase == base::Phase::up) strokes.release(pointer.id);
}

void Play::clear() {
  if (board().has_life()) remember(false);
  Painting empty(board().surface(), board().rule());
  empty.hues = hues();  // for the cells as they fade
  show(empty);
}

void Play::choose(const World& world) {
  if (&world == strokes.world) return;
  remember(false);
  Painting next = painting();
  next.board = board().under(world.rule);
  show(next);
}

void Play::undo() {
  show(steps_.back().before);
  steps_.pop_back();
  undo_offer_left_ = can_undo() ? undo_offer : base::Ticks(0);
}

void Play::take_back(const Board& cells, DrawingId drawing) {
  if (cells.surface() != board().surface() || !Painting::can_hold(cells) || cells.shares_cells_with(board())) return;
  remember(true);
  const bool goes_on = drawing == this->drawing() && cells.has_life();
  Painting next = goes_on ? painting() : Painting(cells.surface(), cells.rule());
  next.board = cells;
  if (cells.has_life()) next.drawing = drawing;
  show(next);
}

void Play::open(const Painting& painting) {
  strokes.let_all_go();
  if (board().has_life()) remember(true);
  simulation_.pause();
  show(painting);
}

life::Generation Play::tick(base::WaitPolicy policy, Accessibility accessibility) {
  keyboard.tick();
  strokes.tick();
  const life::Generation dropped = simulation_.tick(policy, accessibility);
  if (!hues().at_rest()) painting_.hues.tick(simulation_.afterglow().looks(1));
  const Camera& camera = simulation_.camera;
  discoveries.tick(board(), camera.view().cells_in(camera.viewport().clear), policy);
  if (undo_offer_left_.count() > 0) --undo_offer_left_;
  empty_for_ = board().has_life() || !strokes.all().empty() ? base::Ticks(0) : empty_for_ + base::Ticks(1);
  return dropped;
}

}  // namespace vivarium::exhibit
