#include "exhibit/app/session.h"

#include "engine/formats/text.h"

namespace vivarium::exhibit {

Session::Session(const Host& host, const Settings& settings, const std::shared_ptr<const Source>& first,
                 std::uint64_t seed, bool sealed)
    : host_(&host), settings_(&settings), sealed_(sealed), lab_(first, settings.lab, seed), browser_(host) {
  tell_warnings();
}

void Session::note_use(const Source& source) {
  if (!source.preset_id.empty() && std::ranges::count(presets_used_, source.preset_id) == 0)
    presets_used_.push_back(source.preset_id);
}

// Choosing the preset that is already there, untouched, only frames it again: undo has nothing to remember.
void Session::choose(const Preset& preset) {
  close_sheet();
  note_use(*preset.source);
  if (lab_.tool() == Tool::stamp) {
    attempt("not_done", [&] { lab_.take_up(Stamp::of(*preset.source)); });
    return;
  }
  lab_.change([&](Document& document) {
    if (document.is_as_loaded() && &document.source() == preset.source.get()) return;
    document.load(preset.source, preset.source->board(document.chosen()));
  });
  lab_.camera().frame(lab_.board().bounds());
  save_path_.clear();
}

void Session::take_over(const Lab& shown, const std::shared_ptr<const Source>& source, life::Box subject) {
  note_use(*source);
  dismiss_notice();
  lab_.change([&](Document& document) {
    const bool was_made_for_it = !document.can_undo() && &document.source() == source.get();
    if (!was_made_for_it) document.load(source, shown.document().start());
    document.catch_up_with(shown.document());
  });
  lab_.camera().frame(intersection(shown.board().bounds(), subject));
  lab_.camera().settle();
  taken_over_ = lab_.board();
  save_path_.clear();
}

void Session::choose_language(std::string code) {
  language_ = std::move(code);
  close_sheet();
}

void Session::toggle(Sheet sheet) {
  sheet_ = sheet_ == sheet ? Sheet::none : sheet;
  field_ = {};
}

bool Session::go_back() {
  if (progress()) {
    task_.cancel();
    lab_.pause();
  } else if (sheet_ != Sheet::none) {
    sheet_ = asking() ? sheet_before_question_ : Sheet::none;
  } else if (notice_) {
    dismiss_notice();
  } else {
    return false;
  }
  return true;
}

bool Session::typing() const {
  return sheet_ == Sheet::patterns || sheet_ == Sheet::go_to || sheet_ == Sheet::open || sheet_ == Sheet::save;
}

std::optional<life::Generation> Session::typed_generation() const {
  const auto generation = formats::parse_generation(field_.text());
  return generation && *generation >= lab_.document().start().generation() ? generation : std::nullopt;
}

void Session::submit() {
  if (sheet_ == Sheet::patterns) {
    if (const auto found = presets_matching(field_.text(), *words()); !found.empty()) choose(*found.front());
  } else if (sheet_ != Sheet::go_to) {
    submit_file();
  } else if (const auto generation = typed_generation()) {
    sheet_ = Sheet::none;
    progress_ = {Task::jumping};
    lab_.go_to(*generation);
  }
}

void Session::change_surface(life::Surface surface) {
  lab_.pause();
  const life::Cell in_view = lab_.camera().middle();
  begin(Task::moving, [from = lab_.board(), surface, in_view](const std::stop_token& /*stop*/) -> Ending {
    const Board to = from.is_open() && !surface.is_open() ? fenced_in(from, surface, in_view) : from.moved_to(surface);
    return [from, to](Session& session) {
      if (!session.lab_.board().shares_cells_with(from)) return;  // it was changed meanwhile
      session.crop_ = {to, from.population() - to.population()};
      session.ask(Sheet::crop);
      if (session.crop_->lost == 0) session.confirm();
    };
  });
}

void Session::ask(Sheet question) {
  if (!asking()) sheet_before_question_ = sheet_;
  sheet_ = question;
}

void Session::confirm() {
  if (std::exchange(sheet_, sheet_before_question_) == Sheet::overwrite) {
    save();
  } else {
    lab_.change([this](Document& document) { document.move_to(crop_->board); });
  }
}

void Session::tell(std::string_view kind, std::string_view text) { notice_ = {kind, formats::printable(text)}; }

void Session::attempt(std::string_view refusal, const std::function<void()>& work) {
  try {
    work();
  } catch (const std::exception& error) {
    tell(refusal, error.what());
  }
}

void Session::begin(Task task, std::function<Ending(const std::stop_token&)> work) {
  if (lab_.jump()) lab_.pause();
  progress_ = {task};
  task_.start(std::move(work));
}

std::optional<Progress> Session::progress() const {
  if (task_.busy()) return progress_;
  return lab_.jump() ? std::optional(Progress{Task::jumping, progress_.age}) : std::nullopt;
}

bool Session::collect(WaitPolicy policy) {
  constexpr std::array refusals{"not_opened", "not_saved", "not_done", "not_done"};  // in the order of Task
  attempt(refusals.at(static_cast<std::size_t>(progress_.task)), [&] {
    if (const auto ending = task_.collect(policy)) (*ending)(*this);
  });
  lab_.collect(policy);
  if (const auto notice = lab_.take_notice()) tell(notice->kind, notice->text);
  return std::exchange(opened_, false);
}

bool Session::at_rest() const {
  const bool notice_fading = notice_ && notice_->age >= notice_life - notice_fade;
  return lab_.at_rest() && lab_.tracker().at_rest() && !has_task() && !notice_fading;
}

void Session::tick() {
  ++progress_.age;
  if (notice_ && ++notice_->age > notice_life) dismiss_notice();
}

}  // namespace vivarium::exhibit
