// The board: drawing on it, and moving about it.
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/scenery.h"
#include "interface/screens/shared_parts.h"
#include "interface/screens/spoken.h"

namespace vivarium::screens {
namespace {

using exhibit::Lab;
using exhibit::Tool;

constexpr float bar_margin = 16;
constexpr std::size_t most_preview_cells = 6000;  // a larger stamp shows only its outline

// While there is a selection, the arrows are its own.
void follow_nudges(const Page& page) {
  if (page.lab.editor.selection.box().empty() || page.session.dialogs.sheet() != exhibit::Sheet::none ||
      page.ui.focus() == "timeline")
    return;
  for (const auto& [key, way] : exhibit::arrows) {
    if (page.ui.take_key(key)) page.request(command::nudge_selection(way));
  }
}

void follow_keys(const Page& page, bool pressed) {
  if (!page.lab.input.cursor()) page.request(command::show_cursor());
  if (pressed) page.request(command::press_cursor());
  for (const auto& [key, way] : exhibit::arrows) {
    const bool paints = page.ui.take_key(fmt::format("shift+{}", key));
    if (paints || page.ui.take_key(key)) page.request(command::move_cursor(way, paints));
  }
}

// Around hexagons, a row or a few at a time.
void outline_leaning(const Page& page, const exhibit::View& view, life::Box cells, ui::Color fill, ui::Color line) {
  constexpr float thickness = 1.5F;
  cells = intersection(cells, view.cells_in(page.lab.camera().viewport().area.inset(-8)));
  const auto rows = static_cast<life::Coord>(std::ceil(3 / view.pitch));
  for (life::Coord y = cells.y; y < cells.bottom(); y += rows) {
    const Rect band =
        page.canvas.to_units(view.pixels_of({cells.x, y, cells.width, std::min(rows, cells.bottom() - y)}));
    if (fill.a > 0) page.canvas.box(band, {fill});
    for (const float x : {band.x - thickness, band.right()}) page.canvas.box({x, band.y, thickness, band.h}, {line});
    if (y == cells.y) page.canvas.box({band.x, band.y - thickness, band.w, thickness}, {line});
    if (y + rows >= cells.bottom()) page.canvas.box({band.x, band.bottom(), band.w, thickness}, {line});
  }
}

// Walls are a solid line. Wrapping edges are dashed: they let things through.
void draw_edges(const Page& page, Rect area, const exhibit::View& view) {
  constexpr float thickness = 2;
  constexpr float dash = 10;
  const life::Surface surface = page.lab.board().surface();
  if (surface.is_open()) return;
  const bool has_walls = surface.edges != life::Edges::wrap && surface.seams.kind == life::Seams::Kind::none;
  if (view.is_hexagonal) {
    outline_leaning(page, view, surface.box(), {}, (has_walls ? theme::mist : page.canvas.palette().live).faded(0.42F));
    return;
  }
  const Rect board = page.canvas.to_units(pixels_of(surface, view, page.canvas.to_pixels(area)));
  const auto draw_side = [&](Rect side) {
    const Rect seen = intersection(side, area);
    if (seen.empty()) return;
    if (has_walls) {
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
  const life::Box sight = view.cells_in(page.lab.camera().viewport().area.inset(-8));
  cells = intersection(cells, sight);
  if (view.is_hexagonal) outline_leaning(page, view, cells, fill, page.canvas.palette().live.faded(0.8F));
  if (!cells.empty() && !view.is_hexagonal)
    page.canvas.box(page.canvas.to_units(view.pixels_of(cells)).inset(-2),
                    {fill, page.canvas.palette().live.faded(0.8F), 4, 1.5F});
}

// Cells that are about to be put there.
void draw_ghosts(const Page& page, const exhibit::View& view, std::span<const life::Run> runs) {
  const auto pitch = static_cast<float>(view.pitch) / page.canvas.scale();
  const life::Box sight = view.cells_in(page.lab.camera().viewport().area);
  for (const life::Run run : runs) {
    const life::Box seen = intersection(life::Box::of(run), sight);
    const life::Coord piece = pitch < 5 ? seen.width : 1;
    for (life::Coord x = seen.x; x < seen.right(); x += piece) {
      const Rect shape = page.canvas.to_units(view.pixels_of({x, seen.y, piece, 1})).inset(pitch * theme::cell_gap / 2);
      page.canvas.box(shape, {theme::text.faded(0.3F), theme::text.faded(0.8F), pitch * theme::cell_radius, 1.5F});
    }
  }
}

void stamp_preview(const Page& page, const exhibit::View& view, life::Cell at) {
  const exhibit::Stamp& stamp = page.lab.editor.stamp().value();
  const bool is_large = stamp.cell_count() > most_preview_cells;
  life::Box cells;
  if (!is_large) {
    stamp.for_runs(at, page.lab.board().surface(), [&](std::span<const life::Run> runs) {
      draw_ghosts(page, view, runs);
      for (const life::Run run : runs) cells = hull(cells, life::Box::of(run));
    });
  }
  const life::Box frame = stamp.frame().moved(at);
  if (view.pitch < 5 * page.canvas.scale() || cells != frame) outline_box(page, view, frame, {});
}

void selection_marks(const Page& page, const exhibit::View& view) {
  const life::Box box = page.lab.editor.selection.box();
  const life::Cell way = page.lab.editor.dragged();
  const life::Surface surface = page.lab.board().surface();
  for (const life::Cell lap : analysis::laps_of(surface)) {
    outline_box(page, view, intersection(page.lab.editor.selection.whole_box().moved(way + lap), surface.box()),
                page.canvas.palette().live.faded(0.1F));
  }
  const auto population = page.lab.selected.population(box);
  if (way == life::Cell{} || !population || *population > most_preview_cells || page.lab.simulation.running()) return;
  life::Pattern cells = cells_of(page.lab.board().cells(), box);
  cells.shift(way);
  draw_ghosts(page, view, cells.runs());
}

// What the tool in hand would touch: under the keyboard's cursor, or else under the pointer.
void draw_aim(const Page& page, const exhibit::View& view, std::optional<life::Cell> cursor,
              std::optional<Point> mouse) {
  const Lab& lab = page.lab;
  const auto hovered = mouse ? std::optional(lab.camera().view().cell_at(*mouse)) : std::nullopt;
  selection_marks(page, view);
  if (lab.editor.tool() == Tool::why) return;
  if (cursor) outline_cell(page, view, *cursor, theme::text);
  if (lab.editor.tool() == Tool::stamp) {
    // With nothing to point at, it shows in the middle only until it could be taken for a second stamp.
    if (lab.editor.stroke_end() || cursor || hovered || lab.editor.stamp_is_new())
      stamp_preview(page, view,
                    lab.editor.stroke_end().value_or(cursor.value_or(hovered.value_or(lab.camera().middle()))));
  } else if (hovered && lab.editor.tool() != Tool::move && lab.board().surface().box().contains(*hovered)) {
    outline_cell(page, view, *hovered,
                 (lab.editor.tool() == Tool::erase ? theme::rose : page.canvas.palette().live).faded(0.55F));
  }
}

// Outlines to draw in.
void draw_guide(const Page& page, const exhibit::View& view) {
  const auto& lesson = page.session.lessons.lesson();
  if (!lesson || lesson->standing() != exhibit::Lesson::Standing::draw) return;
  for (const life::Cell cell : lesson->guide()) {
    const Rect at = page.canvas.to_units(view.pixels_of({cell.x, cell.y, 1, 1}));
    const ui::Color color = page.canvas.palette().newborn;
    page.canvas.box(at.inset(at.w * theme::cell_gap / 2),
                    {color.faded(0.06F), color.faded(0.6F), at.w * theme::cell_radius, 1.5F});
  }
}

// A finger's lens stays when it lifts; the mouse's goes with the mouse.
std::optional<exhibit::Lens> lens_for(const Lab& lab, const ui::Response& board) {
  const exhibit::View& view = lab.camera().view();
  if (board.focused && lab.input.cursor()) return exhibit::Lens{*lab.input.cursor()};
  if (board.gesture && board.gesture->pointer.id != base::Pointer::mouse)
    return exhibit::Lens{view.cell_at(board.gesture->pointer.at), true};
  if (board.hovered_at) return exhibit::Lens{view.cell_at(*board.hovered_at)};
  return lab.editor.lens && lab.editor.lens->by_touch ? lab.editor.lens : std::nullopt;
}

void follow_input(const Page& page, const ui::Response& board) {
  const Lab& lab = page.lab;

  if (board.gesture && page.exhibit.navigator.just_woke()) {
    page.ui.drop_grip(board.gesture->pointer.id);
  } else if (board.gesture && board.gesture->held) {
    page.request(command::point_at_board(board.gesture->move()));
  }
  if (board.wheel) page.request(command::turn_wheel(*board.wheel));
  follow_nudges(page);
  if (board.focused) {
    follow_keys(page, board.clicked && !board.gesture);
  } else if (lab.input.cursor_paints()) {
    page.request(command::lift_cursor());
  }
  const auto lens = lens_for(lab, board);
  page.memory.pointer = lens ? std::optional(lens->cell) : lab.editor.stroke_end();
  if (lab.editor.tool() != Tool::why) return;
  if (lens != lab.editor.lens) page.request(command::aim_lens(lens));
}

}  // namespace

exhibit::Viewport board_viewport(const Page& page, Rect area) {
  Rect clear = area.inset(bar_margin);
  if (!page.session.board_only) {
    ui::cut_bottom(clear, toolbar_height, page.is_phone ? -20 : 12);
    ui::cut_top(clear, banner_room(area));
  }
  return {page.canvas.to_pixels(area), page.canvas.to_pixels(clear), page.canvas.scale()};
}

bool shows_fates(const Page& page) {
  const Lab& lab = page.lab;
  return lab.editor.tool() == Tool::why && !lab.simulation.running() &&
         lab.simulation.afterglow().window().level == 0 && lab.camera().view().pitch >= least_sign_pitch;
}

void board_view(const Page& page, Rect area) {
  const auto cursor = page.ui.focus() == "board" ? page.lab.input.cursor() : std::nullopt;
  const std::string reading = cursor ? cell_in_words(page.words, page.lab.board(), *cursor, {}) : "";
  const ui::Response response =
      page.ui.interact("board", area, {page.words["spoken.board"], ui::Role::canvas, reading});
  follow_input(page, response);

  const exhibit::View view = page.lab.camera().shown(page.between);
  {
    const auto clip = page.canvas.clip(area);
    draw_edges(page, area.inset(5), view);
    draw_guide(page, view);
    draw_aim(page, view, response.focused ? page.lab.input.cursor() : std::nullopt, response.hovered_at);
  }
  if (page.session.board_only) {
    if (page.lab.prospect()) lens(page, area, page.lab.simulation, *page.lab.editor.lens);
    return;
  }
  page.canvas.box(area, {{}, theme::border, theme::panel.radius});
  if (response.focused) ui::focus_ring(page.canvas, area, theme::panel.radius);
  const Rect top = banner(page, area, response.focused);
  const auto [bars, spare] = toolbars(page, area.inset(page.is_phone ? 4 : bar_margin));
  const Rect open{area.x, area.y, area.w, bars.y - area.y};
  const Rect figures = page.is_phone ? Rect{} : readout(page, spare);
  const auto clip = page.canvas.clip(open);
  const Rect asked = page.lab.prospect() ? lens(page, open, page.lab.simulation, *page.lab.editor.lens) : Rect{};
  name_tags(page, open, view, {top, asked, figures});
}

}  // namespace vivarium::screens
