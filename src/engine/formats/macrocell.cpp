// Macrocell (.mc): a quadtree, children first, one node a line. A line is a picture of 8 by 8 cells, or a level and the
// line numbers of four children. Files from Golly's multi-state engines go down to level 1, whose children are states.
#include <absl/container/flat_hash_map.h>
#include <fmt/ranges.h>

#include "engine/formats/codecs.h"
#include "engine/formats/rules/enclosed_rule.h"
#include "engine/formats/rules/rule_text.h"

namespace vivarium::formats {
namespace {

using life::Id;
using Bits = std::uint64_t;  // 8 by 8 cells, a row to a byte

constexpr int picture_level = 3;
constexpr std::size_t max_nodes = 3'000'000;
constexpr std::size_t max_store_bytes = std::size_t{512} << 20U;
constexpr int highest_level = 1000;      // of a root that is mostly empty; cells are held to life::max_coord
constexpr life::Cell root_center{0, 1};  // Golly's y axis points up inside its tree

class TreeReader {
 public:
  bool begun() const { return nodes_.size() > 1; }

  void read_picture(std::string_view line) {
    Bits bits = 0;
    unsigned x = 0;
    unsigned y = 0;
    for (const char c : line) {
      if (c == '$') {
        x = 0;
        ++y;
      } else if ((c != '.' && c != '*') || x > 7 || y > 7) {
        throw base::Error("bad_leaf");
      } else {
        bits |= (c == '*' ? Bits{1} : 0) << (8 * y + x++);
      }
    }
    nodes_.push_back({.children = {static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 32U)},
                      .level = picture_level,
                      .is_picture = true});
  }

  void read_node(std::string_view line, int states) {
    const auto level = static_cast<int>(take_number(line, {.key = "bad_level"}, 1, highest_level));
    Node node{.level = level};
    for (std::uint32_t& child : node.children)
      child = level == 1 ? static_cast<std::uint32_t>(take_number(line, {.key = "bad_state"}, 0, states - 1))
                         : take_child(line, level - 1);
    if (!line.empty()) throw base::Error("bad_node");
    if (level >= life::Leaf::level) node.id = id_of(node);
    nodes_.push_back(node);
  }

  life::Tree finish(Warnings& warnings) {
    if (!begun()) return {};
    if (std::ranges::count(nodes_, false, &Node::used) > 1) {
      warnings.push_back(base::Message{"loose_nodes"});
    }
    const Node& top = nodes_.back();
    life::Cell offset = root_center;
    life::Root root{top.id, top.level};
    if (top.level <= life::Leaf::level) {  // too small for a root: it becomes the corner of the southeast quarter
      offset = offset - life::Cell{1 << (top.level - 1), 1 << (top.level - 1)};
      root = {store_.id_of(life::Quad{{0, 0, 0, id_of(top)}}), life::Leaf::level + 1};
    }
    root = store_.shrunk(root);
    if (root.level > life::level_for(life::whole_plane)) life::check_allowed(life::whole_plane);
    store_.set_limit(life::Nodes::most_bytes);
    return life::Tree(std::move(store_), root).shifted(offset);
  }

 private:
  struct Node {
    std::array<std::uint32_t, 4> children{};  // states at level 1, and for a picture its two halves
    Id id = 0;                                // from the level of a leaf up
    int level = 0;
    bool is_picture = false;
    bool used = false;
  };

  std::uint32_t take_child(std::string_view& line, int level) {
    const auto number = take_number(line, {.key = "bad_child"}, 0, std::ssize(nodes_) - 1);
    Node& child = nodes_[static_cast<std::size_t>(number)];
    if (number != 0 && child.level != level) throw base::Error("bad_child_level");
    child.used = true;
    return static_cast<std::uint32_t>(number);
  }

  // Pictures go into the bits, and all else into the bytes.
  void paint(const Node& node, life::Cell corner, life::Leaf& bits, std::optional<life::StateLeaf>& bytes) const {
    if (node.is_picture) {
      for (unsigned y = 0; y < 8; ++y)
        bits.add(corner.y + y, (node.children[y / 4] >> (y % 4 * 8) & 0xffU) << corner.x);
      return;
    }
    for (std::size_t index = 0; index < 4; ++index) {
      const std::uint32_t child = node.children[index];
      const life::Cell at = life::quarter(corner, node.level, index);
      if (child != 0 && node.level > 1) paint(nodes_[child], at, bits, bytes);
      if (child != 0 && node.level == 1)
        (bytes ? *bytes : bytes.emplace()).row(at.y)[at.x] = static_cast<life::State>(child);
    }
  }

  Id id_of(const Node& node) {
    if (node.level > life::Leaf::level) {
      life::Quad quad{};
      std::ranges::transform(node.children, quad.begin(), [this](std::uint32_t child) { return nodes_[child].id; });
      return store_.id_of(quad);
    }
    life::Leaf bits;
    std::optional<life::StateLeaf> bytes;
    paint(node, {}, bits, bytes);
    if (!bytes) return store_.id_of(bits);
    std::ranges::transform(*bytes, life::StateLeaf::of(bits), bytes->begin(),
                           [](life::State one, life::State other) { return static_cast<life::State>(one | other); });
    return store_.id_of(*bytes);
  }

  std::vector<Node> nodes_{{.used = true}};  // number 0 is empty, at any level
  life::Nodes store_{max_store_bytes};
};

class TreeWriter {
 public:
  TreeWriter(Output& out, const life::Nodes& nodes, bool has_pictures)
      : out_(out), nodes_(nodes), has_pictures_(has_pictures) {}

  // Gives the node's number.
  std::size_t write(Id id, int level) {
    if (id == 0) return 0;
    if (const auto found = numbers_.find(id); found != numbers_.end()) return found->second;
    if (level == life::Leaf::level && !has_pictures_) return numbers_[id] = write_states(nodes_.states(id), {}, level);
    std::array<std::size_t, 4> children{};
    for (std::size_t index = 0; index < 4; ++index) {
      children[index] = level == life::Leaf::level ? write_picture(nodes_.leaf(id), life::quarter({}, level, index))
                                                   : write(nodes_.quad(id)[index], level - 1);
    }
    out_.line("{} {}", level, fmt::join(children, " "));
    return numbers_[id] = ++count_;
  }

 private:
  std::size_t write_states(const life::StateLeaf& leaf, life::Cell corner, int level) {
    if (level == 0) return leaf.row(corner.y)[corner.x];
    std::array<std::size_t, 4> children{};
    for (std::size_t index = 0; index < 4; ++index)
      children[index] = write_states(leaf, life::quarter(corner, level, index), level - 1);
    if (children == decltype(children){}) return 0;
    const auto [entry, is_new] = small_nodes_.try_emplace({level, children}, count_ + 1);
    if (!is_new) return entry->second;
    out_.line("{} {}", level, fmt::join(children, " "));
    return ++count_;
  }

  std::size_t write_picture(const life::Leaf& leaf, life::Cell corner) {
    Bits bits = 0;
    for (int y = 0; y < 8; ++y) bits |= Bits{leaf.row(corner.y + y) >> corner.x & 0xffU} << (8 * y);
    if (bits == 0) return 0;
    const auto [entry, is_new] = pictures_.try_emplace(bits, count_ + 1);
    if (!is_new) return entry->second;
    for (; bits != 0; bits >>= 8U) {
      for (Bits row = bits & 0xffU; row != 0; row >>= 1U) out_.put(row % 2 == 1 ? "*" : ".");
      out_.put("$");
    }
    out_.put("\n");
    return ++count_;
  }

  Output& out_;
  const life::Nodes& nodes_;
  bool has_pictures_;
  absl::flat_hash_map<std::pair<int, std::array<std::size_t, 4>>, std::size_t> small_nodes_;
  absl::flat_hash_map<Id, std::size_t> numbers_;
  absl::flat_hash_map<Bits, std::size_t> pictures_;
  std::size_t count_ = 0;
};

// Counting first keeps the refusal quick.
void check_length(Lines& lines) {
  Lines ahead = lines;
  for (std::size_t count = 0; const auto line = ahead.next();) {
    if (line->empty() || ++count <= max_nodes) continue;
    lines = ahead;
    throw base::Error("many_nodes", {{"most", max_nodes}});
  }
}

}  // namespace

PatternFile read_macrocell(Lines& lines, int first, const RuleFinder& find) {
  lines.go_to(first);
  check_length(lines);
  PatternFile file{.positioned = true};
  TreeReader tree;

  while (const auto line = lines.next()) {
    if (line->empty()) continue;
    if (line->starts_with("[M2]")) {
      warn(file.warnings, {"second_pattern"});
      break;
    }
    if (line->find_first_of(".*$") == 0) {
      tree.read_picture(*line);
    } else if (line->front() != '#') {
      tree.read_node(*line, file.about.rule.states());
    } else if (std::string_view rest = line->substr(1); take(rest, "FRAMES")) {
      throw base::Error("timeline");
    } else if (const std::string tag = lowercase(take_word(rest)); tag == "r") {
      read_rule(rest, file, find);
    } else if (tag == "g") {
      file.about.generation = take_generation(rest);
    } else {
      read_tagged_note(line->substr(1), file.about);
    }
  }
  file.cells = tree.finish(file.warnings);
  return file;
}

void write_macrocell(Output& out, const Description& about, const life::Universe& cells) {
  const life::Tree tree = cells.tree().shifted(life::Cell{} - root_center);
  out.line("[M2] (Vivarium)");
  out.line("#R {}", rule_text(about.rule, about.surface));
  if (about.generation != 0) out.line("#G {}", about.generation);
  write_tagged_notes(out, about);
  write_definition(out, enclosed_tag, about.rule);
  // Golly's engine for plain rules reads only pictures, and its others read none.
  TreeWriter(out, tree.nodes(), about.rule.states() == 2 && about.rule.traits().living)
      .write(tree.root().id, tree.root().level);
}

}  // namespace vivarium::formats
