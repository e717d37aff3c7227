#include "exhibit/tour/tour.h"

#include <fmt/format.h>

#include "exhibit/language/english.h"

namespace vivarium::exhibit {
Tour::Tour(Program program, std::shared_ptr<const Source> first, std::uint64_t seed, OpenPattern open, base::Log log)
    : first_(std::move(first)), seeds_(seed), open_(std::move(open)), log_(std::move(log)) {
  set_scenes(std::move(program));
}

// A record's scene comes once for each of today's.
std::vector<Scene> Tour::with_records(const std::vector<Scene>& scenes) const {
  std::vector<Scene> all;
  for (const Scene& scene : scenes) {
    if (!scene.is<show::Record>()) {
      all.push_back(scene);
      continue;
    }
    for (const auto& [challenge, record] : records_)
      all.emplace_back(scene).show = show::Record{challenge, {record.cells}, record.score};
  }
  return all;
}

void Tour::set_records(const ChallengeList& challenges, const Records& records) {
  std::vector<TodaysRecord> todays;
  for (const auto& challenge : challenges) {
    if (const Record* record = records.best(*challenge, Best::today)) todays.emplace_back(challenge, *record);
  }
  if (std::exchange(records_, todays) != todays) set_scenes(program_);
}

void Tour::set_scenes(Program program) {
  program_ = std::move(program);
  scenes_ = with_records(program_.scenes);
  if (scenes_.empty()) scenes_ = with_records(program_.stand_ins);
  if (first_) scenes_.insert(scenes_.begin(), Scene{});
  standing_in_ = false;
  next_.cancel();
  next_index_ = 0;
}

void Tour::prepare(std::size_t index) {
  next_index_ = index % scenes_.size();
  const Scene& scene = scenes_[next_index_];
  const base::Seconds length = std::min(scene.length.value_or(program_.longest_scene), program_.longest_scene);
  next_.start([plan = PreparedScene{next_index_, scene, std::chrono::round<base::Ticks>(length), seeds_()},
               first = first_, open = open_](const std::stop_token& stop) {
    PreparedScene prepared = plan;
    prepared.prepare(first, open, {stop});
    return prepared;
  });
}

void Tour::skip_to_invitation() {
  const auto is_invitation = [](const Scene& scene) { return scene.is<show::Invitation>(); };
  const auto from = scenes_.begin() + static_cast<std::ptrdiff_t>(next_index_);
  auto next = std::find_if(from, scenes_.end(), is_invitation);
  if (next == scenes_.end()) next = std::ranges::find_if(scenes_, is_invitation);
  if (next != scenes_.end() && next != from && !first_) prepare(static_cast<std::size_t>(next - scenes_.begin()));
}

void Tour::next_scene() {
  if (standing_in_ && next_index_ == 0) set_scenes(program_);  // the files may be back
  if (!next_.busy()) prepare(next_index_);
  for (std::size_t failures = 0;;) {
    const std::string file = scenes_[next_index_].pattern().file;
    try {
      playing_.fade_to(std::make_unique<ScenePlayer>(next_.collect(base::WaitPolicy::endless).value()));
      missing_.erase(file);
      prepare(next_index_ + 1);
      return;
    } catch (const std::runtime_error& error) {
      if (standing_in_) throw;
      if (missing_.insert(file).second)
        log_(fmt::format("scene {} is skipped: {}", next_index_ + 1, in_english(error)));
    }
    standing_in_ = ++failures == scenes_.size();
    if (standing_in_) scenes_ = with_records(program_.stand_ins);
    prepare(standing_in_ ? 0 : next_index_ + 1);
  }
}

life::Generation Tour::tick(base::WaitPolicy policy, Accessibility accessibility) {
  const life::Generation dropped = playing_.tick(policy, accessibility);
  // In a window, a scene goes on for as long as the next one is not ready: waiting would starve the watchdog.
  const bool can_go_on = policy == base::WaitPolicy::endless || (policy == base::WaitPolicy::brief && next_.ready());
  if (playing_.present->is_done() && can_go_on) next_scene();
  return dropped;
}

}  // namespace vivarium::exhibit
