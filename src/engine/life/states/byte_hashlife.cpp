// HashLife for cells with states. Looking up each cell costs more than remembering, so it goes down to 8 by 8 cells.
#include <cstring>

#include "engine/life/bitmap.h"
#include "engine/life/plane/hashlife.h"
#include "engine/life/states/steppers.h"

namespace vivarium::life {
namespace {

// Within its store, a Leaf stands for only 4 by 4 cells: two rows of bytes in each of its first two words.
class ByteBottom {
 public:
  static constexpr int level = 3;

  explicit ByteBottom(Rule rule) : rule_(std::move(rule)) {}

  static Root load(Nodes& nodes, const Tree& cells) {
    const auto split = [&](Id id) {
      const StateLeaf leaf = cells.nodes().states(id);
      Sixteen parts{};
      for (std::size_t part = 0; part < parts.size(); ++part) {
        Leaf small;
        for (std::size_t y = 0; y < 4; ++y) std::memcpy(bytes_of(small) + 4 * y, &leaf[place_of(part, y)], 4);
        parts[part] = nodes.id_of(small);
      }
      const auto quarter_at = [&](std::size_t x, std::size_t y) { return nodes.id_of(parts.quad_at(x, y)); };
      return nodes.id_of(Quad{{quarter_at(0, 0), quarter_at(2, 0), quarter_at(0, 2), quarter_at(2, 2)}});
    };
    return nodes.rebuild(cells.nodes(), cells.root(), split);
  }

  static Tree tree(const Nodes& from, Root root) {
    Nodes nodes;
    root = nodes.rebuild(from, root, [&](Id id) {
      const Sixteen parts = from.grandchildren(from.quad(id));
      StateLeaf leaf{};
      for (std::size_t part = 0; part < parts.size(); ++part) {
        Leaf small = from.leaf(parts[part]);
        for (std::size_t y = 0; y < 4; ++y) std::memcpy(&leaf[place_of(part, y)], bytes_of(small) + 4 * y, 4);
      }
      return nodes.id_of(leaf);
    });
    return Tree(std::move(nodes), root);
  }

  Id center(Nodes& nodes, Id id) { return step(nodes, id, 0); }

  Id step(Nodes& nodes, Id id, Generation generations) {
    const Quad& quad = nodes.quad(id);
    Rows rows{};
    for (std::size_t y = 0; y < rows.size(); ++y) {
      const auto half = [&](std::size_t side) {
        return nodes.leaf(quad[y / 4 * 2 + side]).words[y % 4 / 2] >> (y % 2 * 32) & 0xffffffffU;
      };
      rows[y] = half(0) | half(1) << 32U;
    }
    rows = generations == 2 ? stepped<6>(rows) : inner(rows);
    rows = generations >= 1 ? stepped<4>(rows) : inner(rows);
    const Square square = square_at(rows, 0, 0);
    return nodes.id_of(Leaf{{square[0], square[1]}});
  }

 private:
  using Rows = std::array<Word, 8>;    // of up to eight bytes
  using Square = std::array<Word, 2>;  // 4 by 4
  struct Known {
    Square square{};
    std::uint32_t center = 0;
  };

  static State* bytes_of(Leaf& leaf) { return reinterpret_cast<State*>(leaf.words.data()); }
  static std::size_t place_of(std::size_t part, std::size_t y) {
    return (part / 4 * 4 + y) * Leaf::side + part % 4 * 4;
  }

  static Square square_at(const Rows& rows, std::size_t x, std::size_t y) {
    const auto two_rows = [&](std::size_t top) {
      return (rows[top] >> (8 * x) & 0xffffffffU) | rows[top + 1] >> (8 * x) << 32U;
    };
    return {two_rows(y), two_rows(y + 2)};
  }

  static Rows inner(const Rows& rows) {
    Rows less{};
    for (std::size_t y = 0; y + 1 < rows.size(); ++y) less[y] = rows[y + 1] >> 8U;
    return less;
  }

  template <std::size_t Side>
  Rows stepped(const Rows& rows) {
    Rows next{};
    for (std::size_t y = 0; y < Side; y += 2) {
      for (std::size_t x = 0; x < Side; x += 2) {
        const Word center = center_after(square_at(rows, x, y));
        next[y] |= (center & 0xffffU) << (8 * x);
        next[y + 1] |= center >> 16U << (8 * x);
      }
    }
    return next;
  }

  std::uint32_t center_after(Square square) {
    Known& known = known_[(square[0] * 0x9e3779b97f4a7c15U + square[1] * 0xd6e8feb86659fd93U) >> (64U - known_bits)];
    if (known.square[0] != square[0] || known.square[1] != square[1]) {
      const auto cells = std::bit_cast<std::array<State, 16>>(square);
      const auto next = [&](std::size_t at) { return rule_.next(&cells[at], 4); };
      known = {square, std::bit_cast<std::uint32_t>(std::array{next(5), next(6), next(9), next(10)})};
    }
    return known.center;
  }

  static constexpr unsigned known_bits = 14;

  Rule rule_;
  std::vector<Known> known_{std::size_t{1} << known_bits};  // the latest for each hash
};

}  // namespace

std::unique_ptr<Stepper> make_byte_hashlife(const Setting& setting) {
  return std::make_unique<HashLife<ByteBottom>>(ByteBottom(setting.rule), setting.memory);
}

}  // namespace vivarium::life
