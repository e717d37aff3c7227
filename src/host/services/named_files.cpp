#include "host/services/named_files.h"

#include "host/services/files.h"
#include "host/services/local_files.h"
#include "interface/render/picture.h"

namespace vivarium::services {
namespace {

// Whether much of it would be lost on the exhibit's background. A picture with no clear part brings its own.
bool is_dark(const base::Picture& picture) {
  constexpr float least_light = 0.12F;  // a contrast of 3 to 1
  std::size_t solid = 0;
  std::size_t dark = 0;
  for (const auto [r, g, b, a] : picture.pixels) {
    if (a < 128) continue;
    const auto share = [whole = static_cast<float>(a)](std::uint8_t part) { return static_cast<float>(part) / whole; };
    ++solid;
    dark += luminance(base::Color{share(r), share(g), share(b)}) < least_light ? 1 : 0;
  }
  return solid < picture.pixels.size() && 3 * dark > solid;
}

void read_logo(exhibit::Logo& logo) {
  constexpr std::size_t most_bytes = std::size_t{32} << 20U;
  const std::string& path = logo.file.path;
  if (std::filesystem::is_other(path)) throw base::Error(in_file(path, base::Message{"not_regular"}));
  const std::string bytes = read_file(path, most_bytes);
  try {
    logo.picture = std::make_shared<const base::Picture>(render::picture_in(bytes));
  } catch (const std::runtime_error& error) {
    throw base::Error(in_file(path, base::message_of(error)));
  }
  logo.is_dark = is_dark(*logo.picture);
}

}  // namespace

void read_named_files(exhibit::Settings& settings) {
  const auto attempt = [&](const exhibit::NamedFile& file, const auto& read) {
    try {
      if (!file.path.empty()) read();
    } catch (const std::runtime_error& error) {
      settings.unread_files.push_back({file.line, exhibit::in_english(error)});
    }
  };
  attempt(settings.logo.file, [&] { read_logo(settings.logo); });
  for (const exhibit::OwnCard& card : settings.cards) {
    attempt(card.file, [&] {
      exhibit::Source source = local_files().open(card.file.path, {});
      if (source.cells.empty()) throw std::runtime_error(card.file.path + ": it has no live cells");
      settings.catalog.add(std::move(source), card.id, card.title, card.caption);
    });
  }
}

}  // namespace vivarium::services
