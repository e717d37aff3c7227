// How rules are written: by counts of neighbors, with Hensel's letters for their arrangements, or as a whole table.
#include <absl/strings/ascii.h>
#include <absl/strings/escaping.h>
#include <absl/strings/match.h>
#include <absl/strings/strip.h>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <vector>

#include "base/error.h"
#include "engine/life/rule.h"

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

std::string letters_for(int count) {
  std::string letters;
  for (const auto [letter, example] : arrangements) {
    if (std::popcount(example) == std::min(count, 8 - count)) letters += letter;
  }
  return letters;
}

// One half of a rule, such as 2-i34q: the pairs of a count and a letter under which a cell lives.
using Conditions = std::set<std::pair<int, char>>;

// Stops at what it does not understand. Only the eight neighbors have letters.
Conditions take_conditions(absl::string_view& text, Block neighbors) {
  Conditions conditions;
  std::map<int, bool> named;  // each count, and whether that was with a minus
  while (!text.empty() && text.front() >= '0' && text.front() - '0' <= std::popcount(neighbors)) {
    const int count = text.front() - '0';
    text.remove_prefix(1);
    const std::string possible = neighbors == neighborhood::moore ? letters_for(count) : "";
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

std::optional<Rule> from_conditions(absl::string_view text) {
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
  return Rule::where([&](Block block) {
    const Conditions& conditions = ((block & block_center) == 0) == birth_first ? first : second;
    return conditions.contains(
        {std::popcount(block & neighbors), neighbors == neighborhood::moore ? letter_of(block) : ' '});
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

std::optional<Rule> from_map(absl::string_view text) {
  std::string bytes;
  if (!absl::Base64Unescape(text, &bytes)) return std::nullopt;
  for (const Block neighbors : {neighborhood::moore, neighborhood::hexagonal, neighborhood::von_neumann}) {
    const std::vector<Block> blocks = blocks_within(neighbors);
    if (blocks.size() != 8 * bytes.size()) continue;
    return Rule::where([&](Block block) {
      if (neighbors == neighborhood::hexagonal) block = with_pairs_exchanged(block);
      const auto index = static_cast<std::size_t>(std::ranges::lower_bound(blocks, block & (neighbors | block_center)) -
                                                  blocks.begin());
      return (static_cast<unsigned char>(bytes[index / 8]) << index % 8 & 0x80) != 0;
    });
  }
  return std::nullopt;
}

std::string map_name(const Rule& rule) {
  const std::vector<Block> blocks =
      blocks_within(rule.neighbors() == neighborhood::hexagonal ? neighborhood::moore : rule.neighbors());
  std::string bytes(blocks.size() / 8, '\0');
  for (std::size_t index = 0; index < blocks.size(); ++index) {
    if (rule.lives(blocks[index])) bytes[index / 8] = static_cast<char>(bytes[index / 8] | 0x80 >> index % 8);
  }
  const std::string digits = absl::Base64Escape(bytes);
  return "MAP" + digits.substr(0, digits.find('='));
}

std::string conditions_text(const Rule& rule, bool is_alive, bool with_letters) {
  std::string text;
  for (int count = 0; count <= 8; ++count) {
    std::array<std::set<char>, 2> letters;  // under which it dies, and lives
    for (const Block block : blocks_within(with_letters ? neighborhood::moore : rule.neighbors())) {
      if (((block & block_center) != 0) == is_alive && std::popcount(block & ~block_center) == count)
        letters[rule.lives(block) ? 1 : 0].insert(letter_of(block));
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

}  // namespace

Rule Rule::parse(std::string_view text) {
  std::string exact(text);
  std::erase_if(exact, absl::ascii_isspace);
  const std::string plain = absl::AsciiStrToLower(exact);
  if (plain == "life") return {};
  if (const auto rule = plain.starts_with("map") ? from_map(exact.substr(3)) : from_conditions(plain)) return *rule;
  throw base::Error("bad_rule", {{"rule", fmt::format("{:.60}", text)}});
}

std::string Rule::short_name() const {
  constexpr std::size_t longest = 36;
  constexpr std::size_t kept = 14;
  const std::string whole = name();
  return whole.size() > longest ? whole.substr(0, kept) + "…" : whole;
}

std::string Rule::name() const {
  if (!only_counts() && !is_isotropic()) return map_name(*this);
  const bool with_letters = !only_counts();
  const std::string_view narrow = neighbors_ == neighborhood::hexagonal ? "H" : "V";
  return fmt::format("B{}/S{}{}", conditions_text(*this, false, with_letters),
                     conditions_text(*this, true, with_letters),
                     with_letters || neighbors_ == neighborhood::moore ? "" : narrow);
}

std::string hensel_name(Block block) {
  const int count = std::popcount(block & neighborhood::moore);
  return letter_of(block) == ' ' ? std::to_string(count) : fmt::format("{}{}", count, letter_of(block));
}

}  // namespace vivarium::life
