// zlib's compression, in memory.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vivarium::formats {

// With zlib's header and checksum.
std::string packed(std::string_view bytes);
// Takes that or gzip. Gives nothing if it is damaged or cut short, and throws past `most_bytes`.
std::optional<std::string> unpacked(std::string_view bytes, std::size_t most_bytes);

}  // namespace vivarium::formats
