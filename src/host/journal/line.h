// One line of a journal, read and written. docs/journals.md describes them all.
#pragma once

#include <optional>
#include <string_view>

#include "exhibit/app/exhibit.h"

namespace vivarium::journal {

struct Wait {
  std::chrono::duration<double> time{0};
  bool late = false;  // stepping did not keep up meanwhile
};
struct ClickWidget {
  std::string id;
};
struct ClickPoint {
  base::Point at;
};
struct Screenshot {
  std::string path;
};
struct PrintState {};
struct EnterPin {};  // the one that the settings have

inline constexpr int journal_version = 2;

// What the exhibit was started with. These lines come before all others.
struct Header {
  std::optional<std::uint64_t> seed;
  std::optional<std::string> file;
  std::optional<std::string> recovered;  // a drawing, as releases before 1.2 named it
  std::optional<std::string> config;
  std::optional<exhibit::Mode> mode;
  std::optional<std::string> language;
  std::optional<bool> desktop_clipboard;  // what was on it follows each request, as a paste

  std::optional<std::string> records;  // a file of them
  std::optional<std::string> kept;     // a folder of drawings
};

using HeaderLine = std::function<void(Header&)>;

using Command = std::variant<base::Input, Wait, ClickWidget, ClickPoint, Screenshot, PrintState, EnterPin, HeaderLine>;

// Nothing for a blank line or a comment. Throws with the cause.
std::optional<Command> parse_line(std::string_view line);

std::string line_for(const base::Input& input);
// A line each, with its line end.
std::string lines_for(const Header& header);

}  // namespace vivarium::journal
