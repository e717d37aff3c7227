#include "exhibit/lab/clipboard.h"

#include "engine/formats/text.h"

namespace vivarium::exhibit {
namespace {

bool has_no_board(const Source& source) { return source.is_only_a_rule || source.invention; }

// SDL gives no text at all for what X11 would hand over in pieces.
Source read_pasted(const std::string& text, const formats::RuleFinder& rules, bool is_for_stamp) {
  if (text.empty()) throw base::Error("empty_paste");
  Source source = Source::from(formats::parse_pattern(text, {}, rules), "");
  const bool brings_rule = has_no_board(source) || (!is_for_stamp && !source.about.rule.traits().definition.empty());
  if (source.cells.empty() && !brings_rule) throw base::Error(base::Message{"pasted", {}, {base::Message{"no_cells"}}});
  source.origin = origin::Paste{new_drawing_id()};
  return source;
}

std::string text_of(const Stamp& selected, MemoryBudget budget) {
  const auto cells = life::make_universe(life::open_plane, selected.rule());
  selected.for_runs({}, life::open_plane, [&](std::span<const life::Run> runs) { cells->set(runs, true); });
  std::string text = formats::rle_of_box(*cells, intersection(selected.frame(), life::allowed_box), selected.rule());
  budget.check(text.size(), budget.stamp());
  return text;
}

}  // namespace

void Clipboard::copy(bool remove) {
  Lab& lab = workspace_.lab;
  const auto work = [this, cells = lab.editor.selection.cells(), selection = lab.editor.selection.box(),
                     budget = lab.changes.budget(), remove] {
    return [this, text = text_of(cells(), budget), selection, remove] {
      copied_ = text;
      if (to_desktop_) to_desktop_(copied_);
      if (remove && workspace_.lab.editor.selection.box() == selection) workspace_.lab.editor.selection.clear_inside();
    };
  };
  if (remove) lab.simulation.pause();
  workspace_.tasks.do_at_cost(cost_of(lab.board()), work);
}

void Clipboard::copy_link(const std::string& link) {
  workspace_.notices.attempt(notice::not_done, [&] {
    if (to_desktop_(link)) workspace_.notices.tell(notice::link_copied);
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
  const Editor& editor = workspace_.lab.editor;
  const bool arranging = editor.tool() == Tool::select || editor.tool() == Tool::stamp || copied_ == text;
  if (!may_stamp || !arranging) {
    files_.load([text, rules = workspace_.rules()] { return read_pasted(text, rules, false); });
    return;
  }
  workspace_.tasks.begin(
      task::opening,
      [this, text, budget = workspace_.lab.changes.budget(), rules = workspace_.rules()]() -> Tasks::Ending {
        const Source source = read_pasted(text, rules, true);
        if (has_no_board(source)) return [this, source] { files_.load([source] { return Source(source); }); };
        return [this, stamp = Stamp(source, budget), warnings = source.warnings] {
          workspace_.lab.editor.take_up(stamp);
          if (!warnings.empty()) workspace_.notices.tell(notice::opened_but, joined(warnings));
        };
      });
}

}  // namespace vivarium::exhibit
