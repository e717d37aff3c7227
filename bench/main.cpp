// Times every measure, in shuffled order so that a busy moment hurts no side more than another, and prints the ratios
// of the best times.
#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <chrono>
#include <cmath>
#include <iostream>
#include <map>

#include "engine/life/universe.h"
#include "exhibit/language/english.h"
#include "exhibit/settings/worlds/world.h"
#include "measures.h"

namespace vivarium::bench {
namespace {

class BestTimes : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }

  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      double& best = seconds_.try_emplace(run.run_name.function_name, run.real_accumulated_time).first->second;
      best = std::min(best, run.real_accumulated_time);
    }
  }

  // Not a number if a filter left that measure out.
  double operator[](const std::string& name) const {
    return seconds_.contains(name) ? seconds_.at(name) : std::nan("");
  }
  double golly(const std::string& name) const { return (*this)[name] - (*this)[name + " load"]; }
  const std::map<std::string, double>& all() const { return seconds_; }

 private:
  std::map<std::string, double> seconds_;
};

void print_ratio(std::string_view measure, double ratio, double floor, double goal) {
  if (std::isnan(ratio)) return;
  const auto meets = [&](double target) { return goal >= floor ? ratio >= target : ratio <= target; };
  const std::string_view verdict = meets(floor) ? "floor met" : "BELOW THE FLOOR";
  fmt::print("{:<58}{:>8.3g}{:>7}{:>7}  {}\n", measure, ratio, floor, goal, meets(goal) ? "goal met" : verdict);
}

void print_plane_ratios(const BestTimes& time, const PlaneWork& work) {
  const double quick = time.golly(work.name + ", QuickLife");
  const double hash = time.golly(work.name + ", HashLife");
  const double forced = time[work.name + ", forced"];
  if (!work.deep) print_ratio(work.name + ": tiles against QuickLife", quick / forced, work.floor, work.goal);
  if (work.deep && !std::isnan(hash / forced)) {
    print_ratio(work.name + ": hash against HashLife", hash / forced, work.floor, work.goal);
    const double ours =
        peak_memory({PROGRAM, "run", work.path, "--engine", "hash", "--gens", std::to_string(work.generations)});
    print_ratio(work.name + ": HashLife's memory against ours",
                peak_memory(golly_command("HashLife", work.path, work.generations)) / ours, 1, 1);
  }
  print_ratio(work.name + ": auto against the faster of Golly's", std::fmin(quick, hash) / time[work.name + ", auto"],
              work.rule == life::Rule() ? 0.8 : 1.1, 2);
}

void print_ratios(const BestTimes& time) {
  fmt::print("Instruction set: {}\n\n", life::instruction_set());
  for (const auto& [name, seconds] : time.all()) fmt::print("{:<36}{:>10.2f} ms\n", name, seconds * 1000);
  fmt::print("\n{:<58}{:>8}{:>7}{:>7}\n", "Measure", "Ratio", "Floor", "Goal");

  const double torus = time["1024 B3/S23"];
  print_ratio("1024x1024 torus against QuickLife on the open plane", time.golly("1024 open, QuickLife") / torus, 20,
              60);
  print_ratio("1024x1024 torus against QuickLife on the torus", time.golly("1024 torus, QuickLife") / torus, 200, 500);
  for (const auto& [name, rule] : placed_rules()) {
    print_ratio(fmt::format("The same under {}", name),
                time.golly(fmt::format("1024 {}, QuickLife", name)) / time["1024 " + name], 8, 40);
  }
  print_ratio("16384x16384 against memcpy", time["16384 memcpy"] / time["16384"], 0.5, 2);
  print_ratio("Two threads against one, 4096x4096", time["4096, one thread"] / time["4096, two threads"], 1.4, 1.85);
  for (const std::string rule : {"B36/S23", "B3678/S34678", "B1357/S02468"}) {
    print_ratio(fmt::format("Cost of {} against B3/S23", rule), time["1024 " + rule] / torus, 2.5, 2);
  }
  print_ratio("A running lab frame, in full-screen textured copies", time["frame"] / time["frame copy"], 4, 2);
  for (const exhibit::SharedWorld& world : exhibit::built_in_worlds())
    print_ratio("A frame of Play, likewise: " + world->id, time["frame of Play, " + world->id] / time["frame copy"], 4,
                2.5);
  for (const std::string board : {"walls", "wrap", "open", "huge"}) {
    print_ratio("The slowest seek, in 60 Hz frames: " + board, time["seek, " + board] * 60, 1, 0.5);
    print_ratio("Live naming, in 60 Hz frames: " + board, time["naming, " + board] * 60, 0.1, 0.05);
  }
  print_ratio("A census against identify in a loop", time["identify in a loop"] / time["census"], 15, 150);
  for (const PlaneWork& work : plane_works()) print_plane_ratios(time, work);
  print_ratio("Cost of 345/2/4 against B3/S23", time["states 345/2/4"] / torus, 6, 3);
  print_ratio("Bugs against Larger than Life", time.golly("states bugs, Larger than Life") / time["states bugs"], 4,
              15);
  for (const std::string name : {"primes", "Evoloop"})
    print_ratio(name + " against RuleLoader",
                time.golly("states " + name + ", RuleLoader") / time["states " + name + ", auto"], 1.2, 3);
  print_ratio("The forest fire against memcpy", time["states memcpy"] / time["states forest"], 0.02, 0.2);
}

}  // namespace

void add_measure(const std::string& name, int repetitions, const std::function<double()>& work) {
  const auto run = [work](benchmark::State& state) {
    while (state.KeepRunning()) state.SetIterationTime(work());
  };
  benchmark::RegisterBenchmark(name.c_str(), run)->UseManualTime()->Iterations(1)->Repetitions(repetitions);
}

double seconds_of(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

}  // namespace vivarium::bench

int main(int argc, char** argv) try {
  std::string shuffle = "--benchmark_enable_random_interleaving=true";
  std::vector<char*> arguments(argv, argv + argc);
  arguments.push_back(shuffle.data());
  int count = argc + 1;
  benchmark::Initialize(&count, arguments.data());
  if (benchmark::ReportUnrecognizedArguments(count, arguments.data())) return 2;

  vivarium::bench::add_stepping_measures();
  vivarium::bench::add_plane_measures();
  vivarium::bench::add_state_measures();
  vivarium::bench::add_frame_measures();
  vivarium::bench::add_explaining_measures();
  vivarium::bench::BestTimes times;
  benchmark::RunSpecifiedBenchmarks(&times);
  benchmark::ClearRegisteredBenchmarks();
  vivarium::bench::print_ratios(times);
  return 0;
} catch (const std::exception& error) {
  std::cerr << "vivarium_bench: " << vivarium::exhibit::in_english(error) << '\n';
  return 1;
}
