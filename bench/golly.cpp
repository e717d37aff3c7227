// Running bgolly, and checking that it gets what we get.
#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <fstream>

#include "host/services/files.h"
#include "host/services/rule_folders.h"
#include "measures.h"

namespace vivarium::bench {
namespace {

namespace fs = std::filesystem;

struct Scratch {
  Scratch() { fs::create_directories(folder); }
  Scratch(const Scratch&) = delete;
  Scratch& operator=(const Scratch&) = delete;
  ~Scratch() {
    std::error_code ignored;
    fs::remove_all(folder, ignored);
  }

  fs::path folder = fs::temp_directory_path() / fmt::format("vivarium-bench-{}", getpid());
};

std::string scratch_path(const std::string& name) {
  static const Scratch scratch;
  return scratch.folder / name;
}

void run_quietly(std::vector<std::string> command) {
  std::vector<char*> argv(command.size() + 1);
  std::ranges::transform(command, argv.begin(), [](std::string& argument) { return argument.data(); });
  posix_spawn_file_actions_t quiet{};
  posix_spawn_file_actions_init(&quiet);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_addopen(&quiet, stream, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  int status = posix_spawnp(&child, argv.front(), &quiet, nullptr, argv.data(), environ);
  posix_spawn_file_actions_destroy(&quiet);
  if (status == 0) waitpid(child, &status, 0);
  if (status != 0) throw std::runtime_error(command.front() + " did not run");
}

void check_agreement(const std::string& algorithm, const std::string& path, life::Generation generations) {
  const bool keeps_position = algorithm == "HashLife" || (algorithm == "RuleLoader" && path.ends_with(".mc"));
  const std::string result = scratch_path(keeps_position ? "result.mc" : "result.rle");
  std::vector<std::string> command = golly_command(algorithm, path, generations);
  command.insert(command.begin() + 1, {"-o", result});
  run_quietly(command);

  formats::PatternFile file = services::read_pattern(path, services::installed_rules());
  const auto ours = make_universe(file.about.surface, file.about.rule, placed(file, file.warnings));
  ours->step(generations, {});
  const life::Tree theirs = services::read_pattern(result, services::installed_rules())
                                .cells.shifted(keeps_position ? life::Cell{} : ours->bounds().corner());
  const life::Tree tree = ours->tree();
  life::Nodes both;  // in one store, equal cells have equal ids
  if (both.copy(tree.nodes(), tree.root()).id != both.copy(theirs.nodes(), theirs.root()).id) {
    throw std::runtime_error(path + ": the result differs from bgolly's");
  }
}

}  // namespace

// One step for the whole way, which is bgolly at its best.
std::vector<std::string> golly_command(const std::string& algorithm, const std::string& path,
                                       life::Generation generations) {
  return {"bgolly",
          "-a",
          algorithm,
          "-s",
          "/usr/share/golly/Rules/",
          "-M",
          "1024",
          "-q",
          "-q",
          "-m",
          std::to_string(generations),
          "-i",
          std::to_string(std::max<life::Generation>(generations, 1)),
          path};
}

std::string scratch_file(const std::string& name, const formats::Description& about, const life::Universe& cells) {
  services::save_pattern(scratch_path(name), about, cells);
  return scratch_path(name);
}

void add_golly_measure(const std::string& name, const std::string& algorithm, const std::string& path,
                       life::Generation generations, int repetitions) {
  const auto checked = std::make_shared<bool>(false);
  const auto time_to = [=](life::Generation generation) {
    if (!std::exchange(*checked, true)) check_agreement(algorithm, path, generations);
    return seconds_of([&] { run_quietly(golly_command(algorithm, path, generation)); });
  };
  add_measure(fmt::format("{}, {}", name, algorithm), repetitions, [=] { return time_to(generations); });
  add_measure(fmt::format("{}, {} load", name, algorithm), std::max(repetitions, 5), [=] { return time_to(0); });
}

// Through GNU time, since a child of this large process would start out with its peak.
double run_time(const std::vector<std::string>& command) {
  return seconds_of([&] { run_quietly(command); });
}

double peak_memory(std::vector<std::string> command) {
  command.insert(command.begin(), {"time", "-f", "%M", "-o", scratch_path("peak")});
  run_quietly(command);
  double kibibytes = 0;
  std::ifstream(scratch_path("peak")) >> kibibytes;
  return kibibytes;
}

}  // namespace vivarium::bench
