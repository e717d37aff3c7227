#include "exhibit/app/carrier.h"

#include "exhibit/board/action.h"

namespace vivarium::exhibit {

void Carrier::to_lab() {
  if (!play_.board().has_life()) return;
  lessons_.end();
  lab_.changes.make({[this](Document& document) { document.adopt(play_.board(), play_.drawing()); }});
  carried_board_id_ = lab_.document().board_id();
  arrivals_ = lab_.board().bounds();
}

void Carrier::to_play(const SharedWorld& world) {
  if (holds_plays_cells()) play_.take_back(lab_.board(), lab_.document().drawing(), world);
}

void Carrier::take_over(const Document& shown, const std::shared_ptr<const Source>& source, life::Box subject) {
  lab_.changes.make({[&](Document& document) {
    const bool was_made_for_it = !lab_.changes.history.can_undo() && &document.source() == source.get();
    if (!was_made_for_it) document.load(source, shown.start());
    document.catch_up_with(shown);
  }});
  arrivals_ = intersection(shown.board().bounds(), subject);
  taken_over_ = lab_.board();
}

void Carrier::demonstrate(const std::shared_ptr<const Source>& source, bool follows) {
  lessons_.end();
  const auto load = [source](Document& document) { document.load(source, source->board(document.chosen())); };
  lab_.changes.make({load, cost_of(*source, lab_.document().chosen()), [this, follows] {
                       arrivals_ = lab_.board().bounds();
                       if (follows) lab_.camera().follow(*arrivals_);
                       lab_.simulation.start();
                     }});
}

void Carrier::frame_arrivals() {
  if (!arrivals_) return;
  const life::Box cells = *std::exchange(arrivals_, std::nullopt);
  lab_.camera().frame(cells);
  lab_.camera().close_in_on([&](life::Extent sight) { return busiest_spot(lab_.board(), cells, sight); });
  lab_.camera().settle();
}

}  // namespace vivarium::exhibit
