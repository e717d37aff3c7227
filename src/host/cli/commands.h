// The subcommands and their options. Each throws on failure.
#pragma once

#include <iosfwd>
#include <optional>
#include <stdexcept>
#include <string>

#include "exhibit/app/exhibit.h"
#include "host/services/settings_file.h"

namespace vivarium::cli {

// A command line that makes no sense, as opposed to input that is bad.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Several lines, each of which is a failure.
struct Failures : std::exception {
  std::vector<std::string> lines;
};

struct Console {
  std::ostream& out;
  std::ostream& err;
  bool is_terminal = false;  // `err` is, and so can show progress
};

struct ExhibitOptions {
  std::optional<std::string> file;
  std::optional<exhibit::Mode> mode;
  std::optional<std::string> config;
  Overrides overrides;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> record;
  std::optional<std::string> state;
};

struct RunOptions {
  std::optional<std::string> file;
  std::optional<std::string> preset;
  std::optional<double> density;
  life::Generation generations = 0;
  std::optional<std::string> rule;
  std::optional<life::Extent> grid;
  std::optional<std::string> edges;
  life::Tuning tuning;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> output;
  bool json = false;
};

inline constexpr double longest_film = 3600;  // seconds

struct RenderOptions {
  RunOptions run;
  std::optional<base::Size> size;
  std::optional<double> seconds;
  std::optional<double> speed;
  std::optional<std::string> config;
};

void show(ExhibitOptions options, Console console);
void replay(const std::string& journal, ExhibitOptions options, Console console);
void run(const RunOptions& options, Console console);
void identify(const RunOptions& options, Console console);
void render_picture(const RenderOptions& options, Console console);
void print_words(const ExhibitOptions& options, Console console);
void soak(double hours, ExhibitOptions options, Console console);
void check_config(const std::string& path, Console console);
void list_presets(bool json, Console console);

// Gives the exit status: 0 done, 1 bad input or a failure, 2 bad usage. `arguments` leaves out the program's name.
int execute(std::vector<std::string> arguments, Console console);

// For when no seed is given. Small enough to be typed, and to pass through any JSON reader.
std::uint64_t fresh_seed();
// Reads the settings, and FILE if there is one. The exhibit will write its log to `log`.
exhibit::Options exhibit_options(const ExhibitOptions& options, std::uint64_t seed, std::ostream& log);

}  // namespace vivarium::cli
