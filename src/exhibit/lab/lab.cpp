#include "exhibit/lab/lab.h"

namespace vivarium::exhibit {

Lab::Lab(const std::shared_ptr<const Source>& source, const Settings::Lab& settings, std::uint64_t seed,
         Notices& notices)
    : simulation(Document(source, settings.board, std::min(settings.rewind_mib << 20U, settings.budget().rewind())),
                 {.budget = settings.budget(),
                  .on_jump = [this](const Document& before) { changes.history.remember(before); },
                  .on_failure = [&notices](const base::Message& cause) { notices.tell(notice::not_done, cause); }}),
      tasks(simulation, notices),
      changes(simulation, tasks, settings.budget()),
      editor(simulation, changes, tasks, notices),
      tracker(settings.budget().engine(true)),
      shows_names(settings.names),
      notices_(notices),
      random_(seed) {}

std::optional<analysis::Explanation> Lab::prospect() const {
  if (!editor.lens || !board().room().contains(editor.lens->cell)) return std::nullopt;
  return analysis::prospect(board().moment(), editor.lens->cell);
}

void Lab::randomize() {
  constexpr life::Coord widest_soup = 2048;  // on the open plane, however much is in view
  const life::Box in_view =
      intersection(camera().in_sight(), life::Box::centered({widest_soup, widest_soup}).moved(camera().middle()));
  const auto random = std::make_shared<life::Random>(random_);
  const double cost = board().is_endless() ? static_cast<double>(in_view.width * in_view.height) : cost_of(board());
  changes.make({[random, in_view](Document& document) { document.randomize(*random, in_view); }, cost,
                [this, random] {
                  random_ = *random;
                  if (board().is_endless()) camera().hold_still();
                }});
}

void Lab::fill_selection() {
  editor.selection.fill(random_, [this](const life::Random& used) { random_ = used; });
}

void Lab::observe(base::WaitPolicy policy) {
  tracker.tick(document(), camera(), simulation.rate(), policy);
  selected.tick(document(), editor.selection.box(), policy);
}

void Lab::clear(const life::Rule& rule, std::function<void()> then) {
  changes.make({[rule](Document& document) { document.clear_under(rule); }, board().is_endless() ? 0 : cost_of(board()),
                std::move(then)});
}

void Lab::reset() {
  changes.make({[](Document& document) { document.reset(); }, cost_of(document().source(), document().chosen()),
                [this, was_drawing = document().content() == Content::drawing] {
                  if (was_drawing) notices_.tell(notice::reset, {"drawing_replaced"});
                }});
}

void Lab::set_rule(const life::Rule& rule) {
  if (rule == board().rule()) return;
  changes.make({[rule](Document& document) { document.set_rule(rule); }, cost_of(board())});
}

}  // namespace vivarium::exhibit
