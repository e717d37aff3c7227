#include "exhibit/play/play.h"

#include "exhibit/play/screen_board.h"

namespace vivarium::exhibit {
namespace {

Board empty_board(life::Surface surface, life::Rule rule) { return {surface, rule, 0, make_universe(surface, rule)}; }

// A second tap must not put the little that has been drawn since in the place of what the first took away.
void remember(std::optional<Play::Regret>& regret, const Board& board, const Hues& hues) {
  if (regret && regret->board.population() > board.population()) {
    regret->age = {};
  } else {
    regret = {board, hues};
  }
}

}  // namespace

Play::Play(std::uint64_t seed, const World& first)
    : simulation_(Document(empty_board({{2, 2}, life::Edges::wrap}, first.rule)),
                  {.exact = true, .after_step = [this](Board& next) { hues_.inherit(board(), next); }}),
      strokes(simulation_, &hues_, seed) {
  strokes.world = &first;
  hues_.cover(board().surface().box());
  simulation_.holds_camera = true;
  simulation_.hold({});
  simulation_.speed.set_rate(world().rate);
  simulation_.start();
}

bool Play::at_rest() const {
  return simulation_.at_rest() && hues_.at_rest() && strokes.all().empty() && !regret_ && !discoveries.shown();
}

void Play::show(const Board& cells) {
  const bool was_running = simulation_.running();
  const View view = simulation_.camera.view();
  simulation_.change([&](Document& document) { document = Document(cells); });
  simulation_.camera.steer(view);
  strokes.world = world_under(cells.rule());
  simulation_.speed.set_rate(world().rate);
  if (was_running) simulation_.start();
}

void Play::cover(Viewport viewport) {
  if (viewport == simulation_.camera.viewport()) return;
  const ScreenBoard screen = ScreenBoard::filling(viewport.area);
  if (screen.surface != board().surface()) {
    strokes.let_all_go();
    keyboard.hide();
    regret_.reset();
    show(board().moved_to(screen.surface));
    hues_.cover(screen.surface.box());
  }
  simulation_.camera.set_viewport(viewport);
  simulation_.camera.steer(screen.view);
  simulation_.camera.settle();
  simulation_.refresh();
}

void Play::follow(const base::Pointer& pointer) {
  const life::Box all = board().surface().box();
  const life::Cell under = simulation_.camera.view().cell_at(pointer.at);
  const life::Cell cell{std::clamp(under.x, all.x, all.right() - 1), std::clamp(under.y, all.y, all.bottom() - 1)};
  if (pointer.phase == base::Phase::down) {
    keyboard.hide();
    strokes.press(pointer.id, cell);
  }
  strokes.move(pointer.id, cell);
  if (pointer.phase == base::Phase::up) strokes.release(pointer.id);
}

void Play::toggle_running() {
  if (simulation_.running()) {
    simulation_.pause();
  } else {
    simulation_.start();
  }
}

void Play::clear() {
  strokes.drawn.clear();
  if (board().has_life()) remember(regret_, board(), hues_);
  show(empty_board(board().surface(), board().rule()));
}

void Play::choose(const World& world) {
  if (&world == strokes.world) return;
  remember(regret_, board(), hues_);
  show(board().under(world.rule));
}

void Play::undo() {
  hues_ = regret_.value().hues;
  show(std::exchange(regret_, std::nullopt)->board);
}

void Play::take_back(const Board& cells) {
  if (cells.surface() != board().surface() || cells.twin() != nullptr || world_under(cells.rule()) == nullptr) return;
  regret_.reset();
  show(cells);
}

void Play::resume(const Board& cells) {
  if (cells.surface().edges != life::Edges::wrap || world_under(cells.rule()) == nullptr) return;
  hues_.cover(cells.surface().box());
  show(cells);
}

Board Play::as_drawn() const {
  Board drawn = empty_board(board().surface(), board().rule());
  for (const life::Cell cell : strokes.drawn) drawn.set(cell, true);
  return drawn;
}

life::Generation Play::tick(base::WaitPolicy policy, Accessibility accessibility) {
  keyboard.tick();
  strokes.tick();
  const life::Generation dropped = simulation_.tick(policy, accessibility);
  if (!hues_.at_rest()) hues_.tick(simulation_.afterglow().looks(1));
  const Camera& camera = simulation_.camera;
  discoveries.tick(board(), camera.view().cells_in(camera.viewport().clear), policy);
  if (regret_ && ++regret_->age >= Regret::life) regret_.reset();
  empty_for_ = board().has_life() || !strokes.all().empty() ? base::Ticks(0) : empty_for_ + base::Ticks(1);
  return dropped;
}

}  // namespace vivarium::exhibit
