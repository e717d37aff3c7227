// Plaintext (.cells): a picture, one row a line, under comments that start with "!". It is read as a grid.
#include "engine/formats/codecs.h"

namespace vivarium::formats {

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
