#include "exhibit/lab/text_field.h"

#include <utf8.h>

#include <algorithm>

#include "engine/formats/text.h"

namespace vivarium::exhibit {
namespace {

constexpr std::string_view breaks = " /.-_";  // between words

std::size_t word_start(std::string_view text, std::size_t from) {
  const std::size_t end = text.substr(0, from).find_last_not_of(breaks) + 1;  // not found gives 0
  return text.substr(0, end).find_last_of(breaks) + 1;
}

std::size_t word_end(std::string_view text, std::size_t from) {
  return std::min(text.find_first_of(breaks, text.find_first_not_of(breaks, from)), text.size());
}

}  // namespace

std::size_t TextField::place(std::ptrdiff_t characters) const {
  auto at = text_.begin() + static_cast<std::ptrdiff_t>(caret_);
  for (; characters < 0 && at != text_.begin(); ++characters) utf8::prior(at, text_.begin());
  for (; characters > 0 && at != text_.end(); --characters) utf8::next(at, text_.end());
  return static_cast<std::size_t>(at - text_.begin());
}

void TextField::go_to(std::size_t place) {
  caret_ = place;
  suggested_ = false;
}

void TextField::erase_to(std::size_t place) {
  if (suggested_) place = 0;
  const std::size_t first = std::min(place, caret_);
  text_.erase(first, std::max(place, caret_) - first);
  go_to(first);
}

void TextField::compose(std::string_view text) {
  composing_ = formats::printable(text);
  if (suggested_ && !composing_.empty()) erase();
}

void TextField::type(std::string_view text) {
  composing_.clear();
  constexpr std::size_t longest = 4096;  // as a path can be
  if (suggested_) erase();
  if (text_.size() + text.size() > longest) return;
  const std::string typed = formats::printable(text);
  text_.insert(caret_, typed);
  caret_ += typed.size();
}

void TextField::press(std::string_view chord) {
  if (chord == "backspace") erase();
  if (chord == "ctrl+backspace") erase_to(0);
  if (chord == "delete") erase_to(place(1));
  if (chord == "left") go_to(suggested_ ? 0 : place(-1));
  if (chord == "right") move(1);
  if (chord == "ctrl+left") go_to(word_start(text_, caret_));
  if (chord == "ctrl+right") go_to(word_end(text_, caret_));
  if (chord == "home") go_to(0);
  if (chord == "end") go_to(text_.size());
  if (chord == "ctrl+a") *this = TextField(text_);
}

}  // namespace vivarium::exhibit
