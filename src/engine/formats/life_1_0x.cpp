// Life 1.05, which has pictures after "#P x y" lines, and Life 1.06, which has a position on each line.
#include <algorithm>

#include "engine/formats/finding.h"
#include "engine/formats/rules/enclosed_rule.h"
#include "engine/formats/rules/rule_text.h"

namespace vivarium::formats {
namespace {

constexpr std::string_view picture_marks = ".Oo*Xx";

void read_picture(std::string_view line, life::Cell start, life::TreeBuilder& cells) {
  if (const std::size_t odd = line.find_first_not_of(picture_marks); odd != npos) {
    throw base::Error("odd_picture", {{"text", excerpt(line.substr(odd), 12)}});
  }
  for (std::size_t x = line.find_first_not_of('.'); x != npos;) {
    const std::size_t end = std::min(line.find('.', x), line.size());
    cells.add({start.x + static_cast<life::Coord>(x), start.y, static_cast<life::Coord>(end - x)});
    x = line.find_first_not_of('.', end);
  }
}

// Damaged, or after other words.
bool may_have_a_position(std::string_view line) {
  const std::size_t last_word = line.find_last_not_of("-0123456789, \t") + 1;
  return line.find_first_of("-0123456789") == 0 || as_position(trimmed(line.substr(last_word)));
}

life::Cell position(std::string_view line) {
  const auto cell = as_position(line);
  if (!cell) throw base::Error("odd_position", {{"text", excerpt(line, 30)}});
  life::check_allowed(*cell);
  return *cell;
}

// What follows a #.
void read_tagged_line(std::string_view line, life::Cell& row, PatternFile& file, const RuleFinder& find) {
  std::string_view rest = line;
  const std::string tag = lowercase(take_word(rest));
  if (tag == "p") {
    if (!rest.empty()) row = position(rest);
  } else if (tag == "r") {
    read_rule(rest, file, find);
  } else if (tag == "d" || tag == "c") {
    read_note(rest, file.about);
  } else if (tag == "n" && rest.empty()) {
    file.states_rule = true;  // the normal one
  } else {
    read_tagged_note(line, file.about);
  }
}

}  // namespace

// The first line of cells tells which of the two it is.
PatternFile read_life(Lines& lines, int first, const RuleFinder& find) {
  PatternFile file{.positioned = true};
  life::TreeBuilder cells = file_builder();
  life::Cell row;
  std::optional<bool> has_pictures;
  while (const auto line = lines.next()) {
    std::string_view rest = *line;
    if (take(rest, "#Life")) {
      if (!has_pictures) continue;
      warn(file.warnings, {"second_pattern"});
      break;
    }
    if (take(rest, "#")) read_tagged_line(rest, row, file, find);
    if (line->empty() || line->starts_with('#') || lines.number() < first) continue;
    if (!has_pictures) has_pictures = line->find_first_of(".*") == 0 || line->find_first_not_of(picture_marks) == npos;
    if (*has_pictures) {
      read_picture(*line, row, cells);
      ++row.y;
    } else {
      const life::Cell cell = position(*line);
      cells.add({cell.x, cell.y, 1});
    }
  }
  file.cells = cells.finish();
  return file;
}

// Pairs of nothing but 0 and 1 are left to the grids.
std::optional<Finding> find_positions(Lines lines) {
  std::optional<Finding> best;
  int first = 0;  // the line at which the present positions begin
  std::string_view start;
  int count = 0;
  bool has_other_numbers = false;
  for (auto line = lines.next(); line && (!best || best->certainty != Certainty::likely); line = lines.next()) {
    if (line->empty() || line->starts_with('#')) continue;
    const auto cell = as_position(*line);
    if (!cell) first = 0;
    if (first == 0 && may_have_a_position(*line)) std::tie(first, start) = std::pair{lines.number(), *line};
    count = cell ? count + 1 : 0;
    has_other_numbers = cell && (has_other_numbers || !life::Box{0, 0, 2, 2}.contains(*cell));
    if (!has_other_numbers || (best && count == 1)) continue;
    best = {count > 1 ? Certainty::likely : Certainty::possible, first, from_to(start, lines.rest()),
            [first](Lines& all, const RuleFinder& find) { return read_life(all, first, find); }};
  }
  return best;
}

void write_life_106(Output& out, const Description& about, const life::Universe& cells) {
  out.line("#Life 1.06");
  write_notes(out, "#D ", about);
  out.line("#R {}", rule_text(about.rule, about.surface));
  write_definition(out, enclosed_tag, about.rule);
  cells.visit(life::whole_plane, [&](life::Run run) {
    for (life::Coord x = run.x; x < run.x + run.length; ++x) out.line("{} {}", x, run.y);
  });
}

}  // namespace vivarium::formats
