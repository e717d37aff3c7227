// Runs one soup after another to its end, and tells what each leaves. It gives the objects that outcome_of() would, but
// sooner, since it remembers every cluster of cells that it has seen and does not ask when the soup settled.
#pragma once

#include <map>
#include <optional>

#include "engine/analysis/objects.h"

namespace vivarium::analysis {

class Sieve {
 public:
  // It must be plain.
  explicit Sieve(life::Rule rule) : rule_(std::move(rule)) {}

  // Their places mean nothing, and they are good until the next call. Nothing if it is not found to settle.
  std::optional<std::vector<const Object*>> ash_of(const life::Tree& soup, const std::stop_token& stop = {});

 private:
  struct Placed {
    const Object* object = nullptr;
    life::Cell offset;
  };

  Figure all_of(const life::Universe& cells) const;
  const std::vector<Object>& objects_in(const Figure& cluster);
  std::optional<std::vector<Placed>> taken_apart(const Figure& cells);
  static bool may_meet(const Placed& ship, const Placed& other);
  static bool goes_on_alike(const std::vector<Placed>& objects, const Figure& later);

  life::Rule rule_;
  // By their cells at the origin. A cluster that is not all objects has none.
  std::map<std::vector<life::Coord>, std::vector<Object>> clusters_;
  std::vector<Object> unusual_;
};

}  // namespace vivarium::analysis
