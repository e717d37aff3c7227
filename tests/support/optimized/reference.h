// Life done the plainest way, one cell at a time, for the engines to be held against.
#pragma once

#include <iosfwd>

#include "engine/formats/pattern_file.h"
#include "engine/life/universe.h"

namespace vivarium::life {

std::ostream& operator<<(std::ostream& out, Cell cell);
std::ostream& operator<<(std::ostream& out, Box box);
std::ostream& operator<<(std::ostream& out, const Pattern& pattern);

}  // namespace vivarium::life

namespace vivarium::tests {

life::Pattern reference_step(const life::Pattern& cells, life::Surface surface, const life::Rule& rule,
                             int generations);
std::vector<std::uint8_t> reference_read(const life::Pattern& cells, life::BlockArea window);

std::vector<life::Cell> each_cell(const life::Pattern& pattern);
// In any order.
life::Pattern pattern_of(std::vector<life::Cell> cells);
life::Pattern shifted(life::Pattern pattern, life::Cell by);
// Moved so that its bounds start at (0, 0).
life::Pattern shape_of(const life::Pattern& pattern);

// Runs `test` once with each instruction set that this machine has.
void for_instruction_sets(const std::function<void()>& test);

}  // namespace vivarium::tests
