#include "host/bundle/bundle.h"

#include <absl/strings/escaping.h>

#include <nlohmann/json.hpp>

#include "engine/formats/packing.h"
#include "engine/formats/text.h"

namespace vivarium::bundle {
namespace {

using Json = nlohmann::json;

constexpr std::size_t most_bundle_bytes = std::size_t{256} << 20U;

Json json_of(const base::Picture& picture) {
  std::vector<std::uint8_t> bytes;
  for (const auto [r, g, b, a] : picture.pixels) bytes.insert(bytes.end(), {r, g, b, a});
  return {{"width", picture.size.width}, {"height", picture.size.height}, {"pixels", Json::binary(std::move(bytes))}};
}

base::Picture picture_of(const Json& json) {
  base::Picture picture{{json.at("width"), json.at("height")}, {}};
  const std::vector<std::uint8_t>& bytes = json.at("pixels").get_binary();
  for (std::size_t at = 0; at + 3 < bytes.size(); at += 4)
    picture.pixels.push_back({bytes[at], bytes[at + 1], bytes[at + 2], bytes[at + 3]});
  return picture;
}

}  // namespace

std::string Bundle::packed() const {
  const Json all{{"settings", settings},
                 {"languages", Json::array_t(languages.begin(), languages.end())},
                 {"patterns", patterns},
                 {"rules", rule_files},
                 {"logo", logo ? json_of(*logo) : Json()},
                 {"logo_is_dark", logo_is_dark},
                 {"kiosk", may_be_a_kiosk}};
  std::string bytes;
  Json::to_cbor(all, bytes);
  if (bytes.size() > most_bundle_bytes) throw base::Error("large_text", {{"size", base::size_text(most_bundle_bytes)}});
  return absl::Base64Escape(formats::packed(bytes));
}

Bundle Bundle::unpacked(std::string_view text) {
  std::string bytes;
  const auto plain =
      absl::Base64Unescape(std::string(text), &bytes) ? formats::unpacked(bytes, most_bundle_bytes) : std::nullopt;
  if (!plain) throw std::runtime_error("the page's settings are damaged");
  const Json all = Json::from_cbor(*plain);
  return {all.at("settings"),
          all.at("languages"),
          all.at("patterns"),
          all.at("rules"),
          all.at("logo").is_null() ? nullptr : std::make_shared<const base::Picture>(picture_of(all.at("logo"))),
          all.at("logo_is_dark"),
          all.at("kiosk")};
}

exhibit::Settings Bundle::read() const {
  std::vector<exhibit::Fault> faults;
  exhibit::Languages all = exhibit::Languages::built_in();
  for (const auto& [name, text] : languages) all.add(name, text, faults);
  const auto rule_in_file = [&](std::string_view name) {
    const auto file = rule_files.find(std::string(name));
    return file == rule_files.end() ? std::nullopt : std::optional(formats::parse_rule_file(file->second, name));
  };
  exhibit::Settings own = exhibit::parse_settings(settings, "/", std::move(all), faults, rule_in_file);
  if (!faults.empty()) throw std::runtime_error(faults.front().described("the page's settings"));
  own.logo.picture = logo;
  own.logo.is_dark = logo_is_dark;
  for (const exhibit::OwnCard& card : own.cards) {
    if (patterns.contains(card.file.path)) own.catalog.add(open(card.file.path), card.id, card.title, card.caption);
  }
  return own;
}

exhibit::Source Bundle::open(const std::string& path) const {
  const std::string name = std::filesystem::path(path).filename();
  return exhibit::Source::from(formats::parse_pattern(patterns.at(path), name), name);
}

std::vector<std::string> pattern_files(const exhibit::Settings& settings) {
  std::vector<std::string> paths{settings.ambient.pattern.file};
  for (const exhibit::OwnCard& card : settings.cards) paths.push_back(card.file.path);
  for (const auto* scenes : {&settings.tour.scenes, &settings.tour.added}) {
    for (const exhibit::Scene& scene : *scenes) paths.push_back(scene.pattern().file);
  }
  std::erase(paths, "");
  return paths;
}

}  // namespace vivarium::bundle
