// Reads challenges from content/ and from the settings.
#pragma once

#include "engine/formats/rules/rule_file.h"
#include "exhibit/language/languages.h"
#include "exhibit/language/toml_reader.h"
#include "exhibit/settings/challenge.h"

namespace vivarium::exhibit {

// Chapter by chapter.
const ChallengeList& built_in_challenges();
// The built-in ones, with the file's own at the ends of their chapters.
ChallengeList read_challenges(const TomlReader::Table& file, const Languages& languages,
                              const formats::RuleFinder& rules);
// Their words are under [lesson] in the language files.
const ChallengeList& lesson_steps();

}  // namespace vivarium::exhibit
