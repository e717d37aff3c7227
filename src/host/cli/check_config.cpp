// vivarium check-config
#include <fmt/format.h>

#include <ostream>

#include "engine/formats/text.h"
#include "exhibit/challenges/judge.h"
#include "host/cli/commands.h"
#include "host/services/files.h"
#include "host/services/local_files.h"
#include "interface/render/fonts.h"

namespace vivarium::cli {

namespace {

std::vector<exhibit::Scene> own_scenes(const exhibit::Settings& settings) {
  std::vector<exhibit::Scene> scenes = settings.tour.scenes;
  scenes.insert(scenes.end(), settings.tour.added.begin(), settings.tour.added.end());
  return scenes;
}

void print_hours(const exhibit::WeeklyHours& week, std::ostream& out) {
  for (std::size_t index = 1; index <= week.days.size(); ++index) {
    const std::size_t day = index % week.days.size();
    const auto& hours = week.days.at(day);
    const auto clock = [](std::chrono::minutes time) {
      return fmt::format("{:02}:{:02}", time.count() / 60, time.count() % 60);
    };
    out << fmt::format("note: on {:<9} {}", exhibit::day_names.at(day),
                       hours ? clock(hours->opening) + '-' + clock(hours->closing) : "closed");
    if (hours && hours->pass_midnight()) {
      const std::chrono::duration<double, std::chrono::hours::period> open =
          hours->closing + std::chrono::days(1) - hours->opening;
      out << fmt::format(": these go past midnight, and last {:.3g} hours by the 24-hour clock", open.count());
    }
    out << '\n';
  }
}

// What is allowed, but may not be what was meant.
void print_notes(const exhibit::Settings& settings, std::ostream& out) {
  out << fmt::format("note: a kiosk would have {} PIN, {} opening hours, and start in {}\n",
                     settings.kiosk.pin.empty() ? "no" : "a", settings.kiosk.hours ? "set" : "no",
                     settings.languages.at(settings.languages.first)->name());
  if (settings.kiosk.hours) print_hours(*settings.kiosk.hours, out);
  for (const std::string& change : settings.colors.changes) out << "note: " << change << '\n';
  if (settings.logo.is_dark) out << "note: the logo is dark, so it is shown on a light plate\n";
  for (const auto& [name, scenes] :
       {std::pair{"scene", &settings.tour.scenes}, {"added scene", &settings.tour.added}}) {
    for (int number = 1; const exhibit::Scene& scene : *scenes) {
      if (scene.length > settings.tour.longest_scene)
        out << fmt::format("note: {} {} is cut to tour.scene_seconds, which is {}\n", name, number,
                           settings.tour.longest_scene.count());
      ++number;
    }
  }
  if (!settings.tour.scenes.empty())
    out << "note: [[tour.scene]] replaces the built-in tour; to add to it, write [[tour.add]]\n";
  const bool invites = std::ranges::any_of(settings.all_scenes(), &exhibit::Scene::is<exhibit::show::Invitation>);
  if (!settings.logo.file.path.empty() && !invites)
    out << "note: a kiosk never shows the logo on its tour, since no scene has show = \"invitation\"\n";
}

void print_language_notes(const exhibit::Settings& settings, render::Fonts& fonts, std::ostream& out) {
  std::vector<exhibit::LocalizedText> wordings{settings.title, settings.subtitle};
  for (const exhibit::Scene& scene : own_scenes(settings))
    wordings.insert(wordings.end(), {scene.label, scene.title, scene.caption});
  for (const exhibit::OwnCard& card : settings.cards) wordings.insert(wordings.end(), {card.title, card.caption});
  for (const auto& challenge : settings.challenges) {
    wordings.insert(wordings.end(), {challenge->title, challenge->task, challenge->learned});
    wordings.insert(wordings.end(), challenge->hints.begin(), challenge->hints.end());
  }
  std::string all_text;
  for (const auto& words : settings.languages.all) {
    const bool is_added = !exhibit::Languages::built_in().find(words->code());
    all_text += words->name();
    int untranslated = 0;
    for (const auto& [key, entry] : words->entries()) {
      untranslated += !entry.translated || (is_added && entry.forms.at("other") == entry.original) ? 1 : 0;
      for (const auto& [category, text] : entry.forms) all_text += key == "language.font" ? "" : text;
    }
    for (const exhibit::LocalizedText& wording : wordings) all_text += words->say(wording, "");
    if (untranslated > 0) {
      out << fmt::format("note: {} of the {} entries of language {} are as in English\n", untranslated,
                         words->entries().size(), words->code());
    }
  }
  if (const std::string lacking = fonts.lacking(all_text); !lacking.empty())
    out << fmt::format("note: no font has these letters, so name one as language.font: {:.40}\n", lacking);
}

// Only a run can tell.
void try_challenges(const exhibit::Settings& settings, std::vector<exhibit::Fault>& faults) {
  for (const auto& challenge : settings.challenges) {
    if (with_id(exhibit::built_in_challenges(), challenge->id)) continue;
    const auto complain = [&](const std::string& cause) {
      faults.push_back({challenge->line, fmt::format("challenge \"{}\" {}", challenge->id, cause)});
    };
    if (const exhibit::Verdict verdict = judge(*challenge, challenge->solution); !verdict.solves()) {
      const std::string_view flaw = exhibit::flaw_names.at(static_cast<std::size_t>(verdict.flaw));
      complain("is not solved by its solution: " +
               exhibit::english().fill(fmt::format("flaw.{}", flaw), {{"count", verdict.count}}));
    }
    if (judge(*challenge, challenge->first).solves()) complain("is solved by doing nothing");
    if (challenge->goal == exhibit::Challenge::Goal::stops && settles_untouched(*challenge))
      complain("has a board that settles by itself, so there is nothing to stop");
  }
}

}  // namespace

// The exhibit goes on without a pattern file or its logo, but whoever checks wants to know.
void check_config(const std::string& path, Console console) {
  std::vector<exhibit::Fault> faults;
  exhibit::Settings settings;
  if (services::is_language_file(path)) {
    services::read_language(path, settings.languages, faults);
  } else {
    settings = services::read_settings(path, faults);
  }
  if (faults.empty()) try_challenges(settings, faults);
  faults.insert(faults.end(), settings.unread_files.begin(), settings.unread_files.end());
  std::vector<exhibit::PatternChoice> patterns{settings.ambient.pattern};
  for (const exhibit::Scene& scene : own_scenes(settings)) patterns.push_back(scene.pattern());
  for (const exhibit::PatternChoice& pattern : patterns) {
    try {
      if (!pattern.file.empty() && services::local_files().open(pattern.file, {}).cells.empty())
        faults.push_back({pattern.line, pattern.file + ": it has no live cells"});
    } catch (const std::runtime_error& error) {
      faults.push_back({pattern.line, exhibit::in_english(error)});
    }
  }
  std::ranges::stable_sort(faults, {}, [](const exhibit::Fault& fault) { return std::tie(fault.file, fault.line); });
  Failures failures;
  for (const exhibit::Fault& fault : faults) failures.lines.push_back(services::described(fault, path));
  if (!faults.empty()) throw Failures(failures);
  render::Fonts fonts(services::read_fonts(settings.languages));
  console.out << fmt::format("{}: no faults\n", formats::printable(services::file_name(path)));
  if (!services::is_language_file(path)) print_notes(settings, console.out);
  print_language_notes(settings, fonts, console.out);
}

}  // namespace vivarium::cli
