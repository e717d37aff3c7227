// The board: drawing on it, and moving about it.
#include "interface/screens/lab/lab_parts.h"

namespace vivarium::screens {
namespace {

using base::Phase;
using exhibit::Lab;
using exhibit::Tool;

constexpr int keyboard = -2;  // as a pointer
constexpr double wheel_zoom = 1.2;
constexpr float bar_margin = 16;
constexpr std::size_t most_preview_runs = 3000;  // a larger stamp shows only its outline

void follow_pointer(Lab& lab, const ui::Gesture& gesture) {
  if (!gesture.held) return;
  const base::Pointer& pointer = gesture.pointer;
  const life::Cell cell = lab.camera().view().cell_at(pointer.at);
  const bool pans = pointer.button != base::Button::left || lab.tool() == Tool::move;
  // A finger goes on painting after another has pressed a button that ended its stroke.
  const life::Cell last = lab.camera().view().cell_at(gesture.from);
  const bool resumes = pointer.id != base::Pointer::mouse && !lab.is_stroking(pointer.id) && cell != last &&
                       (lab.tool() == Tool::draw || lab.tool() == Tool::erase);
  if (pans) {
    lab.pinch().follow(pointer, gesture.from, lab.camera());
  } else {
    if (pointer.phase == Phase::down || resumes) lab.begin_stroke(pointer.id, last);
    lab.extend_stroke(pointer.id, cell);
  }
  if (!pans || pointer.phase == Phase::up) lab.pinch().let_go(pointer.id);
  if (pointer.phase == Phase::up) lab.end_stroke(pointer.id);
}

life::Cell nearest_in(life::Box box, life::Cell cell) {
  return {std::clamp(cell.x, box.x, box.right() - 1), std::clamp(cell.y, box.y, box.bottom() - 1)};
}

// Painting with Shift is one stroke, which lasts until the cursor does anything else.
void follow_keys(const Page& page, life::Cell& cursor, bool pressed) {
  struct Arrow {
    std::string_view key;
    life::Cell way;
  };
  Lab& lab = page.session.lab();
  if (pressed) {
    lab.end_stroke(keyboard);
    lab.camera().reveal(cursor);
    lab.begin_stroke(keyboard, cursor);
    lab.end_stroke(keyboard);
  }
  for (const auto& [key, way] :
       {Arrow{"left", {-1, 0}}, Arrow{"right", {1, 0}}, Arrow{"up", {0, -1}}, Arrow{"down", {0, 1}}}) {
    const bool paints = page.ui.take_key(fmt::format("shift+{}", key));
    if (!paints && !page.ui.take_key(key)) continue;
    const life::Cell next = nearest_in(lab.board().surface().box(), {cursor.x + way.x, cursor.y + way.y});
    lab.camera().reveal(next);
    if (!paints) lab.end_stroke(keyboard);
    if (paints && lab.tool() != Tool::stamp && next != cursor) {
      if (!lab.is_stroking(keyboard)) lab.begin_stroke(keyboard, cursor);
      lab.extend_stroke(keyboard, next);
    }
    cursor = next;
  }
}

// Walls are a solid line. Wrapping edges are dashed: they let things through.
void draw_edges(const Page& page, Rect area, const exhibit::View& view) {
  constexpr float thickness = 2;
  constexpr float dash = 10;
  const life::Surface surface = page.session.lab().board().surface();
  if (surface.is_open()) return;
  const Rect board = page.canvas.to_units(view.pixels_of(surface.box()));
  const auto draw_side = [&](Rect side) {
    const Rect seen = intersection(side, area);
    if (seen.empty()) return;
    if (surface.edges == life::Edges::walls) {
      page.canvas.box(seen, {.fill = theme::mist.faded(0.42F)});
      return;
    }
    const Point way = side.w > side.h ? Point{1, 0} : Point{0, 1};
    const float hidden = std::fmod((seen.corner() - side.corner()).length(), 2 * dash);
    const auto dashes = static_cast<int>((std::max(seen.w, seen.h) + hidden) / (2 * dash));
    for (int index = 0; index <= dashes; ++index) {
      const Point start = seen.corner() + way * (2 * dash * static_cast<float>(index) - hidden);
      const Rect piece{start.x, start.y, way.x > 0 ? dash : seen.w, way.y > 0 ? dash : seen.h};
      page.canvas.box(intersection(piece, seen), {.fill = page.canvas.palette().live.faded(0.5F)});
    }
  };
  for (const Rect side : surround(board.inset(-thickness), board)) draw_side(side);
}

void outline_cell(const Page& page, const exhibit::View& view, life::Cell cell, ui::Color color) {
  const Rect at = page.canvas.to_units(view.pixels_of({cell.x, cell.y, 1, 1}));
  const float side = std::max(at.w + 2, 10.F);
  page.canvas.box(Rect::around(at.center(), side, side), {{}, color, side * 0.28F, 2});
}

// Cut to what is in sight first, since a far corner is beyond what a float can place.
void outline_box(const Page& page, const exhibit::View& view, life::Box cells, ui::Color fill) {
  const life::Box sight = view.cells_in(page.session.lab().camera().viewport().area.inset(-8));
  cells = intersection(cells, sight);
  if (!cells.empty())
    page.canvas.box(page.canvas.to_units(view.pixels_of(cells)).inset(-2),
                    {fill, page.canvas.palette().live.faded(0.8F), 4, 1.5F});
}

void stamp_preview(const Page& page, const exhibit::View& view, life::Cell at) {
  const life::Pattern& cells = page.session.lab().stamp()->cells;
  const auto pitch = static_cast<float>(view.pitch) / page.canvas.scale();
  if (pitch < 5 || cells.runs().size() > most_preview_runs) outline_box(page, view, cells.bounds().moved(at), {});
  if (cells.runs().size() > most_preview_runs) return;
  const life::Box sight = view.cells_in(page.session.lab().camera().viewport().area);
  for (const life::Run run : cells.runs()) {
    const life::Box seen = intersection(life::Box::of(run).moved(at), sight);
    const life::Coord piece = pitch < 5 ? seen.width : 1;
    for (life::Coord x = seen.x; x < seen.right(); x += piece) {
      const Rect shape = page.canvas.to_units(view.pixels_of({x, seen.y, piece, 1})).inset(pitch * theme::cell_gap / 2);
      page.canvas.box(shape, {theme::text.faded(0.3F), theme::text.faded(0.8F), pitch * theme::cell_radius, 1.5F});
    }
  }
}

// What the tool in hand would touch: under the keyboard's cursor, or else under the pointer.
void draw_aim(const Page& page, const exhibit::View& view, std::optional<life::Cell> cursor,
              std::optional<Point> mouse) {
  const Lab& lab = page.session.lab();
  const auto hovered = mouse ? std::optional(lab.camera().view().cell_at(*mouse)) : std::nullopt;
  outline_box(page, view, lab.selection(), page.canvas.palette().live.faded(0.1F));
  if (lab.tool() == Tool::why) return;
  if (cursor) outline_cell(page, view, *cursor, theme::text);
  if (lab.tool() == Tool::stamp) {
    // With nothing to point at, it shows in the middle only until it could be taken for a second stamp.
    if (lab.stroke_end() || cursor || hovered || lab.stamp_is_new())
      stamp_preview(page, view, lab.stroke_end().value_or(cursor.value_or(hovered.value_or(lab.camera().middle()))));
  } else if (hovered && lab.tool() != Tool::move && lab.board().surface().box().contains(*hovered)) {
    outline_cell(page, view, *hovered,
                 (lab.tool() == Tool::erase ? theme::rose : page.canvas.palette().live).faded(0.55F));
  }
}

// Outlines to draw in.
void draw_guide(const Page& page, const exhibit::View& view) {
  const auto& lesson = page.session.lab().lesson();
  if (!lesson || lesson->standing() != exhibit::Lesson::Standing::draw) return;
  for (const life::Cell cell : lesson->guide()) {
    const Rect at = page.canvas.to_units(view.pixels_of({cell.x, cell.y, 1, 1}));
    const ui::Color color = page.canvas.palette().newborn;
    page.canvas.box(at.inset(at.w * theme::cell_gap / 2),
                    {color.faded(0.06F), color.faded(0.6F), at.w * theme::cell_radius, 1.5F});
  }
}

// A finger's lens stays when it lifts; the mouse's goes with the mouse.
void aim_lens(Lab& lab, const ui::Response& board, std::optional<life::Cell> cursor) {
  const exhibit::View& view = lab.camera().view();
  if (board.focused) {
    lab.set_lens(exhibit::Lens{*cursor});
  } else if (board.gesture && board.gesture->pointer.id != base::Pointer::mouse) {
    lab.set_lens(exhibit::Lens{view.cell_at(board.gesture->pointer.at), true});
  } else if (board.hovered_at) {
    lab.set_lens(exhibit::Lens{view.cell_at(*board.hovered_at)});
  } else if (lab.lens() && !lab.lens()->by_touch) {
    lab.set_lens(std::nullopt);
  }
}

}  // namespace

void board_view(const Page& page, Rect area) {
  std::optional<life::Cell>& cursor = page.cursor;
  Lab& lab = page.session.lab();
  exhibit::Camera& camera = lab.camera();
  Rect clear = area.inset(bar_margin);
  ui::cut_bottom(clear, toolbar_height, 12);
  ui::cut_top(clear, area.h > 500 ? 40 : 30);
  camera.set_viewport({page.canvas.to_pixels(area), page.canvas.to_pixels(clear), page.canvas.scale()});

  const ui::Response response = page.ui.interact("board", area, true, ui::Role::canvas);
  if (response.gesture && page.exhibit.just_woke()) page.ui.drop_grip(response.gesture->pointer.id);
  if (response.gesture && !page.exhibit.just_woke()) follow_pointer(lab, *response.gesture);
  if (response.wheel) camera.zoom(response.wheel->at, std::pow(wheel_zoom, response.wheel->steps));
  if (response.focused) {
    cursor = nearest_in(lab.board().surface().box(),
                        cursor && camera.in_sight().contains(*cursor) ? *cursor : camera.middle());
    follow_keys(page, *cursor, response.clicked && !response.gesture);
  } else {
    lab.end_stroke(keyboard);
  }

  if (lab.tool() == Tool::why) aim_lens(lab, response, cursor);

  const exhibit::View view = camera.shown(page.between);
  page.canvas.box(area, {{}, theme::border, theme::panel.radius});
  {
    const auto clip = page.canvas.clip(area);
    draw_edges(page, area.inset(5), view);
    draw_guide(page, view);
    draw_aim(page, view, response.focused ? cursor : std::nullopt, response.hovered_at);
  }
  if (response.focused) ui::focus_ring(page.canvas, area, theme::panel.radius);
  const Rect top = banner(page, area, response.focused);
  const Rect bars = toolbars(page, area.inset(bar_margin));
  const Rect open{area.x, area.y, area.w, bars.y - area.y};
  const auto clip = page.canvas.clip(open);
  name_tags(page, open, view, {top, lens(page, open, view)});
}

}  // namespace vivarium::screens
