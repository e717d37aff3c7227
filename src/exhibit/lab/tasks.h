// The work that a visitor waits for: one task at a time, off the frame's path.
#pragma once

#include "base/job.h"
#include "exhibit/lab/notices.h"
#include "exhibit/view/simulation.h"

namespace vivarium::exhibit {

struct TaskKind {
  std::string_view key;  // of the words on its progress bar
  NoticeKind refusal = notice::not_done;
  enum class Hold : std::uint8_t { none, commands, board };
  Hold hold = Hold::none;  // what must wait until it has ended
};

namespace task {
inline constexpr TaskKind opening{"task.opening", notice::not_opened};
inline constexpr TaskKind saving{"task.saving", notice::not_saved, TaskKind::Hold::commands};
inline constexpr TaskKind editing{"task.editing", notice::not_done, TaskKind::Hold::board};
inline constexpr TaskKind sharing{"task.sharing"};
inline constexpr TaskKind moving{"task.moving"};
inline constexpr TaskKind jumping{"task.jumping"};
}  // namespace task

struct Progress {
  TaskKind task;
  base::Ticks age{0};
};

class Tasks {
 public:
  using Ending = std::function<void()>;  // the part of a task that is done on the frame's path
  using Work = base::Stoppable<Ending>;

  // Work that costs no more than going over a grid of so many bytes is done at once. It is judged by size, never by the
  // clock, so that a replay makes the same choice.
  static constexpr double cheap = 1 << 17;

  Tasks(Simulation& simulation, Notices& notices) : simulation_(simulation), notices_(notices) {}

  bool busy() const { return job_.busy(); }
  bool holds_commands() const { return busy() && progress_.task.hold != TaskKind::Hold::none; }
  bool is_editing() const { return busy() && progress_.task.hold == TaskKind::Hold::board; }
  // Of a task, or of the simulation's jump.
  std::optional<Progress> progress() const;

  // Takes the place of any that is under way. What it throws gets a notice.
  void begin(TaskKind kind, Work work);
  // An edit that is done at once if it is cheap, and otherwise begun.
  void do_at_cost(double cost, const Work& work);
  void jump_to(life::Generation generation);
  void cancel() { job_.cancel(); }
  void cancel_edit() {
    if (is_editing()) cancel();
  }
  // Takes in a task that has finished, with no time passing.
  void collect(base::WaitPolicy policy);
  void tick() { ++progress_.age; }

 private:
  Simulation& simulation_;
  Notices& notices_;
  base::Job<Ending> job_;
  Progress progress_;
};

}  // namespace vivarium::exhibit
