// The built-in patterns and the named rules, read from content/.
#pragma once

#include <array>
#include <memory>

#include "exhibit/board/source.h"
#include "exhibit/language/words.h"

namespace vivarium::exhibit {

inline constexpr std::array<std::string_view, 8> pattern_kinds{"spaceship", "oscillator", "gun",     "methuselah",
                                                               "puffer",    "growth",     "machine", "still life"};

// Of the card for last time's unsaved work.
inline constexpr std::string_view recovered_id = "recovered";

// Who found a pattern.
struct Credit {
  std::string discoverer;  // empty if nobody knows
  std::string partner;
  bool group = false;

  std::string in(const Words& words) const;
};

// content/catalog.toml says what the fields mean.
struct Preset {
  std::shared_ptr<const Source> source;
  std::string kind;
  std::string caption;
  std::string sentence;
  std::string nickname;
  Credit credit;
  int year = 0;
  bool has_card = false;
  life::Generation period = 0;  // 0 if it claims none, like the lifespan
  life::Cell travel;
  life::Generation lifespan = 0;
  std::vector<std::pair<life::Generation, life::Population>> populations;
  mutable std::vector<CellWindow> made_phases;

  const std::string& id() const { return source->preset_id; }
  // Its "name", "caption" or "sentence".
  const std::string& in(const Words& words, std::string_view part) const;
  const std::string& kind_in(const Words& words) const;
  // The generations that its thumbnail goes through, made when first needed.
  const std::vector<CellWindow>& phases() const;
};

// Those with cards come first, in their order.
const std::vector<Preset>& built_in_presets();
// Throws if there is none.
const Preset& preset_with_id(std::string_view id);

// Those that have each of the typed words in what the gallery says of them, in English or in `words`. A kind's name
// finds that kind alone, and otherwise a match in the name comes first.
std::vector<const Preset*> presets_matching(std::string_view typed, const Words& words);

}  // namespace vivarium::exhibit
