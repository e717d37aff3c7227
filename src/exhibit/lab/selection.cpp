#include "exhibit/lab/selection.h"

namespace vivarium::exhibit {
namespace {

constexpr std::size_t most_places = 500;
constexpr std::size_t most_cells_kept_for_undo = 10'000;

Board emptied(const Board& board) {
  return {board.surface(), board.rule(), board.generation(), make_universe(board.surface(), board.rule())};
}

// With room for a generation's growth, as far as the board has it.
life::Box with_room_to_grow(life::Box box, const Board& board) {
  const life::Box all = board.surface().box();
  const life::Coord reach = board.rule().reach();
  box = box.grown(reach);
  if (board.surface().edges != life::Edges::wrap) return intersection(box, all);
  if (box.width > all.width) box = {box.x + reach, box.y, all.width, box.height};
  if (box.height > all.height) box = {box.x, box.y + reach, box.width, all.height};
  return box;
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

Board Selection::Floating::put_on(Board board, const std::stop_token& stop) const {
  board.set(cells.runs_at(at(), board, stop), true);
  return board;
}

void Selection::set(life::Box cells) {
  box_ = intersection(cells, board().surface().box());
  places_.clear();
}

// Only the cells of one lifting are remembered, so that what lies under them is held once.
void Selection::note_place(std::shared_ptr<const Floating> floating) {
  for (auto& [run, place] : places_) {
    const auto& old = place.floating;
    if (floating && old &&
        (!old->rest.shares_cells_with(floating->rest) || old->cells.cell_count() > most_cells_kept_for_undo))
      place.floating.reset();
  }
  places_[simulation_.document().run_id()] = {box_, std::move(floating)};
  if (places_.size() > most_places) places_.erase(places_.begin());
}

void Selection::follow_history() {
  if (const auto place = places_.find(simulation_.document().run_id()); place != places_.end())
    box_ = place->second.box;
}

std::shared_ptr<const Selection::Floating> Selection::floating() const {
  const auto place = places_.find(simulation_.document().run_id());
  return place != places_.end() && !simulation_.document().has_run() ? place->second.floating : nullptr;
}

std::function<Selection::Floating()> Selection::lifted() const {
  return [held = floating(), board = board(), box = box_, budget = changes_.budget()] {
    if (held) return *held;
    Floating lifted{{board, box, budget}, board, box};
    lifted.rest.set(lifted.cells.runs_at(lifted.at(), board, {}), false);
    return lifted;
  };
}

std::function<Stamp()> Selection::cells() const {
  return [held = floating(), board = board(), box = box_, budget = changes_.budget()] {
    return held ? held->cells : Stamp(board, box, budget);
  };
}

double Selection::cost() const {
  const life::Population most = life::Population(box().width) * box().height;
  const life::Population cells = std::min({most, board().occupied(), life::Population(life::max_listed_cells)});
  return cost_of(board()) + cost_of_cells(static_cast<std::size_t>(cells));
}

void Selection::rework(std::function<void(Floating&)> change, Revision revision, double further_cost) {
  const auto result = std::make_shared<std::shared_ptr<const Floating>>();
  const auto apply = [result, lift = lifted(), change = std::move(change), revision](Document& document,
                                                                                     const std::stop_token& stop) {
    Floating floating = lift();
    change(floating);
    Board revised = floating.put_on(floating.rest, stop);
    const bool covers_some = revision == Revision::keeps && revised.occupied() < document.board().occupied();
    if (revised.cells().difference(document.board().cells()) != 0)
      document.revise(std::move(revised), covers_some ? Revision::removes : revision);
    *result = std::make_shared<const Floating>(std::move(floating));
  };
  note_place(floating());
  changes_.make({apply, cost() + further_cost, [this, result] {
                   const Floating& floating = **result;
                   if (floating.cells.is_cut(floating.at(), floating.rest)) notices_.tell(notice::selection_cut);
                   if (box_.empty()) return;  // it was let go of meanwhile
                   box_ = floating.box;
                   note_place(*result);
                 }});
}

void Selection::move(life::Cell by) {
  rework([by](Floating& floating) { floating.box = kept_on(floating.box.moved(by), floating.rest); }, Revision::keeps);
}

// Halves are rounded toward zero, so that the box is back in its place after two turns.
void Selection::reorient(void (Stamp::*change)()) {
  rework(
      [change](Floating& floating) {
        (floating.cells.*change)();
        const life::Box old = floating.box;
        const auto [width, height] = floating.cells.frame().size();
        floating.box =
            kept_on({old.x + (old.width - width) / 2, old.y + (old.height - height) / 2, width, height}, floating.rest);
      },
      Revision::keeps);
}

// Alone, but on the board's own surface.
void Selection::advance() {
  rework(
      [budget = changes_.budget()](Floating& floating) {
        const Board later = floating.put_on(emptied(floating.rest), {}).advanced(1);
        const life::Box room = with_room_to_grow(floating.box, later);
        floating.box = hull(intersection(floating.box, room), Stamp(later, room, budget).bounds().moved(room.center()));
        floating.cells = Stamp(later, floating.box, budget);
      },
      Revision::computes);
}

void Selection::retreat() {
  rework(
      [budget = changes_.budget()](Floating& floating) {
        const life::Cell at = floating.at();
        floating.cells.retreat(floating.rest.rule(), budget);
        floating.box = floating.cells.frame().moved(at);
        if (floating.rest.surface().edges == life::Edges::wrap) floating.box = kept_on(floating.box, floating.rest);
      },
      Revision::computes, Stamp::cost_of_retreat);
}

void Selection::fill(life::Random random, std::function<void(const life::Random&)> then) {
  const auto used = std::make_shared<life::Random>(random);
  const life::Box box = intersection(this->box(), board().room());
  const life::Population area = life::Population(box.width) * box.height;
  const bool is_too_large = area > life::max_listed_cells || std::max(box.width, box.height) > life::max_grid_side;
  const auto apply = [used, box, is_too_large, lift = lifted()](Document& document) {
    if (is_too_large)
      throw base::Error("large_fill", {{"most", life::max_listed_cells}, {"side", life::max_grid_side}});
    Board filled = lift().rest;
    const life::Pattern soup = cells_of(*make_soup(life::open_plane, filled.rule(), box, soup_density, *used));
    filled.set([&](const auto& use) { use(soup.runs()); }, true);
    document.revise(std::move(filled), Revision::computes);
  };
  changes_.make({apply, cost() + cost_of_cells(is_too_large ? 0 : static_cast<std::size_t>(area)),
                 [used, then = std::move(then)] { then(*used); }});
}

void Selection::clear_inside() {
  const auto apply = [lift = lifted()](Document& document) {
    Board rest = lift().rest;
    if (rest.occupied() != document.board().occupied()) document.revise(std::move(rest), Revision::removes);
  };
  changes_.make({apply, cost()});
}

void Selection::clear_outside() {
  const auto apply = [lift = lifted()](Document& document, const std::stop_token& stop) {
    Board kept = lift().put_on(emptied(document.board()), stop);
    if (kept.occupied() != document.board().occupied()) document.revise(std::move(kept), Revision::removes);
  };
  changes_.make({apply, cost()});
}

}  // namespace vivarium::exhibit
