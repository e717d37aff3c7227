// What forums and chat programs put around a pattern: quotes, [code] tags, fences and backticks.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace vivarium::formats {

// Without the > marks at the start of its lines. Nothing if it has none.
std::optional<std::string> unquoted(std::string_view text);

// The parts that are marked as code, in order. Marks in a pattern's own comments do not count.
std::vector<std::string_view> code_blocks(std::string_view text);

}  // namespace vivarium::formats
