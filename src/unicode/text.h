// What Unicode's tables say about text. All text here is UTF-8.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace vivarium::unicode {

// Without letter case or accents, for searching.
std::string folded(std::string_view text);
// With letters and their marks joined, as the fonts have them. A Mac may save them apart.
std::string composed(std::string_view text);
// With each accent after its letter, and plain letters for ligatures and the like.
std::string decomposed(std::string_view text);
// Where a new line may start, in bytes and in order. The last is the text's end. Korean words are kept whole, and so
// are the likes of B3/S23.
std::vector<std::size_t> line_breaks(std::string_view text);

}  // namespace vivarium::unicode
