// The sizes of grid that a visitor chooses among.
#pragma once

#include <array>
#include <optional>

#include "exhibit/board/board.h"

namespace vivarium::exhibit {

inline constexpr std::array<life::Extent, 6> board_sizes{
    {{96, 54}, {192, 108}, {384, 216}, {768, 432}, {1536, 864}, {3072, 1728}}};

// Its neighbors among them. The open plane has none.
std::optional<life::Extent> larger_size(life::Surface surface);
std::optional<life::Extent> smaller_size(life::Surface surface);

// An open board's cells on a grid. It grows and moves to hold them, or else keeps what it can around `in_view`.
Board fenced_in(const Board& open, life::Surface surface, life::Cell in_view);

}  // namespace vivarium::exhibit
