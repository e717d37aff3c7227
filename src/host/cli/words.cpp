// vivarium words
#include <fmt/format.h>

#include <ostream>

#include "host/cli/commands.h"

namespace vivarium::cli {

// A language that is not there yet starts from English.
void print_words(const ExhibitOptions& options, Console console) {
  exhibit::Languages languages =
      services::read_settings(services::settings_path(options.config), services::Overrides{}).languages;
  const std::string code = exhibit::language_code(options.overrides.language.value_or("en"));
  if (code.empty()) throw UsageError("--lang must be a language's code, such as fr or pt-BR");
  std::vector<exhibit::Fault> none;
  languages.add(code + ".toml", "", none);
  console.out << fmt::format(
                     "# For languages/{}.toml, beside the settings file. Whatever is left out stays as it was.\n", code)
              << file_for(*languages.at(code));
}

}  // namespace vivarium::cli
