#include "exhibit/tour/autoplay.h"

#include "engine/analysis/settling.h"

namespace vivarium::exhibit {
namespace {

constexpr base::Ticks between_looks{60};
constexpr base::Ticks lingering{75};
constexpr double most_looked_into = 4 << 20;  // of a universe's effort: more could not be done between looks

}  // namespace

Autoplay::Autoplay(const std::shared_ptr<const Source>& source, double rate, std::optional<life::Generation> horizon)
    : lab_(source, {.rewind_mib = 0}, 0), horizon_(horizon) {
  lab_.speed().set_rate(rate);
  lab_.start();
}

bool Autoplay::is_over() const { return ended_at_ && age_ - *ended_at_ >= lingering; }

// An answer counts only at the next look, so that a replay gets it at the same tick.
void Autoplay::look_ahead(WaitPolicy policy) {
  bool settled = false;
  try {
    settled = lookout_.collect(policy == WaitPolicy::brief ? policy : WaitPolicy::endless).value_or(false);
  } catch (const life::OutOfRoom&) {
    horizon_.reset();  // it is growing without bound
  }
  if (settled && age_ > between_looks) ended_at_ = age_;
  if (settled) horizon_.reset();
  if (!horizon_ || lab_.board().cells().effort() > most_looked_into) return;
  lookout_.start([board = lab_.board(), horizon = *horizon_](const std::stop_token& stop) {
    return analysis::has_settled(board.cells(), horizon, {stop});
  });
}

life::Generation Autoplay::tick(WaitPolicy policy, Accessibility accessibility) {
  if (!ended_at_ && age_ % between_looks == base::Ticks(0)) look_ahead(policy);
  const life::Generation dropped = lab_.accrue();
  lab_.collect(policy);
  lab_.tick(accessibility);
  if (!ended_at_ && !lab_.running()) ended_at_ = age_;
  ++age_;
  return dropped;
}

}  // namespace vivarium::exhibit
