#include "host/web/opening.h"

#include "engine/formats/share_link.h"
#include "engine/formats/text.h"
#include "host/web/browser.h"

namespace vivarium::web {
namespace {

using exhibit::Control;
namespace command = exhibit::command;

base::Error unknown_part(const std::string& text) {
  return base::Error("unknown_in_link", {{"text", formats::printable(text.substr(0, 40))}});
}

void follow_language(const std::string& code, exhibit::Options& options, Opening& opening) {
  const auto words = options.settings.languages.find(code);
  if (!words) throw unknown_part(code);
  opening.language = words->code();
}

void follow_cells(const std::string& value, exhibit::Options& options, Opening& /*opening*/) {
  options.first = exhibit::Source::from(formats::pattern_of_share(value), "");
}

void follow_preset(const std::string& id, exhibit::Options& options, Opening& /*opening*/) {
  const auto& all = exhibit::built_in_presets();
  const auto preset = std::ranges::find(all, formats::lowercase(id), &exhibit::Preset::id);
  if (preset == all.end()) throw unknown_part(id);
  options.first = *preset->source;
}

void follow_screen(const std::string& name, exhibit::Options& options, Opening& opening) {
  constexpr auto screens = std::to_array<std::pair<std::string_view, Control>>(
      {{"play", Control::play}, {"lab", Control::enter}, {"challenges", Control::challenges}, {"tour", Control::tour}});
  const std::string plain = formats::lowercase(name);
  const auto screen = std::ranges::find(screens, plain, [](const auto& row) { return row.first; });
  if (screen != screens.end()) {
    opening.commands.push_back(command::press(screen->second));
  } else if (plain == "ambient") {
    options.mode = exhibit::Mode::ambient;
  } else if (plain != "title") {
    throw unknown_part(name);
  }
}

void follow_challenge(const std::string& id, exhibit::Options& options, Opening& opening) {
  opening.commands.push_back(command::press(Control::challenges));
  const auto challenge = with_id(options.settings.challenges, formats::lowercase(id));
  if (!challenge) throw unknown_part(id);
  opening.commands.push_back(command::open_challenge(challenge));
}

void follow_word(const std::string& word, exhibit::Options& /*options*/, Opening& opening) {
  opening.commands.push_back(command::build(exhibit::Construction::of_word(word)));
}

void follow_dots(const std::string& value, exhibit::Options& /*options*/, Opening& opening) {
  opening.commands.push_back(command::build(exhibit::Construction::of_picture(exhibit::dots_of_link(value))));
}

}  // namespace

Opening follow_link(exhibit::Options& options) {
  Opening opening;
  for (const auto& [name, follow] : {std::pair{"lang", &follow_language},
                                     {"cells", &follow_cells},
                                     {"preset", &follow_preset},
                                     {"screen", &follow_screen},
                                     {"challenge", &follow_challenge},
                                     {"word", &follow_word},
                                     {"dots", &follow_dots}}) {
    const auto value = ask_browser<emscripten::val>("linkPart", std::string(name));
    try {
      if (value.isString()) follow(value.as<std::string>(), options, opening);
    } catch (const std::exception& error) {
      opening.commands.push_back(command::tell(exhibit::notice::not_opened, base::message_of(error)));
    }
  }
  return opening;
}

}  // namespace vivarium::web
