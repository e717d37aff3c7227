#include "exhibit/play/name/building.h"

#include "exhibit/play/screen_board.h"

namespace vivarium::exhibit {
namespace {

Document start_of(const Construction& construction) { return Document(construction.source().board(life::open_plane)); }

float unit_of(base::Rect window) { return std::min(window.w, window.h) / 1080; }

}  // namespace

void pace(Simulation& simulation, const Construction& construction, base::Seconds time) {
  simulation.stride = analysis::Synthesis::stride;
  simulation.waits_at = construction.synthesis.generations;
  simulation.speed.set_rate(construction.pace_for(time));
}

Building::Building(Construction construction)
    : construction_(std::move(construction)), simulation_(start_of(construction_), {.exact = true}) {
  simulation_.holds_camera = true;
  simulation_.hold({});
  pace(simulation_, construction_, building_time);
  simulation_.start();
}

void Building::place(Viewport viewport) {
  constexpr double largest_cell = 12;
  const life::Box word = construction_.synthesis.bounds.grown(analysis::Synthesis::spacing);
  const Fit fit{static_cast<double>(word.width), static_cast<double>(word.height),
                largest_cell * unit_of(viewport.area), 2};
  const base::Point middle = viewport.area.center();
  const View view{fit.pitch_in(viewport.clear), std::round(middle.x), std::round(middle.y)};
  if (viewport == simulation_.camera.viewport() && view == simulation_.camera.view()) return;
  simulation_.camera.set_viewport(viewport);
  simulation_.camera.steer(view);
  simulation_.camera.settle();
  simulation_.refresh();
}

void Building::start_again() {
  simulation_.change([this](Document& document) { document = start_of(construction_); });
  simulation_.start();
}

Painting Building::alive() const {
  static const StateFigure r_pentomino{{{1, 0}}, {{2, 0}}, {{0, 1}}, {{1, 1}}, {{1, 2}}};
  const life::Box room = construction_.synthesis.bounds.grown(2);
  Painting painting({room.size(), life::Edges::wrap}, {});
  StateFigure cells;
  life::Random random(1);
  for (std::size_t index = 0; const analysis::Synthesis::Block& block : construction_.synthesis.blocks) {
    for (const StateCell cell : moved(oriented(r_pentomino, random_below(random, orientations)), block.corner)) {
      cells.push_back(cell);
      painting.hues.set(cell.at, construction_.hues[index]);
    }
    ++index;
  }
  painting.board.set(cells);
  painting.drawn = painting.board;
  painting.hues.settle();
  const Camera& camera = simulation_.camera;
  painting.own_cell_size = static_cast<float>(camera.view().pitch) / unit_of(camera.viewport().area);
  return painting;
}

life::Generation Building::tick(base::WaitPolicy policy, Accessibility accessibility) {
  if (is_done()) simulation_.pause();
  return simulation_.tick(policy, accessibility);
}

}  // namespace vivarium::exhibit
