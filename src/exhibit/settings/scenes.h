// The scenes of a tour, as the settings give them. docs/settings.md says what each line means.
#pragma once

#include <filesystem>
#include <variant>

#include "base/ticks.h"
#include "engine/formats/rules/rule_file.h"
#include "engine/life/rule.h"
#include "exhibit/catalog/construction.h"
#include "exhibit/language/languages.h"
#include "exhibit/language/toml_reader.h"
#include "exhibit/settings/challenge.h"
#include "exhibit/settings/worlds/world.h"

namespace vivarium::exhibit {

// A preset or a file, or neither.
struct PatternChoice {
  std::string preset;
  std::string file;
  int line = 0;  // where the settings name the file

  bool empty() const { return preset.empty() && file.empty(); }
};

enum class CameraMove : std::uint8_t { frame, follow, zoom_out, pull_back, still };

// The kinds of scene. read_show() reads each, and tour/staging.cpp stages it.
namespace show {
// clang-format off
struct Pattern {};
struct Copies { std::size_t most = 1000; };
struct Soup { double density = 0.28; bool mirror = false; };
struct Word { std::string word; };
struct Built { std::shared_ptr<const Construction> construction; };  // null for the title or logo, until that is known
struct InWorld { SharedWorld world; };
struct Invitation {};
struct Rules {};
struct Record { std::shared_ptr<const Challenge> challenge; Attempt attempt; std::uint64_t score = 0; };  // once the tour has one
struct Machine { std::shared_ptr<const Challenge> challenge; };
// clang-format on
}  // namespace show

struct Scene {
  std::variant<show::Pattern, show::Copies, show::Soup, show::Word, show::Built, show::InWorld, show::Invitation,
               show::Rules, show::Record, show::Machine>
      show;
  std::string id;                       // of its words in the language files
  std::vector<PatternChoice> patterns;  // all that it shows, the main one first
  std::optional<life::Rule> rule;
  LocalizedText label;  // these three are otherwise the pattern's own
  LocalizedText title;
  LocalizedText caption;
  life::Generation start = 0;
  base::Seconds hold{0};
  double speed = 9;
  std::optional<double> final_speed;
  std::optional<base::Seconds> length;
  bool ends_on_settling = true;
  std::optional<float> cell_size;
  std::vector<base::Color> colors;  // to be spread over its rule's states
  CameraMove camera_move = CameraMove::frame;
  life::Coord reach = 80;
  life::Cell focus;
  std::optional<life::Coord> flip_x;
  std::optional<life::Coord> flip_y;

  template <typename Kind>
  bool is() const {
    return std::holds_alternative<Kind>(show);
  }
  PatternChoice pattern() const { return patterns.empty() ? PatternChoice{} : patterns.front(); }
};

// A text that is copied from a built-in tour keeps its translations.
std::vector<Scene> read_scenes(const std::vector<TomlReader::Table>& tables, const std::filesystem::path& folder,
                               const formats::RuleFinder& rules, const Languages& languages,
                               const ChallengeList& challenges, const WorldList& worlds);

inline constexpr std::size_t longest_scene_word = 24;

const std::vector<Scene>& built_in_scenes();
// `added` are spread evenly among the others, and never come first.
std::vector<Scene> interleaved(std::vector<Scene> scenes, const std::vector<Scene>& added);

}  // namespace vivarium::exhibit
