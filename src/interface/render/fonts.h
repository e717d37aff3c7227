// Measures and draws text from the built-in fonts, with SDL_ttf or in the web page with the browser. Needs no window.
#pragma once

#include <cmath>
#include <memory>

#include "base/text_metrics.h"
#include "interface/render/mask.h"

namespace vivarium::render {

class Fonts final : public base::TextMetrics {
 public:
  // Letters that the built-in fonts lack are looked for in these, each the bytes of a file. Throws if one is not a
  // font.
  explicit Fonts(std::vector<std::string> extra_files = {});
  ~Fonts() override;
  Fonts(const Fonts&) = delete;
  Fonts& operator=(const Fonts&) = delete;

  float width(std::string_view text, base::Font font) override;
  // Whole strings, since single glyphs would lose their kerning. The anchor is the start of the baseline.
  Mask mask(std::string_view text, base::Font font);
  // Those of its letters that no font has.
  std::string lacking(std::string_view text);
  // Empties the caches.
  void forget();

 private:
  class Library;
  std::vector<std::string> extra_files_;
  std::unique_ptr<Library> library_;
};

// A key for caches: different for every text and font.
inline std::string cache_key(std::string_view text, base::Font font) {
  std::string key{static_cast<char>(font.face), static_cast<char>(font.size), static_cast<char>(font.size / 256),
                  static_cast<char>(std::lround(font.tracking * 200))};
  return key.append(text);
}

}  // namespace vivarium::render
