#include "host/web/opening.h"

#include "engine/formats/share_link.h"
#include "engine/formats/text.h"
#include "host/web/browser.h"

namespace vivarium::web {
namespace {

using exhibit::Action;
using Commands = std::vector<exhibit::Command>;

base::Error unknown_part(const std::string& text) {
  return base::Error("unknown_in_link", {{"text", formats::printable(text.substr(0, 40))}});
}

void follow_language(const std::string& code, exhibit::Options& options, Commands& commands) {
  const auto words = options.settings.languages.find(code);
  if (!words) throw unknown_part(code);
  commands.push_back({Action::choose_language, words->code()});
}

void follow_cells(const std::string& value, exhibit::Options& options, Commands& /*commands*/) {
  options.first = exhibit::Source::from(formats::pattern_of_share(value), "");
}

void follow_preset(const std::string& id, exhibit::Options& options, Commands& /*commands*/) {
  const auto& all = exhibit::built_in_presets();
  const auto preset = std::ranges::find(all, formats::lowercase(id), &exhibit::Preset::id);
  if (preset == all.end()) throw unknown_part(id);
  options.first = *preset->source;
}

void follow_screen(const std::string& name, exhibit::Options& options, Commands& commands) {
  constexpr auto screens = std::to_array<std::pair<std::string_view, Action>>(
      {{"play", Action::play}, {"lab", Action::enter}, {"challenges", Action::challenges}, {"tour", Action::tour}});
  const std::string plain = formats::lowercase(name);
  const auto screen = std::ranges::find(screens, plain, [](const auto& row) { return row.first; });
  if (screen != screens.end()) {
    commands.push_back({screen->second});
  } else if (plain == "ambient") {
    options.mode = exhibit::Mode::ambient;
  } else if (plain != "title") {
    throw unknown_part(name);
  }
}

void follow_challenge(const std::string& id, exhibit::Options& options, Commands& commands) {
  commands.push_back({Action::challenges});
  if (!with_id(options.settings.challenges, formats::lowercase(id))) throw unknown_part(id);
  commands.push_back({Action::open_challenge, formats::lowercase(id)});
}

}  // namespace

std::vector<exhibit::Command> follow_link(exhibit::Options& options) {
  Commands commands;
  for (const auto& [name, follow] : {std::pair{"lang", &follow_language},
                                     {"cells", &follow_cells},
                                     {"preset", &follow_preset},
                                     {"screen", &follow_screen},
                                     {"challenge", &follow_challenge}}) {
    const auto value = ask_browser<emscripten::val>("linkPart", std::string(name));
    try {
      if (value.isString()) follow(value.as<std::string>(), options, commands);
    } catch (const std::exception& error) {
      commands.push_back({Action::tell_not_opened, base::message_of(error)});
    }
  }
  return commands;
}

}  // namespace vivarium::web
