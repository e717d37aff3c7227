#include "exhibit/lab/tasks.h"

namespace vivarium::exhibit {

std::optional<Progress> Tasks::progress() const {
  if (job_.busy()) return progress_;
  return simulation_.jump() ? std::optional(Progress{task::jumping, progress_.age}) : std::nullopt;
}

void Tasks::begin(TaskKind kind, Work work) {
  if (simulation_.jump()) simulation_.pause();
  progress_ = {kind};
  job_.start(std::move(work));
}

void Tasks::do_at_cost(double cost, const Work& work) {
  if (cost <= cheap) {
    notices_.attempt(notice::not_done, [&] { work({})(); });
  } else if (!holds_commands()) {
    begin(task::editing, work);
  }
}

void Tasks::jump_to(life::Generation generation) {
  progress_ = {task::jumping};
  simulation_.go_to(generation);
}

void Tasks::collect(base::WaitPolicy policy) {
  notices_.attempt(progress_.task.refusal, [&] {
    // An ending may begin another task.
    while (const auto ending = job_.collect(policy)) (*ending)();
  });
}

}  // namespace vivarium::exhibit
