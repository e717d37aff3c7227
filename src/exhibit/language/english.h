// The language of the command line, the log and a journal's state.
#pragma once

#include <exception>
#include <string>

#include "exhibit/language/words.h"

namespace vivarium::exhibit {

// As it is built in, whatever a curator's file says.
const std::shared_ptr<const Words>& shared_english();
inline const Words& english() { return *shared_english(); }

inline std::string in_english(const std::exception& error) { return english().say(base::message_of(error)); }

// The key of a built-in scene's words, up to the name of the part: "scene.pulsar_flipped."
std::string scene_prefix(std::string_view id, bool flipped);

}  // namespace vivarium::exhibit
