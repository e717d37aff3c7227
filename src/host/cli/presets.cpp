// vivarium presets
#include <fmt/format.h>

#include <ostream>

#include "exhibit/language/english.h"
#include "host/cli/commands.h"
#include "host/services/json.h"

namespace vivarium::cli {

void list_presets(bool json, Console console) {
  auto list = services::Json::array();
  for (const exhibit::Preset& preset : exhibit::built_in_presets()) {
    const exhibit::Source& source = *preset.source;
    if (!json)
      console.out << fmt::format("{:<26}{:<26}{:<12}{}\n", preset.id(), source.name, preset.kind, preset.caption);
    list.push_back({{"id", preset.id()},
                    {"name", source.name},
                    {"caption", preset.caption},
                    {"kind", preset.kind},
                    {"period", preset.period > 0 ? services::Json(preset.period) : nullptr},
                    {"discoverer", preset.year > 0 ? services::Json(preset.credit.in(exhibit::english())) : nullptr},
                    {"year", preset.year > 0 ? services::Json(preset.year) : nullptr},
                    {"sentence", preset.sentence},
                    {"card", preset.has_card},
                    {"edges", source.edges ? services::Json(name(*source.edges)) : nullptr}});
  }
  if (json) console.out << list.dump() << '\n';
}

}  // namespace vivarium::cli
