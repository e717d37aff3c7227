// Macrocell (.mc): a quadtree, children first, one node a line. A line is a picture of 8 by 8 cells, or a level and the
// line numbers of four children. Files from Golly's multi-state engines go down to level 1, whose children are states.
#include <absl/container/flat_hash_map.h>
#include <fmt/ranges.h>

#include "engine/formats/codecs.h"
#include "engine/formats/rule_text.h"

namespace vivarium::formats {
namespace {

using life::Id;
using Bits = std::uint64_t;  // 8 by 8 cells, a row to a byte

constexpr int picture_level = 3;
constexpr std::size_t max_nodes = 3'000'000;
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
    nodes_.push_back({bits, picture_level});
  }

  void read_node(std::string_view line, bool history, Warnings& warnings) {
    constexpr std::int64_t boundary = 6;
    const auto level = static_cast<int>(take_number(line, {.key = "bad_level"}, 1, highest_level));
    std::array<Bits, 4> children{};
    for (Bits& child : children) {
      const std::int64_t state = level == 1 ? take_number(line, {.key = "bad_state"}, 0, history ? boundary : 1) : 0;
      if (state == boundary) warn(warnings, {"boundary"});
      child = level == 1 ? static_cast<Bits>(state % 2) : take_child(line, level - 1);
    }
    if (!line.empty()) throw base::Error("bad_node");
    nodes_.push_back({joined(children, level), level});
  }

  life::Tree finish(Warnings& warnings) {
    if (!begun()) return {};
    if (std::ranges::count(nodes_, false, &Node::used) > 1) {
      warnings.push_back(base::Message{"loose_nodes"});
    }
    auto [value, level, used] = nodes_.back();
    life::Cell offset = root_center;
    if (level <= life::Leaf::level) {  // too small for a root: it becomes the corner of the southeast quarter
      offset = offset - life::Cell{1 << (level - 1), 1 << (level - 1)};
      if (level < life::Leaf::level) value = joined({value}, life::Leaf::level);
      value = joined({0, 0, 0, value}, level = life::Leaf::level + 1);
    }
    const life::Root root = store_.shrunk({static_cast<Id>(value), level});
    if (root.level > life::level_for(life::whole_plane)) life::check_allowed(life::whole_plane);
    return life::Tree(std::move(store_), root).shifted(offset);
  }

 private:
  struct Node {
    Bits value = 0;  // above picture_level, an id
    int level = 0;
    bool used = false;
  };

  Bits take_child(std::string_view& line, int level) {
    const auto number = take_number(line, {.key = "bad_child"}, 0, std::ssize(nodes_) - 1);
    Node& child = nodes_[static_cast<std::size_t>(number)];
    if (number != 0 && child.level != level) throw base::Error("bad_child_level");
    child.used = true;
    return child.value;
  }

  Bits joined(const std::array<Bits, 4>& children, int level) {
    if (level <= picture_level) {
      const int half = 1 << (level - 1);
      return children[0] | children[1] << half | children[2] << (8 * half) | children[3] << (9 * half);
    }
    if (level == life::Leaf::level) {
      life::Leaf leaf;
      for (std::size_t index = 0; index < 4; ++index) {
        const life::Cell corner = life::quarter({}, level, index);
        for (int y = 0; y < 8; ++y)
          leaf.add(corner.y + y, static_cast<unsigned>(children[index] >> (8 * y) & 0xffU) << corner.x);
      }
      return store_.id_of(leaf);
    }
    life::Quad quad{};
    std::ranges::transform(children, quad.begin(), [](Bits id) { return static_cast<Id>(id); });
    return store_.id_of(quad);
  }

  std::vector<Node> nodes_{{.used = true}};  // number 0 is empty, at any level
  life::Nodes store_;
};

class TreeWriter {
 public:
  TreeWriter(Output& out, const life::Nodes& nodes) : out_(out), nodes_(nodes) {}

  // Gives the node's number.
  std::size_t write(Id id, int level) {
    if (id == 0) return 0;
    if (const auto found = numbers_.find(id); found != numbers_.end()) return found->second;
    std::array<std::size_t, 4> children{};
    for (std::size_t index = 0; index < 4; ++index) {
      children[index] = level == life::Leaf::level ? write_picture(nodes_.leaf(id), life::quarter({}, level, index))
                                                   : write(nodes_.quad(id)[index], level - 1);
    }
    out_.line("{} {}", level, fmt::join(children, " "));
    return numbers_[id] = ++count_;
  }

 private:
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

PatternFile read_macrocell(Lines& lines, int first) {
  lines.go_to(first);
  check_length(lines);
  PatternFile file{.positioned = true};
  TreeReader tree;
  bool history = false;
  while (const auto line = lines.next()) {
    if (line->empty()) continue;
    if (line->starts_with("[M2]")) {
      warn(file.warnings, {"second_pattern"});
      break;
    }
    if (line->find_first_of(".*$") == 0) {
      tree.read_picture(*line);
    } else if (line->front() != '#') {
      tree.read_node(*line, history, file.warnings);
    } else if (std::string_view rest = line->substr(1); take(rest, "FRAMES")) {
      throw base::Error("timeline");
    } else if (const std::string tag = lowercase(take_word(rest)); tag == "r") {
      history = read_rule(rest, file);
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
  TreeWriter(out, tree.nodes()).write(tree.root().id, tree.root().level);
}

}  // namespace vivarium::formats
