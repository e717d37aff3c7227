// How rules are written: by counts of neighbors, with Hensel's letters for their arrangements, or as a whole table.
#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/match.h>
#include <absl/strings/strip.h>
#include <fmt/format.h>

#include <absl/strings/numbers.h>
#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "base/error.h"
#include "engine/life/block_rule.h"

namespace vivarium::life {
namespace {

struct Arrangement {
  char letter = 0;
  Block example = 0;
};

// Of one to four neighbors. For more, a letter tells the arrangement of the empty cells.
constexpr auto arrangements = std::to_array<Arrangement>(
    {{'c', 0b100'000'000}, {'e', 0b010'000'000}, {'a', 0b110'000'000}, {'c', 0b101'000'000}, {'e', 0b010'001'000},
     {'i', 0b010'000'010}, {'k', 0b100'001'000}, {'n', 0b100'000'001}, {'a', 0b011'001'000}, {'c', 0b101'000'001},
     {'e', 0b010'001'010}, {'i', 0b111'000'000}, {'j', 0b110'001'000}, {'k', 0b100'001'010}, {'n', 0b101'001'000},
     {'q', 0b110'000'001}, {'r', 0b110'000'010}, {'y', 0b101'000'010}, {'a', 0b111'001'000}, {'c', 0b101'000'101},
     {'e', 0b010'101'010}, {'i', 0b011'000'011}, {'j', 0b110'001'010}, {'k', 0b101'001'010}, {'n', 0b111'000'001},
     {'q', 0b100'001'011}, {'r', 0b011'001'010}, {'t', 0b111'000'010}, {'w', 0b110'001'001}, {'y', 0b101'000'011},
     {'z', 0b110'000'011}});

// A space for none or all of the eight, which can lie in only one way.
char letter_of(Block block) {
  static const std::string letters = [] {
    std::string all(block_count, ' ');
    for (const auto [letter, example] : arrangements) {
      for (Symmetry way = 0; way < symmetry_count; ++way) {
        all[turned_block(example, way)] = letter;
        if (std::popcount(example) < 4) all[turned_block(example, way) ^ neighborhood::moore] = letter;
      }
    }
    return all;
  }();
  return letters[block & neighborhood::moore];
}

// Of two to four of the six: side by side (ortho), as far apart as can be (para), or neither (meta).
char hexagonal_letter_of(Block block) {
  unsigned ring = 0;
  for (const Cell way : {Cell{-1, -1}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}})
    ring = 2 * ring + ((block & block_bit(way)) != 0 ? 1 : 0);
  if (std::popcount(ring) > 3) ring ^= 0b111111U;
  const auto pairs_at = [ring](unsigned apart) { return std::popcount(ring & (ring * 0b1000001U >> apart)); };
  if (std::popcount(ring) < 2) return ' ';
  if (pairs_at(1) == std::popcount(ring) - 1) return 'o';
  return pairs_at(3) == 2 * (3 - std::popcount(ring)) && pairs_at(1) == 0 ? 'p' : 'm';
}

char letter_among(Block neighbors, Block block) {
  if (neighbors == neighborhood::hexagonal) return hexagonal_letter_of(block);
  return neighbors == neighborhood::moore ? letter_of(block) : ' ';
}

std::string letters_for(Block neighbors, int count) {
  if (neighbors != neighborhood::moore)
    return neighbors == neighborhood::hexagonal && count > 1 && count < 5 ? "omp" : "";
  std::string letters;
  for (const auto [letter, example] : arrangements) {
    if (std::popcount(example) == std::min(count, 8 - count)) letters += letter;
  }
  return letters;
}

// One half of a rule, such as 2-i34q: the pairs of a count and a letter under which a cell lives.
using Conditions = std::set<std::pair<int, char>>;

// Stops at what it does not understand.
Conditions take_conditions(absl::string_view& text, Block neighbors) {
  Conditions conditions;
  std::map<int, bool> named;  // each count, and whether that was with a minus
  while (!text.empty() && text.front() >= '0' && text.front() - '0' <= std::popcount(neighbors)) {
    const int count = text.front() - '0';
    text.remove_prefix(1);
    const std::string possible = letters_for(neighbors, count);
    const bool excepts = !possible.empty() && absl::ConsumePrefix(&text, "-");
    // Golly takes such letters away from those before them, where a reader would add the two lists.
    if (const auto [earlier, is_new] = named.emplace(count, excepts); !is_new && (excepts || earlier->second))
      throw base::Error("count_twice", {{"neighbors", std::to_string(count)}});
    const absl::string_view given = text.substr(0, text.find_first_not_of(possible));
    text.remove_prefix(given.size());
    if (possible.empty()) conditions.emplace(count, ' ');
    for (const char letter : possible) {
      if (given.empty() || absl::StrContains(given, letter) != excepts) conditions.emplace(count, letter);
    }
  }
  return conditions;
}

std::optional<BlockRule> from_conditions(absl::string_view text) {
  Block neighbors = neighborhood::moore;
  if (absl::ConsumeSuffix(&text, "v")) {
    neighbors = neighborhood::von_neumann;
  } else if (absl::ConsumeSuffix(&text, "h")) {
    neighbors = neighborhood::hexagonal;
  }
  const bool birth_first = absl::ConsumePrefix(&text, "b");
  const bool lettered = birth_first || absl::ConsumePrefix(&text, "s");
  const Conditions first = take_conditions(text, neighbors);
  const bool slash = absl::ConsumePrefix(&text, "/") || absl::ConsumePrefix(&text, "_");
  absl::ConsumePrefix(&text, birth_first ? "s" : "b");
  const Conditions second = take_conditions(text, neighbors);
  const bool separated = slash || lettered;
  if (!separated || !text.empty()) return std::nullopt;
  return BlockRule::where([&](Block block) {
    const Conditions& conditions = ((block & block_center) == 0) == birth_first ? first : second;
    return conditions.contains({std::popcount(block & neighbors), letter_among(neighbors, block)});
  });
}

// A MAP has a bit for each of these, in their order, as base 64.
std::vector<Block> blocks_within(Block neighbors) {
  std::vector<Block> blocks;
  for (Block block = 0; block < block_count; ++block) {
    if ((block & ~(neighbors | block_center)) == 0) blocks.push_back(block);
  }
  return blocks;
}

// Golly reads a hexagonal MAP with the two upper neighbors in the place of the two lower ones. So it is read that way
// here, and never written.
Block with_pairs_exchanged(Block block) { return (block & 0b000'111'000U) | (block >> 7U) | (block & 0b11U) << 7U; }

std::optional<BlockRule> from_map(absl::string_view text) {
  std::string bytes;
  if (!absl::Base64Unescape(text, &bytes)) return std::nullopt;
  for (const Block neighbors : {neighborhood::moore, neighborhood::hexagonal, neighborhood::von_neumann}) {
    const std::vector<Block> blocks = blocks_within(neighbors);
    if (blocks.size() != 8 * bytes.size()) continue;
    return BlockRule::where([&](Block block) {
      if (neighbors == neighborhood::hexagonal) block = with_pairs_exchanged(block);
      const auto index = static_cast<std::size_t>(std::ranges::lower_bound(blocks, block & (neighbors | block_center)) -
                                                  blocks.begin());
      return (static_cast<unsigned char>(bytes[index / 8]) << index % 8 & 0x80) != 0;
    });
  }
  return std::nullopt;
}

std::string map_name(const BlockRule& rule) {
  const std::vector<Block> blocks =
      blocks_within(rule.neighbors() == neighborhood::hexagonal ? neighborhood::moore : rule.neighbors());
  std::string bytes(blocks.size() / 8, '\0');
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (rule.lives(blocks[index])) bytes[index / 8] = static_cast<char>(bytes[index / 8] | 0x80 >> index % 8);
  }
  const std::string digits = absl::Base64Escape(bytes);
  return "MAP" + digits.substr(0, digits.find('='));
}

std::string conditions_text(const BlockRule& rule, bool is_alive, Block neighbors) {
  std::string text;
  for (int count = 0; count <= 8; ++count) {
    std::array<std::set<char>, 2> letters;  // under which it dies, and lives
    for (const Block block : blocks_within(neighbors)) {
      if (((block & block_center) != 0) == is_alive && std::popcount(block & ~block_center) == count)
        letters[rule.lives(block) ? 1 : 0].insert(letter_among(neighbors, block));
    }
    const auto& [dying, living] = letters;
    if (living.empty()) continue;
    text += std::to_string(count);
    if (dying.empty()) continue;
    const bool excepts = dying.size() + 1 < living.size();
    if (excepts) text += '-';
    text.append((excepts ? dying : living).begin(), (excepts ? dying : living).end());
  }
  return text;
}

std::string lettered_name(const BlockRule& rule, Block neighbors) {
  const std::string_view narrow = neighbors == neighborhood::hexagonal ? "H" : "V";
  return fmt::format("B{}/S{}{}", conditions_text(rule, false, neighbors), conditions_text(rule, true, neighbors),
                     neighbors == neighborhood::moore ? "" : narrow);
}

// A cell is born from the three above it, and stays.
std::optional<BlockRule> from_wolfram(absl::string_view digits) {
  unsigned number = 0;
  if (!absl::SimpleAtoi(digits, &number) || number > 254 || number % 2 == 1) return std::nullopt;
  return BlockRule::where(
      [=](Block block) { return (block & block_center) != 0 || (number >> (block >> 6U) & 1U) != 0; });
}

}  // namespace

std::optional<BlockRule> BlockRule::parse(std::string_view text) {
  std::string exact(text);
  std::erase_if(exact, absl::ascii_isspace);
  const std::string plain = absl::AsciiStrToLower(exact);
  if (plain == "life") return BlockRule();
  if (plain.starts_with('w')) return from_wolfram(plain.substr(1));
  return plain.starts_with("map") ? from_map(exact.substr(3)) : from_conditions(plain);
}

std::string BlockRule::name() const {
  if (only_counts()) return lettered_name(*this, neighbors_);
  return is_isotropic() ? lettered_name(*this, neighborhood::moore) : map_name(*this);
}

std::string BlockRule::spoken_name() const {
  if (neighbors_ != neighborhood::hexagonal) return name();
  const std::string hexagonal = lettered_name(*this, neighbors_);
  return parse(hexagonal) == *this ? hexagonal : name();
}

std::string hensel_name(Block block) {
  const int count = std::popcount(block & neighborhood::moore);
  return letter_of(block) == ' ' ? std::to_string(count) : fmt::format("{}{}", count, letter_of(block));
}

}  // namespace vivarium::life
