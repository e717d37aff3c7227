// The lab: a document, the run that advances it, and the view of it.
#pragma once

#include <map>

#include "engine/analysis/fate.h"
#include "exhibit/board/document.h"
#include "exhibit/board/line.h"
#include "exhibit/board/runner.h"
#include "exhibit/board/speed.h"
#include "exhibit/challenges/lesson.h"
#include "exhibit/lab/object_tracker.h"
#include "exhibit/lab/stamp.h"
#include "exhibit/settings/settings.h"
#include "exhibit/view/afterglow.h"
#include "exhibit/view/camera.h"
#include "exhibit/view/pinch.h"

namespace vivarium::exhibit {

enum class Tool : std::uint8_t { draw, erase, move, stamp, select, why, what_if };

// How stepping kept up in one tick.
struct Lag {
  bool late = false;  // the tick ended with work still under way
  life::Generation dropped = 0;
};

struct Notice {
  std::string_view kind;  // names its words in content/; those of a refusal start with "not_"
  std::string text;
  base::Ticks age{0};
};

// A way to a generation.
struct Jump {
  life::Generation from = 0;
  life::Generation to = 0;
  life::Generation reached = 0;
};

// Where the Why? tool points.
struct Lens {
  life::Cell cell;
  bool by_touch = false;
};

class Lab {
 public:
  // Unless the source needs another, the board has walls and the settings' size.
  Lab(const std::shared_ptr<const Source>& source, const Settings::Lab& settings, std::uint64_t seed);

  const Document& document() const { return document_; }
  const Board& board() const { return document_.board(); }
  bool running() const { return running_; }
  bool can_advance() const { return board().has_life() && board().generation() < life::max_generation; }
  bool at_rest() const {
    return !running_ && !runner_.busy() && camera_.at_rest() && afterglow_.at_rest() && !afterglow_.has_trails();
  }

  Speed& speed() { return speed_; }
  const Speed& speed() const { return speed_; }
  Camera& camera() { return camera_; }
  const Camera& camera() const { return camera_; }
  Pinch& pinch() { return pinch_; }
  Tool tool() const { return tool_; }
  void set_tool(Tool tool);

  void start();
  void pause();
  void step();
  // It must not be before the document's start.
  void go_to(life::Generation generation) { travel(generation, Errand::jump); }
  // Within the timeline. Unlike going there, it is no step of undo and leaves the camera alone.
  void seek(life::Generation generation);
  // The board's generation, or the one that is being sought.
  life::Generation position() const { return errand_ == Errand::seek ? work_.to : board().generation(); }
  // The one under way. A step of a run counts too, once it has taken long.
  std::optional<Jump> jump() const;
  bool busy() const { return runner_.busy(); }
  // What the visitor should be told, once.
  std::optional<Notice> take_notice() { return std::exchange(notice_, std::nullopt); }

  // A tick is these three. The first gives the generations that were dropped.
  life::Generation accrue();
  void collect(WaitPolicy policy);
  void tick(Accessibility accessibility);

  // Pauses, lets `change` at the document, and brings the view up to date.
  void change(const std::function<void(Document&)>& change);
  void randomize();
  // To what was loaded; in the lesson, to what was drawn.
  void reset();

  // Strokes with the present tool, one for each pointer. Cells out of sight are left alone.
  void begin_stroke(int pointer, life::Cell cell);
  void extend_stroke(int pointer, life::Cell cell);
  void end_stroke(int pointer);
  std::optional<life::Cell> stroke_end() const {
    return strokes_.empty() ? std::nullopt : std::optional(strokes_.begin()->second.at);
  }
  bool is_stroking(int pointer) const { return strokes_.contains(pointer); }

  const std::optional<Stamp>& stamp() const { return stamp_; }
  // Also changes to the Stamp tool.
  void take_up(Stamp stamp);
  void change_stamp(void (Stamp::*change)());
  // Whether it has not been put down as it is now.
  bool stamp_is_new() const { return stamp_is_new_; }
  void put_stamp(life::Cell at);

  // Empty if there is none.
  life::Box selection() const { return selection_; }
  void select(life::Box cells);
  // These two throw if there are too many.
  life::Pattern selected_cells() const { return cells_of(board().cells(), selection_); }
  void remove_selected();
  // Drops the selection, or puts away a tool, a comparison or the lesson. Gives whether there was anything to let go
  // of.
  bool let_go();

  const std::optional<Lens>& lens() const { return lens_; }
  void set_lens(std::optional<Lens> lens) { lens_ = lens; }
  // Of the cell under the lens, if that is on the board.
  std::optional<analysis::Prospect> prospect() const;

  ObjectTracker& tracker() { return tracker_; }
  const ObjectTracker& tracker() const { return tracker_; }
  bool shows_names() const { return shows_names_; }
  void show_names(bool shown) { shows_names_ = shown; }
  // A tick's worth of naming and teaching, which only a visitor's lab gets.
  void observe(WaitPolicy policy);

  const std::optional<Lesson>& lesson() const { return lesson_; }
  void begin_lesson();
  // Clears the board for the next step or for another try, or ends the lesson after its last step.
  void continue_lesson();
  void end_lesson();

  // The cells in sight, brought up to date with the camera and with any strokes.
  const Afterglow& afterglow();

 private:
  enum class Errand : std::uint8_t { run, jump, seek };

  void travel(life::Generation generation, Errand errand);
  void what_if(life::Cell cell);
  void advance();
  void run(const Board& from, life::Generation generations);
  void take_result(const std::function<std::optional<Runner::Result>()>& fetch);
  void land(Runner::Result result);
  void paint(life::Cell cell, bool alive);

  Document document_;
  life::Random random_;
  Speed speed_;
  Runner runner_;
  bool running_ = false;
  life::Generation owed_ = 0;  // due, but waiting for the runner
  Tool tool_ = Tool::draw;
  std::map<int, Stroke> strokes_;
  std::optional<Stamp> stamp_;
  bool stamp_is_new_ = false;
  life::Box selection_;
  Jump work_;  // what the runner was given last
  Errand errand_ = Errand::run;
  std::size_t waypoint_bytes_;
  base::Ticks since_run_{0};  // since the runner was last given work
  std::optional<Notice> notice_;
  Camera camera_;
  Pinch pinch_;
  Afterglow afterglow_;
  bool unseen_edits_ = false;
  std::optional<Lens> lens_;
  ObjectTracker tracker_;
  bool shows_names_;
  std::optional<Lesson> lesson_;
};

}  // namespace vivarium::exhibit
