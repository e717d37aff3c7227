// The patterns on offer in the lab: a curator's own, and the built-in ones.
#pragma once

#include "exhibit/catalog/presets.h"

namespace vivarium::exhibit {

class Catalog {
 public:
  // Where the words are empty, the pattern's own name stands.
  void add(Source source, const std::string& id, const LocalizedText& title, const LocalizedText& caption);

  // The curator's come first.
  std::vector<const Preset*> all() const;
  // Null if there is none.
  const Preset* find(std::string_view id) const;
  // Those that have each of the typed words in what the gallery says of them, in English or in `words`. A kind's name
  // finds that kind alone, and otherwise a match in the name comes first.
  std::vector<const Preset*> matching(std::string_view typed, const Words& words) const;

 private:
  std::vector<std::shared_ptr<const Preset>> own_;
};

}  // namespace vivarium::exhibit
