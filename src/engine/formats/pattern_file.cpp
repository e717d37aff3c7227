#include "engine/formats/pattern_file.h"

#include <fmt/ranges.h>

#include "engine/formats/codecs.h"

namespace vivarium::formats {
namespace {

constexpr life::Coord max_flat_cells = life::max_grid_side * life::max_grid_side;

struct FormatInfo {
  Format format{};
  std::array<std::string_view, 2> extensions;
  void (*write)(Output&, const Description&, const life::Universe&) = nullptr;
  bool keeps_rule = true;  // and the grid
  bool keeps_generation = true;
  bool keeps_states = true;
};

constexpr auto all_formats =
    std::to_array<FormatInfo>({{Format::rle, {".rle", ".rle"}, write_rle},
                               {Format::plaintext, {".cells", ".cells"}, write_plaintext, false, false, false},
                               {Format::life_106, {".lif", ".life"}, write_life_106, true, false, false},
                               {Format::macrocell, {".mc", ".mc"}, write_macrocell}});

const FormatInfo& info(Format format) { return *std::ranges::find(all_formats, format, &FormatInfo::format); }

void check_size(Format format, const life::Universe& cells) {
  const life::Box box = cells.bounds();
  const bool too_wide = format == Format::plaintext && life::Population(box.width) * box.height > max_flat_cells;
  if (too_wide || (format != Format::macrocell && cells.occupied() > max_flat_cells)) {
    throw life::OutOfRoom("many_for_format", {{"ending", extension(format)}, {"most", max_flat_cells}});
  }
}

}  // namespace

Warnings losses(Format format, const Description& about) {
  Warnings warnings;
  const base::Message::Value ending{"ending", extension(format)};
  if (!info(format).keeps_rule && about.rule != life::Rule())
    warnings.push_back(base::Message{"rule_lost", {ending, {"rule", about.rule.name()}}});
  if (!info(format).keeps_rule && !about.surface.is_open()) warnings.push_back(base::Message{"grid_lost", {ending}});
  if (!info(format).keeps_generation && about.generation != 0)
    warnings.push_back(base::Message{"generation_lost", {ending}});
  if (!info(format).keeps_states && about.rule.states() > 2) warnings.push_back(base::Message{"states_lost", {ending}});
  return warnings;
}

life::Tree placed(const PatternFile& file, Warnings& warnings) {
  if (file.about.surface.is_open()) return file.cells;
  const life::Box grid = file.about.surface.box();
  const life::Box stated = life::Box::centered(file.stated_size);
  life::Cell start = !stated.empty() && grid.contains(stated) ? stated.corner() : grid.corner();
  if (file.about.surface.size.width == 0) start.x = stated.x;
  if (file.about.surface.size.height == 0) start.y = stated.y;
  life::Tree cells = file.cells.shifted(file.positioned ? life::Cell{} : start);
  if (!grid.contains(cells.bounds())) {
    warnings.push_back(base::Message{
        "dropped", {{"size", fmt::format("{}x{}", file.about.surface.size.width, file.about.surface.size.height)}}});
  }
  return cells;
}

std::string_view extension(Format format) { return info(format).extensions.front(); }

base::Message known_extensions() {
  std::vector<std::string_view> others;
  for (const FormatInfo& row : std::span(all_formats).first(all_formats.size() - 1))
    others.push_back(row.extensions.front());
  return base::Message{
      "bad_ending",
      {{"endings", fmt::to_string(fmt::join(others, ", "))}, {"last", all_formats.back().extensions.front()}}};
}

bool is_gzip_name(std::string_view file_name) { return lowercase(file_name).ends_with(".gz"); }

std::optional<Format> format_for(std::string_view file_name) {
  const std::string name = lowercase(file_name.substr(0, file_name.size() - (is_gzip_name(file_name) ? 3 : 0)));
  for (const FormatInfo& row : all_formats) {
    if (std::ranges::any_of(row.extensions, [&](std::string_view end) { return name.ends_with(end); }))
      return row.format;
  }
  return std::nullopt;
}

Warnings write_pattern(const Sink& sink, Format format, const Description& about, const life::Universe& cells) {
  check_size(format, cells);
  Output out(sink);
  if (info(format).keeps_states || about.rule.states() == 2) {
    info(format).write(out, about, cells);
  } else {
    info(format).write(out, about, *make_universe(life::open_plane, {}, adopted(cells.tree(), about.rule, {})));
  }
  out.flush();
  Warnings warnings = losses(format, about);
  if (out.bytes() > max_file_bytes) {
    warnings.push_back(base::Message{"too_large_again", {{"size", base::size_text(max_file_bytes)}}});
  }
  return warnings;
}

}  // namespace vivarium::formats
