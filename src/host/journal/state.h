// What a journal's `state` line prints.
#pragma once

#include "interface/screens/presenter.h"

namespace vivarium::journal {

// Fills in a null "population" with all of its digits, which the JSON library could not hold.
std::string with_population(const std::string& json, life::Population population);

// One line of JSON.
std::string state_of(const screens::Presenter& presenter);

}  // namespace vivarium::journal
