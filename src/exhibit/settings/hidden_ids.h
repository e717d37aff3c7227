// Which controls go when others are hidden.
#pragma once

#include <set>
#include <string>

namespace vivarium::exhibit {

// With all that lies behind these widgets, or cannot do without them. Its keys would otherwise still work.
std::set<std::string> with_dependents(std::set<std::string> ids);

}  // namespace vivarium::exhibit
