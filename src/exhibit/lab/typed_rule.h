// A rule as it is typed in the picker.
#pragma once

#include <optional>

#include "base/error.h"
#include "engine/life/rule.h"

namespace vivarium::exhibit {

struct TypedRule {
  std::optional<life::Rule> rule;
  base::Message refusal;  // if there is none
};

TypedRule read_typed_rule(std::string_view text);

}  // namespace vivarium::exhibit
