#include "exhibit/app/session.h"

#include <algorithm>

namespace vivarium::exhibit {

Session::Session(const Settings& settings, const FileAccess& access, Clipboard::Export to_desktop,
                 const std::shared_ptr<const Source>& first, std::uint64_t seed)
    : Workspace(first, settings.lab, seed),
      files(*this, access),
      clipboard(*this, files, std::move(to_desktop)),
      settings_(settings) {}

void Session::choose_language(std::string code) {
  language_ = std::move(code);
  dialogs.close();
}

void Session::note_use(const Source& source) {
  if (!source.preset_id.empty() && std::ranges::count(presets_used_, source.preset_id) == 0)
    presets_used_.push_back(source.preset_id);
}

// Choosing the preset that is already there, untouched, only frames it again: undo has nothing to remember.
void Session::choose(const Preset& preset) {
  dialogs.close();
  note_use(*preset.source);
  if (lab.editor.tool() == Tool::stamp) {
    notices.attempt(NoticeKind::not_done, [&] { lab.editor.take_up(Stamp::of(*preset.source)); });
    return;
  }
  lab.editor.change([&](Document& document) {
    if (document.is_as_loaded() && &document.source() == preset.source.get()) return;
    document.load(preset.source, preset.source->board(document.chosen()));
  });
  lab.camera().frame(lab.board().bounds());
  files.forget_path();
}

void Session::take_over(const Document& shown, const std::shared_ptr<const Source>& source, life::Box subject) {
  note_use(*source);
  notices.dismiss();
  lab.editor.change([&](Document& document) {
    const bool was_made_for_it = !lab.history.can_undo() && &document.source() == source.get();
    if (!was_made_for_it) document.load(source, shown.start());
    document.catch_up_with(shown);
  });
  lab.camera().frame(intersection(shown.board().bounds(), subject));
  lab.camera().settle();
  taken_over_ = lab.board();
  files.forget_path();
}

void Session::submit() {
  if (dialogs.sheet() == Sheet::patterns) {
    if (const auto found = presets_matching(dialogs.field.text(), *words()); !found.empty()) choose(*found.front());
  } else if (dialogs.sheet() != Sheet::go_to) {
    files.submit();
  } else if (const auto generation = typed_generation()) {
    dialogs.close();
    tasks.jump_to(*generation);
  }
}

}  // namespace vivarium::exhibit
