// HashLife for plain rules. It ends at 64 cells on a side, where the vector kernel is cheaper than the lookups that it
// replaces.
#include "engine/life/plane/hashlife.h"

namespace vivarium::life {
namespace {

struct BitBottom {
  static constexpr int level = Leaf::level + 2;

  static Root load(Nodes& nodes, const Tree& cells) { return nodes.copy(cells.nodes(), cells.root()); }
  static Tree tree(const Nodes& nodes, Root root) { return Tree::extracted(nodes, root); }
  static Id center(Nodes& nodes, Id id) { return nodes.center(id); }

  Id step(Nodes& nodes, Id id, Generation generations) const {
    SixteenLeaves around;
    std::ranges::transform(nodes.grandchildren(nodes.quad(id)), around.begin(),
                           [&](Id leaf) { return &nodes.leaf(leaf); });
    FourLeaves later;
    step_center(around, wiring, generations, later);
    return nodes.id_of(later);
  }

  Wiring wiring;
};

}  // namespace

std::unique_ptr<Stepper> make_hashlife(const Setting& setting) {
  return std::make_unique<HashLife<BitBottom>>(BitBottom{Wiring(setting.rule.living())}, setting.memory);
}

}  // namespace vivarium::life
