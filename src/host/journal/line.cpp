#include "host/journal/line.h"

#include <absl/strings/charconv.h>
#include <absl/strings/str_replace.h>
#include <fmt/ranges.h>

#include <array>
#include <charconv>
#include <limits>

#include "engine/formats/text.h"
#include "host/platform/keyboard.h"

namespace vivarium::journal {
namespace {

using base::Pointer;
using formats::take;

constexpr float farthest_pixel = 20'000;
constexpr double longest_wait = 10'000'000;  // seconds

// In the order of their enums.
constexpr std::array<std::string_view, 3> phases{"down", "move", "up"};
constexpr std::array<std::string_view, 3> buttons{"left", "middle", "right"};

constexpr std::array<std::string_view, 2> clipboards{"own", "desktop"};

std::string escaped(const std::string& text) {
  std::string line = absl::StrReplaceAll(text, {{"\\", "\\\\"}, {"\n", "\\n"}, {"\r", "\\r"}, {" # ", " \\# "}});
  // Spaces around a line are not read.
  if (line.ends_with(' ')) line = line.substr(0, line.size() - 1).append("\\s");
  return line.starts_with(' ') ? fmt::format("\\s{}", line.substr(1)) : line;
}

std::string unescaped(std::string_view text) {
  return absl::StrReplaceAll({text.data(), text.size()},
                             {{"\\\\", "\\"}, {"\\n", "\n"}, {"\\r", "\r"}, {"\\#", "#"}, {"\\s", " "}});
}

// The words of a line after its command.
class Arguments {
 public:
  explicit Arguments(std::string_view rest) : rest_(rest) {}

  bool done() const { return rest_.empty() || rest_.front() == '#'; }
  bool at_number() const { return rest_.find_first_of("-.0123456789") == 0; }

  std::string word(std::string_view what) {
    if (done()) throw std::runtime_error(fmt::format("{} is missing", what));
    return formats::lowercase(formats::take_word(rest_));
  }

  template <typename Number>
  Number number(std::string_view what, Number least, Number most) {
    const std::string text = word(what);
    Number value{};
    const auto [end, error] = [&] {
      if constexpr (std::is_integral_v<Number>) {
        return std::from_chars(text.data(), text.data() + text.size(), value);
      } else {
        return absl::from_chars(text.data(), text.data() + text.size(), value);  // which libc++ lacks
      }
    }();
    if (error == std::errc() && end == text.data() + text.size() && value >= least && value <= most) return value;
    throw std::runtime_error(fmt::format("{} must be a number from {} to {}, not \"{:.30}\"", what, least, most, text));
  }

  base::Point point() {
    const float x = number("X", -farthest_pixel, farthest_pixel);
    return {x, number("Y", -farthest_pixel, farthest_pixel)};
  }

  template <typename Enum>
  Enum one_of(std::span<const std::string_view> names) {
    const std::string choices = fmt::format("{} or {}", fmt::join(names.first(names.size() - 1), ", "), names.back());
    const auto index = std::ranges::find(names, word(choices)) - names.begin();
    if (index == std::ssize(names)) throw std::runtime_error("expected " + choices);
    return static_cast<Enum>(index);
  }

  // Text may hold any #, so it can have no comment after it.
  std::string text() { return unescaped(std::exchange(rest_, {})); }

  // A path or a key's name, which may hold spaces.
  std::string name(std::string_view what) {
    rest_ = formats::trimmed(rest_.substr(0, rest_.find(" # ")));
    if (rest_.empty()) throw std::runtime_error(fmt::format("{} is missing", what));
    return text();
  }

  void finish() const {
    if (!done()) throw std::runtime_error(fmt::format("unexpected \"{:.30}\"", rest_));
  }

 private:
  std::string_view rest_;
};

base::Key parse_key(std::string_view chord) {
  const std::string_view whole = chord;
  const auto holds = [&](std::string_view modifier) {
    std::string_view rest = chord;
    if (!take(rest, modifier) || !take(rest, "+")) return false;
    chord = rest;
    return true;
  };
  bool ctrl = false;
  bool alt = false;
  bool shift = false;
  for (std::size_t before = 0; before != chord.size();) {
    before = chord.size();
    ctrl = holds("ctrl") || ctrl;
    alt = holds("alt") || alt;
    shift = holds("shift") || shift;
  }
  const std::string name = formats::lowercase(chord);
  const std::string_view usual = name == "esc" ? "escape" : chord;
  if (const auto key = platform::key_named(name == "enter" ? "return" : usual, ctrl, alt, shift)) return *key;
  throw std::runtime_error(fmt::format("there is no key \"{:.30}\"", whole));
}

base::Clock parse_clock(Arguments& arguments) {
  const auto time = exhibit::time_of_day(arguments.word("the time"));
  if (!time || *time == std::chrono::days(1)) throw std::runtime_error("the time must be HH:MM");
  return {*time, arguments.done() ? std::nullopt : std::optional(exhibit::day_named(arguments.word("the day")))};
}

std::optional<base::Input> parse_input(std::string_view command, Arguments& arguments) {
  if (command == "size") {
    const int width = arguments.number("W", 1, base::max_window_side);
    const int height = arguments.number("H", 1, base::max_window_side);
    return base::Resize{{width, height}, arguments.done() ? 1 : arguments.number("DENSITY", 0.25F, 8.F)};
  }
  if (const auto index = std::ranges::find(phases, command) - phases.begin(); index < std::ssize(phases)) {
    const base::Point at = arguments.point();
    return Pointer{Pointer::mouse, static_cast<base::Phase>(index), at,
                   arguments.done() ? base::Button::left : arguments.one_of<base::Button>(buttons)};
  }
  if (command == "touch") {
    return Pointer{arguments.number("N", 0, std::numeric_limits<int>::max()), arguments.one_of<base::Phase>(phases),
                   arguments.point()};
  }
  if (command == "wheel") return base::Wheel{arguments.point(), arguments.number("STEPS", -1000.F, 1000.F)};
  if (command == "key") return parse_key(arguments.name("the key's name"));
  if (command == "repeat") return base::Key{parse_key(arguments.name("the key's name")).chord, true};
  if (command == "compose") return base::Composing{arguments.text()};
  if (command == "unsaved") return base::AutosaveFailed{base::verbatim(arguments.text())};
  if (command == "keytext") return base::Text{arguments.text(), true};
  if (command == "text") return base::Text{arguments.text()};
  if (command == "paste") return base::Paste{arguments.text()};
  if (command == "drop") return base::Drop{arguments.name("the path")};
  if (command == "clock") return parse_clock(arguments);
  if (command == "reload") return base::Reload{};
  return std::nullopt;
}

template <typename Value>
HeaderLine setting(std::optional<Value> Header::* part, const Value& value) {
  return [part, value](Header& header) { header.*part = value; };
}

Command parse_command(std::string_view command, Arguments& arguments) {
  if (auto input = parse_input(command, arguments)) return std::move(*input);
  if (command == "wait" || command == "late") {
    return Wait{std::chrono::duration<double>(arguments.number("SECONDS", 0.0, longest_wait)), command == "late"};
  }
  if (command == "click" && arguments.at_number()) return ClickPoint{arguments.point()};
  if (command == "click") return ClickWidget{arguments.word("the widget's id")};
  if (command == "shot") return Screenshot{arguments.name("the path")};
  if (command == "state") return PrintState{};
  if (command == "pin") return EnterPin{};
  if (command == "seed")
    return setting(&Header::seed, arguments.number<std::uint64_t>("N", 0, std::numeric_limits<std::uint64_t>::max()));
  if (command == "version") {
    arguments.number("the version", 1, journal_version);
    return [](Header& /*header*/) {};
  }
  if (command == "file") return setting(&Header::file, arguments.name("the path"));
  if (command == "recovered") return setting(&Header::recovered, arguments.name("the path"));
  if (command == "kept") return setting(&Header::kept, arguments.name("the path"));
  if (command == "records") return setting(&Header::records, arguments.name("the path"));
  if (command == "config") return setting(&Header::config, arguments.name("the path"));
  if (command == "lang") return setting(&Header::language, arguments.word("the language's code"));
  if (command == "clipboard") return setting(&Header::desktop_clipboard, arguments.one_of<bool>(clipboards));
  if (command == "mode") return setting(&Header::mode, arguments.one_of<exhibit::Mode>(exhibit::mode_names));
  throw std::runtime_error(fmt::format("there is no command \"{:.30}\"", command));
}

std::string pointer_line(const Pointer& pointer) {
  std::string line =
      fmt::format("{} {} {}", phases.at(static_cast<std::size_t>(pointer.phase)), pointer.at.x, pointer.at.y);
  if (pointer.id != Pointer::mouse) return fmt::format("touch {} {}", pointer.id, line);
  if (pointer.button == base::Button::left) return line;
  return fmt::format("{} {}", line, buttons.at(static_cast<std::size_t>(pointer.button)));
}

}  // namespace

std::optional<Command> parse_line(std::string_view line) {
  if (line.empty() || line.front() == '#') return std::nullopt;
  const std::string name = formats::lowercase(formats::take_word(line));
  Arguments arguments(line);
  Command command = parse_command(name, arguments);
  arguments.finish();
  return command;
}

std::string line_for(const base::Input& input) {
  return std::visit(
      base::Overloaded{
          [](const base::Resize& resize) {
            const std::string line = fmt::format("size {} {}", resize.size.width, resize.size.height);
            return resize.density == 1 ? line : fmt::format("{} {}", line, resize.density);
          },
          [](const Pointer& pointer) { return pointer_line(pointer); },
          [](const base::Wheel& wheel) { return fmt::format("wheel {} {} {}", wheel.at.x, wheel.at.y, wheel.steps); },
          [](const base::Key& key) { return (key.repeated ? "repeat " : "key ") + escaped(key.chord); },
          [](const base::Text& text) { return (text.by_key ? "keytext " : "text ") + escaped(text.text); },
          [](const base::Composing& made) { return "compose " + escaped(made.text); },
          [](const base::AutosaveFailed& failed) { return "unsaved " + escaped(exhibit::english().say(failed.cause)); },
          [](const base::Paste& paste) { return "paste " + escaped(paste.text); },
          [](const base::Drop& drop) { return "drop " + escaped(drop.path); },
          [](const base::Clock& clock) {
            const std::string line = fmt::format("clock {:02}:{:02}", clock.time.count() / 60, clock.time.count() % 60);
            return clock.day ? fmt::format("{} {:.3}", line, exhibit::day_names.at(clock.day->c_encoding())) : line;
          },
          [](base::Reload) { return std::string("reload"); }},
      input);
}

std::string lines_for(const Header& header) {
  return fmt::format("version {}\n", journal_version) + (header.seed ? fmt::format("seed {}\n", *header.seed) : "") +
         (header.file ? fmt::format("file {}\n", escaped(*header.file)) : "") +
         (header.kept ? fmt::format("kept {}\n", escaped(*header.kept)) : "") +
         (header.records ? fmt::format("records {}\n", escaped(*header.records)) : "") +
         (header.config ? fmt::format("config {}\n", escaped(*header.config)) : "") +
         (header.desktop_clipboard == true ? "clipboard desktop\n" : "") +
         (header.language ? fmt::format("lang {}\n", exhibit::language_code(*header.language)) : "") +
         (header.mode ? fmt::format("mode {}\n", exhibit::mode_names.at(static_cast<std::size_t>(*header.mode))) : "");
}

}  // namespace vivarium::journal
