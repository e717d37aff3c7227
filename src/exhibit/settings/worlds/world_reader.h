#pragma once

#include "engine/formats/rules/rule_file.h"
#include "exhibit/language/languages.h"
#include "exhibit/language/toml_reader.h"
#include "exhibit/settings/worlds/world.h"

namespace vivarium::exhibit {

// The built-in worlds, and then the file's own.
WorldList read_worlds(const TomlReader::Table& file, const Languages& languages, const formats::RuleFinder& rules);
// Those that `play.worlds` picks, in its order; or else all.
WorldList read_world_choice(const TomlReader::Table& play, const WorldList& all);
// Throws if there is none.
SharedWorld world_named(const std::string& text, const WorldList& worlds);

}  // namespace vivarium::exhibit
