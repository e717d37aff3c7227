#include "exhibit/tour/autoplay.h"

#include "engine/analysis/settling.h"
#include "exhibit/board/board_sizes.h"

namespace vivarium::exhibit {
namespace {

constexpr base::Ticks between_looks{60};
constexpr base::Ticks lingering{75};
constexpr double most_looked_into = 4 << 20;  // of a universe's effort: more could not be done between looks

}  // namespace

Autoplay::Autoplay(const std::shared_ptr<const Source>& source, double rate, std::optional<life::Generation> horizon)
    : simulation(Document(source, board_sizes.front(), 0), {}), horizon_(horizon) {
  simulation.speed.set_rate(rate);
  simulation.start();
}

bool Autoplay::is_over() const { return ended_at_ && age_ - *ended_at_ >= lingering; }

// An answer counts only at the next look, so that a replay gets it at the same tick.
void Autoplay::look_ahead(base::WaitPolicy policy) {
  bool settled = false;
  try {
    settled = lookout_.collect(policy == base::WaitPolicy::brief ? policy : base::WaitPolicy::endless).value_or(false);
  } catch (const life::OutOfRoom&) {
    horizon_.reset();  // it is growing without bound
  }
  if (settled && age_ > between_looks) ended_at_ = age_;
  if (settled) horizon_.reset();
  if (!horizon_ || simulation.board().cells().effort() > most_looked_into) return;
  lookout_.start([board = simulation.board(), horizon = *horizon_](const std::stop_token& stop) {
    return analysis::has_settled(board.cells(), horizon, {stop});
  });
}

life::Generation Autoplay::tick(base::WaitPolicy policy, Accessibility accessibility) {
  if (!ended_at_ && age_ % between_looks == base::Ticks(0)) look_ahead(policy);
  const life::Generation dropped = simulation.tick(policy, accessibility);
  if (!ended_at_ && !simulation.running()) ended_at_ = age_;
  ++age_;
  return dropped;
}

}  // namespace vivarium::exhibit
