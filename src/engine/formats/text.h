// Small helpers for the text that people save and type.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace vivarium::formats {

// Walks through lines, whichever way they end, and without a byte-order mark or the spaces around them.
class Lines {
 public:
  // They are numbered as if they came right after `before`.
  explicit Lines(std::string_view text, std::string_view before = {});

  std::optional<std::string_view> next();
  // Passes on to a later line, and gives it. There must be one.
  std::string_view go_to(int number);
  // All that next() has yet to give.
  std::string_view rest() const { return rest_; }
  // The last line, with the spaces around it.
  std::string_view untrimmed() const { return untrimmed_; }
  // Of the line that next() gave last, counted from 1.
  int number() const { return number_; }
  // The bytes of space that it started with.
  std::size_t indent() const { return indent_; }

 private:
  std::string_view rest_;
  std::string_view untrimmed_;
  int number_ = 0;
  std::size_t indent_ = 0;
};

std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
// A name in a file of settings or words, in lowercase and with underscores for its hyphens and spaces.
std::string usual_form(std::string_view key);
// Removes `word`, in any letter case, and the spaces around it, if the text starts with it.
bool take(std::string_view& text, std::string_view word);
// Removes the text up to the next space, and the spaces after it.
std::string_view take_word(std::string_view& text);
// Removes a whole number and the spaces around it, if the text starts with one that fits.
std::optional<std::int64_t> take_integer(std::string_view& text);

// A generation as people write one: 1000000, 1,000,000, 1e6, 10^6 or 2^20. Nothing if it is past the limit.
std::optional<std::uint64_t> parse_generation(std::string_view text);

// Valid UTF-8 on one line, with no control characters: safe for a caption, a terminal or a comment.
std::string printable(std::string_view bytes);

}  // namespace vivarium::formats
