// A visitor at the challenges.
#pragma once

#include <fmt/format.h>

#include "support/visitor.h"

namespace vivarium::tests {

inline const std::vector<life::Cell> r_pentomino_taps{{2, 1}, {3, 1}, {1, 2}, {2, 2}, {2, 3}};

class Solver {
 public:
  explicit Solver(Visitor& visitor) : visitor_(visitor) {}

  Json operator[](const char* field) const { return visitor_["challenge"].at(field); }

  // From any screen, the tour's too.
  void open(std::string_view id) {
    if (visitor_["screen"] == "tour") visitor_.play("key x\nwait 0.6");
    if (visitor_["screen"] != "challenges") visitor_.key("shift+c");
    visitor_.play(fmt::format("click challenge.{}\nwait 0.1", id));
  }

  void tap(const std::vector<life::Cell>& cells) {
    for (const life::Cell cell : cells) {
      visitor_.point("touch 1 down", cell);
      visitor_.point("touch 1 up", cell);
    }
  }

  // Gives the standing after at most ten seconds.
  std::string verdict_of(std::string_view button = "try") {
    visitor_.click(button);
    const auto& trial = visitor_.presenter().exhibit().session().challenges.trial();
    for (int half = 0; half < 20 && trial.standing() == exhibit::Trial::Standing::running; ++half) visitor_.wait(0.5);
    return (*this)["standing"];
  }

  std::string attempt(std::string_view id, const std::vector<life::Cell>& cells) {
    open(id);
    visitor_.play("wait 0.6\nclick again");
    tap(cells);
    return verdict_of();
  }

 private:
  Visitor& visitor_;
};

}  // namespace vivarium::tests
