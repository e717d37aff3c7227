#include "interface/screens/scenery.h"

#include <numbers>

namespace vivarium::screens {

ui::Palette palette_of(const exhibit::Colors& colors) {
  const ui::Palette usual;
  ui::Palette palette{colors.background.value_or(usual.top), colors.background.value_or(usual.bottom),
                      colors.live.value_or(usual.live), colors.newborn.value_or(usual.newborn),
                      colors.trail.value_or(usual.trail)};
  // Play takes the first four that can be told apart.
  std::ptrdiff_t count = 0;
  for (const ui::Color hue :
       {palette.live, palette.newborn, theme::amber, theme::rose, theme::cyan, theme::green, theme::mist}) {
    const auto is_like = [&](ui::Color other) {
      return std::hypot(hue.r - other.r, hue.g - other.g, hue.b - other.b) < 0.3F;
    };
    if (count < std::ssize(palette.hues) && std::none_of(palette.hues.begin(), palette.hues.begin() + count, is_like))
      palette.hues.at(static_cast<std::size_t>(count++)) = hue;
  }
  return palette;
}

Lighting lighting_of(const Page& page) {
  return {page.exhibit.settings(),
          page.canvas.to_pixels(page.canvas.window()),
          page.canvas.scale(),
          page.exhibit.motion.drift(),
          page.between,
          page.canvas.has_high_contrast()};
}

Rect pixels_of(life::Surface surface, const exhibit::View& view, Rect area) {
  life::Box box = surface.box();
  const life::Box near = view.cells_in(area.inset(-area.w));
  if (surface.size.width == 0) std::tie(box.x, box.width) = std::pair{near.x, near.width};
  if (surface.size.height == 0) std::tie(box.y, box.height) = std::pair{near.y, near.height};
  return view.pixels_of(box);
}

base::Backdrop backdrop(const Lighting& lighting) {
  if (lighting.high_contrast) return {.top = ui::Color::hex(0), .bottom = ui::Color::hex(0)};
  const ui::Palette palette = palette_of(lighting.settings.colors);
  // Text lies over the pools of light, so they are no brighter in other colors than in the usual ones.
  const auto pool = [](ui::Color color, ui::Color usual, float opacity) {
    return color.faded(opacity * std::min(1.F, std::sqrt(luminance(usual) / std::max(luminance(color), 0.01F))));
  };
  const float angle = 2 * std::numbers::pi_v<float> * lighting.drift;
  const Point sway{0.07F * std::sin(angle), 0.05F * std::sin(2 * angle)};
  return {.top = palette.top,
          .bottom = palette.bottom,
          .first = {Point{0.12F, 0} + sway, 0.5F, pool(palette.live, theme::cyan, 0.11F)},
          .second = {Point{0.96F, 1} - sway, 0.5F, pool(palette.trail, theme::indigo, 0.18F)}};
}

base::CellField cell_field(const Lighting& lighting, const exhibit::Afterglow& cells, const exhibit::View& view) {
  ui::Palette palette = palette_of(lighting.settings.colors);
  if (const auto& own = cells.colors(); own.size() == 2) {
    std::tie(palette.live, palette.newborn) = std::pair{own.front(), own.back()};
    palette.trail = mix(palette.trail, palette.live, 0.3F);
  }
  const float scale = lighting.scale;
  const auto [blocks, level] = cells.window();
  const life::Coord side = life::Coord{1} << level;
  const auto pitch = static_cast<float>(view.pitch);
  // Gaps, corners and lines that are too fine to draw would only shimmer.
  const float detail = base::smooth((pitch - 2.5F) / 3);
  const float lines = base::smooth((pitch - 4) / 6);

  const auto lit = [&](ui::Color color) { return mix(ui::Color::hex(0), color, cells.brightness()); };

  base::CellField field;
  field.area = field.board = lighting.window;
  field.origin = view.pixels_of({blocks.x * side, blocks.y * side, 1, 1}).corner();
  field.pitch = static_cast<float>(std::ldexp(view.pitch, level));
  field.size = {static_cast<int>(blocks.width), static_cast<int>(blocks.height)};
  field.cells = cells.looks(lighting.between);
  field.is_hexagonal = view.is_hexagonal;
  field.is_colored = cells.is_colored();
  field.style = {.live = lit(field.is_colored ? ui::Color::hex(0xffffff) : palette.live),
                 .newborn = lit(palette.newborn),
                 .trail = lit(palette.trail).faded(0.34F),
                 .ghost = lit(cells.is_for_fingers() ? theme::held : theme::rose),
                 .hues = palette.hues,
                 .lines = theme::mist.faded(0.07F * lines),
                 .gap = theme::cell_gap * detail,
                 .radius = theme::cell_radius * detail,
                 .shrink = 0.55F * detail,
                 .line_width = std::max(1.F, std::round(scale)),
                 .glow = 0.46F * lighting.settings.display.glow,
                 .glow_reach = std::clamp(0.95F * pitch, 13 * scale, 40 * scale)};
  std::ranges::transform(field.style.hues, field.style.hues.begin(), lit);
  if (lighting.high_contrast) {
    field.style.lines = ui::Color::hex(0xffffff, 0.42F * lines);
    field.style.line_width = std::max(field.style.line_width, std::min(std::floor(pitch / 16), 3 * std::round(scale)));
    field.style.glow = 0;
  }
  return field;
}

base::CellField cell_field(const Page& page, const exhibit::Simulation& simulation) {
  const exhibit::View view = simulation.camera.shown(page.between);
  base::CellField field = cell_field(lighting_of(page), simulation.afterglow(), view);

  if (simulation.board().twin() != nullptr && field.pitch >= least_sign_pitch) {
    field.signs.resize(field.cells.size());  // a cell that has faded further is smaller than its hole
    std::ranges::transform(field.cells, field.signs.begin(), [](base::CellLook look) {
      return look.ghost > 127 && look.presence > 140 ? base::Sign::hole : base::Sign::none;
    });
  }
  if (const life::Surface surface = simulation.board().surface(); !surface.is_open() && !view.is_hexagonal)
    field.board = pixels_of(surface, view, field.area);
  return field;
}

void color_by_letter(base::CellField& field, const exhibit::Construction& construction,
                     const exhibit::Simulation& cells) {
  constexpr std::uint8_t full = 255;
  const life::BlockArea window = cells.afterglow().window();
  field.hues.assign(field.cells.size(), {full});
  field.style.ghost = mix(ui::Color::hex(0), theme::text, cells.afterglow().brightness());
  field.style.lines = {};
  field.style.glow *= 1.6F;
  for (base::CellLook& look : field.cells) look = {look.presence, 0, static_cast<std::uint8_t>(look.trail / 4), full};
  for (std::size_t index = 0; index < construction.hues.size(); ++index) {
    const analysis::Synthesis::Block& block = construction.synthesis.blocks[index];
    if (cells.board().generation() < block.done) continue;
    const life::Box shown = intersection(blocks_of(block.box(), window.level), window.blocks);
    for (life::Coord part = 0; part < shown.width * shown.height; ++part) {
      const std::size_t cell = window.index(shown.corner() + life::Cell{part % shown.width, part / shown.width});
      field.cells[cell].ghost = 0;
      field.hues[cell] = {};
      field.hues[cell].at(construction.hues[index]) = full;
    }
  }
}

void scale_lines(const Page& page, base::CellField& field, float factor) {
  if (!page.canvas.has_high_contrast()) field.style.lines.a *= factor;
}

base::Frame picture_of(const exhibit::ExportRun& run, base::Size size, const exhibit::Settings& settings) {
  const Rect window = Rect::of(size);
  const life::Surface surface = run.simulation().board().surface();
  const exhibit::View& view = run.simulation().camera.view();
  const Lighting lighting{settings, window, std::sqrt(window.w * window.h / (1920 * 1080)),
                          0,        1,      settings.display.aids.high_contrast};
  base::ScreenImage scene{backdrop(lighting), cell_field(lighting, run.simulation().afterglow(), view), {}};
  if (!surface.is_open() && !view.is_hexagonal) {
    const float line = std::max(1.F, std::round(2 * lighting.scale));
    scene.field.board = pixels_of(surface, view, window);
    const base::Shape edge{.rect = scene.field.board.inset(-line),
                           .radius = line,
                           .border = theme::mist.faded(0.42F),
                           .border_width = line,
                           .clip = window};
    scene.layers.push_back({{edge}, {}});
  }
  return {size, std::move(scene), {}};
}

}  // namespace vivarium::screens
