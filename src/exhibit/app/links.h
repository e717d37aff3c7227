// What the web page's address says of the exhibit, and the way back from an address. docs/web.md lists its parts.
#pragma once

#include <map>

#include "exhibit/app/commands.h"

namespace vivarium::exhibit {

// The parts that follow the #, by their names.
using Link = std::map<std::string, std::string, std::less<>>;

struct Address {
  std::string link;    // that leads here
  std::string detail;  // further parts, which only the browser's history keeps
  std::string place;   // Back leads to the last address with another
};
Address address_of(const Exhibit& exhibit);

// A link that is followed afresh opens what it names. One that the visitor comes back to keeps what they have there.
enum class Arrival : std::uint8_t { afresh, back };

namespace command {
// A part that is wrong gets a notice.
Command follow(Link link, Arrival arrival);
}  // namespace command

// The pattern that it names, if any. Throws if that is wrong.
std::optional<Source> pattern_in(const Link& link, const Settings& settings);
// What a link to some of Play's cells says before them.
std::string play_parts_of(const Painting& painting, const Board& cells);

}  // namespace vivarium::exhibit
