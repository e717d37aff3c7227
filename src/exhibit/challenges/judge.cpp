#include "exhibit/challenges/judge.h"

#include "base/worker.h"
#include "engine/analysis/apgcode.h"
#include "engine/analysis/outcome.h"
#include "exhibit/challenges/attempt.h"
#include "exhibit/challenges/machine.h"

namespace vivarium::exhibit {
namespace {

using life::Generation;
using life::Universe;

// Each goal's function starts from the attempt's first generation.
class Judge {
 public:
  Judge(const Challenge& challenge, const Attempt& attempt, std::stop_token stop)
      : challenge_(challenge), attempt_(attempt), watch_{std::move(stop)} {}

  Verdict verdict() const {
    using Goal = Challenge::Goal;
    switch (challenge_.goal) {
      case Goal::next: return next();
      case Goal::shape: return shape();
      case Goal::repeats: return or_what_befell_the_piece(repeats());
      case Goal::reaches: return reaches();
      case Goal::lasts: return lasts();
      case Goal::grows: return grows();
      case Goal::stops: return stops();
      case Goal::leaves: return or_what_befell_the_piece(leaves());
      case Goal::spares: return spares();
      case Goal::keeps: return keeps();
      case Goal::ends: return ends();
      case Goal::lights: return row(attempt_.inputs, challenge_.lights);
      case Goal::table: break;
    }
    return table();
  }

  bool settles() const { return outcome().settles_at.has_value(); }

 private:
  std::unique_ptr<Universe> after(const Figure& cells, Generation generations) const {
    auto universe = analysis::universe_of(cells);
    universe->step(generations, watch_);
    return universe;
  }
  std::unique_ptr<Universe> after(Generation generations) const {
    auto universe = start_board(challenge_, attempt_).cells().snapshot();
    universe->step(generations, watch_);
    return universe;
  }
  static Figure within(const Universe& cells, life::Box box = life::whole_plane) {
    return analysis::figure_in({cells, life::open_plane}, box, life::max_listed_cells);
  }
  static std::uint64_t count_of(const Universe& cells) { return static_cast<std::uint64_t>(cells.population()); }
  bool goes_on(Generation generation) const {
    return generation <= challenge_.generations && !base::is_stopped(watch_.stop);
  }

  // The same in any place and orientation.
  using Form = std::pair<life::Population, std::string>;
  static Form form_of(const Universe& cells) {
    return {cells.population(), cells.population() == 0 ? "" : analysis::best_wechsler(within(cells))};
  }

  // Those that the shape goes through in so many generations.
  std::vector<Form> phases_of_the_shape(Generation count) const {
    std::vector<Form> phases;
    for (const auto cells = analysis::universe_of(challenge_.shape); phases.size() < count; cells->step(1, watch_))
      phases.push_back(form_of(*cells));
    return phases;
  }

  static bool is_among(const std::vector<Form>& phases, const Universe& cells) {
    return std::ranges::count(phases, cells.population(), &Form::first) > 0 &&
           std::ranges::count(phases, form_of(cells)) > 0;
  }

  // Whether the piece is as it was placed, in some generation of the next period.
  bool piece_stands(Generation from) const {
    const Figure piece = analysis::moved(challenge_.piece, attempt_.piece);
    const auto cells = after(from);
    for (Generation phase = 0; phase < challenge_.period; ++phase, cells->step(1, watch_)) {
      if (within(*cells, analysis::bounds_of(piece)) == piece) return true;
    }
    return false;
  }

  Verdict or_what_befell_the_piece(Verdict verdict) const {
    if (verdict.solves() || challenge_.move != Challenge::Move::place) return verdict;
    if (challenge_.goal == Challenge::Goal::repeats && !piece_stands(verdict.length)) verdict.flaw = Flaw::piece_lost;
    const auto apart = after(challenge_.board, verdict.length);
    const auto piece = after(analysis::moved(challenge_.piece, attempt_.piece), verdict.length);
    if (after(verdict.length)->difference(*apart) == piece->population() &&
        after(verdict.length)->difference(*piece) == apart->population())
      verdict.flaw = Flaw::never_met;
    return verdict;
  }

  Verdict next() const {
    const Figure alive = within(*after(1), challenge_.area);
    Figure wrong;
    std::ranges::set_difference(attempt_.cells, alive, std::back_inserter(wrong), analysis::reading_order);
    const std::size_t wrong_marks = wrong.size();
    const Flaw flaw = wrong.empty() ? Flaw::unmarked : Flaw::wrong_mark;
    std::ranges::set_difference(alive, attempt_.cells, std::back_inserter(wrong), analysis::reading_order);
    if (wrong.empty()) return {.length = 1};
    return {.flaw = flaw, .length = 1, .count = wrong_marks > 0 ? wrong_marks : wrong.size(), .mistake = wrong.front()};
  }

  Verdict shape() const {
    return {is_among(phases_of_the_shape(challenge_.period), *after(0)) ? Flaw::none : Flaw::other_shape,
            challenge_.generations};
  }

  // Whether it also comes back sooner than the period asks.
  bool is_quicker(const Universe& cells) const {
    const auto later = cells.snapshot();
    for (Generation sooner = 1; sooner < challenge_.period; ++sooner) {
      later->step(1, watch_);
      if (later->difference(cells) == 0) return true;
    }
    return false;
  }

  Verdict repeats() const {
    const Generation period = challenge_.period;
    const Generation to_see_it = std::max<Generation>(2 * period, 4);
    const auto now = after(0);
    const auto later = after(period);
    for (Generation generation = 0; goes_on(generation); ++generation) {
      if (now->population() == 0) return {Flaw::died, generation, generation};
      if (now->difference(*later) == 0)
        return {is_quicker(*now) ? Flaw::stood_still : Flaw::none, generation + to_see_it};
      now->step(1, watch_);
      later->step(1, watch_);
    }
    if (challenge_.generations == 0 && period == 1) return {Flaw::changed, 1};
    return {challenge_.view.contains(now->bounds()) ? Flaw::no_repeat : Flaw::escaped,
            std::max(challenge_.generations, to_see_it), period};
  }

  // The first generation in which the watched cells are within a box, or in which there are none at all.
  struct Watched {
    std::optional<Generation> arrives;
    std::optional<Generation> ends;
  };
  Watched watch(life::Box target) const {
    const auto cells = after(0);
    const auto has_any = [&](life::Box box) {
      bool found = false;
      cells->visit(box, [&](life::Run run) { found = found || run.state == challenge_.watched.value_or(run.state); });
      return found;
    };
    for (Generation generation = 0; goes_on(generation); ++generation, cells->step(1, watch_)) {
      if (!has_any(life::whole_plane)) return {.ends = generation};
      if (has_any(target)) return {.arrives = generation};
    }
    return {};
  }

  Verdict reaches() const {
    const auto [arrives, ends] = watch(challenge_.target);
    if (ends) return {challenge_.watched ? Flaw::faded : Flaw::died, *ends, *ends};
    return {arrives ? Flaw::none : Flaw::missed_target, arrives.value_or(challenge_.generations)};
  }

  Verdict spares() const {
    const auto [arrives, ends] = watch(challenge_.target);
    return arrives ? Verdict{Flaw::got_there, *arrives} : Verdict{Flaw::none, ends.value_or(challenge_.generations)};
  }

  Verdict keeps() const {
    const auto end = watch({}).ends;
    return end ? Verdict{Flaw::faded, *end, *end} : Verdict{Flaw::none, challenge_.generations};
  }

  Verdict ends() const {
    const auto end = watch({}).ends;
    return {end ? Flaw::none : Flaw::still_there, end.value_or(challenge_.generations)};
  }

  analysis::Outcome outcome() const {
    return analysis::outcome_of({*after(0), life::open_plane}, analysis::effort_of_a_second, watch_.stop);
  }

  Verdict scored(std::uint64_t score, Generation length, Flaw if_low) const {
    return {score >= challenge_.at_least ? Flaw::none : if_low, length, score, score};
  }

  Verdict lasts() const {
    const analysis::Outcome end = outcome();
    constexpr Generation to_see_it_go_on = 300;
    if (!end.settles_at) return {Flaw::unsettled, to_see_it_go_on, end.looked_to};
    const Generation life = *end.settles_at;
    constexpr Generation to_see_it_go = 24;
    const bool travels = life == 0 && after(to_see_it_go)->bounds() != after(0)->bounds();
    return travels ? scored(life, to_see_it_go, Flaw::travels) : scored(life, life, Flaw::too_short);
  }

  Verdict grows() const {
    return scored(count_of(*after(challenge_.generations)), challenge_.generations, Flaw::too_few);
  }

  Verdict stops() const {
    constexpr Generation soon = 30;
    if (after(soon)->difference(*after(start_cells(challenge_, challenge_.first), soon)) == 0)
      return {Flaw::no_effect, 2 * soon};
    const auto settles_at = outcome().settles_at;
    return settles_at ? Verdict{Flaw::none, std::max(*settles_at, soon)} : Verdict{Flaw::goes_on, 10 * soon};
  }

  // The shape must be there twice in a row, and not just in passing. One that repeats may be in any phase.
  Verdict leaves() const {
    constexpr Generation longest_period = 60;
    std::vector<Form> phases = phases_of_the_shape(longest_period + 1);
    if (std::ranges::count(phases, phases.front()) == 1) phases.resize(1);
    const auto cells = after(0);
    bool had_it = false;
    for (Generation generation = 0; goes_on(generation); ++generation, cells->step(1, watch_)) {
      const bool has_it = is_among(phases, *cells);
      if (cells->population() == 0) return {has_it ? Flaw::none : Flaw::died, generation, generation};
      if (std::exchange(had_it, has_it) && has_it) return {Flaw::none, generation};
    }
    return {challenge_.shape.empty() ? Flaw::left_over : Flaw::other_shape, challenge_.generations,
            count_of(*after(challenge_.generations))};
  }

  // A machine works if all that is in view has come to repeat.
  Verdict row(Bits inputs, Bits wanted) const {
    const auto cells = after(start_cells(challenge_, {attempt_.cells, attempt_.piece, inputs}), challenge_.generations);
    const Bits lit = lamps_lit(challenge_, attempt_, *cells);
    cells->step(2 * challenge_.generations, watch_);
    const Figure before = within(*cells, challenge_.view);
    bool is_steady = true;
    for (Generation phase = 0; phase < challenge_.period; ++phase, cells->step(1, watch_))
      is_steady = is_steady && lamps_lit(challenge_, attempt_, *cells) == lit;
    Flaw flaw = lit == wanted ? Flaw::none : Flaw::wrong_lamps;
    if (!is_steady) flaw = Flaw::flickers;
    return {within(*cells, challenge_.view) == before ? flaw : Flaw::broken, challenge_.generations};
  }

  Verdict table() const {
    Verdict all{.length = challenge_.generations};
    for (Bits inputs = 0; inputs < challenge_.table.size(); ++inputs) {
      const Verdict one = row(inputs, challenge_.table[inputs]);
      if (all.solves()) all.flaw = one.flaw;
      all.rows.push_back(one.solves());
    }
    return all;
  }

  const Challenge& challenge_;
  const Attempt& attempt_;
  life::Watch watch_;
};

}  // namespace

bool settles_untouched(const Challenge& challenge) { return Judge(challenge, challenge.first, {}).settles(); }

Verdict judge(const Challenge& challenge, const Attempt& attempt, const std::stop_token& stop) {
  Verdict verdict = Judge(challenge, attempt, stop).verdict();
  if (!verdict.solves() && challenge.is_tapped() && attempt.cells.empty() && !challenge.watched)
    verdict.flaw = Flaw::untouched;
  return verdict;
}

}  // namespace vivarium::exhibit
