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
  // For a frame that has more text all the same. Gives false if it is as large as it may be.
  bool grow();
  // Gives false if there is no room left for it.
  bool add(const base::Mark& mark);
  std::optional<Entry> find(const base::Mark& mark) const;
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
  base::Size usual_size_;
  int x_ = 0;
  int shelf_top_ = 0;
  int shelf_bottom_ = 0;
};

}  // namespace vivarium::render
