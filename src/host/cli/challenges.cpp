// vivarium challenges
#include <fmt/format.h>

#include <ostream>

#include "exhibit/challenges/odds.h"
#include "host/cli/commands.h"
#include "host/services/json.h"

namespace vivarium::cli {

void list_challenges(const ExhibitOptions& options, bool json, bool with_odds, Console console) {
  using services::Json;
  constexpr int tries = 1000;
  const exhibit::Settings settings =
      services::read_settings(services::settings_path(options.config), options.overrides);
  const exhibit::Words& words = *settings.languages.at(settings.languages.first);
  Json list = Json::array();
  for (const auto& challenge : settings.challenges) {
    const std::string_view chapter = exhibit::chapter_names.at(challenge->chapter);
    const std::string title = words.say(challenge->title, "");
    Json entry{{"id", challenge->id}, {"chapter", chapter}, {"title", title}, {"task", words.say(challenge->task, "")}};
    const exhibit::Attempt& solution = challenge->solution;
    for (const life::Cell cell : solution.cells) entry["solution"].push_back({cell.x, cell.y});
    if (!challenge->piece.empty() || !challenge->spots.empty()) entry["piece"] = {solution.piece.x, solution.piece.y};
    for (const life::Cell spot : challenge->spots) entry["spots"].push_back({spot.x, spot.y});
    if (challenge->move == exhibit::Challenge::Move::switches)
      entry["switches"] = fmt::format("{:0{}b}", solution.inputs, challenge->switches.size());
    if (with_odds) entry["odds"] = odds_of(*challenge, tries);
    const std::string odds = with_odds ? fmt::format("{:5.1f}%  ", 100 * entry["odds"].get<double>()) : "";
    if (!json) console.out << fmt::format("{:<20} {:<9}{}{}\n", challenge->id, chapter, odds, title);
    list.push_back(std::move(entry));
  }
  if (json) console.out << list.dump() << '\n';
}

}  // namespace vivarium::cli
