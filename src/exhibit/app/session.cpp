#include "exhibit/app/session.h"

#include <fmt/core.h>

#include <algorithm>

#include "exhibit/app/hiding.h"
#include "exhibit/board/action.h"
#include "exhibit/lab/typed_rule.h"

namespace vivarium::exhibit {

namespace {

void note_once(std::vector<std::string>& names, std::string_view name) {
  if (!name.empty() && std::ranges::count(names, name) == 0) names.emplace_back(name);
}

}  // namespace

Session::Session(const Settings& settings, const FileAccess& access, Clipboard::Export to_desktop,
                 const std::shared_ptr<const Source>& first, std::uint64_t seed)
    : Workspace(first, settings.lab, seed),
      files(*this, access),
      clipboard(*this, files, std::move(to_desktop)),
      play(seed, *worlds_in(settings).at(0)),
      aids(settings.display.aids),
      settings_(settings) {}

void Session::choose_language(std::string code) {
  language_ = std::move(code);
  dialogs.close();
}

void Session::note_use(const Source& source) { note_once(activity_.presets, source.preset_id); }

void Session::note_screen(std::string_view name) {
  note_once(activity_.screens, name);
  activity_.ended = name;
}

VisitActivity Session::activity() const {
  VisitActivity all = activity_;
  all.language = words()->code();
  all.tried.assign(challenges.opened().begin(), challenges.opened().end());
  all.solved.assign(challenges.solved().begin(), challenges.solved().end());
  return all;
}

void Session::keep_to_offered_tools() {
  const Tool tool = lab.editor.tool();
  if (tool == Tool::move || !settings_.hides(fmt::format("tool.{}", name(tool)))) return;
  lab.editor.set_tool(settings_.hides("tool.draw") ? Tool::move : Tool::draw);
}

// Choosing the preset that is already there, untouched, only frames it again: undo has nothing to remember.
void Session::choose(const Preset& preset) {
  dialogs.close();
  note_use(*preset.source);
  if (lab.editor.tool() == Tool::stamp) {
    const auto work = [this, source = preset.source,
                       budget = lab.changes.budget()](const std::stop_token& /*stop*/) -> Tasks::Ending {
      return [this, stamp = Stamp(*source, budget)] { lab.editor.take_up(stamp); };
    };
    tasks.do_at_cost(8 * preset.source->cells.rough_population(), work);
    return;
  }
  const auto load = [source = preset.source](Document& document, const std::stop_token& /*stop*/) {
    if (!document.is_as_loaded() || &document.source() != source.get())
      document.load(source, source->board(document.chosen()));
  };
  lab.changes.make(
      {load, cost_of(*preset.source, lab.document().chosen()), [this] { lab.camera().frame(lab.board().bounds()); }});
}

void Session::frame_arrivals() {
  if (!arrivals_) return;
  const life::Box cells = *std::exchange(arrivals_, std::nullopt);
  lab.camera().frame(cells);
  lab.camera().close_in_on([&](life::Extent sight) { return busiest_spot(lab.board(), cells, sight); });
  lab.camera().settle();
}

void Session::carry_to_lab() {
  if (!play.board().has_life()) return;
  lessons.end();
  lab.changes.make([this](Document& document) { document.adopt(play.board(), play.drawing()); });
  carried_board_id_ = lab.document().board_id();
  arrivals_ = lab.board().bounds();
}

void Session::carry_to_play() {
  const bool has_world = std::ranges::count(worlds_in(settings_), lab.board().rule(), &World::rule) > 0;
  if (std::exchange(carried_board_id_, std::nullopt) == lab.document().board_id() && has_world)
    play.take_back(lab.board(), lab.document().drawing());
}

void Session::open_in_play(const Painting& painting) {
  carried_board_id_.reset();
  play.open(painting);
}

void Session::clear_play_for_good() {
  carried_board_id_.reset();
  play.clear();
  play.forget_steps();
}

std::optional<life::Rule> Session::mentioned_rule() const {
  const Document& document = lab.document();
  return document.starts_as_loaded() ? formats::mentioned_rule(document.source().warnings) : std::nullopt;
}

void Session::use_mentioned_rule() {
  Source source = lab.document().source();
  source.about.rule = mentioned_rule().value();
  std::erase_if(source.warnings,
                [](const base::Message& warning) { return formats::mentioned_rule({warning}).has_value(); });
  files.load([source] { return source; }, files.save_path());
}

void Session::demonstrate(const Species& species) {
  dialogs.close();
  lessons.end();
  const auto source = source_of(species);
  note_use(*source);
  const auto load = [source](Document& document, const std::stop_token& /*stop*/) {
    document.load(source, source->board(document.chosen()));
  };
  lab.changes.make({load, cost_of(*source, lab.document().chosen()), [this, travels = species.travel != life::Cell{}] {
                      arrivals_ = lab.board().bounds();
                      if (travels) lab.camera().follow(*arrivals_);
                      lab.simulation.start();
                    }});
}

bool Session::owes_a_promise() const {
  if (!lab.simulation.running()) return false;
  const Preset* preset = settings_.catalog.find(lab.document().active_preset());
  return preset != nullptr && preset->has_card && lab.board().generation() < preset->lifespan;
}

void Session::take_over(const Document& shown, const std::shared_ptr<const Source>& source, life::Box subject) {
  note_use(*source);
  notices.dismiss();
  lab.changes.make([&](Document& document) {
    const bool was_made_for_it = !lab.changes.history.can_undo() && &document.source() == source.get();
    if (!was_made_for_it) document.load(source, shown.start());
    document.catch_up_with(shown);
  });
  arrivals_ = intersection(shown.board().bounds(), subject);
  taken_over_ = lab.board();
}

void Session::share_board(bool of_play) {
  const Document& document = lab.document();
  const SaveData present =
      of_play ? SaveData{{.rule = play.board().rule(), .surface = play.board().surface()}, play.board()}
              : document.save_data(document.board());
  std::optional<Board> drawn;
  if (of_play || document.has_run()) drawn = of_play ? play.as_drawn() : document.start();
  dialogs.close();
  tasks.begin(task::sharing,
              [this, page = settings_.share_url, present, drawn](const std::stop_token& /*stop*/) -> Tasks::Ending {
                return [this, made = share_of(page, present, drawn)] {
                  share = made;
                  if (dialogs.sheet() != Sheet::share) dialogs.toggle(Sheet::share);
                };
              });
}

void Session::submit() {
  if (dialogs.sheet() == Sheet::patterns) {
    if (const auto found = gallery_in(settings_, dialogs.field.text(), *words()); !found.empty())
      choose(*found.front());
  } else if (dialogs.sheet() == Sheet::rule) {
    if (const auto typed = read_typed_rule(dialogs.field.text()); typed.rule) {
      lab.set_rule(*typed.rule);
      dialogs.close();
    }
  } else if (dialogs.sheet() != Sheet::go_to) {
    files.submit();
  } else if (const auto generation = typed_generation()) {
    dialogs.close();
    tasks.jump_to(*generation);
  }
}

}  // namespace vivarium::exhibit
