#include "exhibit/lab/selection.h"

namespace vivarium::exhibit {
namespace {

constexpr std::size_t most_places = 1000;

void erase_box(Board& board, life::Box box) {
  const life::Pattern cells = cells_of(board.cells(), box);
  board.set([&](const auto& use) { use(cells.runs()); }, false);
}

// On a torus its middle stays on the board. Elsewhere all of it does, if it fits.
life::Box kept_on(life::Box box, const Board& board) {
  if (board.surface().edges == life::Edges::wrap)
    return box.moved(analysis::wrapped(box.center(), board.surface()) - box.center());
  const life::Box room = board.room();
  if (box.width <= room.width) box.x = std::clamp(box.x, room.x, room.right() - box.width);
  if (box.height <= room.height) box.y = std::clamp(box.y, room.y, room.bottom() - box.height);
  return box;
}

}  // namespace

void Selection::set(life::Box cells) {
  box_ = intersection(cells, board().surface().box());
  floating_.reset();
  places_.clear();
}

void Selection::note_place() {
  places_[simulation_.document().run_id()] = box_;
  if (places_.size() > most_places) places_.erase(places_.begin());
}

void Selection::follow_history() {
  if (const auto place = places_.find(simulation_.document().run_id()); place != places_.end()) box_ = place->second;
}

double Selection::cost() const {
  const life::Population most = life::Population(box().width) * box().height;
  const life::Population cells = std::min({most, board().population(), life::Population(life::max_listed_cells)});
  return cost_of(board()) + cost_of_cells(static_cast<std::size_t>(cells));
}

void Selection::rework(std::function<void(Floating&)> change, bool keeps_work) {
  const Document& present = simulation_.document();
  const bool still_floats = floating_ && floating_->run_id == present.run_id() && !present.has_run();
  const auto result =
      std::make_shared<std::optional<Floating>>(still_floats ? std::optional(*floating_) : std::nullopt);
  const auto is_cut = std::make_shared<bool>();
  const auto apply = [result, is_cut, change = std::move(change), keeps_work, box = box(), budget = changes_.budget()](
                         Document& document, const std::stop_token& stop) {
    if (!*result)
      erase_box(result->emplace(Floating{{document.board(), box, budget}, document.board(), box}).rest, box);
    Floating& floating = **result;
    change(floating);
    floating.box = kept_on(floating.box, floating.rest);
    const life::Cell at = floating.box.corner() - floating.cells.frame().corner();
    *is_cut = floating.cells.is_cut(at, floating.rest);
    Board revised = floating.rest;
    revised.set(floating.cells.runs_at(at, revised.surface(), stop), true);
    const bool loses_none = keeps_work && revised.population() >= document.board().population();
    if (revised.cells().difference(document.board().cells()) != 0) document.revise(std::move(revised), loses_none);
  };
  note_place();
  changes_.make({apply, cost(), [this, result, is_cut] {
                   if (*is_cut) notices_.tell(NoticeKind::stamp_cut);
                   if (box_.empty()) return;  // it was let go of meanwhile
                   result->value().run_id = simulation_.document().run_id();
                   floating_ = std::make_shared<const Floating>(result->value());
                   box_ = floating_->box;
                   note_place();
                 }});
}

void Selection::move(life::Cell by) {
  rework([by](Floating& floating) { floating.box = floating.box.moved(by); }, true);
}

// Halves are rounded toward zero, so that the box is back in its place after two turns.
void Selection::reorient(void (Stamp::*change)()) {
  rework(
      [change](Floating& floating) {
        (floating.cells.*change)();
        const life::Box old = floating.box;
        const auto [width, height] = floating.cells.frame().size();
        floating.box = {old.x + (old.width - width) / 2, old.y + (old.height - height) / 2, width, height};
      },
      true);
}

void Selection::advance() {
  rework(
      [budget = changes_.budget()](Floating& floating) {
        const life::Cell at = floating.box.corner() - floating.cells.frame().corner();
        floating.cells.advance(floating.rest.rule(), budget);
        floating.box = floating.cells.frame().moved(at);
      },
      false);
}

void Selection::fill(life::Random random, std::function<void(const life::Random&)> then) {
  const auto used = std::make_shared<life::Random>(random);
  const life::Box box = intersection(this->box(), board().room());
  const life::Population area = life::Population(box.width) * box.height;
  const bool is_too_large = area > life::max_listed_cells || std::max(box.width, box.height) > life::max_grid_side;
  const auto apply = [used, box, is_too_large](Document& document, const std::stop_token& /*stop*/) {
    if (is_too_large)
      throw base::Error("large_fill", {{"most", life::max_listed_cells}, {"side", life::max_grid_side}});
    Board filled = document.board();
    erase_box(filled, box);
    const life::Pattern soup = cells_of(*make_soup(life::open_plane, filled.rule(), box, soup_density, *used));
    filled.set([&](const auto& use) { use(soup.runs()); }, true);
    document.revise(std::move(filled), false);
  };
  changes_.make({apply, cost() + cost_of_cells(is_too_large ? 0 : static_cast<std::size_t>(area)),
                 [used, then = std::move(then)] { then(*used); }});
}

void Selection::clear_inside() {
  const auto apply = [box = box()](Document& document, const std::stop_token& /*stop*/) {
    const life::Pattern cells = cells_of(document.board().cells(), box);
    document.edit([&](const auto& use) { use(cells.runs()); }, false);
  };
  changes_.make({apply, cost_of(board())});
}

void Selection::clear_outside() {
  const auto apply = [box = box()](Document& document, const std::stop_token& /*stop*/) {
    const Board& board = document.board();
    const life::Pattern cells = cells_of(board.cells(), box);
    Board kept(board.surface(), board.rule(), board.generation(), make_universe(board.surface(), board.rule()));
    kept.set([&](const auto& use) { use(cells.runs()); }, true);
    if (kept.population() != board.population()) document.revise(std::move(kept), false);
  };
  changes_.make({apply, cost()});
}

}  // namespace vivarium::exhibit
