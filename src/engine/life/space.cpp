#include "engine/life/space.h"

#include <sstream>
#include <stdexcept>

namespace vivarium::life {

std::string to_string(Population population) { return (std::ostringstream() << population).str(); }

Edges edges_named(std::string_view name) {
  const auto index = std::ranges::find(edges_names, name) - edges_names.begin();
  if (index == std::ssize(edges_names)) throw std::runtime_error("edges must be walls, wrap or open");
  return static_cast<Edges>(index);
}

}  // namespace vivarium::life
