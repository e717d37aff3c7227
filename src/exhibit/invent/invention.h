// A rule and the version that it is compared with, as they are kept and sent.
#pragma once

#include "exhibit/board/document.h"
#include "exhibit/invent/draft.h"

namespace vivarium::exhibit {

// One or two. They differ only in their numbers.
using Versions = std::vector<Draft>;

// `start` is the first version's board. Its comment holds the numbers of the second.
SaveData save_data_of(const Versions& versions, const Board& start);
// Nothing for any other pattern.
std::optional<Versions> versions_in(const formats::Description& about);
// With `numbers` for a second version, unless that is empty. Throws if either does not fit.
Versions versions_of(const life::Rule& rule, std::string_view numbers);
// To the web page at that address. It holds no cells, since the rule says how it starts.
std::string link_to(const Versions& versions, std::string_view page);

}  // namespace vivarium::exhibit
