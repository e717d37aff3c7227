// The subcommands and their options. Each throws on failure.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>

#include "host/services/batch.h"
#include "host/services/startup.h"

namespace vivarium::cli {

using services::Console;
using services::ExhibitOptions;
using services::RunOptions;
using services::UsageError;

// Several lines, each of which is a failure.
struct Failures : std::exception {
  std::vector<std::string> lines;
};

inline constexpr double longest_film = 3600;  // seconds

struct RenderOptions {
  RunOptions run;
  std::optional<base::Size> size;
  std::optional<double> seconds;
  std::optional<double> speed;
  std::optional<std::string> config;
  std::optional<std::string> language;
  // These are for a worksheet.
  bool paper = false;
  std::optional<int> panels;
  std::optional<life::Generation> every;
  bool blank = false;
};

struct CensusOptions {
  std::uint64_t soups = 0;
  std::optional<std::uint64_t> seed;
  std::optional<std::string> rule;
  life::SoupSymmetry symmetry = life::soup_symmetries.front();
  std::optional<int> threads;
  bool json = false;
};

struct PageOptions {
  std::string page;
  std::string config;
  std::string output;
  bool is_kiosk = false;
};

void show(ExhibitOptions options, Console console);
void replay(const std::string& journal, ExhibitOptions options, Console console);
// With `link`, which is the web page's address, it prints a link to the result.
void run(const RunOptions& options, const std::optional<std::string>& link, Console console);
void identify(const RunOptions& options, bool lists_places, Console console);
void take_census(const CensusOptions& options, Console console);
void render_picture(const RenderOptions& options, Console console);
void render_worksheet(const RenderOptions& options, Console console);
void print_words(const ExhibitOptions& options, Console console);
void soak(double hours, ExhibitOptions options, Console console);
void check_config(const std::string& path, Console console);
void report_visits(const std::string& path, bool json, Console console);
void list_challenges(const ExhibitOptions& options, bool json, bool with_odds, Console console);
void make_page(const PageOptions& options, Console console);
void list_presets(bool json, Console console);

}  // namespace vivarium::cli
