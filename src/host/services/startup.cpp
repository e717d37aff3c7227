#include "host/services/startup.h"

#include <ostream>
#include <random>

#include "engine/formats/text.h"
#include "host/services/files.h"
#include "host/services/folder_storage.h"
#include "host/services/local_files.h"
#include "host/services/local_time.h"
#include "host/services/visit_counts.h"

namespace vivarium::services {

std::uint64_t fresh_seed() { return std::random_device()(); }

exhibit::Options exhibit_options(const ExhibitOptions& options, std::uint64_t seed, std::ostream& log) {
  if (options.record && options.file && same_file(*options.file, *options.record))
    throw UsageError("--record would overwrite the pattern");
  if (options.record && options.record != exhibit::no_settings &&
      same_file(settings_path(options.config), *options.record))
    throw UsageError("--record would overwrite the settings");
  if (options.config == "-") throw UsageError("--config needs a file, which can be read again");
  if (options.overrides.preset && (options.mode != exhibit::Mode::ambient || options.file))
    throw UsageError("--preset goes with --ambient, in place of a FILE");

  exhibit::Host host{.files = local_files(options.overrides.rules), .today = local_date};
  if (options.state) host.storage = folder_storage(*options.state);
  host.read_settings = [options] { return read_settings(settings_path(options.config), options.overrides); };
  host.counts = {count_visit, [](const std::string& path) {
                   return has_counts(path) ? read_visits(path) : exhibit::VisitSummary();
                 }};
  host.log = [&log](std::string_view line) { log << "vivarium: " << formats::printable(line) << '\n' << std::flush; };
  return {.seed = seed,
          .mode = options.mode.value_or(exhibit::Mode::desk),
          .settings = host.read_settings(),
          .first = options.file ? std::optional(read_source(*options.file, host.files.find_rule)) : std::nullopt,
          .names_language = options.overrides.language.has_value(),
          .host = host};
}

}  // namespace vivarium::services
