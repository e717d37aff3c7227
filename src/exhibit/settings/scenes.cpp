#include "exhibit/settings/scenes.h"

#include <fmt/format.h>

#include "base/assets.h"
#include "engine/formats/text.h"
#include "exhibit/catalog/letters.h"
#include "exhibit/catalog/presets.h"
#include "exhibit/language/english.h"
#include "exhibit/settings/challenge_reader.h"
#include "exhibit/settings/values.h"
#include "exhibit/settings/worlds/world_reader.h"

namespace vivarium::exhibit {
namespace {

constexpr std::array<std::pair<LocalizedText Scene::*, const char*>, 3> scene_texts{
    {{&Scene::label, "label"}, {&Scene::title, "title"}, {&Scene::caption, "caption"}}};

std::string word_named(const std::string& text) {
  try {
    return spellable(text, longest_scene_word);
  } catch (const base::Error& error) {
    throw std::runtime_error(fmt::format("cannot be used: {}", in_english(error)));
  }
}

void read_show(const Table& table, const Folder& folder, const ChallengeList& challenges, const WorldList& worlds,
               Scene& scene) {
  if (const PatternChoice pattern = read_pattern(table, folder); !pattern.empty()) scene.patterns = {pattern};
  show::Copies copies;
  table.texts("presets", [&](const std::string& text) { scene.patterns.push_back({preset_named(text)}); });
  table.number("copies", copies.most, std::size_t{1}, show::Copies().most);
  if (!table.lacks("presets") || !table.lacks("copies")) scene.show = copies;
  show::Soup soup;
  table.number("soup", soup.density, 0.01, 0.99);
  table.flag("mirror", soup.mirror);
  if (!table.lacks("soup")) scene.show = soup;
  table.text("word", [&](const std::string& text) {
    if (!text.empty()) scene.show = show::Word{word_named(text)};
  });
  table.text("build", [&](const std::string& text) {
    scene.show =
        show::Built{std::make_shared<const Construction>(Construction::of_word(word_named(text), longest_scene_word))};
  });
  table.text("world", [&](const std::string& text) {
    const SharedWorld world = world_named(text, worlds);
    scene = {.show = show::InWorld{world},
             .rule = world->rule,
             .speed = world->rate,
             .ends_on_settling = false,
             .cell_size = world->cell_size};
  });
  table.text("show", [&](const std::string& text) {
    const std::array<decltype(Scene::show), 4> shows{show::Invitation{}, show::Rules{}, show::Record{}, show::Built{}};
    scene.show = shows.at(choice_among({"invitation", "rules", "record", "title"}, text));
    if (scene.is<show::Rules>()) scene.patterns = {{"glider"}};
    scene.speed = 6;
  });
  table.text("machine", [&](const std::string& text) {
    std::vector<std::string> ids;
    for (const auto& challenge : challenges) {
      if (challenge->is_machine()) ids.push_back(challenge->id);
    }
    const auto machine = with_id(challenges, ids[choice_among(ids, text)]);
    scene = {.show = show::Machine{machine},
             .speed = machine->speed,
             .ends_on_settling = false,
             .camera_move = CameraMove::still,
             .reach = 0};
  });
}

void check_subject(const Table& table, const Scene& scene) {
  const bool has_pattern = !table.lacks("preset") || !table.lacks("file") || !table.lacks("presets");
  const bool has_show = !table.lacks("show") || !table.lacks("machine") || !table.lacks("build");
  const auto subjects =
      (has_pattern ? 1 : 0) + std::ranges::count_if(std::array{"soup", "word", "build", "world", "show", "machine"},
                                                    [&](const char* key) { return !table.lacks(key); });
  if (subjects == 0)
    table.complain("", "needs a preset or a file, or else a soup, a word, a build, a world, a machine or a show");
  if (subjects > 1)
    table.complain("", "can have only one of a pattern, a soup, a word, a build, a world, a machine and a show");
  if (!has_pattern && !table.lacks("copies")) table.complain("copies", "needs a preset or a file");
  if (!scene.is<show::Soup>() && !table.lacks("mirror")) table.complain("mirror", "goes only with a soup");
  const auto refuse = [&](std::initializer_list<const char*> keys, std::string_view cause) {
    for (const char* key : keys) {
      if (!table.lacks(key)) table.complain(key, cause);
    }
  };
  if (has_show) refuse({"rule", "start"}, "cannot be set along with a show, a build or a machine");
  if (scene.is<show::InWorld>()) refuse({"rule"}, "cannot be set along with a world");
  if (scene.is<show::Built>()) refuse({"speed", "final_speed", "hold"}, "cannot be set for what gliders build");
  if (scene.is<show::Rules>()) refuse({"speed", "final_speed", "hold"}, "cannot be set for the rules");
  if (!scene.is<show::Pattern>()) refuse({"camera", "flip_x", "flip_y"}, "goes only with a single pattern");
}

Scene read_scene(const Table& table, const Folder& folder, const formats::RuleFinder& rules, const Languages& languages,
                 const ChallengeList& challenges, const WorldList& worlds) {
  constexpr double fastest = 1'000'000;
  constexpr life::Coord farthest = life::max_coord / 4;
  Scene scene;
  read_show(table, folder, challenges, worlds, scene);
  table.text("rule", [&](const std::string& text) { scene.rule = rule_named(text, rules); });
  check_subject(table, scene);
  table.text("id", [&](const std::string& text) { scene.id = plain(text); });
  for (const auto& [part, name] : scene_texts) read_words(table, name, languages, scene.*part);
  table.number("start", scene.start, life::Generation{0}, life::Generation{10'000});
  table.number("hold", scene.hold, 0.F, 60.F);
  table.number("speed", scene.speed, 0.25, fastest);
  table.number("final_speed", scene.final_speed, 0.25, fastest);
  table.number("seconds", scene.length, 2.F, longest_timeout);
  table.flag("ends_on_settling", scene.ends_on_settling);
  table.number("cell_size", scene.cell_size, 4.F, 200.F);
  scene.colors = read_color_list(table, "colors");
  table.text("camera", [&](const std::string& text) {
    scene.camera_move =
        static_cast<CameraMove>(choice_among({"frame", "follow", "zoom-out", "pull-back", "still"}, text));
  });
  table.number("reach", scene.reach, life::Coord{0}, farthest);
  table.number("focus_x", scene.focus.x, -farthest, farthest);
  table.number("focus_y", scene.focus.y, -farthest, farthest);
  table.number("flip_x", scene.flip_x, -farthest, farthest);
  table.number("flip_y", scene.flip_y, -farthest, farthest);
  return scene;
}

std::vector<Scene> scenes_of_content(std::string_view path) {
  std::vector<Fault> faults;
  std::vector<Scene> scenes;
  TomlReader reader(base::assets::get(path), faults);
  for (const Table& table : reader.root().table("tour").tables("scene")) {
    Scene& scene =
        scenes.emplace_back(read_scene(table, "", {}, Languages::built_in(), built_in_challenges(), built_in_worlds()));
    const std::string prefix =
        scene_prefix(scene.id.empty() ? scene.pattern().preset : scene.id, scene.flip_x || scene.flip_y);
    for (const auto& [part, name] : scene_texts) {
      if (!(scene.*part).by_language.empty()) (scene.*part).key = prefix + name;
    }
  }
  reader.finish();
  if (!faults.empty()) throw std::runtime_error(faults.front().described(path));
  return scenes;
}

void keep_translations(LocalizedText& text) {
  static const std::vector<Scene> plain_tour = scenes_of_content("content/plain_tour.toml");
  for (const std::vector<Scene>* tour : {&plain_tour, &built_in_scenes()}) {
    for (const Scene& scene : *tour) {
      for (const auto& [part, name] : scene_texts) {
        const auto& theirs = (scene.*part).by_language;
        if (text.by_language.contains("") && theirs.contains("") && theirs.at("") == text.by_language.at(""))
          text.key = (scene.*part).key;
      }
    }
  }
}

}  // namespace

std::vector<Scene> read_scenes(const std::vector<Table>& tables, const Folder& folder, const formats::RuleFinder& rules,
                               const Languages& languages, const ChallengeList& challenges, const WorldList& worlds) {
  std::vector<Scene> scenes;
  for (const Table& table : tables) {
    Scene& scene = scenes.emplace_back(read_scene(table, folder, rules, languages, challenges, worlds));
    for (const auto& [part, name] : scene_texts) keep_translations(scene.*part);
  }
  return scenes;
}

std::vector<Scene> interleaved(std::vector<Scene> scenes, const std::vector<Scene>& added) {
  const std::ptrdiff_t others = std::ssize(scenes);
  for (std::ptrdiff_t index = 0; const Scene& scene : added) {
    scenes.insert(scenes.begin() + 1 + index + index * others / std::ssize(added), scene);
    ++index;
  }
  return scenes;
}

const std::vector<Scene>& built_in_scenes() {
  static const std::vector<Scene> scenes = scenes_of_content("content/tour.toml");
  return scenes;
}

}  // namespace vivarium::exhibit
