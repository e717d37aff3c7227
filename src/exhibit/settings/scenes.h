// The scenes of a tour, as the settings give them. docs/settings.md says what each line means.
#pragma once

#include <filesystem>

#include "base/ticks.h"
#include "engine/life/rule.h"
#include "exhibit/language/languages.h"
#include "exhibit/language/toml_reader.h"
#include "exhibit/settings/challenge.h"

namespace vivarium::exhibit {

// A preset or a file, or neither.
struct PatternChoice {
  std::string preset;
  std::string file;
  int line = 0;  // where the settings name the file

  bool empty() const { return preset.empty() && file.empty(); }
};

enum class CameraMove : std::uint8_t { frame, follow, zoom_out, pull_back, still };

struct Scene {
  enum class Kind : std::uint8_t { pattern, copies, soup, word, invitation, rules, record, machine };

  Kind kind = Kind::pattern;
  std::string id;  // of its words in the language files
  PatternChoice pattern;
  std::vector<std::string> more_presets;  // among the copies
  std::size_t copies = 0;
  double density = 0.28;
  bool mirror = false;
  std::string word;
  std::shared_ptr<const Challenge> challenge;  // of a machine, or of a record once the tour has one
  Attempt attempt;
  std::uint64_t score = 0;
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
  CameraMove camera_move = CameraMove::frame;
  life::Coord reach = 80;
  life::Cell focus;
  std::optional<life::Coord> flip_x;
  std::optional<life::Coord> flip_y;

  // Whether its board wraps at the window's edges, and so needs no camera.
  bool fills_screen() const {
    return kind == Kind::copies || kind == Kind::soup || kind == Kind::word || kind == Kind::invitation;
  }
};

// A text that is copied from a built-in tour keeps its translations.
std::vector<Scene> read_scenes(const std::vector<TomlReader::Table>& tables, const std::filesystem::path& folder,
                               const Languages& languages, const ChallengeList& challenges);

const std::vector<Scene>& built_in_scenes();
// `added` are spread evenly among the others, and never come first.
std::vector<Scene> interleaved(std::vector<Scene> scenes, const std::vector<Scene>& added);

}  // namespace vivarium::exhibit
