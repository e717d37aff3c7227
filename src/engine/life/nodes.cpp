#include "engine/life/nodes.h"

#include <absl/container/flat_hash_map.h>
#include <numeric>

namespace vivarium::life {

Id Nodes::id_of(const Leaf& leaf) {
  return leaf.empty() ? 0 : first_leaf + leaves_.number_of(leaf, [this] { spend(Intern<LeafItem>::item_bytes); });
}

Id Nodes::id_of(const StateLeaf& leaf) {
  if (leaf.is_plain()) return id_of(leaf.occupied());
  const std::uint32_t number = state_leaves_.number_of(leaf, [this] { spend(Intern<StateLeafItem>::item_bytes); });
  if (StateLeafItem& item = state_leaves_[number]; item.lowest == 0) {
    item.occupied = leaf.occupied();
    item.lowest = std::accumulate(leaf.begin(), leaf.end(), State{0}, lower_of);
  }
  return first_state_leaf + number;
}

void Nodes::refuse() const {
  throw OutOfRoom("many_parts", {{"size", base::size_text(named_limit_ > 0 ? named_limit_ : limit_)}});
}

void Nodes::reserve() {
  if (!reserving_is_free()) return;
  quads_.reserve(limit_ / Intern<QuadItem>::item_bytes + 1);
  leaves_.reserve(limit_ / Intern<LeafItem>::item_bytes + 1);
}

Root Nodes::grown(Root root, int level) {
  for (; root.level < level; ++root.level) {
    Quad children = quad(root.id);
    for (std::size_t index = 0; index < 4; ++index) {
      Quad around{};
      around[3 - index] = children[index];
      children[index] = id_of(around);
    }
    root.id = id_of(children);
  }
  return root;
}

Root Nodes::shrunk(Root root) {
  for (; root.level > Root::least_level; --root.level) {
    const Sixteen parts = grandchildren(quad(root.id));
    const Quad inner = parts.quad_at(1, 1);
    if (std::ranges::count(parts, 0U) != 12 + std::ranges::count(inner, 0U)) break;
    root.id = id_of(inner);
  }
  return root;
}

Root Nodes::copy(const Nodes& from, Root root, bool with_futures) {
  absl::flat_hash_map<Id, Id> copies;
  const auto copy_of = [&](const auto& self, Id id) -> Id {
    if (id == 0) return 0;
    if (is_leaf(id)) return has_states(id) ? id_of(from.states(id)) : id_of(from.leaf(id));
    if (const auto found = copies.find(id); found != copies.end()) return found->second;
    Quad children = from.quad(id);
    for (Id& child : children) child = self(self, child);
    const Id twin = id_of(children);
    if (const Id known = from.quads_[id].future; with_futures && known != unknown) {
      const Id later = self(self, known);
      future(twin) = later;
    }
    return copies[id] = twin;
  };
  return {copy_of(copy_of, root.id), root.level};
}

Root Nodes::rebuild(const Nodes& from, Root root, const std::function<Id(Id)>& convert) {
  absl::flat_hash_map<Id, Id> copies;
  const auto copy_of = [&](const auto& self, Id id, int level) -> Id {
    if (id == 0) return 0;
    if (const auto found = copies.find(id); found != copies.end()) return found->second;
    Quad children = level > Leaf::level ? from.quad(id) : Quad{};
    for (Id& child : children) child = self(self, child, level - 1);
    const Id copied = level > Leaf::level ? id_of(children) : convert(id);
    return copies[id] = copied;
  };
  return {copy_of(copy_of, root.id, root.level), root.level};
}

int level_for(Box box) {
  int level = Root::least_level;
  while (!square(Root{0, level}.corner(), level).contains(box)) ++level;
  return level;
}

}  // namespace vivarium::life
