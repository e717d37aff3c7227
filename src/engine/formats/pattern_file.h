// What a pattern file says, whatever its format, and the way in and out for all of them.
// docs/formats.md lists the forms that are read, and what each format keeps.
#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.h"
#include "engine/formats/rules/rule_file.h"
#include "engine/life/universe.h"

namespace vivarium::formats {

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20U;  // unpacked

using Warnings = std::vector<base::Message>;

// Everything but the cells. Its text is printable().
struct Description {
  std::string name;
  std::string author;
  std::vector<std::string> comments;
  life::Rule rule;
  life::Surface surface = life::open_plane;
  life::Generation generation = 0;

  bool operator==(const Description&) const = default;
};

struct PatternFile {
  Description about;
  life::Tree cells;
  bool positioned = false;   // by the file; otherwise its top left corner is at (0, 0)
  bool states_rule = false;  // otherwise it is Conway's
  life::Extent stated_size;  // zero if the file gives none
  Warnings warnings;
  bool is_only_a_rule = false;           // a rule file
  std::optional<std::string> invention;  // if it is a link to an invented rule: the numbers of version B, or empty
};

// Recognizes the format by content. Throws, naming `source`, the line and the cause. Pasted text has no `source`.
PatternFile parse_pattern(std::string_view bytes, std::string_view source = {}, const RuleFinder& find = {});

// The rule that one of these says is only mentioned, if it can be run.
std::optional<life::Rule> mentioned_rule(const Warnings& warnings);

// The cells on the file's surface, where Golly would put them. Warns of those that fall outside a grid.
life::Tree placed(const PatternFile& file, Warnings& warnings);

enum class Format : std::uint8_t { rle, plaintext, life_106, macrocell };

// Says which endings a file's name may have.
base::Message known_extensions();

// The usual one, with its dot.
std::string_view extension(Format format);
// By the extension, in any letter case and with or without .gz after it.
std::optional<Format> format_for(std::string_view file_name);
bool is_gzip_name(std::string_view file_name);

// What a file in that format would leave out.
Warnings losses(Format format, const Description& about);

// Takes a file's bytes piece by piece. It may throw to end the writing.
using Sink = std::function<void(std::string_view)>;

// Warns of what the format cannot keep. Throws, before writing anything, if it would have to list too many cells.
Warnings write_pattern(const Sink& sink, Format format, const Description& about, const life::Universe& cells);
// For a clipboard: with the box's empty margin, and without its position, which means nothing elsewhere.
std::string rle_of_box(const life::Universe& cells, life::Box box, const life::Rule& rule);

}  // namespace vivarium::formats
