// Why a sentence can never change a cell.
#pragma once

#include "exhibit/invent/draft.h"

namespace vivarium::exhibit {

struct Doubt {
  enum class Kind : std::uint8_t { no_chance, no_change, never_there, overruled };
  // Their words are under [doubt].
  static constexpr std::array<std::string_view, 4> kind_names{"no_chance", "no_change", "never_there", "overruled"};

  Kind kind{};
  life::State state = life::dead;  // that is never there
};

// One for each sentence.
std::vector<std::optional<Doubt>> doubts_about(const Draft& draft);

// Whether any sentence could still change a board that has so many cells of each state.
bool can_change(const Draft& draft, std::span<const std::uint32_t> populations);

}  // namespace vivarium::exhibit
