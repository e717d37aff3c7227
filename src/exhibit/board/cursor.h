// The keyboard's cell, in the lab, in Play and in a challenge.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "engine/life/space.h"

namespace vivarium::exhibit {

struct Arrow {
  std::string_view key;
  life::Cell way;
};
inline constexpr std::array<Arrow, 4> arrows{{{"left", {-1, 0}}, {"right", {1, 0}}, {"up", {0, -1}}, {"down", {0, 1}}}};

class Cursor {
 public:
  // None until a key has been used.
  std::optional<life::Cell> cell() const { return cell_; }
  // Where it is, which is `start` if it was hidden.
  life::Cell show(life::Cell start) { return cell_ ? *cell_ : cell_.emplace(start); }
  void hide() { cell_.reset(); }
  // If it is shown. It stops at the edge of `room`, or comes in at the other side.
  void move(life::Cell way, life::Box room, bool wraps = false) {
    if (!cell_) return;
    const auto lap = [](life::Coord at, life::Coord first, life::Coord length) {
      return first + ((at - first) % length + length) % length;
    };
    const life::Cell to = *cell_ + way;
    cell_ = wraps ? life::Cell{lap(to.x, room.x, room.width), lap(to.y, room.y, room.height)} : room.nearest(to);
  }

 private:
  std::optional<life::Cell> cell_;
};

}  // namespace vivarium::exhibit
