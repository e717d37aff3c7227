// The names of keys in a journal. With no SDL to ask, any name is taken for a key.
#include "host/platform/keyboard.h"

#include <fmt/format.h>

#include "engine/formats/text.h"

namespace vivarium::platform {

std::optional<base::Key> key_named(std::string_view name, bool ctrl, bool alt, bool shift) {
  return base::Key{
      fmt::format("{}{}{}{}", ctrl ? "ctrl+" : "", alt ? "alt+" : "", shift ? "shift+" : "", formats::lowercase(name))};
}

}  // namespace vivarium::platform
