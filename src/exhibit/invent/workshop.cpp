#include "exhibit/invent/workshop.h"
#include "engine/formats/text.h"

namespace vivarium::exhibit {

using Kind = Part::Kind;

void Workshop::show() {
  ++revision_;
  set_aside_.reset();
  link_ = link_to(versions(), "");
  experiment.begin(versions());
}

void Workshop::take(Step step) {
  constexpr std::size_t most_steps = 200;
  if (earlier_.size() == most_steps) earlier_.erase(earlier_.begin());
  earlier_.push_back(std::exchange(now_, std::move(step)));
  later_.clear();
  show();
}

void Workshop::edit(const std::function<void(Draft&)>& change, std::optional<std::size_t> side) {
  Step step{versions(), drawing(), opening(), true};
  for (std::size_t index = 0; index < step.versions.size(); ++index) {
    if (side.value_or(index) == index) change(step.versions[index]);
  }
  if (link_to(step.versions, "") != link_) take(std::move(step));
}

void Workshop::open(Versions versions, std::optional<DrawingId> drawing) {
  chosen_.reset();
  take({std::move(versions), drawing.value_or(new_drawing_id()), revision_});
  experiment.start_over();
  if (!experiment.running()) experiment.toggle_running();
}

// What has been kept is kept again as it now is.
void Workshop::go_to(std::vector<Step>& from, std::vector<Step>& to) {
  chosen_.reset();
  to.push_back(std::exchange(now_, from.back()));
  from.pop_back();
  now_.is_original = now_.is_original || (to.back().is_original && to.back().opening == now_.opening);
  show();
}

void Workshop::switch_comparing() {
  chosen_.reset();
  Step step = now_;
  const std::optional<Draft> second = compares() ? std::optional(versions().back()) : std::nullopt;
  step.versions.resize(second ? 1 : 2, set_aside_.value_or(draft()));
  take(std::move(step));
  set_aside_ = second;
}

void Workshop::reseed(std::uint64_t seed) {
  Step step = now_;
  for (Draft& version : step.versions) version.seed = seed;
  take(std::move(step));
}

void Workshop::rename(std::string_view typed) {
  const bool is_of_a_state = chosen_ && chosen_->kind == Kind::state;
  const std::string name = plain_name(typed, is_of_a_state ? 16 : 30);
  if (name.empty()) return;
  for (std::size_t state = 0; is_of_a_state && state < draft().states.size(); ++state) {
    if (state != chosen_->index && formats::lowercase(draft().states[state].name) == formats::lowercase(name))
      throw base::Error("name_taken", {{"text", name}});
  }
  edit([&](Draft& version) { (is_of_a_state ? version.states.at(chosen_->index).name : version.title) = name; });
}

void Workshop::add_state() {
  edit(exhibit::add_state);
  chosen_ = {Kind::state, draft().states.size() - 1};
}

void Workshop::add_sentence() { edit(exhibit::add_sentence); }

void Workshop::choose(std::optional<Part> part) {
  chosen_ = part;
  if (!part || part->kind != Kind::counts || draft().clauses.at(part->index).counted) return;
  edit([&](Draft& version) {
    life::Clause& clause = version.clauses.at(part->index);
    clause = {clause.from, clause.to, clause.to, 1, all_eight, clause.chance};
  });
}

void Workshop::set_state(life::State state) {
  const Part part = std::exchange(chosen_, std::nullopt).value();
  edit([&](Draft& version) {
    life::Clause& clause = version.clauses.at(part.index);
    if (part.kind == Kind::counted) clause.counted = state;
    if (part.kind == Kind::from) clause.from = state;
    if (part.kind == Kind::to) clause.to = state;
  });
}

void Workshop::set_counts(int least, int most) {
  const Part part = chosen_.value();
  const auto change = [&](Draft& version) {
    life::Clause& clause = version.clauses.at(part.index);
    std::tie(clause.least, clause.most) = std::pair{least, most};
  };
  edit(change, part.side);
}

void Workshop::drop_counts() {
  const Part part = std::exchange(chosen_, std::nullopt).value();
  edit([&](Draft& version) {
    life::Clause& clause = version.clauses.at(part.index);
    clause = {.from = clause.from, .to = clause.to, .chance = clause.chance};
  });
}

void Workshop::set_percent(double percent) {
  const Part part = chosen_.value();
  const auto change = [&](Draft& version) {
    if (part.kind == Kind::share) set_share(version, static_cast<life::State>(part.index), static_cast<int>(percent));
    if (part.kind == Kind::chance) version.clauses.at(part.index).chance = std::clamp(percent, 0.0, 100.0) / 100;
  };
  edit(change, part.side);
}

void Workshop::switch_spot() {
  edit([&](Draft& version) { exhibit::switch_spot(version, static_cast<life::State>(chosen_.value().index)); });
}

// One that is still named after its color follows it.
void Workshop::set_color(const Paint& paint) {
  const bool is_free = std::ranges::count(draft().states, paint.name, &life::StateInfo::name) == 0;
  edit([&](Draft& version) {
    life::StateInfo& state = version.states.at(chosen_.value().index);
    if (is_free && std::ranges::count(paints, state.name, &Paint::name) > 0) state.name = paint.name;
    state.color = paint.rgb;
  });
}

void Workshop::raise_sentence() {
  const std::size_t index = std::exchange(chosen_, std::nullopt).value().index;
  if (index > 0) edit([&](Draft& version) { std::swap(version.clauses.at(index), version.clauses.at(index - 1)); });
}

void Workshop::remove() {
  const Part part = std::exchange(chosen_, std::nullopt).value();
  edit([&](Draft& version) {
    if (part.is_of_a_sentence()) {
      version.clauses.erase(version.clauses.begin() + static_cast<std::ptrdiff_t>(part.index));
    } else {
      remove_state(version, static_cast<life::State>(part.index));
    }
  });
}

}  // namespace vivarium::exhibit
