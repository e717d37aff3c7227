// All that a curator or a technician may set. docs/settings.md says what each one means.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/input.h"
#include "engine/life/space.h"
#include "exhibit/board/memory_budget.h"
#include "exhibit/language/languages.h"
#include "exhibit/settings/challenge_reader.h"
#include "exhibit/settings/scenes.h"
#include "exhibit/view/accessibility.h"

namespace vivarium::exhibit {

inline constexpr float least_scale = 0.5F;
inline constexpr float most_scale = 4;
inline constexpr std::size_t longest_pin = 12;

struct Hours {
  std::chrono::minutes opening{0};
  std::chrono::minutes closing{0};

  bool include(base::Ticks time_of_day) const {
    return opening < closing ? time_of_day >= opening && time_of_day < closing
                             : time_of_day >= opening || time_of_day < closing;
  }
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
  };
  // Where these are not set, the theme's stand.
  struct Colors {
    std::optional<base::Color> background;
    std::optional<base::Color> live;
    std::optional<base::Color> newborn;
    std::optional<base::Color> trail;
  };
  struct Lab {
    life::Extent board{96, 54};
    std::vector<std::string> presets;  // empty for the usual cards
    bool names = true;
    std::size_t rewind_mib = 64;
    std::optional<std::size_t> memory_mib;

    MemoryBudget budget() const { return memory_mib ? MemoryBudget{*memory_mib << 20U} : MemoryBudget{}; }
  };
  struct Kiosk {
    base::Seconds idle{90};
    base::Seconds prompt{20};
    base::Seconds stuck{30};
    std::string pin;
    std::optional<Hours> hours;
    std::string counts_file;
    std::size_t counts_kib = 1024;
  };
  struct Tour {
    base::Seconds idle{60};  // 0 for never
    base::Seconds longest_scene{30};
    std::optional<bool> opens_lab;  // and not Play
    std::vector<Scene> scenes;      // empty for the built-in ones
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
  Languages languages = Languages::built_in();
  Display display;
  Colors colors;
  Lab lab;
  Kiosk kiosk;
  Tour tour;
  Ambient ambient;
  std::string share_url;  // of the web page; empty if there is none
  ChallengeList challenges = built_in_challenges();

  // Fills in what a kiosk assumes where nothing is set.
  void suit_kiosk();
};

// Adds every fault that it finds to `faults`. Relative paths start from `folder`; no file is opened.
Settings parse_settings(std::string_view text, const std::filesystem::path& folder, Languages languages,
                        std::vector<Fault>& faults);

}  // namespace vivarium::exhibit
