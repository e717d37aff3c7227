#include "interface/screens/worksheet.h"

#include "exhibit/board/state_colors.h"
#include "interface/screens/scenery.h"

namespace vivarium::screens {
namespace {

constexpr std::size_t most_in_one_row = 6;
constexpr float least_worksheet_pitch = 3;

struct Inks {
  ui::Color ground;
  ui::Color lines;
  ui::Color cells;
  ui::Color words;
};

struct PanelGrid {
  std::size_t columns = 1;
  std::size_t rows = 1;
  float pitch = 0;
};

// The same cells for every panel, so that what moves is seen to move.
life::Box subject_of(const Worksheet& sheet) {
  life::Box cells;
  for (const exhibit::Board& board : sheet.boards) cells = hull(cells, board.bounds());
  const life::Box around = cells.empty() ? life::Box::centered({8, 8}) : cells.grown(2);
  return intersection(around, sheet.boards.front().surface().box());
}

// A few stand in one row. More get the rows that make their cells largest.
PanelGrid panel_grid(std::size_t count, Rect cells, Rect page, float margin, float caption) {
  PanelGrid best;
  for (std::size_t columns = count <= most_in_one_row ? count : 1; columns <= count; ++columns) {
    const std::size_t rows = (count + columns - 1) / columns;
    const float width = (page.w - margin) / static_cast<float>(columns) - margin;
    const float height = (page.h - margin) / static_cast<float>(rows) - margin - caption;
    const float pitch = std::floor(std::min(width / cells.w, height / cells.h));
    if (pitch > best.pitch) best = {columns, rows, pitch};
  }
  return best;
}

// On paper, the brighter a state is on the screen, the more ink it gets.
ui::Color ink_for(life::State state, const Inks& inks, std::span<const ui::Color> colors) {
  if (colors.empty()) return inks.cells;
  const bool is_on_paper = luminance(inks.cells) < 0.1F;
  return is_on_paper ? inks.cells.faded(std::min(0.1F + 1.1F * std::sqrt(luminance(colors[state])), 1.F))
                     : colors[state];
}

// Hexagons are rings, which are easier to fill in.
void draw_grid(ui::Canvas& canvas, Rect area, const exhibit::View& view, life::Box subject, ui::Color ink, float line) {
  const auto pitch = static_cast<float>(view.pitch);
  if (view.is_hexagonal) {
    for (life::Coord y = subject.y; y < subject.bottom(); ++y) {
      for (life::Coord x = subject.x; x < subject.right(); ++x)
        canvas.box(view.pixels_of({x, y, 1, 1}).moved({-line / 2, -line / 2}), {{}, ink, pitch / 2, line});
    }
    return;
  }
  for (life::Coord x = 0; x <= subject.width; ++x)
    canvas.box({area.x + static_cast<float>(x) * pitch, area.y, line, area.h + line}, {.fill = ink});
  for (life::Coord y = 0; y <= subject.height; ++y)
    canvas.box({area.x, area.y + static_cast<float>(y) * pitch, area.w + line, line}, {.fill = ink});
}

// Where there is room, a cell has its state's number, since greys are hard to tell apart.
void draw_panel(ui::Canvas& canvas, Rect area, const life::Pattern& cells, life::Box subject, const Inks& inks,
                const life::Rule& rule) {
  const std::vector<ui::Color> colors = exhibit::state_colors(rule);
  const float pitch = area.h / static_cast<float>(subject.height);
  const float line = std::max(1.F, std::round(pitch / 30));
  exhibit::View view{pitch, area.x + line, area.y + line, subject.corner(), rule.is_hexagonal()};
  view.x += view.lean() * pitch * static_cast<double>(subject.height - 1);
  draw_grid(canvas, area, view, subject, inks.lines, line);
  for (const life::Run run : cells.runs()) {
    const ui::Color ink = ink_for(run.state, inks, colors);
    const bool is_light = luminance(mix(inks.ground, {ink.r, ink.g, ink.b, 1}, ink.a)) > 0.2F;
    for (life::Coord x = run.x; x < run.x + run.length; ++x) {
      const Point corner = view.pixels_of({x, run.y, 1, 1}).corner();
      const Rect cell{corner.x, corner.y, pitch - line, pitch - line};
      canvas.box(cell.inset(std::floor(pitch / 14)), {ink, {}, pitch / (view.is_hexagonal ? 2.F : 8.F)});
      if (rule.states() > 2 && pitch >= 16)
        canvas.text(
            cell, std::to_string(run.state),
            theme::strong.sized(pitch * (run.state < 100 ? 0.55F : 0.4F)).in(ui::Color::hex(is_light ? 0 : 0xffffff)),
            ui::Align::center);
    }
  }
}

}  // namespace

base::Frame picture_of(const Worksheet& sheet, std::optional<base::Size> size, const exhibit::Settings& settings,
                       base::TextMetrics& metrics) {
  const ui::Palette palette = palette_of(settings.colors);
  const Inks inks = sheet.on_paper ? Inks{ui::Color::hex(0xffffff), ui::Color::hex(0x9a9a9a), ui::Color::hex(0x111111),
                                          ui::Color::hex(0x111111)}
                                   : Inks{palette.top, mix(palette.top, theme::mist, 0.22F), palette.live, theme::text};
  const life::Box subject = subject_of(sheet);
  const Rect cells = exhibit::View{.is_hexagonal = sheet.boards.front().rule().is_hexagonal()}.pixels_of(subject);
  Rect page = Rect::of(size.value_or(base::Size{1920, 1358}));  // as a sheet of A4 lies
  const float margin = std::round(page.w / 48);
  const float caption = std::round(page.w / 36);
  const auto [columns, rows, pitch] = panel_grid(sheet.boards.size(), cells, page, margin, caption);
  if (pitch < least_worksheet_pitch) {
    throw std::runtime_error(fmt::format("{}x{} cells are too many for a grid; give a larger --size, or fewer panels",
                                         subject.width, subject.height));
  }
  const Point stride{cells.w * pitch + margin, cells.h * pitch + caption + margin};
  const Point all{stride.x * static_cast<float>(columns) - margin, stride.y * static_cast<float>(rows) - margin};
  if (!size) page.h = all.y + 2 * margin;
  const Point first{std::round((page.w - all.x) / 2), std::round((page.h - all.y) / 2)};

  base::Frame frame{{static_cast<int>(page.w), static_cast<int>(page.h)}};
  ui::Canvas canvas(metrics);
  canvas.begin(frame.size, 1);
  canvas.box(page.inset(-2), {.fill = inks.ground});
  const Words& words = *settings.languages.or_first("");
  for (std::size_t index = 0; index < sheet.boards.size(); ++index) {
    const exhibit::Board& board = sheet.boards[index];
    const std::size_t row = index / columns;
    Rect area{first.x + stride.x * static_cast<float>(index % columns), first.y + stride.y * static_cast<float>(row),
              stride.x - margin, stride.y - margin};
    canvas.text(ui::cut_top(area, caption), words.fill("goto.target", {{"generation", board.generation()}}),
                theme::strong.sized(caption / 2).in(inks.words));
    const bool is_blank = sheet.leaves_blanks && index > 0;
    draw_panel(canvas, area, is_blank ? life::Pattern() : cells_of(board.cells(), subject), subject, inks,
               board.rule());
  }
  frame.scene.layers = canvas.take_layers();
  return frame;
}

}  // namespace vivarium::screens
