#include "exhibit/invent/invention.h"

#include <fmt/format.h>

#include "engine/formats/share_link.h"
#include "exhibit/invent/experiment.h"

namespace vivarium::exhibit {
namespace {

constexpr std::string_view invented_tag = "invented rule";

}  // namespace

SaveData save_data_of(const Versions& versions, const Board& start) {
  SaveData data{{.rule = start.rule(), .surface = start.surface()}, start};
  data.about.name = versions.front().title;
  data.about.comments = {fmt::format("{} {}", invented_tag, versions.size() > 1 ? numbers_of(versions.back()) : "")};
  return data;
}

std::optional<Versions> versions_in(const formats::Description& about) {
  if (about.comments.empty() || !about.comments.front().starts_with(invented_tag)) return std::nullopt;
  return versions_of(about.rule,
                     formats::trimmed(std::string_view(about.comments.front()).substr(invented_tag.size())));
}

Versions versions_of(const life::Rule& rule, std::string_view numbers) {
  const std::optional<Draft> first = draft_of(rule);
  if (!first) throw base::Error("not_invented", {{"states", most_own_states}, {"sentences", most_own_sentences}});
  return numbers.empty() ? Versions{*first} : Versions{*first, with_numbers(*first, numbers)};
}

std::string link_to(const Versions& versions, std::string_view page) {
  const life::Rule rule = rule_of(versions.front());
  constexpr life::Surface surface = Experiment::surface;
  const std::string versus = versions.size() > 1 ? fmt::format("versus={}&", numbers_of(versions.back())) : "";
  return formats::share_link(page, {.rule = rule, .surface = surface}, *make_universe(surface, rule),
                             "screen=invent&" + versus);
}

}  // namespace vivarium::exhibit
