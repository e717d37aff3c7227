// Plaintext (.cells): a picture, one row a line, under comments that start with "!".
#include "engine/formats/codecs.h"

namespace vivarium::formats {
namespace {

// A damaged first row must not pass for a title.
bool is_title(std::string_view line) {
  const auto marks = std::ranges::count_if(line, [](char c) { return c == ' ' || is_picture({&c, 1}); });
  return line.front() != '.' && 2 * marks < std::ssize(line);
}

// A line such as ### is a row only where no other mark stands for a live cell.
bool has_hashes_for_cells(Lines lines) {
  bool has_hashes = false;
  for (auto line = lines.next(); line; line = lines.next()) {
    if (is_picture(*line) && line->find_first_not_of('.') != npos) return false;
    has_hashes = has_hashes || is_hash_picture(*line);
  }
  return has_hashes;
}

// Gives whether it is the name of another pattern, which follows this one's rows.
bool read_comment(std::string_view note, bool follows_rows, PatternFile& file) {
  if (std::string_view rest = note; follows_rows && !file.about.name.empty() && take(rest, "Name:")) return true;
  if (take(note, "Rule:")) {
    read_rule(note, file);
  } else {
    read_note(note, file.about);
  }
  return false;
}

}  // namespace

PatternFile read_plaintext(Lines& lines) {
  const bool has_hashes = has_hashes_for_cells(lines);
  std::string row;
  PatternFile file;
  life::TreeBuilder cells = file_builder();
  life::Coord y = 0;
  std::optional<std::size_t> indent;
  bool ragged = false;
  bool dotted = false;
  while (auto line = lines.next()) {
    if (has_hashes && is_hash_picture(*line)) {
      std::ranges::replace(row = *line, '#', 'O');
      line = row;
    }
    if (line->starts_with('!') || line->starts_with('#')) {
      if (!read_comment(line->substr(1), indent.has_value(), file)) continue;
      warn(file.warnings, {"second_pattern"});
      break;
    }
    if (line->empty()) {
      y += indent ? 1 : 0;
    } else if (indent || !is_title(*line)) {
      const life::Coord width = read_picture(*line, {0, y++}, cells);
      file.stated_size = {std::max(file.stated_size.width, width), y};
      ragged = ragged || lines.indent() != indent.value_or(lines.indent());
      dotted = dotted || line->find('.') != npos;
      indent = lines.indent();
    }
  }
  if (ragged && !dotted) throw base::Error("spaces");
  file.cells = cells.finish();
  return file;
}

void write_plaintext(Output& out, const Description& about, const life::Universe& cells) {
  write_notes(out, "!", about);
  const life::Box box = cells.bounds();
  life::Cell at = box.corner();
  cells.visit(box, [&](life::Run run) {
    for (; at.y < run.y; at = {box.x, at.y + 1}) out.put(at.x == box.x ? ".\n" : "\n");
    out.repeat('.', run.x - at.x);
    out.repeat('O', run.length);
    at.x = run.x + run.length;
  });
  out.put(box.empty() ? ".\n" : "\n");
}

}  // namespace vivarium::formats
