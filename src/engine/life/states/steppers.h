// The engines for all that is not a plain rule on the open plane, between walls or on a torus.
#pragma once

#include "engine/life/plane/stepper.h"

namespace vivarium::life {

// Any rule, on any grid with ends. It loads only once, as does the next.
std::unique_ptr<Stepper> make_byte_grid(const Setting& setting);
// Generations, between walls or on a torus.
std::unique_ptr<Stepper> make_fading_grid(const Setting& setting);
// Any rule that needs no grid, on any surface without end. It costs what changes.
std::unique_ptr<Stepper> make_byte_tiles(const Setting& setting);
// On the open plane, for a rule within the 3x3 block that does not heed time.
std::unique_ptr<Stepper> make_byte_hashlife(const Setting& setting);

// Throws OutOfRoom if that is more than the setting allows.
inline void check_memory(double bytes, const Setting& setting) {
  if (bytes > static_cast<double>(setting.memory))
    throw OutOfRoom("many_parts", {{"size", base::size_text(setting.memory)}});
}

}  // namespace vivarium::life
