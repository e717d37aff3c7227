// A reader and a writer for each format, and what they share. Only this room uses them.
#pragma once

#include <fmt/format.h>

#include "engine/formats/pattern_file.h"
#include "engine/formats/text.h"

namespace vivarium::formats {

inline constexpr auto npos = std::string_view::npos;

// Collects small pieces of text into large ones for a sink.
class Output {
 public:
  explicit Output(const Sink& sink) : sink_(sink) {}

  void put(std::string_view text) {
    buffer_.append(text);
    if (buffer_.size() > 1U << 16U) flush();
  }
  void repeat(char c, life::Coord count) {
    for (; count > 0; --count) put({&c, 1});
  }
  template <typename... Values>
  void line(fmt::format_string<Values...> format, Values&&... values) {
    fmt::format_to(std::back_inserter(buffer_), format, std::forward<Values>(values)...);
    put("\n");
  }
  void flush() {
    sink_(buffer_);
    bytes_ += buffer_.size();
    buffer_.clear();
  }
  std::size_t bytes() const { return bytes_; }

 private:
  const Sink& sink_;
  std::string buffer_;
  std::size_t bytes_ = 0;
};

// A reader throws the cause alone, and leaves `lines` at the fault. `first` is the line at which its pattern begins.
// Above that, it heeds only comments.
PatternFile read_rle(Lines& lines, int first, const RuleFinder& find);
PatternFile read_life(Lines& lines, int first, const RuleFinder& find);  // 1.05 and 1.06
PatternFile read_macrocell(Lines& lines, int first, const RuleFinder& find);
PatternFile read_mcell(Lines& lines, int first, const RuleFinder& find);
PatternFile read_apgcode(Lines& lines, int first, const RuleFinder& find);
PatternFile read_link(Lines& lines, int first, const RuleFinder& find);
PatternFile read_share_link(Lines& lines, int first, const RuleFinder& find);

void write_rle(Output& out, const Description& about, const life::Universe& cells);
void write_plaintext(Output& out, const Description& about, const life::Universe& cells);
void write_life_106(Output& out, const Description& about, const life::Universe& cells);
void write_macrocell(Output& out, const Description& about, const life::Universe& cells);

bool is_apgcode(std::string_view line);
PatternFile pattern_of_apgcode(std::string_view text);
bool has_pattern_link(std::string_view line);
bool has_share_link(std::string_view line);
// The runs of RLE in a line such as "Try this: bo$2bo$3o!". Any other line is given whole.
std::string_view after_label(std::string_view line);
// Two whole numbers and nothing else.
std::optional<life::Cell> as_position(std::string_view line);

// Unless it has been given already.
void warn(Warnings& warnings, base::Message warning);

// With the limit for a file's cells.
life::TreeBuilder file_builder();
// The start of the text, for an error.
std::string excerpt(std::string_view text, std::size_t characters);
// What an error calls a number: its field in the file, or else words of its own.
struct NumberName {
  std::string_view field;
  std::string_view key = "bad_number";
};
// Throws, naming `what` and the range, unless the text starts with such a number.
std::int64_t take_number(std::string_view& text, NumberName what, std::int64_t least, std::int64_t most);
life::Generation take_generation(std::string_view& text);
void read_rule(std::string_view text, PatternFile& file, const RuleFinder& find = {});
// Throws if the rule lacks it.
life::State checked_state(std::int64_t state, const life::Rule& rule);

void add_comment(std::string_view text, Description& about);
// A comment, or else the name or the author: as "N text" and "O text" after a #, or as "Name: text" and "Author: text".
void read_tagged_note(std::string_view line, Description& about);
void read_note(std::string_view text, Description& about);
void write_tagged_notes(Output& out, const Description& about);
// Each line of the file that must go with the rule, if there is one.
void write_definition(Output& out, std::string_view prefix, const life::Rule& rule);
void write_notes(Output& out, std::string_view prefix, const Description& about);

}  // namespace vivarium::formats
