#include "exhibit/language/english.h"

#include <fmt/format.h>

#include "engine/formats/text.h"
#include "exhibit/language/content_list.h"

namespace vivarium::exhibit {
namespace {

void add_english(Words::Entries& entries, std::string_view key, const std::string& text) {
  entries[formats::usual_form(key)] = {{{"other", text}}, text, true};
}

void add_english_table(Words::Entries& entries, const toml::table& table, const std::string& prefix) {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + std::string(name.str());
    const toml::table* inner = node.as_table();
    if (inner != nullptr && !inner->contains("other")) {
      add_english_table(entries, *inner, key + '.');
      continue;
    }
    add_english(entries, key, (inner != nullptr ? inner->at("other") : node).ref<std::string>());
    if (inner != nullptr && inner->contains("one")) entries[key].forms["one"] = inner->at("one").ref<std::string>();
  }
}

// The English of a pattern, an object, a rule or a scene stands with the rest of it, so that adding one is one change.
Words::Entries english_entries() {
  Words::Entries entries;
  add_english_table(entries, content_file("content/languages/en.toml"), "");
  const auto add_entry = [&](const toml::table& entry, std::string_view section,
                             std::initializer_list<std::string_view> fields) {
    const std::string id = entry["id"].value_or(entry["name"].value_or(entry["preset"].value_or(std::string())));
    const std::string prefix = section == "scene"
                                   ? scene_prefix(id, entry.contains("flip_x") || entry.contains("flip_y"))
                                   : formats::usual_form(fmt::format("{}.{}.", section, id));
    for (const std::string_view field : fields) {
      if (entry.contains(field)) add_english_table(entries, toml::table{{field, entry.at(field)}}, prefix);
    }
  };
  const auto add_list = [&](std::string_view path, std::string_view list, std::string_view section,
                            std::initializer_list<std::string_view> fields) {
    for (const toml::table& entry : read_entries(path, list, std::identity())) add_entry(entry, section, fields);
  };
  add_list("content/catalog.toml", "pattern", "pattern", {"name", "caption", "sentence"});
  add_list("content/objects.toml", "object", "species", {"name", "count"});
  add_list("content/rules.toml", "rule", "named_rule", {"name", "caption"});
  for (const toml::table& world : read_entries("content/worlds.toml", "world", std::identity())) {
    add_entry(world, "world", {"name", "line"});
    for (const std::string_view part : {"creature", "find"}) {
      if (!world.contains(part)) continue;
      for (const toml::node& entry : *world[part].as_array())
        add_entry(entry.ref<toml::table>(), part, {"name", "title", "line"});
    }
  }
  add_list("content/challenges.toml", "challenge", "challenge", {"title", "task", "learned", "hint", "second_hint"});
  add_list("content/plain_tour.toml", "tour.scene", "scene", {"label", "title", "caption"});
  add_list("content/tour.toml", "tour.scene", "scene", {"label", "title", "caption"});
  return entries;
}

}  // namespace

const std::shared_ptr<const Words>& shared_english() {
  static const auto words = std::make_shared<const Words>("en", english_entries());
  return words;
}

std::string scene_prefix(std::string_view id, bool flipped) {
  return formats::usual_form(fmt::format("scene.{}{}.", id, flipped ? "_flipped" : ""));
}

}  // namespace vivarium::exhibit
