// A board as a link to take home, and as much of it as a QR code can hold.
#pragma once

#include "exhibit/board/document.h"
#include "exhibit/share/qr_code.h"

namespace vivarium::exhibit {

struct Share {
  struct Code {
    enum class Holds : std::uint8_t { whole, drawn, part, name, rule };
    static constexpr std::array<std::string_view, 5> holds_names{"whole", "drawn", "part", "name", "rule"};

    Holds holds = Holds::whole;
    std::string link;
    QrCode code;
    CellWindow picture;

    std::string_view name() const { return holds_names.at(static_cast<std::size_t>(holds)); }
  };

  // Some chat programs cut a longer link short.
  static constexpr std::size_t longest_message = 2000;

  std::string link;         // to the whole board; empty if that is too much for one
  std::vector<Code> codes;  // the whole board, or else what can be offered in its place; none without a page
  std::size_t chosen = 0;
  std::optional<SaveData> whole;  // to be saved as a file, if the link is too long for a message
};

// The web page's address, or empty; and what a link to some cells says before them.
struct LinkTarget {
  std::string page;
  std::function<std::string(const Board&)> parts_for = [](const Board& /*cells*/) { return std::string(); };
};

// `drawn` is what the board was before it ran, if that is known.
Share share_of(const LinkTarget& target, const SaveData& present, const std::optional<Board>& drawn);

// `part` follows the # of a link, which has gliders build `finished`.
Share share_of_name(const std::string& page, const std::string& part, const Board& finished);

// `ending` follows the address in a link to a rule, under which `board` runs.
Share share_of_rule(const std::string& page, const std::string& ending, const Board& board);

}  // namespace vivarium::exhibit
