#include "exhibit/lab/workspace.h"

#include "engine/formats/rules/rule_text.h"
#include "engine/formats/text.h"
#include "exhibit/board/board_sizes.h"

namespace vivarium::exhibit {

bool Workspace::go_back() {
  if (tasks.progress()) {
    tasks.cancel();
    lab.simulation.pause();
  } else if (dialogs.sheet() != Sheet::none) {
    dialogs.back();
  } else if (notices.shown()) {
    notices.dismiss();
  } else {
    return false;
  }
  return true;
}

// Choosing the preset that is already there, untouched, only frames it again: undo has nothing to remember.
void Workspace::choose(const std::shared_ptr<const Source>& source) {
  dialogs.close();
  if (lab.editor.tool() == Tool::stamp) {
    const auto work = [this, source, budget = lab.changes.budget()] {
      return [this, stamp = Stamp(*source, budget)] { lab.editor.take_up(stamp); };
    };
    tasks.do_at_cost(8 * source->cells.rough_population(), work);
    return;
  }
  const auto load = [source](Document& document) {
    if (!document.is_as_loaded() || &document.source() != source.get())
      document.load(source, source->board(document.chosen()));
  };
  lab.changes.make(
      {load, cost_of(*source, lab.document().chosen()), [this] { lab.camera().frame(lab.board().bounds()); }});
}

void Workspace::change_surface(life::Surface surface) {
  lab.simulation.pause();
  const auto finish = [this](const Board& from, const Board& to) {
    if (!lab.board().shares_cells_with(from)) return;  // it was changed meanwhile
    const life::Population lost = from.occupied() - to.occupied();
    const auto wording = [lost, size = to.surface().size](const Words& words) {
      return words.fill("crop.text", {{"count", lost}, {"width", size.width}, {"height", size.height}});
    };
    dialogs.ask(Sheet::crop, [this, to] { lab.changes.make({[&](Document& now) { now.move_to(to); }}); }, wording);
    if (lost == 0) dialogs.confirm();
  };
  const auto work = [finish, surface, from = lab.board(), in_view = lab.camera().middle(),
                     budget = lab.changes.budget()] {
    const Board to =
        from.is_endless() && !surface.is_open() ? fenced_in(from, surface, in_view) : from.moved_to(surface);
    if (to.bytes() > from.bytes()) budget.check(to.bytes(), budget.board());
    return [finish, from, to] { finish(from, to); };
  };
  tasks.begin(task::moving, work);
}

const TypedRule& Workspace::typed_rule() const {
  const std::string_view text = formats::trimmed(dialogs.field.text());
  if (text == typed_.text) return typed_;
  typed_ = {std::string(text)};
  if (text.empty()) return typed_;
  try {
    const formats::RuleText parsed = formats::parse_rule_text(text, rules());
    if (!parsed.surface.is_open()) throw base::Error("typed_grid");
    typed_.rule = parsed.rule;
  } catch (const base::Error& error) {
    typed_.refusal = error.message();
  }
  return typed_;
}

void Workspace::remember(const life::Rule& rule) {
  if (formats::definition_to_send(rule).empty()) return;
  std::erase_if(brought_, [&](const life::Rule& old) { return formats::is_same_name(old.name(), rule.name()); });
  if (brought_.size() == most_brought) brought_.erase(brought_.begin());
  brought_.push_back(rule);
  typed_ = {};
}

formats::RuleFinder Workspace::rules() const {
  formats::RuleFinder all = installed_rules;
  for (const life::Rule& rule : brought_) all = formats::with_rule(rule, std::move(all));
  return all;
}

std::optional<life::Generation> Workspace::typed_generation() const {
  std::string_view text = formats::trimmed(dialogs.field.text());
  const bool goes_back = formats::take(text, "-") || formats::take(text, "−");
  const bool goes_on = !goes_back && formats::take(text, "+");
  const auto number = formats::parse_generation(formats::trimmed(text));
  const life::Generation from = goes_back || goes_on ? lab.simulation.position() : 0;
  if (!number || *number > (goes_back ? from : life::max_generation - from)) return std::nullopt;
  const life::Generation generation = goes_back ? from - *number : from + *number;
  return generation >= lab.document().start().generation() ? std::optional(generation) : std::nullopt;
}

std::optional<life::Generation> Workspace::typed_step_size() const {
  const auto size = formats::parse_generation(dialogs.field.text());
  return size && *size >= 1 && *size <= largest_step ? size : std::nullopt;
}

}  // namespace vivarium::exhibit
