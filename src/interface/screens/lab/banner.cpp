// The one line at the top of the board: a hint, what a run has settled into, or the key to What if?
#include <fmt/format.h>

#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/naming.h"
#include "interface/screens/shared_parts.h"

namespace vivarium::screens {
namespace {

using exhibit::Lab;
using exhibit::Tool;

// A small drawing under Conway's rule is told what most of its cells first died of.
std::string_view obituary(const exhibit::Document& document) {
  constexpr life::Coord largest = 128;
  const exhibit::Board& drawn = document.start();
  const life::Box box = drawn.bounds();
  if (document.content() != exhibit::Content::drawing || drawn.rule() != life::Rule() ||
      std::max(box.width, box.height) > largest) {
    return "hint.died";
  }
  const std::vector<analysis::Prospect> all = prospects(drawn.moment(), box);
  const auto count = [&](analysis::Fate fate) { return std::ranges::count(all, fate, &analysis::Prospect::fate); };
  return count(analysis::Fate::crowded) > count(analysis::Fate::lonely) ? "hint.crowded" : "hint.lonely";
}

std::string_view tool_hint(const Page& page, bool has_focus) {
  const Lab& lab = page.lab;
  switch (lab.editor.tool()) {
    case Tool::stamp: return "hint.stamp";
    case Tool::what_if: return "hint.what_if";
    case Tool::why:
      if (lab.simulation.running()) return "hint.why_running";
      if (!shows_fates(page)) return "hint.why_far";
      if (lab.editor.lens) return "";
      return lab.board().rule().traits().definition.empty() ? "hint.why" : "hint.why_states";
    default: break;
  }
  if (lab.editor.tool() == Tool::select && lab.editor.selection.box().empty()) return "hint.select";
  if (lab.editor.tool() == Tool::select && !lab.document().has_run()) return "hint.selected";
  return has_focus ? "hint.cursor" : "";
}

std::string_view board_hint(const Lab& lab, bool fresh_from_tour) {
  if (lab.board().occupied() == 0) return lab.document().has_run() ? obituary(lab.document()) : "hint.empty";
  if (intersection(lab.camera().in_sight(), lab.board().bounds()).empty()) return "hint.lost";
  const bool untouched = !lab.simulation.running() &&
                         (fresh_from_tour || (!lab.changes.history.can_undo() && lab.document().is_as_loaded()));
  return untouched && lab.editor.tool() == Tool::draw && lab.camera().is_framing() ? "hint.first" : "";
}

// A hint must not speak of a control that is not there.
std::string_view fitting_hint(const Page& page, std::string_view key) {
  const bool names_start = key == "hint.first" || key == "hint.still" || key == "hint.why_running";
  if ((names_start && !page.offers(Control::toggle_running)) || (key == "hint.lost" && !page.offers(Control::fit)))
    return "";
  if (key == "hint.first" && !header_has(page, Control::lesson)) return "hint.first_plain";
  if (key == "hint.selected" && (!has_keyboard(page.exhibit) || page.is_phone)) return "hint.selected_touch";
  if (!page.exhibit.cards().empty() && !page.is_phone) return key;
  if (key == "hint.stamp") return "hint.stamp_plain";
  return key == "hint.empty" || key == "hint.died" ? "hint.empty_plain" : key;
}

bool is_motionless(const exhibit::SettledState& settled_state) {
  return std::ranges::all_of(settled_state.census, [](const auto& kind) {
    return kind.first.example.period == 1 && !kind.first.example.moves();
  });
}

// The key of its words, if there is one.
std::string hint_for(const Page& page, Rect area, bool has_focus, bool has_settled) {
  const Lab& lab = page.lab;
  const auto& lesson = page.session.lessons.lesson();
  const exhibit::SettledState* settled_state = lab.tracker.settled_state(lab.document());
  std::string_view key = tool_hint(page, has_focus && !has_settled);
  if (key.empty() && !lesson) key = board_hint(lab, page.session.carrier.is_as_taken_over());
  if (key.empty() && !lesson && lab.simulation.running() && settled_state != nullptr && !has_settled &&
      is_motionless(*settled_state))
    key = "hint.still";
  key = fitting_hint(page, key);
  // Stacked, the lesson's card lies far below the board.
  if (key.empty() && lesson && !page.wide && !page.is_phone && area.h > 400)
    return fmt::format("lesson.{}.{}", lesson->step().id, lesson->standing_name());
  return std::string(key);
}

// As many kinds as there is room for.
std::string census_line(const Page& page, const exhibit::SettledState& settled_state, float room) {
  std::string line = page.words.fill("settled.at", {{"generation", settled_state.settles_at}});
  for (bool first = true; const auto& [tally, species] : settled_state.census) {
    const std::string longer = line + (first ? " " : ", ") + counted(page.words, tally, species);
    if (!std::exchange(first, false) && page.canvas.width(longer, theme::prose) > room)
      return page.words.fill("settled.more", {{"list", line}});
    line = longer;
  }
  return line;
}

}  // namespace

Rect banner(const Page& page, Rect area, bool has_focus) {
  const Lab& lab = page.lab;
  const float side = page.is_phone ? 6 : 16;
  const Rect row{area.x + side, area.y + (area.w > 800 || page.is_phone ? 14.F : 6.F), area.w - 2 * side, 36};
  if (page.session.notices.shown() || page.session.tasks.progress()) return {row.x, row.y, row.w, 96};
  if (lab.board().twin() != nullptr && lab.editor.tool() != Tool::stamp)
    return legend(page, row, lab.board(), Align::center);

  const exhibit::SettledState* settled_state = lab.tracker.settled_state(lab.document());
  const bool settled = settled_state != nullptr && !settled_state->census.empty() &&
                       settled_state->settles_at > lab.document().start().generation();
  const std::string key = hint_for(page, area, has_focus, settled);
  if (key.empty() && !settled) return {};

  const float room = row.w - 32;
  const std::string text = !key.empty() ? page.words.fill(key, {{"generation", lab.board().generation()}})
                                        : census_line(page, *settled_state, std::min(room * 1.3F, 880.F));
  const ui::TextStyle style{
      .size = 18, .color = key.empty() || key == "hint.lost" ? theme::text : theme::muted, .leading = 1.3F};
  const ui::Paragraph lines = page.canvas.wrap(text, style, room, page.is_phone ? 6 : 2, 0.6F);
  if (key.empty()) page.ui.announce(text);
  const Rect pill{row.center().x - lines.width / 2 - 16, row.y, lines.width + 32, lines.height() + 12};
  const bool is_a_button = key == "hint.lost";
  if (is_a_button && page.ui.interact("find", pill.inset(0, page.is_phone ? -11 : -6), {text}).clicked)
    page.request(Control::fit);
  page.canvas.box(pill, {theme::well.faded(0.88F),
                         key.empty() || is_a_button ? page.canvas.palette().live.faded(0.4F) : ui::Color{}, 18});
  page.canvas.paragraph(pill.inset(0, 6), lines, Align::center);
  return pill;
}

}  // namespace vivarium::screens
