#include "exhibit/lab/typed_rule.h"

#include "engine/formats/rule_text.h"
#include "engine/formats/text.h"

namespace vivarium::exhibit {

TypedRule read_typed_rule(std::string_view text) {
  if (formats::trimmed(text).empty()) return {};
  try {
    const formats::RuleText typed = formats::parse_rule_text(formats::trimmed(text));
    return typed.surface.is_open() ? TypedRule{typed.rule} : TypedRule{.refusal = {"typed_grid"}};
  } catch (const base::Error& error) {
    return {.refusal = error.message()};
  }
}

}  // namespace vivarium::exhibit
