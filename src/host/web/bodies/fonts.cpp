// The browser sets the text, from the fonts in the page and, for other letters, its own.
#include "interface/render/fonts.h"

#include <unordered_map>

#include "host/web/browser.h"

namespace vivarium::render {

class Fonts::Library {
 public:
  float width(std::string_view text, base::Font font) {
    constexpr std::size_t most_widths = 4096;
    if (widths_.size() >= most_widths) widths_.clear();
    const auto [entry, is_new] = widths_.try_emplace(cache_key(text, font));
    if (is_new)
      entry->second = web::ask_browser<float>("textWidth", std::string(text), static_cast<int>(font.face), font.size,
                                              font.tracking);
    return entry->second;
  }

 private:
  std::unordered_map<std::string, float> widths_;
};

Fonts::Fonts(std::vector<std::string> extra_files)
    : extra_files_(std::move(extra_files)), library_(std::make_unique<Library>()) {}

Fonts::~Fonts() = default;

void Fonts::forget() { library_ = std::make_unique<Library>(); }

float Fonts::width(std::string_view text, base::Font font) { return library_->width(text, font); }

Mask Fonts::mask(std::string_view text, base::Font font) {
  Mask mask({static_cast<int>(width(text, font)), font.size + font.size / 4 + 1}, {0, static_cast<float>(font.size)});
  web::ask_browser("drawText", std::string(text), static_cast<int>(font.face), font.size, font.tracking,
                   mask.size.width, web::view_of(std::span(mask.coverage)));
  return mask;
}

}  // namespace vivarium::render
