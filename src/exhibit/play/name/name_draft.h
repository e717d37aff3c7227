// The word that a visitor is typing, or the picture that they are drawing, for gliders to build.
#pragma once

#include <set>
#include <utility>

#include "base/input.h"
#include "exhibit/board/cursor.h"
#include "exhibit/catalog/construction.h"

namespace vivarium::exhibit {

class NameDraft {
 public:
  const std::vector<std::string>& letters() const { return letters_; }
  std::string word() const;
  // Its last letter with each accent that it can take.
  std::vector<std::string> accented() const;
  const analysis::Figure& dots() const { return dots_; }
  bool is_empty() const { return is_picture ? dots_.empty() : letters_.empty(); }

  // What cannot be spelled leads to the picture.
  void type(std::string_view text);
  void replace_last(std::string_view letter);
  void erase_letter();
  Construction build();
  void wipe(base::Ticks now) {
    wiped_ = std::exchange(dots_, {});
    wiped_at_ = now;
  }
  // Its button takes the other's place, so a double tap would press both.
  void unwipe(base::Ticks now) {
    if (!base::is_double_tap(now - wiped_at_)) dots_ = std::exchange(wiped_, {});
  }
  bool can_be_unwiped() const { return is_picture && dots_.empty() && !wiped_.empty(); }
  // All is forgotten but a picture that has not been built yet.
  void begin(bool can_spell);
  // A stroke that begins on a dot wipes, and any other draws.
  void press(int pointer, life::Cell dot);
  void drag(int pointer, life::Cell from, life::Cell to);

  bool is_picture = false;
  bool lacks_a_letter = false;  // that was typed
  Cursor cursor;

 private:
  std::vector<std::string> letters_;
  analysis::Figure dots_;
  analysis::Figure wiped_;
  base::Ticks wiped_at_{0};
  std::set<int> wiping_;
  bool is_picture_built_ = false;
};

}  // namespace vivarium::exhibit
