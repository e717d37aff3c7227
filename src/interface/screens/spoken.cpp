#include "interface/screens/spoken.h"

#include <fmt/ranges.h>

#include "interface/screens/naming.h"
#include "interface/screens/states.h"

namespace vivarium::screens {

std::string board_in_words(const Words& words, const exhibit::BoardSurvey& survey) {
  std::vector<std::string> parts;
  parts.reserve(survey.kinds.size() + 1);
  for (const auto& [tally, species] : survey.kinds) parts.push_back(counted(words, tally, species));
  if (survey.other_cells > 0)
    parts.push_back(
        words.fill(parts.empty() ? "spoken.live_cells" : "spoken.other_cells", {{"count", survey.other_cells}}));
  if (parts.empty()) return words["lab.nothing"];
  std::string all = parts.back();
  parts.pop_back();
  if (!parts.empty())
    all = words.fill("credit.both", {{"first", fmt::to_string(fmt::join(parts, ", "))}, {"second", all}});
  if (survey.trend == exhibit::BoardSurvey::Trend::unknown) return all;
  return fmt::format(
      "{}; {}", all,
      words[fmt::format("spoken.{}", exhibit::BoardSurvey::trend_names.at(static_cast<std::size_t>(survey.trend)))]);
}

std::string cell_in_words(const Words& words, const exhibit::Board& board, life::Cell cell, life::Box within) {
  if (!board.surface().box().contains(cell)) return "";
  const std::string place =
      within.empty() ? words.fill("readout.cell", {{"x", std::to_string(cell.x)}, {"y", std::to_string(cell.y)}})
                     : words.fill("spoken.place", {{"row", cell.y - within.y + 1}, {"column", cell.x - within.x + 1}});
  const analysis::Explanation why = analysis::prospect(board.moment(), cell);
  const std::string neighbors = words.fill("why.neighbors", {{"count", why.neighbors}});
  if (board.rule().states() == 2)
    return fmt::format("{}. {} {}.", place, words[why.is_alive() ? "why.alive" : "why.empty"], neighbors);
  const std::string state = state_title(words, board.rule(), why.state);
  if (!why.counted) return fmt::format("{}. {}.", place, state);
  return fmt::format(
      "{}. {}: {}.", place, state,
      words.fill("why.counted", {{"count", why.neighbors}, {"state", state_name(words, board.rule(), *why.counted)}}));
}

std::optional<base::Pointer> whole_board(const Page& page, std::string_view id, Rect area, std::string cursor,
                                         Control enter) {
  const bool is_moved_on = std::ranges::any_of(exhibit::arrows, [&](const exhibit::Arrow& arrow) {
    return page.ui.has_key(arrow.key) || page.ui.has_key(fmt::format("shift+{}", arrow.key));
  });
  if (is_moved_on && !page.ui.focus().empty() && page.ui.find(id) != nullptr) page.ui.set_focus(id);
  const ui::Response response =
      page.ui.interact(id, page.canvas.window(), {page.words["spoken.board"], ui::Role::canvas, std::move(cursor)});
  if (response.focused) ui::focus_ring(page.canvas, area.inset(8), theme::panel.radius);
  if (response.clicked && !response.gesture) page.request(enter);
  return response.gesture && response.gesture->held ? std::optional(response.gesture->pointer) : std::nullopt;
}

}  // namespace vivarium::screens
