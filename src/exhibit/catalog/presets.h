// A pattern with its words and facts, and the built-in ones, read from content/.
#pragma once

#include <array>
#include <memory>

#include "exhibit/board/source.h"
#include "exhibit/language/words.h"

namespace vivarium::exhibit {

inline constexpr std::array<std::string_view, 8> pattern_kinds{"spaceship", "oscillator", "gun",     "methuselah",
                                                               "puffer",    "growth",     "machine", "still life"};

inline constexpr std::string_view own_kind = "own";  // of a curator's patterns

// Of the card for the visitor's last pattern.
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
  LocalizedText own_title;  // these two only if it is of own_kind
  LocalizedText own_caption;
  mutable std::vector<CellWindow> made_phases;

  const std::string& id() const { return source->preset_id; }
  // Its "name", "caption" or "sentence".
  std::string in(const Words& words, std::string_view part) const;
  const std::string& kind_in(const Words& words) const;
  // The generations that its thumbnail goes through, made when first needed.
  const std::vector<CellWindow>& phases() const;
};

// Those with cards come first, in their order.
const std::vector<Preset>& built_in_presets();
// Throws if there is none.
const Preset& preset_with_id(std::string_view id);

}  // namespace vivarium::exhibit
