#include "interface/render/fonts.h"

#include <SDL_ttf.h>
#include <fmt/format.h>
#include <utf8.h>

#include <array>
#include <map>
#include <optional>
#include <stdexcept>
#include <unordered_map>

#include "base/assets.h"

namespace vivarium::render {
namespace {

using Surface = std::unique_ptr<SDL_Surface, decltype(&SDL_FreeSurface)>;
using Typeface = std::unique_ptr<TTF_Font, decltype(&TTF_CloseFont)>;

// In the order of base::Face. Each has a second file, for Korean.
constexpr std::array<std::array<const char*, 2>, 5> files{
    {{"fonts/Inter-Regular.otf", "fonts/NanumBarunGothic.ttf"},
     {"fonts/Inter-Medium.otf", "fonts/NanumBarunGothic.ttf"},
     {"fonts/Inter-SemiBold.otf", "fonts/NanumBarunGothicBold.ttf"},
     {"fonts/InterDisplay-Bold.otf", "fonts/NanumBarunGothicBold.ttf"},
     {"fonts/JetBrainsMono-Regular.ttf", "fonts/NanumBarunGothic.ttf"}}};

// Counters and resizing would grow the caches forever, so a full one starts again.
constexpr std::size_t most_typefaces = 96;
constexpr std::size_t most_widths = 4096;

std::runtime_error failure() { return std::runtime_error(fmt::format("cannot draw text: {}", TTF_GetError())); }

int natural_width(TTF_Font* typeface, const std::string& text) {
  int width = 0;
  TTF_SizeUTF8(typeface, text.c_str(), &width, nullptr);
  return width;
}

int extra_width(base::Font font, std::ptrdiff_t gaps) {
  return static_cast<int>(
      std::lround(font.tracking * static_cast<float>(font.size * std::max<std::ptrdiff_t>(gaps, 0))));
}

// A stretch of text that is set in one go: in one font file, and with tracking only one letter.
struct Piece {
  std::size_t choice = 0;  // among the files, in the order that they are tried
  std::size_t start = 0;
  std::size_t end = 0;
};

// Draws `text` from column `left`, on the mask's baseline.
void draw(Mask& mask, TTF_Font* typeface, const std::string& text, int left) {
  const int top = static_cast<int>(mask.anchor.y) - TTF_FontAscent(typeface);
  const Surface surface(TTF_RenderUTF8_Shaded(typeface, text.c_str(), {255, 255, 255, 255}, {0, 0, 0, 255}),
                        SDL_FreeSurface);
  if (!surface) return;  // text of no width
  const auto* row = static_cast<const std::uint8_t*>(surface->pixels);
  for (int y = 0; y < surface->h; ++y, row += surface->pitch) {
    for (int x = 0; x < surface->w; ++x) mask.cover(left + x, top + y, row[x]);
  }
}

}  // namespace

class Fonts::Library {
 public:
  explicit Library(const std::vector<std::string>& extra_files) : extra_files_(extra_files) {
    if (TTF_Init() != 0) throw failure();
  }
  Library(const Library&) = delete;
  Library& operator=(const Library&) = delete;
  ~Library() {
    typefaces_.clear();
    TTF_Quit();
  }

  // It lasts until the next call.
  TTF_Font* typeface(base::Font font, std::size_t choice) {
    const std::tuple key{font.face, font.size, choice};
    if (const auto found = typefaces_.find(key); found != typefaces_.end()) return found->second.get();
    if (typefaces_.size() >= most_typefaces) typefaces_.clear();

    const auto& own = files.at(static_cast<std::size_t>(font.face));
    const std::string_view bytes =
        choice < own.size() ? base::font_files::get(own.at(choice)) : extra_files_.at(choice - own.size());
    Typeface opened(TTF_OpenFontRW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, font.size),
                    TTF_CloseFont);
    if (!opened) throw failure();
    TTF_SetFontHinting(opened.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    TTF_SetFontScriptName(opened.get(), "Latn");  // without it, Inter is not kerned
    return typefaces_.emplace(key, std::move(opened)).first->second.get();
  }

  // SDL_ttf has no fallback of its own.
  std::optional<std::size_t> choice_for(char32_t letter, base::Font font) {
    if (letter < 0x7f) return 0;
    for (std::size_t choice = 0; choice < files.front().size() + extra_files_.size(); ++choice) {
      if (TTF_GlyphIsProvided32(typeface(font, choice), letter) != 0) return choice;
    }
    return std::nullopt;
  }

  std::vector<Piece> pieces(std::string_view text, base::Font font, bool single_letters) {
    std::vector<Piece> all;
    for (auto next = text.begin(); next != text.end();) {
      const auto start = static_cast<std::size_t>(next - text.begin());
      const char32_t letter = utf8::next(next, text.end());
      const std::size_t choice =
          letter == U' ' && !all.empty() ? all.back().choice : choice_for(letter, font).value_or(0);
      if (single_letters || all.empty() || all.back().choice != choice) all.push_back({choice, start});
      all.back().end = static_cast<std::size_t>(next - text.begin());
    }
    return all;
  }

  int width(std::string_view text, base::Font font) {
    if (widths_.size() >= most_widths) widths_.clear();
    const auto [entry, is_new] = widths_.try_emplace(cache_key(text, font));
    if (!is_new) return entry->second;
    entry->second = extra_width(font, utf8::distance(text.begin(), text.end()) - 1);
    for (const auto& [choice, start, end] : pieces(text, font, false))
      entry->second += natural_width(typeface(font, choice), std::string(text.substr(start, end - start)));
    return entry->second;
  }

 private:
  const std::vector<std::string>& extra_files_;
  std::map<std::tuple<base::Face, int, std::size_t>, Typeface> typefaces_;
  std::unordered_map<std::string, int> widths_;
};

Fonts::Fonts(std::vector<std::string> extra_files)
    : extra_files_(std::move(extra_files)), library_(std::make_unique<Library>(extra_files_)) {
  for (std::size_t index = 0; index < extra_files_.size(); ++index)
    library_->typeface({}, files.front().size() + index);
}

Fonts::~Fonts() = default;

void Fonts::forget() { library_ = std::make_unique<Library>(extra_files_); }

float Fonts::width(std::string_view text, base::Font font) { return static_cast<float>(library_->width(text, font)); }

std::string Fonts::lacking(std::string_view text) {
  std::u32string letters = utf8::utf8to32(text);
  std::erase_if(letters, [this](char32_t letter) { return library_->choice_for(letter, {}).has_value(); });
  std::ranges::sort(letters);
  letters.erase(std::ranges::unique(letters).begin(), letters.end());
  return utf8::utf32to8(letters);
}

// SDL_ttf has no letter spacing either. Each piece goes where the text up to it would end, which keeps the kerning.
Mask Fonts::mask(std::string_view text, base::Font font) {
  const int width = library_->width(text, font);
  TTF_Font* first = library_->typeface(font, 0);
  Mask mask({width, TTF_FontHeight(first)}, {0, static_cast<float>(TTF_FontAscent(first))});
  // Widths are whole pixels, which would space small letters unevenly, so those are measured large.
  const base::Font measure{font.face, font.tracking != 0 ? 400 : font.size};
  float gaps = 0;
  for (const auto& [choice, start, end] : library_->pieces(text, font, font.tracking != 0)) {
    const std::string piece(text.substr(start, end - start));
    const int before = library_->width(text.substr(0, end), measure) - library_->width(piece, measure);
    const float ems = static_cast<float>(before) / static_cast<float>(measure.size) + gaps++ * font.tracking;
    draw(mask, library_->typeface(font, choice), piece,
         static_cast<int>(std::lround(ems * static_cast<float>(font.size))));
  }
  return mask;
}

}  // namespace vivarium::render
