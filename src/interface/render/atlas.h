// Keeps the masks of text and icons in one texture, packed in shelves. When it is full it starts again, so its size
// stays the same however long counters run.
#pragma once

#include <optional>
#include <unordered_map>

#include "interface/render/fonts.h"
#include "interface/render/gl.h"

namespace vivarium::render {

class Atlas {
 public:
  struct Entry {
    base::Rect texels;
    base::Point anchor;
  };

  explicit Atlas(Fonts& fonts) : fonts_(fonts) {}

  const Texture& texture() const { return texture_; }
  // Makes room for all the text that such a window can show.
  void fit(base::Size window);
  // Nothing if there is no room left for it.
  std::optional<Entry> find_or_add(const base::Mark& mark);
  void clear();
  // Clears the fonts' caches too.
  void forget() {
    clear();
    fonts_.forget();
  }

 private:
  Fonts& fonts_;
  Texture texture_{Texture::Format::mask};
  std::unordered_map<std::string, Entry> entries_;
  int x_ = 0;
  int shelf_top_ = 0;
  int shelf_bottom_ = 0;
};

}  // namespace vivarium::render
