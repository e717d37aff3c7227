// vivarium census
#include <fmt/ranges.h>

#include <future>
#include <ostream>

#include <set>
#include "engine/analysis/sieve.h"
#include "engine/formats/rules/rule_text.h"
#include "host/cli/commands.h"
#include "host/cli/object_table.h"
#include "host/services/progress.h"

namespace vivarium::cli {
namespace {

constexpr life::Box census_square{-8, -8, 16, 16};
constexpr std::size_t most_seeds = 10;  // for each kind of object
constexpr double rare_share = 0.001;

// SplitMix64, so that two censuses with neighboring seeds share no soups. Any JSON reader can hold 53 bits.
std::uint64_t soup_seed(std::uint64_t census, std::uint64_t number) {
  std::uint64_t bits = census + (number + 1) * 0x9e3779b97f4a7c15U;
  bits = (bits ^ bits >> 30U) * 0xbf58476d1ce4e5b9U;
  bits = (bits ^ bits >> 27U) * 0x94d049bb133111ebU;
  return (bits ^ bits >> 31U) >> 11U;
}

struct Found {
  analysis::Tally tally;
  std::set<std::uint64_t> first_soups;  // by their numbers

  void add(const analysis::Object& example, std::size_t count, std::uint64_t soup) {
    if (std::exchange(tally.count, tally.count + count) == 0) tally.example = example;
    if (first_soups.size() == most_seeds && soup > *first_soups.rbegin()) return;
    first_soups.insert(soup);
    if (first_soups.size() > most_seeds) first_soups.erase(std::prev(first_soups.end()));
  }
};

// By apgcode. Soups that were not found to settle are under none.
using Haul = std::map<std::string, Found>;

void add_haul(const Haul& part, Haul& whole) {
  for (const auto& [code, found] : part) {
    std::size_t count = found.tally.count;
    for (const std::uint64_t soup : found.first_soups)
      whole[code].add(found.tally.example, std::exchange(count, 0), soup);
  }
}

class Census {
 public:
  explicit Census(const CensusOptions& options)
      : options_(options), seed_(options.seed ? *options.seed : services::fresh_seed()) {
    const formats::RuleText parsed = formats::parse_rule_text(options.rule.value_or("B3/S23"));
    if (!parsed.surface.is_open()) throw UsageError("a census runs on the open plane; leave out the rule's grid");
    if (!parsed.rule.is_plain())
      throw UsageError(
          fmt::format("objects cannot be told apart under {}: a census needs a rule of two states on the "
                      "3x3 block, without B0",
                      parsed.rule.short_name()));
    rule_ = parsed.rule;
  }

  std::uint64_t done() const { return done_; }

  void take(const std::stop_token& stop) {
    const auto start = std::chrono::steady_clock::now();
    const int threads = options_.threads.value_or(std::max(static_cast<int>(std::thread::hardware_concurrency()), 1));
    std::vector<std::future<Haul>> parts(static_cast<std::size_t>(threads));
    for (std::future<Haul>& part : parts) part = std::async(std::launch::async, [&] { return sift(stop); });
    for (std::future<Haul>& part : parts) add_haul(part.get(), haul_);
    seconds_ = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    if (auto entry = haul_.extract("")) unsettled_ = std::move(entry.mapped());
  }

  services::Json json() const {
    services::Json objects = services::Json::array();
    for (const Found* found : by_count()) {
      objects.push_back(tally_json(found->tally));
      objects.back().update({{"seed", seeds_of(*found).front()}, {"seeds", seeds_of(*found)}});
    }
    return {{"soups", done()},
            {"seconds", seconds_},
            {"seed", seed_},
            {"rule", rule_.name()},
            {"symmetry", options_.symmetry.name},
            {"unsettled", {{"count", unsettled_.tally.count}, {"seeds", seeds_of(unsettled_)}}},
            {"objects", objects}};
  }

  std::string text() const {
    std::size_t all = 0;
    for (const auto& [code, found] : haul_) all += found.tally.count;
    std::string text = fmt::format("{} soup{} left {} objects, in {:.1f} s (--seed {})\n", done(),
                                   done() == 1 ? "" : "s", all, seconds_, seed_);
    for (const Found* found : by_count()) {
      const double share = static_cast<double>(found->tally.count) / static_cast<double>(all);
      const bool is_rare = share < rare_share || found->tally.count <= most_seeds;
      text += tally_line(found->tally, fmt::format("{:8.4f}%  ", 100 * share));
      text += is_rare ? fmt::format("  seed {}\n", seeds_of(*found).front()) : "\n";
    }
    if (unsettled_.tally.count > 0)
      text += fmt::format("{:>7}  not found to settle: seed {}\n", unsettled_.tally.count,
                          fmt::join(seeds_of(unsettled_), ", "));
    return text + fmt::format(
                      "To see a soup again: vivarium identify --random 0.5 --grid 16x16 --edges open "
                      "--rule {} --symmetry {} --places --seed SEED\n",
                      rule_.name(), options_.symmetry.name);
  }

 private:
  Haul sift(const std::stop_token& stop) {
    analysis::Sieve sieve(rule_);
    Haul haul;
    for (std::uint64_t number = next_++; number < options_.soups; number = next_++) {
      life::Random random(soup_seed(seed_, number));
      const auto soup = make_soup(life::open_plane, rule_, census_square, 0.5, random);
      const auto ash = sieve.ash_of(made_symmetric(*soup, census_square, options_.symmetry), stop);
      if (stop.stop_requested()) break;
      if (!ash) haul[""].add({}, 1, number);
      for (const analysis::Object* object : ash.value_or(std::vector<const analysis::Object*>()))
        haul[object->apgcode].add(*object, 1, number);
      ++done_;
    }
    return haul;
  }

  std::vector<const Found*> by_count() const {
    std::vector<const Found*> all;
    all.reserve(haul_.size());
    for (const auto& [code, found] : haul_) all.push_back(&found);
    std::ranges::stable_sort(all, std::greater(), [](const Found* found) { return found->tally.count; });
    return all;
  }

  std::vector<std::uint64_t> seeds_of(const Found& found) const {
    std::vector<std::uint64_t> seeds(found.first_soups.begin(), found.first_soups.end());
    for (std::uint64_t& number : seeds) number = soup_seed(seed_, number);
    return seeds;
  }

  const CensusOptions& options_;
  std::uint64_t seed_;
  life::Rule rule_;
  std::atomic<std::uint64_t> next_ = 0;
  std::atomic<std::uint64_t> done_ = 0;
  Haul haul_;
  Found unsettled_;
  double seconds_ = 0;
};

}  // namespace

// After Ctrl+C, it tells what it has so far.
void take_census(const CensusOptions& options, Console console) {
  Census census(options);
  const auto work = [&](const std::stop_token& stop) {
    census.take(stop);
    return true;
  };
  services::with_progress(console, work, [&] { return fmt::format("{} of {} soups", census.done(), options.soups); });
  console.out << (options.json ? census.json().dump() + '\n' : census.text());
}

}  // namespace vivarium::cli
