// A pattern with its words and facts, and the built-in ones, read from content/.
#pragma once

#include <array>
#include <memory>

#include "exhibit/board/source.h"
#include "exhibit/language/words.h"

namespace vivarium::exhibit {

inline constexpr std::array<std::string_view, 9> pattern_kinds{
    "spaceship", "oscillator", "gun", "methuselah", "puffer", "growth", "machine", "still life", "other rule"};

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
  LocalizedText own_title;  // these two only if it is a curator's own
  LocalizedText own_caption;
  mutable std::vector<CellWindow> made_phases;

  std::string id() const { return std::string(source->card_id()); }
  bool is_own() const { return source->is<origin::OwnCard>(); }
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
