// A line of text that is being typed, and the caret in it.
#pragma once

#include <string>
#include <string_view>

namespace vivarium::exhibit {

class TextField {
 public:
  TextField() = default;
  // The first letter typed replaces a suggestion, unless the caret has been moved.
  explicit TextField(std::string suggestion)
      : text_(std::move(suggestion)), caret_(text_.size()), suggested_(!text_.empty()) {}

  const std::string& text() const { return text_; }
  std::size_t caret() const { return caret_; }  // in bytes
  bool suggested() const { return suggested_; }

  // What an input method is making, which is shown at the caret.
  const std::string& composing() const { return composing_; }
  void compose(std::string_view text);
  void type(std::string_view text);
  // The character before the caret, or all of a suggestion.
  void erase() { erase_to(place(-1)); }
  void move(std::ptrdiff_t characters) { go_to(place(characters)); }
  // A key that does not edit is ignored.
  void press(std::string_view chord);

 private:
  // So many characters from the caret, or the end that comes first.
  std::size_t place(std::ptrdiff_t characters) const;
  void go_to(std::size_t place);
  void erase_to(std::size_t place);

  std::string text_;
  std::size_t caret_ = 0;
  bool suggested_ = false;
  std::string composing_;
};

}  // namespace vivarium::exhibit
