#include "exhibit/settings/settings.h"

#include <absl/strings/str_replace.h>

#include <charconv>

#include "base/assets.h"
#include "base/unicode.h"
#include "engine/formats/text.h"
#include "exhibit/catalog/presets.h"
#include "exhibit/language/toml_reader.h"

namespace vivarium::exhibit {
namespace {

using Table = TomlReader::Table;
using Folder = std::filesystem::path;
using formats::take;
using formats::take_integer;

constexpr float longest_timeout = 86'400;  // seconds

// In relative luminance. Text is set in the one on the other, and must keep a contrast of 4.5 to 1.
constexpr float darkest_accent = 0.33F;
constexpr float lightest_background = 0.012F;

std::string plain(const std::string& text) { return formats::lowercase(formats::trimmed(text)); }

std::size_t choice_among(const std::vector<std::string>& names, std::string text) {
  text = absl::StrReplaceAll(plain(text), {{" ", "-"}, {"_", "-"}});
  const auto found = std::ranges::find(names, text);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  if (names.size() <= 4) throw std::runtime_error(fmt::format("must be one of {}", fmt::join(names, ", ")));
  throw std::runtime_error(
      fmt::format(R"(names "{:.60}", which does not exist; did you mean "{}"?)", text, nearest(text, names)));
}

std::string preset_named(const std::string& text) {
  std::vector<std::string> ids;
  for (const Preset& preset : built_in_presets()) ids.push_back(preset.id());
  return ids[choice_among(ids, text)];
}

base::Color color_named(const std::string& text) {
  std::string digits = plain(text);
  if (digits.starts_with('#')) digits.erase(0, 1);
  if (digits.size() == 3) digits = {digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]};
  std::uint32_t rgb = 0;
  const char* const end = digits.data() + digits.size();
  if (digits.size() != 6 || std::from_chars(digits.data(), end, rgb, 16).ptr != end)
    throw std::runtime_error("must be a color such as \"#5b5bf7\"");
  return base::Color::hex(rgb);
}

// Two whole numbers with one of `separators` between them.
std::optional<life::Cell> pair_in(std::string_view text, std::initializer_list<std::string_view> separators) {
  const auto first = take_integer(text);
  const bool apart = std::ranges::any_of(separators, [&](std::string_view separator) { return take(text, separator); });
  const auto second = take_integer(text);
  return first && apart && second && text.empty() ? std::optional(life::Cell{*first, *second}) : std::nullopt;
}

life::Extent size_named(std::string_view text, life::Coord least, life::Coord most) {
  const auto size = pair_in(text, {"x", "×"});
  if (size && std::min(size->x, size->y) >= least && std::max(size->x, size->y) <= most) return {size->x, size->y};
  throw std::runtime_error(fmt::format("must be a size such as \"192x108\", with sides from {} to {}", least, most));
}

Hours hours_named(const std::string& text) {
  const auto wrong = [] {
    return std::runtime_error("must be two different times of a 24-hour clock, such as \"09:30-17:00\"");
  };
  const auto time_in = [&](std::string_view part) {
    const auto time = pair_in(part, {":", "."});
    if (!time || !life::Box{0, 0, 25, 60}.contains(*time) || (time->x == 24 && time->y > 0)) throw wrong();
    return std::chrono::minutes(time->x * 60 + time->y);
  };
  const std::string range = absl::StrReplaceAll(plain(text), {{"–", "-"}, {"—", "-"}, {"to", "-"}});
  const std::size_t dash = range.find('-');
  if (dash == std::string::npos) throw wrong();
  const Hours hours{time_in(range.substr(0, dash)), time_in(range.substr(dash + 1))};
  if (hours.opening == hours.closing) throw wrong();
  return hours;
}

void read_words(const Table& table, std::string_view key, const Languages& languages, LocalizedText& target) {
  table.named_texts(key, [&](std::string_view code, const std::string& text) {
    target.by_language[code.empty() ? "" : languages.at(code)->code()] =
        base::composed(formats::printable(formats::trimmed(text)));
  });
}

void read_languages(const Table& table, Languages& languages) {
  std::vector<std::string> offered;
  table.texts("languages", [&](const std::string& text) {
    const std::string code = languages.at(text)->code();
    if (std::ranges::count(offered, code) == 0) offered.push_back(code);
  });
  if (!offered.empty()) {
    languages.offered = offered;
    languages.start_in(offered.front());
  }
  table.text("language", [&](const std::string& text) { languages.start_in(text); });
}

void read_path(const Table& table, std::string_view key, const Folder& folder, std::string& target) {
  table.text(key, [&](const std::string& text) {
    if (text.starts_with('~')) throw std::runtime_error("must be a path without ~, which only a shell understands");
    if (text != formats::printable(text)) throw std::runtime_error("has a control character; write / between folders");
    target = text.empty() ? "" : (folder / text).lexically_normal();
  });
}

PatternChoice read_pattern(const Table& table, const Folder& folder) {
  PatternChoice pattern{.line = table.line("file")};
  table.text("preset", [&](const std::string& text) { pattern.preset = text.empty() ? "" : preset_named(text); });
  read_path(table, "file", folder, pattern.file);
  if (!pattern.preset.empty() && !pattern.file.empty()) table.complain("file", "cannot be set along with a preset");
  return pattern;
}

void read_display(const Table& table, Settings::Display& display) {
  table.number("number", display.number, 0, 15);
  table.flag("fullscreen", display.fullscreen);
  table.text("size", [&](const std::string& text) {
    const life::Extent size = size_named(text, 1, base::max_window_side);
    display.size = {static_cast<int>(size.width), static_cast<int>(size.height)};
  });
  table.text("rotation", [&](const std::string& text) {
    display.quarter_turns = static_cast<int>(choice_among({"0", "90", "180", "270"}, text));
  });
  table.number("scale", display.scale, least_scale, most_scale);
  table.number("glow", display.glow, 0.F, 1.5F);
  table.number("diagonal_inches", display.diagonal_inches, 4.F, 400.F);
  table.number("viewing_cm", display.viewing_cm, 20.F, 5000.F);
  table.flag("reduced_motion", display.accessibility.reduced_motion);
  table.flag("flash_guard", display.accessibility.flash_guard);
}

void read_colors(const Table& table, Settings::Colors& colors) {
  const auto read = [&](std::string_view key, std::optional<base::Color>& target, float least, float most) {
    table.text(key, [&](const std::string& text) {
      const float light = luminance(color_named(text));
      if (light < least || light > most) {
        throw std::runtime_error(fmt::format(
            "is too {} for text to keep a contrast of 4.5 to 1: its luminance is {:.3f}, and the limit is {}",
            light < least ? "dark" : "light", light, light < least ? least : most));
      }
      target = color_named(text);
    });
  };
  read("background", colors.background, 0, lightest_background);
  read("live", colors.live, darkest_accent, 2);
  read("newborn", colors.newborn, darkest_accent, 2);
  read("trail", colors.trail, 0, 2);
}

void read_lab(const Table& table, Settings::Lab& lab) {
  table.text("board", [&](const std::string& text) { lab.board = size_named(text, 16, 4096); });
  table.texts("presets", [&](const std::string& text) {
    const std::string id = preset_named(text);
    if (std::ranges::count(lab.presets, id) == 0) lab.presets.push_back(id);
  });
  table.flag("names", lab.names);
  table.number("memory_mib", lab.memory_mib, std::size_t{32}, std::size_t{1} << 20U);
  table.number("rewind_mib", lab.rewind_mib, std::size_t{1}, std::size_t{2048});
}

void read_kiosk(const Table& table, const Folder& folder, Settings::Kiosk& kiosk) {
  table.number("idle_seconds", kiosk.idle, 1.F, longest_timeout);
  table.number("prompt_seconds", kiosk.prompt, 0.F, longest_timeout);
  table.number("stuck_seconds", kiosk.stuck, 5.F, longest_timeout);
  table.text("pin", [&](const std::string& text) {
    kiosk.pin = plain(text);
    const bool fits = kiosk.pin.empty() || (kiosk.pin.size() >= 4 && kiosk.pin.size() <= longest_pin);
    if (!fits || kiosk.pin.find_first_not_of("0123456789") != std::string::npos)
      throw std::runtime_error(fmt::format("must be 4 to {} digits", longest_pin));
  });
  table.text("hours", [&](const std::string& text) {
    if (!plain(text).empty()) kiosk.hours = hours_named(text);
  });
  read_path(table, "counts_file", folder, kiosk.counts_file);
  table.number("counts_kib", kiosk.counts_kib, std::size_t{4}, std::size_t{16'384});
}

Scene read_scene(const Table& table, const Folder& folder, const Languages& languages) {
  constexpr double fastest = 1'000'000;
  Scene scene{.pattern = read_pattern(table, folder)};
  if (table.lacks("preset") && table.lacks("file")) table.complain("", "needs a preset or a file");
  read_words(table, "label", languages, scene.label);
  read_words(table, "title", languages, scene.title);
  read_words(table, "caption", languages, scene.caption);
  table.number("speed", scene.speed, 0.25, fastest);
  table.number("final_speed", scene.final_speed, 0.25, fastest);
  table.number("seconds", scene.length, 2.F, longest_timeout);
  table.flag("ends_on_settling", scene.ends_on_settling);
  table.text("camera", [&](const std::string& text) {
    scene.camera_move = static_cast<CameraMove>(choice_among({"frame", "follow", "zoom-out"}, text));
  });
  table.number("reach", scene.reach, life::Coord{0}, life::max_coord / 4);
  table.number("focus_x", scene.focus.x, -life::max_coord / 4, life::max_coord / 4);
  table.number("focus_y", scene.focus.y, -life::max_coord / 4, life::max_coord / 4);
  table.number("flip_x", scene.flip_x, -life::max_coord / 4, life::max_coord / 4);
  table.number("flip_y", scene.flip_y, -life::max_coord / 4, life::max_coord / 4);
  return scene;
}

void read_tour(const Table& table, const Folder& folder, const Languages& languages, Settings::Tour& tour) {
  table.number("idle_seconds", tour.idle, 0.F, longest_timeout);
  table.number("scene_seconds", tour.longest_scene, 2.F, longest_timeout);
  for (const Table& scene : table.tables("scene")) tour.scenes.push_back(read_scene(scene, folder, languages));
}

void read_ambient(const Table& table, const Folder& folder, Settings::Ambient& ambient) {
  ambient.pattern = read_pattern(table, folder);
  table.text("edges", [&](const std::string& text) {
    const std::vector<std::string> names(life::edges_names.begin(), life::edges_names.end());
    ambient.edges = static_cast<life::Edges>(choice_among(names, text));
  });
  table.number("density", ambient.density, 0.01, 0.99);
  table.number("cell_size", ambient.cell_size, 2.F, 200.F);
  table.number("gap", ambient.gap, 0.F, 100.F);
  if (ambient.gap > 0.75F * ambient.cell_size) table.complain("gap", "must leave a quarter of cell_size for the cell");
  table.text("color", [&](const std::string& text) { ambient.color = color_named(text); });
  table.text("background", [&](const std::string& text) { ambient.background = color_named(text); });
  if (luminance(ambient.color) <= luminance(ambient.background))
    table.complain("color", "must be lighter than the background: cells are drawn as light");
  table.number("step_ms", ambient.step_ms, 1.0, 60'000.0);
  table.number("generations", ambient.generations, life::Generation{0}, life::max_generation);
}

Settings read_settings(std::string_view text, const Folder& folder, Languages languages, std::vector<Fault>& faults) {
  Settings settings{.languages = std::move(languages)};
  TomlReader reader(text, faults);
  const Table root = reader.root();
  read_languages(root, settings.languages);
  read_words(root, "title", settings.languages, settings.title);
  read_words(root, "subtitle", settings.languages, settings.subtitle);
  read_display(root.table("display"), settings.display);
  read_colors(root.table("colors"), settings.colors);
  read_lab(root.table("lab"), settings.lab);
  read_kiosk(root.table("kiosk"), folder, settings.kiosk);
  read_tour(root.table("tour"), folder, settings.languages, settings.tour);
  read_ambient(root.table("ambient"), folder, settings.ambient);
  reader.finish();
  return settings;
}

constexpr std::array<std::pair<LocalizedText Scene::*, const char*>, 3> scene_texts{
    {{&Scene::label, "label"}, {&Scene::title, "title"}, {&Scene::caption, "caption"}}};

// A curator who copies a line from the built-in tour keeps its translations.
void keep_translations(LocalizedText& text) {
  for (const Scene& scene : built_in_scenes()) {
    for (const auto& [part, name] : scene_texts) {
      const auto& theirs = (scene.*part).by_language;
      if (text.by_language.contains("") && theirs.contains("") && theirs.at("") == text.by_language.at(""))
        text.key = (scene.*part).key;
    }
  }
}

}  // namespace

void Settings::suit_kiosk() {
  lab.memory_mib = lab.memory_mib.value_or(768);
  display.diagonal_inches = display.diagonal_inches.value_or(55);
}

Settings parse_settings(std::string_view text, const Folder& folder, Languages languages, std::vector<Fault>& faults) {
  Settings settings = read_settings(text, folder, std::move(languages), faults);
  for (Scene& scene : settings.tour.scenes) {
    for (const auto& [part, name] : scene_texts) keep_translations(scene.*part);
  }
  return settings;
}

const std::vector<Scene>& built_in_scenes() {
  static const std::vector<Scene> scenes = [] {
    constexpr std::string_view path = "content/tour.toml";
    std::vector<Fault> faults;
    Settings settings = read_settings(base::assets::get(path), "", Languages::built_in(), faults);
    if (!faults.empty()) throw std::runtime_error(faults.front().described(path));
    for (Scene& scene : settings.tour.scenes) {
      for (const auto& [part, name] : scene_texts) {
        if (!(scene.*part).by_language.empty())
          (scene.*part).key = scene_prefix(scene.pattern.preset, scene.flip_x || scene.flip_y) + name;
      }
    }
    return settings.tour.scenes;
  }();
  return scenes;
}

}  // namespace vivarium::exhibit
