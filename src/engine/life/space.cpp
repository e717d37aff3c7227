#include "engine/life/space.h"

#include <sstream>

namespace vivarium::life {

std::string to_string(Population population) { return (std::ostringstream() << population).str(); }

}  // namespace vivarium::life
