#include "engine/life/rule.h"

#include <absl/strings/ascii.h>
#include <absl/strings/strip.h>
#include <fmt/core.h>

#include <optional>
#include <stdexcept>

#include "base/error.h"

namespace vivarium::life {
namespace {

constexpr std::uint16_t all_counts = 0x1ff;

std::uint16_t take_counts(absl::string_view& text) {
  unsigned mask = 0;
  for (; !text.empty() && text.front() >= '0' && text.front() <= '8'; text.remove_prefix(1)) {
    mask |= 1U << (text.front() - '0');
  }
  return static_cast<std::uint16_t>(mask);
}

std::optional<Rule> from_counts(absl::string_view text) {
  const bool birth_first = absl::ConsumePrefix(&text, "b");
  const bool lettered = birth_first || absl::ConsumePrefix(&text, "s");
  const std::uint16_t first = take_counts(text);
  const bool slash = absl::ConsumePrefix(&text, "/");
  absl::ConsumePrefix(&text, birth_first ? "s" : "b");
  const std::uint16_t second = take_counts(text);
  const bool separated = slash || lettered;
  if (!separated || !text.empty()) return std::nullopt;
  return birth_first ? Rule(first, second) : Rule(second, first);
}

}  // namespace

Rule::Rule(std::uint16_t birth, std::uint16_t survival) : birth_(birth & all_counts), survival_(survival & all_counts) {
  if (is_born(0)) throw base::Error("b0", {{"rule", name()}});
}

Rule Rule::parse(std::string_view text) {
  std::string plain = absl::AsciiStrToLower(std::string(text));
  std::erase_if(plain, absl::ascii_isspace);
  if (plain == "life") return {};
  if (const auto rule = from_counts(plain)) return *rule;
  throw base::Error("bad_rule", {{"rule", fmt::format("{:.60}", text)}});
}

std::string Rule::name() const {
  std::string births;
  std::string survivals;
  for (int neighbors = 0; neighbors <= 8; ++neighbors) {
    if (is_born(neighbors)) births += std::to_string(neighbors);
    if (survives(neighbors)) survivals += std::to_string(neighbors);
  }
  return fmt::format("B{}/S{}", births, survivals);
}

}  // namespace vivarium::life
