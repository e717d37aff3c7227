// All that a curator or a technician may set. docs/settings.md says what each one means.
#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include <map>
#include "base/input.h"
#include "base/picture.h"
#include "engine/life/space.h"
#include "exhibit/board/memory_budget.h"
#include "exhibit/catalog/catalog.h"
#include "exhibit/language/languages.h"
#include "exhibit/settings/challenge_reader.h"
#include "exhibit/settings/colors.h"
#include "exhibit/settings/hours.h"
#include "exhibit/settings/scenes.h"
#include "exhibit/settings/worlds/world.h"
#include "exhibit/view/accessibility.h"

namespace vivarium::exhibit {

inline constexpr std::string_view no_settings = "/dev/null";  // as the path of their file
inline constexpr float least_scale = 0.5F;
inline constexpr float most_scale = 4;
inline constexpr std::size_t longest_pin = 12;

// A file that the settings name.
struct NamedFile {
  std::string path;  // empty for none
  int line = 0;
};

struct OwnCard {
  std::string id;
  NamedFile file;
  LocalizedText title;
  LocalizedText caption;
};

struct Logo {
  NamedFile file;
  std::shared_ptr<const base::Picture> picture;  // once it has been read
  bool is_dark = false;                          // and so needs a light plate behind it
};

struct Settings {
  struct Display {
    int number = 0;
    bool fullscreen = false;
    std::optional<base::Size> size;
    int quarter_turns = 0;  // clockwise
    float scale = 1;
    float glow = 1;
    std::optional<float> diagonal_inches;
    std::optional<float> viewing_cm;
    Accessibility accessibility;
    VisitorAids aids;  // that each visitor starts with
  };
  struct Lab {
    life::Extent board{96, 54};
    std::vector<std::string> presets;  // empty for the usual cards
    bool names = true;
    std::size_t rewind_mib = 64;
    std::size_t drawings_mib = 1024;
    std::optional<std::size_t> memory_mib;

    MemoryBudget budget() const { return memory_mib ? MemoryBudget{*memory_mib << 20U} : MemoryBudget{}; }
  };
  struct Kiosk {
    base::Seconds idle{90};
    base::Seconds prompt{20};
    base::Seconds stuck{30};
    std::string pin;
    std::optional<WeeklyHours> hours;
    std::set<std::string> hide;  // widget ids, with underscores for hyphens
    int hide_line = 0;
    std::string counts_file;
    std::size_t counts_kib = 1024;
  };
  struct Tour {
    base::Seconds idle{60};  // 0 for never
    base::Seconds longest_scene{30};
    bool opens_lab = false;       // and not Play
    std::string second_language;  // empty for none
    std::vector<Scene> scenes;    // empty for the built-in ones
    std::vector<Scene> added;     // to those
  };
  struct Ambient {
    PatternChoice pattern;
    bool like_the_tour = false;
    life::Edges edges = life::Edges::wrap;
    double density = 0.28;
    float cell_size = 9;
    float gap = 1.5F;
    base::Color color = base::Color::hex(0x5b5bf7);
    base::Color background = base::Color::hex(0x0d0d12);
    double step_ms = 110;
    life::Generation generations = 90;  // 0 for as long as it takes to settle
  };

  LocalizedText title;
  LocalizedText subtitle;
  Logo logo;
  Languages languages = Languages::built_in();
  Display display;
  Colors colors;
  Lab lab;
  Kiosk kiosk;
  Tour tour;
  Ambient ambient;
  std::string share_url;  // of the web page; empty if there is none
  ChallengeList challenges = built_in_challenges();
  WorldList worlds = built_in_worlds();  // and a curator's own
  WorldList play_worlds = worlds;        // those of them that Play has, in its order

  std::vector<OwnCard> cards;
  std::map<std::string, std::string> rule_files;  // the texts of those that are named

  // Whoever reads the files that are named above fills these in.
  Catalog catalog;
  std::vector<Fault> unread_files;  // the exhibit goes on without them

  std::set<std::string> hidden;  // kiosk.hide, once it is in force

  bool hides(std::string_view id) const;
  // The built-in tour, in a curator's colors if there are any; and the tour that the settings ask for.
  std::vector<Scene> usual_scenes() const;
  std::vector<Scene> all_scenes() const;
};

// Adds every fault that it finds to `faults`. Relative paths start from `folder`; no file is opened but by
// `rule_files`.
Settings parse_settings(std::string_view text, const std::filesystem::path& folder, Languages languages,
                        std::vector<Fault>& faults, const formats::RuleFinder& rule_files = {});

}  // namespace vivarium::exhibit
