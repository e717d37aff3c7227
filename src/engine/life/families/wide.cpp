// Larger than Life: a cell counts the live ones in a square, a diamond or a circle around it.
#include <absl/strings/ascii.h>
#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <fmt/format.h>

#include <cmath>

#include "engine/life/families/families.h"
#include "engine/life/states/byte_kernels.h"

namespace vivarium::life {
namespace {

class WideFamily final : public Family {
 public:
  using Family::Family;

  void step(const Area& area) const override { step_wide(traits, area); }
};

struct WideText {
  std::int64_t range = 0;
  std::int64_t states = 0;
  std::int64_t counts_itself = 0;
  std::array<std::int64_t, 2> survival{};
  std::array<std::int64_t, 2> birth{};
  char shape = 'm';
};

// R5,C0,M1,S34..58,B34..45,NM, or Kellie Evans's 5,34,45,34,58. Golly 4 leaves out the M and the N, and has - for "..".
std::optional<WideText> wide_text_of(std::string_view text) {
  const std::string plain = absl::StrReplaceAll(absl::AsciiStrToLower(std::string(text)), {{"..", "-"}});
  const std::vector<std::string> fields = absl::StrSplit(plain, ',');
  WideText wide;
  std::size_t at = 0;
  const auto take = [&](const std::string& letter, std::int64_t& least, std::int64_t& most) {
    if (at == fields.size() || !fields[at].starts_with(letter)) return false;
    const std::string numbers = fields[at].substr(letter.size());
    const std::size_t dash = &least == &most ? std::string::npos : numbers.find('-');
    if (!absl::SimpleAtoi(numbers.substr(0, dash), &least) || !absl::SimpleAtoi(numbers.substr(dash + 1), &most))
      return false;
    ++at;
    return true;
  };
  const auto take_one = [&](const std::string& letter, std::int64_t& number) { return take(letter, number, number); };
  auto& [range, states, counts_itself, survival, birth, shape] = wide;
  if (take_one("", range)) {
    counts_itself = 1;
    if (!take_one("", birth[0]) || !take_one("", birth[1]) || !take_one("", survival[0]) || !take_one("", survival[1]))
      return std::nullopt;
  } else {
    if (!take_one("r", range) || !take_one("c", states)) return std::nullopt;
    take_one("m", counts_itself);
    if (!take("s", survival[0], survival[1]) || !take("b", birth[0], birth[1])) return std::nullopt;
    if (at < fields.size() && (fields[at] == "nm" || fields[at] == "nn" || fields[at] == "nc"))
      shape = fields[at++].back();
  }
  return at == fields.size() ? std::optional(wide) : std::nullopt;
}

std::vector<int> rows_of(char shape, int range) {
  std::vector<int> rows;
  for (int y = -range; y <= range; ++y) {
    const int in_a_circle = static_cast<int>(std::sqrt(range * range + range - y * y));
    const int in_the_others = shape == 'n' ? range - std::abs(y) : range;
    rows.push_back(shape == 'c' ? in_a_circle : in_the_others);
  }
  return rows;
}

}  // namespace

std::optional<Rule> read_wide_rule(std::string_view text) {
  const auto wide = wide_text_of(text);
  if (!wide) return std::nullopt;
  const int range = checked_number("R", wide->range, 1, max_reach);
  const int states = std::max(checked_number("C", wide->states, 0, max_states), 2);
  const int itself = checked_number("M", wide->counts_itself, 0, 1);
  Traits traits{.states = fading_states(states), .rows = rows_of(wide->shape, range)};
  if (wide->shape == 'n') traits.neighbors = neighborhood::von_neumann;
  int size = 0;
  for (const int side : traits.rows) size += 2 * side + 1;
  const auto limit = [size](std::string_view name, std::int64_t number) {
    return checked_number(name, number, 0, size);
  };
  const Clause birth{0, 1, 1, limit("B", wide->birth[0]), limit("B", wide->birth[1])};
  const Clause survival{1, 1, 1, limit("S", wide->survival[0]) - itself, limit("S", wide->survival[1]) - itself};
  traits.clauses = {birth, survival, {1, static_cast<State>(states > 2 ? 2 : 0)}};
  traits.needs_grid = birth.allows(0);
  traits.name = fmt::format("R{},C{},M{},S{}..{},B{}..{},N{}", range, states > 2 ? states : 0, itself,
                            wide->survival[0], wide->survival[1], birth.least, birth.most,
                            absl::ascii_toupper(static_cast<unsigned char>(wide->shape)));
  return Rule(std::make_shared<WideFamily>(std::move(traits)));
}

}  // namespace vivarium::life
