#include "exhibit/catalog/catalog.h"

#include <fmt/format.h>

#include "engine/formats/text.h"
#include "unicode/text.h"

namespace vivarium::exhibit {
namespace {

bool matches(const Preset& preset, std::string_view typed, const Words& words) {
  if (typed.empty()) return true;
  const std::string all = unicode::folded(
      fmt::format("{0} {1} p{2} period {2} {3} {4}s {5} {6} {7} {8} {9} {10}", preset.source->name, preset.nickname,
                  preset.period, preset.id(), preset.kind, preset.source->about.author, preset.year, preset.sentence,
                  preset.in(words, "name"), words["kind." + preset.kind], preset.in(words, "sentence")));
  while (!typed.empty()) {
    if (all.find(formats::take_word(typed)) == std::string::npos) return false;
  }
  return true;
}

}  // namespace

void Catalog::add(Source source, const std::string& id, const LocalizedText& title, const LocalizedText& caption) {
  source.origin = origin::OwnCard{id};
  const Credit credit{source.about.author};
  own_.push_back(std::make_shared<const Preset>(Preset{.source = std::make_shared<const Source>(std::move(source)),
                                                       .kind = "own",
                                                       .credit = credit,
                                                       .has_card = true,
                                                       .own_title = title,
                                                       .own_caption = caption}));
}

std::vector<const Preset*> Catalog::all() const {
  std::vector<const Preset*> presets;
  presets.reserve(own_.size() + built_in_presets().size());
  for (const auto& preset : own_) presets.push_back(preset.get());
  for (const Preset& preset : built_in_presets()) presets.push_back(&preset);
  return presets;
}

const Preset* Catalog::find(std::string_view id) const {
  for (const Preset* preset : all()) {
    if (preset->source->card_id() == id) return preset;
  }
  return nullptr;
}

std::vector<const Preset*> Catalog::matching(std::string_view typed, const Words& words) const {
  const std::string wanted = unicode::folded(formats::trimmed(typed));
  const auto kind = std::ranges::find_if(pattern_kinds, [&](std::string_view name) {
    return wanted == name || wanted == unicode::folded(words[fmt::format("tour.kind.{}", name)]);
  });
  std::vector<std::pair<std::tuple<bool, bool, std::ptrdiff_t>, const Preset*>> ranked;
  for (const Preset* one : all()) {
    const Preset& preset = *one;
    if (kind != pattern_kinds.end() ? preset.kind != *kind : !matches(preset, wanted, words)) continue;
    const std::string name = wanted.empty() ? "" : unicode::folded(preset.in(words, "name"));
    const std::ptrdiff_t order =
        preset.is_own() ? -1 : std::ranges::find(pattern_kinds, preset.kind) - pattern_kinds.begin();
    ranked.push_back({{name != wanted, name.find(wanted) == std::string::npos, order}, &preset});
  }
  std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
  std::vector<const Preset*> found;
  found.reserve(ranked.size());
  for (const auto& [rank, preset] : ranked) found.push_back(preset);
  return found;
}

}  // namespace vivarium::exhibit
