#include "exhibit/play/play.h"

#include "exhibit/play/screen_board.h"

namespace vivarium::exhibit {
namespace {

constexpr base::Rect unplaced{0, 0, 2, 2};  // until Play has been given a window

}  // namespace

Play::Play(std::uint64_t seed, const SharedWorld& first)
    : painting_({{2, 2}, life::Edges::wrap}, first->rule),
      simulation_(Document(painting_.board),
                  {.exact = true, .is_drawn_on = true, .after_step = [this](Board& next) { after_step(next); }}),
      strokes(simulation_, seed) {
  strokes.listener.on_begin = [this] { remember(true); };
  strokes.listener.on_pass = [this](const StateFigure& cells) {
    for (const StateCell cell : cells) wear_.end_rest(cell.at);
  };
  strokes.listener.on_plant = [this](const StateFigure& cells, Hue hue) { note_planted(cells, hue); };
  simulation_.holds_camera = true;
  simulation_.hold({});
  show(painting(), first);
  simulation_.start();
}

void Play::after_step(Board& next) {
  wear_.wear_down(next, world());
  strokes.keep_carved(next);
  if (world().has_hues()) painting_.hues.inherit(board(), next);
}

// What is carved stays in the picture of what was drawn.
void Play::note_planted(const StateFigure& cells, Hue hue) {
  for (const auto [at, state] : cells) {
    wear_.renew(at);
    if (state != life::dead) painting_.hues.set(at, hue);
  }
  if (cells.front().state != life::dead) painting_.drawn.set(cells);
}

bool Play::is_touched() const {
  return creatures.has_finger() || strokes.all().size() > strokes.all().count(KeyboardFinger::pointer);
}

life::Cell Play::cell_at(base::Point pixel) const {
  return board().surface().box().nearest(simulation_.camera.view().cell_at(pixel));
}

life::Box Play::stage() const { return simulation_.camera.view().cells_in(simulation_.camera.viewport().clear); }

Painting Play::painting() const {
  Painting now = painting_;
  now.board = board();
  return now;
}

bool Play::at_rest() const {
  return simulation_.at_rest() && hues().at_rest() && strokes.all().empty() && creatures.all().empty() &&
         undo_offer_left_.count() == 0 && !discoveries.shown() && !is_in_a_new_world();
}

void Play::remember(bool is_stroke) {
  constexpr std::size_t most_steps = 100;
  steps_.push_back({painting(), strokes.world, is_stroke});
  if (steps_.size() > most_steps) steps_.pop_front();
  if (!is_stroke) undo_offer_left_ = undo_offer;
}

void Play::aim_camera() {
  if (!window_) return;
  simulation_.camera.steer(ScreenBoard::showing(board().surface().size, *window_, painting_.cell_size(world()),
                                                world().rule.is_hexagonal()));
  simulation_.camera.settle();
  simulation_.refresh();
}

void Play::show(const Painting& painting, const SharedWorld& world) {
  const bool was_running = simulation_.running();
  ++replacements_;
  painting_ = window_ ? painting.fitted_to(*window_, *world) : painting;
  strokes.world = world;
  discoveries.note_rule(painting_.board.rule());
  wear_.cover(painting_.board.surface().box());
  simulation_.set_colors(world->colors);
  simulation_.change([&](Document& document) { document = Document(painting_.board); });
  aim_camera();
  simulation_.speed.set_rate(world->rate);
  if (was_running) simulation_.start();
}

void Play::let_go() {
  strokes.let_all_go();
  creatures.land_all();
}

// Strokes are undone on the board that they were made on, unless they lie on the way back to a larger step.
void Play::cover(Viewport viewport) {
  if (viewport == simulation_.camera.viewport()) return;
  window_ = viewport.area;
  if (painting().fitted_to(viewport.area, world()).board.surface() != board().surface()) {
    let_go();
    keyboard.cursor.hide();
    show(painting(), strokes.world);
    while (can_undo() && steps_.front().is_stroke) steps_.pop_front();
  }
  simulation_.camera.set_viewport(viewport);
  aim_camera();
}

void Play::follow(const base::Pointer& pointer) {
  const life::Cell cell = cell_at(pointer.at);
  if (creatures.follow(pointer.id, pointer.phase, cell)) return;
  if (pointer.phase == base::Phase::down) {
    keyboard.cursor.hide();
    strokes.press(pointer.id, cell);
  }
  strokes.move(pointer.id, cell);
  if (pointer.phase == base::Phase::up) strokes.release(pointer.id);
}

void Play::clear() {
  if (!is_blank()) remember(false);
  Painting empty(board().surface(), board().rule());
  empty.board = world().new_board(board().surface());
  empty.hues = hues();  // for the cells as they fade
  show(empty, strokes.world);
}

void Play::choose(const SharedWorld& world) {
  if (world->id == this->world().id && world->rule == board().rule()) return;
  let_go();
  keyboard.cursor.hide();
  remember(false);
  new_world_for_ = undo_offer;
  show(painting().taken_to(*world, this->world(), window_.value_or(unplaced)), world);
}

void Play::undo() {
  if (steps_.back().world != strokes.world) {
    const std::size_t count = steps_.size();
    let_go();
    steps_.erase(steps_.begin() + static_cast<std::ptrdiff_t>(count), steps_.end());
  }
  show(steps_.back().before, steps_.back().world);
  steps_.pop_back();
  undo_offer_left_ = can_undo() ? undo_offer : base::Ticks(0);
}

void Play::take_back(const Board& cells, DrawingId drawing, const SharedWorld& world) {
  if (cells.surface() != board().surface() || !Painting::can_hold(cells) || cells.shares_cells_with(board())) return;
  remember(true);
  const bool goes_on = drawing == this->drawing() && cells.has_life();
  Painting next = goes_on ? painting() : Painting(cells.surface(), cells.rule());
  next.board = cells;
  next.drawn = next.drawn.under(cells.rule());
  if (cells.has_life()) next.drawing = drawing;
  show(next, world);
}

void Play::open(const Painting& painting, const SharedWorld& world) {
  let_go();
  if (!is_blank()) remember(true);
  simulation_.pause();
  new_world_for_ = undo_offer_left_ = {};
  show(painting, world);
}

void Play::take_in(const Painting& painting, const World& from) {
  open(painting.taken_to(world(), from, window_.value_or(unplaced)), SharedWorld(strokes.world));
}

life::Generation Play::tick(base::WaitPolicy policy, Accessibility accessibility) {
  keyboard.tick();
  strokes.tick();
  creatures.tick();
  const life::Generation dropped = simulation_.tick(policy, accessibility);
  if (!hues().at_rest()) painting_.hues.tick(simulation_.afterglow().looks(1));
  if (undo_offer_left_.count() > 0) --undo_offer_left_;
  if (is_in_a_new_world()) --new_world_for_;
  empty_for_ =
      !is_blank() || !strokes.all().empty() || !creatures.all().empty() ? base::Ticks(0) : empty_for_ + base::Ticks(1);
  return dropped;
}

}  // namespace vivarium::exhibit
