#include "exhibit/play/name/name_draft.h"

#include <absl/strings/str_join.h>

#include "exhibit/board/line.h"
#include "exhibit/catalog/letters.h"
#include "unicode/text.h"

namespace vivarium::exhibit {

std::string NameDraft::word() const { return absl::StrJoin(letters_, ""); }

std::vector<std::string> NameDraft::accented() const {
  constexpr std::string_view usual =
      "Á À Â Ä Ã Å Ą Æ Ç Ć Č Ď Đ É È Ê Ë Ě Ę Ğ Í Ì Î Ï İ Ł Ñ Ń Ň Ó Ò Ô Ö Õ Ő Ø Ř Ś Š Ş Ť Ú Ù Û Ü Ů Ű Ý Ź Ž Ż";
  // Unicode does not take these apart.
  constexpr auto wholes =
      std::to_array<std::pair<std::string_view, char>>({{"Æ", 'A'}, {"Đ", 'D'}, {"Ł", 'L'}, {"Ø", 'O'}});
  const auto plain_of = [&](std::string_view letter) {
    const auto whole = std::ranges::find(wholes, letter, [](const auto& pair) { return pair.first; });
    return whole != wholes.end() ? whole->second : unicode::decomposed(letter).front();
  };
  static const std::vector<std::string> all = letters_of(usual).value();
  std::vector<std::string> found;
  if (letters_.empty() || letters_.back() == " ") return found;
  const char plain = plain_of(letters_.back());
  std::ranges::copy_if(all, std::back_inserter(found), [&](const std::string& one) { return plain_of(one) == plain; });
  return found;
}

Construction NameDraft::build() {
  is_picture_built_ = is_picture_built_ || is_picture;
  return is_picture ? Construction::of_picture(dots_) : Construction::of_word(word());
}

void NameDraft::type(std::string_view text) {
  const auto all = letters_of(word().append(text));
  is_picture = lacks_a_letter = !all;
  if (!all) return;
  letters_.clear();
  for (const std::string& letter : *all) {
    const bool is_idle = letter == " " && (letters_.empty() || letters_.back() == " ");
    if (!is_idle && letters_.size() < Construction::longest_word) letters_.push_back(letter);
  }
}

void NameDraft::replace_last(std::string_view letter) {
  erase_letter();
  type(letter);
}

void NameDraft::erase_letter() {
  if (!letters_.empty()) letters_.pop_back();
}

void NameDraft::begin(bool can_spell) {
  if (is_picture_built_) *this = {};
  letters_.clear();
  lacks_a_letter = false;
  is_picture = !can_spell || (is_picture && !dots_.empty());
}

void NameDraft::press(int pointer, life::Cell dot) {
  wiping_.erase(pointer);
  if (std::ranges::count(dots_, dot) > 0) wiping_.insert(pointer);
  drag(pointer, dot, dot);
}

void NameDraft::drag(int pointer, life::Cell from, life::Cell to) {
  is_picture_built_ = false;
  for (const life::Cell dot : line(from, to)) {
    std::erase(dots_, dot);
    if (!wiping_.contains(pointer) && Construction::picture_grid.contains(dot)) dots_.push_back(dot);
  }
}

}  // namespace vivarium::exhibit
