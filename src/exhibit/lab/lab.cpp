#include "exhibit/lab/lab.h"

namespace vivarium::exhibit {
namespace {

using namespace std::chrono_literals;

constexpr base::Seconds longest_backlog = 250ms;

constexpr base::Ticks long_step = 1s;
constexpr base::Ticks trail_life = 2s;  // while paused
constexpr double grid_bytes_a_second = 1 << 29;
constexpr life::Coord widest_soup = 2048;         // on the open plane, however much is in view
constexpr double least_drawing_pitch = 1.0 / 16;  // further out, one stroke could be millions of cells

constexpr double lesson_rate = 3;
constexpr double lesson_zoom = 1.5;  // large enough for a child's finger

}  // namespace

Lab::Lab(const std::shared_ptr<const Source>& source, const Settings::Lab& settings, std::uint64_t seed)
    : document_(source, settings.board, settings.rewind_mib << 20U),
      random_(seed),
      waypoint_bytes_((settings.rewind_mib << 20U) / 4),
      shows_names_(settings.names) {
  camera_.set_board(board().surface());
  camera_.frame(board().bounds());
}

void Lab::start() {
  if (errand_ == Errand::jump) pause();
  running_ = can_advance();
}

void Lab::pause() {
  running_ = false;
  owed_ = 0;
  errand_ = Errand::run;
  runner_.cancel();
}

void Lab::step() {
  ++owed_;
  advance();
}

void Lab::travel(life::Generation generation, Errand errand) {
  pause();
  if (generation == board().generation()) return;
  const Board from = document_.departure_for(generation);
  errand_ = errand;
  run(from, generation - from.generation());
}

void Lab::seek(life::Generation generation) {
  generation = std::clamp(generation, document_.start().generation(), document_.furthest());
  if (running_ || generation != position()) travel(generation, Errand::seek);
}

std::optional<Jump> Lab::jump() const {
  if (!runner_.busy() || (errand_ != Errand::jump && since_run_ < long_step)) return std::nullopt;
  return Jump{work_.from, work_.to, work_.from + runner_.done()};
}

void Lab::advance() {
  if (owed_ > 0 && !runner_.busy()) run(board(), std::exchange(owed_, 0));
}

void Lab::run(const Board& from, life::Generation generations) {
  work_ = {from.generation(), from.generation() + generations};
  since_run_ = {};
  const std::size_t waypoint_bytes = errand_ == Errand::run ? 0 : waypoint_bytes_;
  take_result([&] { return runner_.start(from, generations, afterglow().window(), waypoint_bytes); });
}

void Lab::collect(WaitPolicy policy) {
  do {
    take_result([&] { return runner_.collect(policy); });
    if (!running_) advance();  // steps that were asked for meanwhile
  } while (policy == WaitPolicy::endless && runner_.busy());
}

void Lab::take_result(const std::function<std::optional<Runner::Result>()>& fetch) {
  try {
    if (auto result = fetch()) land(std::move(*result));
  } catch (const std::exception& error) {
    notice_ = {"not_done", error.what()};
    pause();
  }
}

void Lab::land(Runner::Result result) {
  const life::BlockArea window = afterglow().window();
  const CellWindow reading = result.reading.window == window ? std::move(result.reading) : result.board.read(window);
  const Errand errand = std::exchange(errand_, Errand::run);
  if (errand == Errand::jump) {
    document_.jump_to(std::move(result.board));
    camera_.frame(board().bounds());
  } else {
    document_.advance_to(std::move(result.board));
  }
  for (const Board& waypoint : result.waypoints) document_.pass(waypoint);
  if (errand == Errand::run) {
    afterglow_.show_step(reading);
  } else {
    afterglow_.show_new(reading);
  }
  if (strokes_.empty()) camera_.keep_up_with(board().bounds());
  if (!can_advance()) pause();
}

life::Generation Lab::accrue() {
  if (!running_) return 0;
  // A grid has no shortcut through time, so beyond some pace more generations would only make the picture stand still.
  const double grid_pace = std::max(Speed::fastest, grid_bytes_a_second / board().cells().effort());
  const double pace = board().is_open() ? speed_.rate() : std::min(speed_.rate(), grid_pace);
  const auto backlog = static_cast<life::Generation>(std::ceil(pace * longest_backlog.count()));
  owed_ += speed_.accrue();
  const life::Generation dropped = owed_ - std::min(owed_, backlog);
  owed_ -= dropped;
  advance();
  return dropped;
}

void Lab::tick(Accessibility accessibility) {
  camera_.tick();
  if (accessibility.reduced_motion) camera_.settle();
  ++since_run_;
  const ViewingConditions viewing{
      camera_.shown(1), camera_.viewport().area, running_ ? speed_.rate() : 0,
      camera_.drives() || (accessibility.reduced_motion && camera_.following() && running_)};
  afterglow();
  if (!running_ && since_run_ > trail_life) afterglow_.fade_trails();
  afterglow_.tick(Afterglow::ease_at(viewing.rate), accessibility.flash_guard ? std::optional(viewing) : std::nullopt);
}

void Lab::change(const std::function<void(Document&)>& change) {
  pause();
  strokes_.clear();
  const int board_id = document_.board_id();
  afterglow();
  change(document_);
  camera_.set_board(board().surface());
  if (document_.board_id() != board_id) {
    camera_.frame(document_.focus());
    selection_ = {};
  }
  afterglow_.show_new(board().read(afterglow_.window()));
}

void Lab::randomize() {
  const life::Box in_view =
      intersection(camera_.in_sight(), life::Box::centered({widest_soup, widest_soup}).moved(camera_.middle()));
  change([&](Document& document) { document.randomize(random_, in_view); });
  if (board().is_open()) camera_.hold_still();
}

void Lab::reset() {
  if (lesson_) {
    seek(document_.start().generation());
  } else {
    change(&Document::reset);
  }
}

void Lab::paint(life::Cell cell, bool alive) {
  if (camera_.view().pitch < least_drawing_pitch) return;
  if (!intersection(camera_.in_sight(), board().room()).contains(cell)) return;
  pause();
  document_.edit(cell, alive);
  unseen_edits_ = true;
}

void Lab::set_tool(Tool tool) {
  tool_ = tool;
  strokes_.clear();
  lens_.reset();
  if (tool != Tool::select && tool != Tool::move) selection_ = {};
}

void Lab::begin_stroke(int pointer, life::Cell cell) {
  if (strokes_.empty()) document_.begin_edit();
  const bool paints = tool_ == Tool::draw;
  strokes_[pointer] = {cell, paints, paints && board().is_alive(cell), cell};
  if (tool_ == Tool::select) selection_ = {};
  if (tool_ == Tool::draw || tool_ == Tool::erase) paint(cell, paints);
}

void Lab::extend_stroke(int pointer, life::Cell cell) {
  const auto found = strokes_.find(pointer);
  if (found == strokes_.end() || found->second.at == cell) return;
  Stroke& stroke = found->second;
  if (tool_ == Tool::select) {
    select(life::hull({stroke.start.x, stroke.start.y, 1, 1}, {cell.x, cell.y, 1, 1}));
  } else if ((tool_ == Tool::draw || tool_ == Tool::erase) && camera_.view().pitch >= least_drawing_pitch) {
    for (const life::Cell crossed : line(stroke.at, cell)) paint(crossed, stroke.paints);
  }
  stroke = {cell, stroke.paints, false, stroke.start};
}

void Lab::end_stroke(int pointer) {
  const auto stroke = strokes_.extract(pointer);
  if (!stroke) return;
  if (stroke.mapped().removes_on_release) paint(stroke.mapped().at, false);
  if (!camera_.in_sight().contains(stroke.mapped().at)) return;
  if (tool_ == Tool::stamp) put_stamp(stroke.mapped().at);
  if (tool_ == Tool::what_if) what_if(stroke.mapped().at);
}

void Lab::what_if(life::Cell cell) {
  if (!board().room().contains(cell)) return;
  change([cell](Document& document) { document.fork(cell); });
  start();
}

std::optional<analysis::Prospect> Lab::prospect() const {
  if (!lens_ || !board().room().contains(lens_->cell)) return std::nullopt;
  return analysis::prospect(board().moment(), lens_->cell);
}

void Lab::take_up(Stamp stamp) {
  stamp_ = std::move(stamp);
  stamp_is_new_ = true;
  set_tool(Tool::stamp);
}

void Lab::change_stamp(void (Stamp::*change)()) {
  (stamp_.value().*change)();
  stamp_is_new_ = true;
}

void Lab::put_stamp(life::Cell at) {
  life::Pattern cells = stamp_.value().cells;
  cells.shift(at);
  stamp_is_new_ = false;
  if (!board().room().contains(cells.bounds())) notice_ = {"stamp_cut", ""};
  change([&](Document& document) { document.edit(cells, true); });
}

void Lab::select(life::Box cells) { selection_ = intersection(cells, board().surface().box()); }

void Lab::remove_selected() {
  change([this](Document& document) { document.edit(selected_cells(), false); });
}

bool Lab::let_go() {
  if (!std::exchange(selection_, {}).empty()) return true;
  if (board().twin() != nullptr && tool_ != Tool::stamp) {
    change(&Document::drop_twin);
  } else if (tool_ == Tool::stamp || tool_ == Tool::why || tool_ == Tool::what_if) {
    set_tool(Tool::draw);
  } else if (lesson_) {
    end_lesson();
  } else {
    return false;
  }
  return true;
}

void Lab::observe(WaitPolicy policy) {
  tracker_.tick(document_, camera_, running_ ? speed_.rate() : 0, policy);
  if (document_.content() == Content::source) end_lesson();  // something else was loaded
  if (!lesson_) return;
  const bool was_done = lesson_->standing() == Lesson::Standing::done;
  lesson_->watch(document_);
  if (lesson_->is_last() && lesson_->standing() == Lesson::Standing::done && !was_done)
    camera_.frame(board().bounds());  // and so it draws back as the glider flies off
}

void Lab::begin_lesson() {
  lesson_.emplace(speed_.rate());
  speed_.set_rate(lesson_rate);
  continue_lesson();
}

void Lab::continue_lesson() {
  if (lesson_->is_last() && lesson_->standing() == Lesson::Standing::done) {
    end_lesson();
    return;
  }
  lesson_->go_on();
  set_tool(Tool::draw);
  change([](Document& document) {
    const Board& board = document.board();
    if (document.content() != Content::nothing || board.generation() > 0 || board.rule() != life::Rule())
      document.clear_under({});
  });
  camera_.stop_following();
  camera_.frame(life::Box::centered({5, 5}));
  camera_.zoom(camera_.viewport().clear.center(), lesson_zoom);
}

void Lab::end_lesson() {
  if (const auto lesson = std::exchange(lesson_, std::nullopt)) speed_.set_rate(lesson->rate_before());
}

const Afterglow& Lab::afterglow() {
  if (std::exchange(unseen_edits_, false)) afterglow_.show_edit(board().read(afterglow_.window()));
  const life::BlockArea window = camera_.window(afterglow_.window());
  if (window != afterglow_.window()) afterglow_.move_to(board().read(window));
  return afterglow_;
}

}  // namespace vivarium::exhibit
