// The objects that have names: those of content/objects.toml and rare_objects.toml, and all that repeats in the
// catalog.
#pragma once

#include "engine/analysis/objects.h"
#include "exhibit/catalog/presets.h"

namespace vivarium::exhibit {

struct Species {
  std::string name;
  std::string apgcode;  // empty where the catalog's cells must first be run to find it
  const Preset* preset = nullptr;
  life::Generation period = 1;
  life::Cell travel;
  CellWindow picture;
  bool is_rare = false;  // nobody is asked to find it, and its name is not translated
};

// From the commonest to the rarest.
const std::vector<Species>& all_species();
// On the open plane.
std::shared_ptr<const Source> source_of(const Species& species);

// Null if it has no name. The first time that it meets a long period, this can take a second.
const Species* species_of(const analysis::Object& object);

}  // namespace vivarium::exhibit
