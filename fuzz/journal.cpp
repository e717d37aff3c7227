// The well-formed lines of any journal can be played and drawn, and its input is written down as it was read.
#include <sstream>

#include "check.h"
#include "engine/formats/text.h"
#include "host/journal/player.h"

namespace vivarium::fuzz {
namespace {

class PlainMetrics : public base::TextMetrics {
 public:
  float width(std::string_view text, base::Font font) override {
    require(formats::printable(text) == text, "what is shown is printable");
    return static_cast<float>(text.size()) * static_cast<float>(font.size) / 2;
  }
};

// It has one folder and one pattern, and touches no real file.
exhibit::Host closed_host() {
  using std::filesystem::file_type;
  using std::filesystem::path;
  exhibit::Host host{.files = {.first_folder = "/folder", .home = "/"}};
  host.files.open = [](const std::string& name, const formats::RuleFinder& /*rules*/) {
    return exhibit::Source::from(formats::parse_pattern("3o!", name), name);
  };
  host.files.save = [](const auto&... /*arguments*/) { return formats::Warnings(); };
  host.files.list = [](const path& /*folder*/) {
    return std::vector<exhibit::FolderEntry>{{"a.rle"}, {"folder", true}};
  };
  host.files.look_up = [](const path& name) {
    return name.extension() == ".rle" ? file_type::regular : file_type::not_found;
  };
  host.files.photograph = [](const base::Frame& /*frame*/) { return [](const path& /*name*/) {}; };

  host.read_settings = [] { return exhibit::Settings(); };
  return host;
}

std::string well_formed_part(std::string_view text) {
  std::string kept;
  formats::Lines lines(text);
  while (const auto line = lines.next()) {
    const auto command = unless_refused([&] { return journal::parse_line(*line); });
    if (!command || !*command) continue;
    kept.append(*line).append("\n");
    const auto* input = std::get_if<base::Input>(&**command);
    if (input == nullptr) continue;
    const std::string written = journal::line_for(*input);
    const auto again = journal::parse_line(formats::Lines(written).next().value());
    require(std::get<base::Input>(again.value()) == *input, "input reads back");
  }
  return kept;
}

}  // namespace

// Work is never waited for long, since a journal may rightly ask for a lifetime of it.
void try_journal(std::string_view input) {
  constexpr int most_lines = 60;
  constexpr base::Ticks longest_wait{4};
  const std::string text = well_formed_part(input);
  const journal::Header header = journal::header_of(text, "input");
  PlainMetrics metrics;
  screens::Presenter presenter(
      {.seed = header.seed.value_or(1), .mode = header.mode.value_or(exhibit::Mode::desk), .host = closed_host()},
      metrics, {{640, 480}});
  std::ostringstream states;
  journal::Player player(presenter, states, [](const base::Frame& /*frame*/, const std::string& /*path*/) {});
  formats::Lines lines(text);
  for (auto line = lines.next(); line && lines.number() <= most_lines; line = lines.next()) {
    const auto command = journal::parse_line(*line);
    if (const auto* wait = command ? std::get_if<journal::Wait>(&*command) : nullptr) {
      for (base::Ticks time{0}; time < longest_wait && time < wait->time; ++time)
        presenter.tick(base::WaitPolicy::brief);
      continue;
    }
    try {
      player.play(std::string(*line) + "\nlate 0", "input");
    } catch (const std::runtime_error&) {
      if (!std::holds_alternative<journal::ClickWidget>(command.value())) throw;  // which may not be on screen
    }
  }
  presenter.frame();
}

}  // namespace vivarium::fuzz
