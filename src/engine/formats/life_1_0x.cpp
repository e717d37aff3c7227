// Life 1.05, which has pictures after "#P x y" lines, and Life 1.06, which has a position on each line.
#include "engine/formats/codecs.h"
#include "engine/formats/rule_text.h"

namespace vivarium::formats {
namespace {

life::Cell position(std::string_view line) {
  const auto cell = as_position(line);
  if (!cell) throw base::Error("odd_position", {{"text", excerpt(line, 30)}});
  life::check_allowed(*cell);
  return *cell;
}

// What follows a #.
void read_tagged_line(std::string_view line, life::Cell& row, PatternFile& file) {
  std::string_view rest = line;
  const std::string tag = lowercase(take_word(rest));
  if (tag == "p") {
    if (!rest.empty()) row = position(rest);
  } else if (tag == "r") {
    read_rule(rest, file);
  } else if (tag == "d" || tag == "c") {
    read_note(rest, file.about);
  } else if (tag == "n" && rest.empty()) {
    file.states_rule = true;  // the normal one
  } else {
    read_tagged_note(line, file.about);
  }
}

}  // namespace

PatternFile read_life(Lines& lines) {
  PatternFile file{.positioned = true};
  life::TreeBuilder cells = file_builder();
  life::Cell row;
  bool begun = false;
  bool has_cells = false;
  while (const auto line = lines.next()) {
    if (line->empty()) continue;
    std::string_view rest = *line;
    const bool is_first_line = take(rest, "#Life");
    if (is_first_line && has_cells) {
      warn(file.warnings, {"second_pattern"});
      break;
    }
    if (is_first_line) {
      begun = true;
    } else if (take(rest, "#")) {
      read_tagged_line(rest, row, file);
    } else if (line->front() == '.' || line->front() == '*' || is_picture(*line)) {
      read_picture(*line, row, cells);
      ++row.y;
      begun = has_cells = true;
    } else if (begun || line->find_first_of("-0123456789") == 0) {  // anything else is a title
      const life::Cell cell = position(*line);
      cells.add({cell.x, cell.y, 1});
      begun = has_cells = true;
    }
  }
  file.cells = cells.finish();
  return file;
}

void write_life_106(Output& out, const Description& about, const life::Universe& cells) {
  out.line("#Life 1.06");
  write_notes(out, "#D ", about);
  out.line("#R {}", rule_text(about.rule, about.surface));
  cells.visit(life::whole_plane, [&](life::Run run) {
    for (life::Coord x = run.x; x < run.x + run.length; ++x) out.line("{} {}", x, run.y);
  });
}

}  // namespace vivarium::formats
