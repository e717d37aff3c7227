#include "exhibit/lab/clipboard.h"

#include "engine/formats/text.h"

namespace vivarium::exhibit {
namespace {

Source read_pasted(const std::string& text) {
  Source source = Source::from(formats::parse_pattern(text), "");
  if (source.cells.empty()) throw base::Error(base::Message{"pasted", {}, {base::Message{"no_cells"}}});
  source.pasted = true;
  return source;
}

std::string text_of(const Board& board, life::Box selection) {
  const auto cells = life::make_universe(life::open_plane, board.rule());
  cells->set(cells_of(board.cells(), selection).runs(), true);
  std::string text;
  write_pattern([&](std::string_view piece) { text += piece; }, formats::Format::rle, {.rule = board.rule()}, *cells);
  return text.substr(text.find('\n') + 1);  // less its position, which means nothing elsewhere
}

}  // namespace

void Clipboard::copy(bool remove) {
  Lab& lab = workspace_.lab;
  workspace_.notices.attempt(NoticeKind::not_done, [&] {
    copied_ = text_of(lab.board(), lab.editor.selection());
    if (to_desktop_) to_desktop_(copied_);
    if (remove) lab.editor.remove_selected();
  });
}

void Clipboard::request(bool may_stamp) {
  requested_ = is_the_desktops();
  if (!requested_ && !copied_.empty()) paste(copied_, may_stamp);
}

void Clipboard::paste(const std::string& text, bool may_stamp) {
  if (workspace_.dialogs.typing()) {
    workspace_.dialogs.field.type(formats::trimmed(text));
    return;
  }
  Editor& editor = workspace_.lab.editor;
  const bool arranging = editor.tool() == Tool::select || editor.tool() == Tool::stamp || copied_ == text;
  if (!may_stamp || !arranging) {
    files_.load([text] { return read_pasted(text); }, {});
    return;
  }
  workspace_.tasks.begin(task::opening, [&editor, text](const std::stop_token& /*stop*/) -> Tasks::Ending {
    return [&editor, stamp = Stamp::of(read_pasted(text))] { editor.take_up(stamp); };
  });
}

}  // namespace vivarium::exhibit
