#include "exhibit/settings/settings.h"

#include <absl/strings/str_replace.h>

#include <charconv>

#include "base/assets.h"
#include "base/unicode.h"
#include "engine/formats/text.h"
#include "exhibit/catalog/presets.h"
#include "exhibit/language/toml_reader.h"
#include "exhibit/settings/values.h"

namespace vivarium::exhibit {
namespace {

using formats::take;
using formats::take_integer;

// In relative luminance. Text is set in the one on the other, and must keep a contrast of 4.5 to 1.
constexpr float darkest_accent = 0.33F;
constexpr float lightest_background = 0.012F;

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

std::string page_address(std::string_view text) {
  constexpr std::size_t longest = 200;  // the rest of a QR code is for the cells
  const std::string_view url = formats::trimmed(text);
  const std::string scheme = formats::lowercase(url.substr(0, url.find("://")));
  const bool has_scheme = url.size() > scheme.size() + 3 && (scheme == "https" || scheme == "http" || scheme == "file");
  const bool is_plain = std::ranges::none_of(url, [](unsigned char c) { return c <= ' ' || c == '#'; });
  if (url.empty() || (has_scheme && is_plain && url.size() <= longest)) return std::string(url);
  throw std::runtime_error(fmt::format(
      "must be an address that starts with https://, has no # or spaces, and is at most {} characters long", longest));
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

void read_tour(const Table& table, const Folder& folder, Settings& settings) {
  Settings::Tour& tour = settings.tour;
  table.number("idle_seconds", tour.idle, 0.F, longest_timeout);
  table.number("scene_seconds", tour.longest_scene, 2.F, longest_timeout);
  table.text("opens", [&](const std::string& text) { tour.opens_lab = choice_among({"play", "lab"}, text) == 1; });
  tour.scenes = read_scenes(table, folder, settings.languages, settings.challenges);
}

void read_ambient(const Table& table, const Folder& folder, Settings::Ambient& ambient) {
  ambient.pattern = read_pattern(table, folder);
  table.text("edges", [&](const std::string& text) {
    const std::vector<std::string> names(life::edges_names.begin(), life::edges_names.end());
    ambient.edges = static_cast<life::Edges>(choice_among(names, text));
  });
  table.text("look", [&](const std::string& text) {
    ambient.like_the_tour = choice_among({"plain", "tour"}, text) == 1;
    if (ambient.like_the_tour) ambient.cell_size = 15;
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

}  // namespace

void Settings::suit_kiosk() {
  lab.memory_mib = lab.memory_mib.value_or(768);
  display.diagonal_inches = display.diagonal_inches.value_or(55);
}

Settings parse_settings(std::string_view text, const Folder& folder, Languages languages, std::vector<Fault>& faults) {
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
  settings.challenges = read_challenges(root, settings.languages);
  read_tour(root.table("tour"), folder, settings);
  read_ambient(root.table("ambient"), folder, settings.ambient);
  root.table("share").text("url", [&](const std::string& url) { settings.share_url = page_address(url); });
  reader.finish();
  return settings;
}

}  // namespace vivarium::exhibit
