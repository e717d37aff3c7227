// A challenge: its panel, and its board with a preview under the cells.
#include "interface/screens/challenges/challenge_parts.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"
#include "interface/screens/spoken.h"

namespace vivarium::screens {
namespace {

// Calls `use` with the place in the field of each cell that is in it.
template <typename Use>
void for_places(const exhibit::Figure& cells, life::BlockArea window, const Use& use) {
  const life::Box all = window.blocks;
  for (const life::Cell cell : cells) {
    if (window.level == 0 && all.contains(cell))
      use(static_cast<std::size_t>((cell.y - all.y) * all.width + cell.x - all.x));
  }
}

// The visitor's own cells are amber.
void tell_apart(const Trial& trial, base::CellField& field) {
  constexpr base::HueMix given{255, 0, 0, 0};
  constexpr base::HueMix own{0, 0, 255, 0};
  const life::BlockArea window = trial.simulation().afterglow().window();
  field.style.hues[0] = field.style.live;
  field.hues.assign(field.cells.size(), given);
  const auto make_own = [&](std::size_t place) { field.hues[place] = own; };
  if (trial.challenge().move == Challenge::Move::add) for_places(trial.attempt().cells, window, make_own);
  for_places(analysis::moved(trial.challenge().piece, trial.attempt().piece), window, make_own);
}

void add_preview(const exhibit::Preview& preview, life::BlockArea window, base::CellField& field) {
  constexpr std::uint8_t on_the_way = 70;
  for_places(preview.path, window, [&](std::size_t place) { field.cells[place].trail = on_the_way; });
  for_places(preview.end, window, [&](std::size_t place) { field.cells[place].trail = 255; });
}

ChallengeLayout challenge_layout(const Page& page, Rect window) {
  const float unit = visitor_unit(page);
  Rect rest = window.inset(page.wide ? std::min(36 * unit, window.h / 30) : 20 * unit);
  if (page.session.board_only) return {{}, rest, unit};
  if (page.is_phone) {
    const Rect panel = page.wide ? ui::cut_left(window, std::min(0.49F * window.w, 440.F))
                                 : ui::cut_bottom(window, std::min(0.49F * window.h, 400.F));
    return {panel.inset(6), window, unit};
  }
  const Rect panel = page.wide ? ui::cut_left(rest, std::min(500 * unit, 0.45F * rest.w), 28 * unit)
                               : ui::cut_bottom(rest, std::min(600 * unit, 0.52F * rest.h), 16 * unit);
  return {panel, rest, unit};
}

// Measured from the window, so that the board takes no part in the wandering.
exhibit::Placement challenge_place(const Page& page) {
  const ChallengeLayout layout = challenge_layout(page, page.stage);
  return {{page.pixels(), page.canvas.to_pixels(layout.board), layout.unit * page.canvas.scale()}};
}

std::string cursor_in_words(const Page& page) {
  const Trial& trial = trial_of(page);
  const Challenge& challenge = trial.challenge();
  if (trial.standing() != Trial::Standing::edit && !trial.lens()) return "";
  if (challenge.move == Challenge::Move::choose) {
    const auto spot = std::ranges::find(challenge.spots, trial.attempt().piece);
    return page.words.fill("attempt.spot", {{"number", spot - challenge.spots.begin() + 1}});
  }
  if (challenge.move == Challenge::Move::place) {
    const life::Cell place = trial.attempt().piece - challenge.area.corner();
    return page.words.fill("spoken.place", {{"row", place.y + 1}, {"column", place.x + 1}});
  }
  const auto cursor = page.session.challenges.input().cursor();
  if (!cursor) return "";
  const std::string cell = cell_in_words(page.words, trial.simulation().board(), *cursor, challenge.area);
  return std::ranges::count(trial.attempt().cells, *cursor) > 0
             ? fmt::format("{} {}", cell, page.words["spoken.marked"])
             : cell;
}

void challenge_screen(const Page& page) {
  const ChallengeLayout layout = challenge_layout(page, page.area);
  if (const auto pointer =
          whole_board(page, "challenge board", layout.board, cursor_in_words(page), Control::tap_in_challenge))
    page.request(command::point_at_challenge(*pointer));
  board_marks(page, layout);
  page.canvas.next_layer();
  if (!layout.panel.empty()) challenge_panel(page, layout);
}

base::ScreenImage challenge_scenery(const Page& page) {
  const Trial& trial = trial_of(page);
  const exhibit::Simulation& cells = trial.simulation();
  base::ScreenImage scene{backdrop(page), cell_field(page, cells), {}};
  // Large cells are there to be tapped, so empty ones must show too.
  scale_lines(page, scene.field, std::clamp(scene.field.pitch / (40 * page.canvas.scale()), 1.F, 2.2F));
  const bool is_editing = trial.standing() == Trial::Standing::edit && !cells.running();
  if (is_editing && !scene.field.is_colored) tell_apart(trial, scene.field);
  if (const exhibit::Preview* preview = trial.preview()) add_preview(*preview, cells.afterglow().window(), scene.field);
  if (trial.lens() || (is_editing && trial.challenge().shows_fates)) scene.field.signs = fate_signs(cells);
  return scene;
}

}  // namespace

constexpr ScreenLook challenge_look{.place = challenge_place,
                                    .controls = challenge_screen,
                                    .scenery = challenge_scenery,
                                    .can_be_lowered = true,
                                    .title = "visits.screen.challenge",
                                    .summary = "summary.challenge"};

}  // namespace vivarium::screens
