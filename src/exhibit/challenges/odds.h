// How hard a challenge is for somebody who does not think about it.
#pragma once

#include "engine/life/soup.h"
#include "exhibit/settings/challenge.h"

namespace vivarium::exhibit {

// All of its cells at random places, its piece anywhere, or its switches any way.
Attempt random_attempt(const Challenge& challenge, life::Random& random);
// The share of so many random attempts that solve it. Always the same.
double odds_of(const Challenge& challenge, int tries);

}  // namespace vivarium::exhibit
