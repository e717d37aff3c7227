#include "exhibit/lab/lab.h"

namespace vivarium::exhibit {

Lab::Lab(const std::shared_ptr<const Source>& source, const Settings::Lab& settings, std::uint64_t seed,
         Notices& notices)
    : simulation(Document(source, settings.board, settings.rewind_mib << 20U),
                 {.on_jump = [this](const Document& before) { history.remember(before); },
                  .on_failure = [&notices](const base::Message& cause) { notices.tell(NoticeKind::not_done, cause); }}),
      editor(simulation, history, notices),
      shows_names(settings.names),
      random_(seed) {}

std::optional<analysis::Prospect> Lab::prospect() const {
  if (!editor.lens || !board().room().contains(editor.lens->cell)) return std::nullopt;
  return analysis::prospect(board().moment(), editor.lens->cell);
}

void Lab::randomize() {
  constexpr life::Coord widest_soup = 2048;  // on the open plane, however much is in view
  const life::Box in_view =
      intersection(camera().in_sight(), life::Box::centered({widest_soup, widest_soup}).moved(camera().middle()));
  editor.change([&](Document& document) { document.randomize(random_, in_view); });
  if (board().is_open()) camera().hold_still();
}

void Lab::set_rule(life::Rule rule) {
  if (rule != board().rule()) editor.change([rule](Document& document) { document.set_rule(rule); });
}

}  // namespace vivarium::exhibit
