// The search takes turns: it watches the population generation by generation, and then strides ahead, each time for
// twice as long. When the population goes round in a cycle, it takes the cells apart into objects and predicts from
// them the far future, which the real engine must confirm. The first generation that they predict is then bisected.
#include "engine/analysis/outcome.h"
#include "base/worker.h"

#include <numeric>

namespace vivarium::analysis {
namespace {

using life::Generation;
using life::Universe;

constexpr Generation first_window = 64;
constexpr Generation windows_in_a_stride = 7;
constexpr Generation longest_cycle = 1U << 16U;  // of all objects together, as far as it is confirmed
constexpr std::size_t most_cells = 2'000'000;

// The shortest period, if the sequence goes through it at least twice.
std::optional<Generation> period_of(std::span<const life::Population> sequence) {
  std::vector<std::size_t> border(sequence.size());  // of each prefix, as Knuth, Morris and Pratt have it
  for (std::size_t at = 1, length = 0; at < sequence.size(); border[at++] = length) {
    while (length > 0 && sequence[at] != sequence[length]) length = border[length - 1];
    if (sequence[at] == sequence[length]) ++length;
  }
  const std::size_t period = sequence.size() - border.back();
  return 2 * period <= sequence.size() ? std::optional(period) : std::nullopt;
}

class Search {
 public:
  Search(const Moment& start, double effort, std::stop_token stop)
      : start_(start),
        effort_(effort, stop),
        watch_{std::move(stop)},
        cells_(start.cells.snapshot()),
        now_(start.generation) {}

  Generation now() const { return now_; }

  std::optional<Outcome> run() {
    for (Generation window = first_window;; window *= 2) {
      if (!effort_.affords_single_steps(*cells_, window)) return std::nullopt;
      std::vector<life::Population> populations(window);
      for (life::Population& population : populations) {
        now_ += cells_->step(1, watch_);
        population = cells_->population();
      }
      stride_ = windows_in_a_stride * window;
      if (const auto period = period_of(std::span(populations).last(window / 2))) {
        // An object's period can be longer than its population's.
        const Generation brief = std::max(first_window / 2, 2 * *period);
        if (auto outcome = take_apart(brief)) return outcome;
        if (auto outcome = brief < window / 2 ? take_apart(window / 2) : std::nullopt) return outcome;
      }
      if (!effort_.affords_stride(*cells_, start_.surface.is_open() ? windows_in_a_stride * window : stride_) ||
          stride_ > life::max_generation - now_) {
        return std::nullopt;
      }
      now_ += cells_->step(stride_, watch_);
    }
  }

 private:
  Figure all_of(const Universe& cells) const {
    return figure_in({cells, start_.surface, start_.rule}, start_.surface.box(), most_cells);
  }

  bool predicts(const Outcome& outcome, const Universe& cells, Generation generation) const {
    Figure predicted;
    for (const Object& object : outcome.objects)
      std::ranges::copy(object.cells_at(generation, start_.surface, start_.rule), std::back_inserter(predicted));
    std::ranges::sort(predicted, reading_order);
    return cells.population() == predicted.size() && all_of(cells) == predicted;
  }

  // By then, whatever is going to meet has met.
  Generation last_meeting(const Outcome& outcome) const {
    const Generation cycle = std::min(outcome.period().value_or(longest_cycle), longest_cycle);
    if (outcome.keeps_together()) return cycle;
    const life::Box bounds = cells_->bounds();
    const life::Coord way = start_.surface.is_open() ? 16 * (bounds.width + bounds.height)
                                                     : std::lcm(start_.surface.size.width, start_.surface.size.height);
    return static_cast<Generation>(std::min<absl::uint128>(absl::uint128(way) * cycle, life::max_generation / 8));
  }

  // In stages, so that what comes of a collision is not followed for long. HashLife crosses ash at little cost.
  bool lasts(const Outcome& outcome) {
    constexpr Generation first_stage = 4096;
    const auto future = cells_->snapshot();
    const Generation horizon = last_meeting(outcome);
    for (Generation done = 0; done < horizon;) {
      const Generation stage = std::min(horizon - done, std::max(first_stage, 15 * done));
      if (!effort_.affords_stride(*future, start_.surface.is_open() ? std::min(stage, first_stage) : stage))
        return false;
      done += future->step(stage, watch_);
      if (predicts(outcome, *future, now_ + done)) continue;
      stride_ = std::max(stride_, done);
      return false;
    }
    return true;
  }

  Generation first_predicted(const Outcome& outcome) const {
    if (predicts(outcome, start_.cells, start_.generation)) return start_.generation;
    auto unsettled = start_.cells.snapshot();
    Generation low = start_.generation;
    Generation high = now_;
    while (high - low > 1 && !base::is_stopped(watch_.stop)) {
      auto probe = unsettled->snapshot();
      const Generation middle = low + probe->step((high - low) / 2, watch_);
      if (predicts(outcome, *probe, middle)) {
        high = middle;
      } else {
        low = middle;
        unsettled = std::move(probe);
      }
    }
    return high;
  }

  std::optional<Outcome> take_apart(Generation horizon) {
    if (!effort_.affords_families(*cells_, horizon)) return std::nullopt;
    const Moment moment{*cells_, start_.surface, start_.rule, now_};
    Outcome outcome{.looked_to = now_, .objects = objects_among(all_of(*cells_), moment, horizon, watch_.stop)};
    const bool will_hit_a_wall =
        start_.surface.edges == life::Edges::walls && std::ranges::any_of(outcome.objects, &Object::moves);
    if (will_hit_a_wall || !predicts(outcome, *cells_, now_) || !lasts(outcome)) return std::nullopt;
    outcome.settles_at = first_predicted(outcome);
    return base::is_stopped(watch_.stop) ? std::nullopt : std::optional(std::move(outcome));
  }

  Moment start_;
  Effort effort_;
  life::Watch watch_;
  std::unique_ptr<Universe> cells_;
  Generation now_;
  Generation stride_ = 0;  // the next one, which is lengthened to pass a collision that has been foreseen
};

}  // namespace

std::optional<Generation> Outcome::period() const {
  Generation all = 1;
  for (const Object& object : objects) {
    const Generation factor = object.period / std::gcd(all, object.period);
    if (all > life::max_generation / factor) return std::nullopt;
    all *= factor;
  }
  return all;
}

bool Outcome::keeps_together() const {
  const auto way = [](const Object& object, Generation periods) {
    return object.way_by(object.seen_at + periods * object.period);
  };
  return std::ranges::all_of(objects, [&](const Object& object) {
    return way(object, objects.front().period) == way(objects.front(), object.period);
  });
}

Outcome outcome_of(const Moment& start, double effort, const std::stop_token& stop) {
  if (!has_objects(start)) return {.looked_to = start.generation};
  if (!start.rule.is_plain())
    return outcome_of({*without_marks(start), start.surface, start.rule.living(), start.generation}, effort, stop);
  Search search(start, effort, stop);
  try {
    if (auto outcome = search.run()) return *outcome;
  } catch (const life::OutOfRoom&) {  // NOLINT(bugprone-empty-catch): what outgrows the memory has not settled
  }
  return {.looked_to = search.now()};
}

}  // namespace vivarium::analysis
