// Objects in words, for the screen and the command line alike.
#pragma once

#include "exhibit/catalog/species.h"
#include "exhibit/lab/labels.h"
#include "exhibit/language/words.h"

namespace vivarium::screens {

using exhibit::Words;

// Such as "Glider" and "c/4 diagonal", or for what has no name, "Oscillator" and "period 6".
struct Naming {
  std::string name;
  std::string trait;
};

Naming naming(const Words& words, const exhibit::Species& species);
Naming naming(const Words& words, const exhibit::Sighting& sighting);
// `species` may be null, here and below.
Naming naming(const Words& words, const analysis::Object& object, const exhibit::Species* species);
// Such as "8 blocks" or "a boat".
std::string counted(const Words& words, const analysis::Tally& tally, const exhibit::Species* species);

}  // namespace vivarium::screens
