// vivarium presets
#include <fmt/core.h>

#include <nlohmann/json.hpp>
#include <ostream>

#include "host/cli/commands.h"

namespace vivarium::cli {

void list_presets(bool json, Console console) {
  auto list = nlohmann::ordered_json::array();
  for (const exhibit::Preset& preset : exhibit::built_in_presets()) {
    const exhibit::Source& source = *preset.source;
    if (!json)
      console.out << fmt::format("{:<26}{:<26}{:<12}{}\n", preset.id(), source.name, preset.kind, preset.caption);
    list.push_back({{"id", preset.id()},
                    {"name", source.name},
                    {"caption", preset.caption},
                    {"kind", preset.kind},
                    {"period", preset.period > 0 ? nlohmann::ordered_json(preset.period) : nullptr},
                    {"discoverer", preset.year > 0 ? nlohmann::ordered_json(preset.discoverer) : nullptr},
                    {"year", preset.year > 0 ? nlohmann::ordered_json(preset.year) : nullptr},
                    {"sentence", preset.sentence},
                    {"card", preset.has_card},
                    {"edges", source.edges ? nlohmann::ordered_json(name(*source.edges)) : nullptr}});
  }
  if (json) console.out << list.dump() << '\n';
}

}  // namespace vivarium::cli
