// Settings never throw, and each challenge of a faultless file can be judged and played.
#include "check.h"
#include "exhibit/app/hiding.h"
#include "exhibit/challenges/trial.h"

namespace vivarium::fuzz {

void try_settings(std::string_view input) {
  constexpr life::Generation longest_run = 300;
  std::vector<exhibit::Fault> faults;
  const exhibit::Settings settings = exhibit::parse_settings(input, "/", exhibit::Languages::built_in(), faults);
  check_hidden(settings, faults);
  if (!faults.empty()) return;
  for (const auto& challenge : settings.challenges) {
    if (with_id(exhibit::built_in_challenges(), challenge->id) || challenge->generations > longest_run) continue;
    require(judge(*challenge, challenge->solution).flaw == judge(*challenge, challenge->solution).flaw,
            "a verdict is the same each time");
    exhibit::Trial trial(challenge);
    trial.run();
    trial.tick(base::WaitPolicy::endless, {});
  }
}

}  // namespace vivarium::fuzz
