#include "host/cli/object_table.h"

#include <fmt/format.h>

#include "exhibit/language/english.h"
#include "interface/screens/naming.h"

namespace vivarium::cli {
namespace {

std::string object_label(const analysis::Object& object) {
  const auto [name, trait] = screens::naming(exhibit::english(), object, exhibit::species_of(object));
  return fmt::format("{}, {}", name, trait);
}

}  // namespace

std::string tally_line(const analysis::Tally& tally, std::string_view more) {
  const std::string& code = tally.example.apgcode;
  return fmt::format("{:>7}  {}{:<44}  {:.60}{}", tally.count, more, object_label(tally.example), code,
                     code.size() > 60 ? "…" : "");
}

services::Json tally_json(const analysis::Tally& tally) {
  const analysis::Object& object = tally.example;
  const exhibit::Species* species = exhibit::species_of(object);
  const auto [name, trait] = screens::naming(exhibit::english(), object, species);
  return {{"apgcode", object.apgcode.empty() ? services::Json() : services::Json(object.apgcode)},
          {"name", species != nullptr ? name : object_label(object)},
          {"count", tally.count},
          {"named", species != nullptr},
          {"period", object.period}};
}

}  // namespace vivarium::cli
