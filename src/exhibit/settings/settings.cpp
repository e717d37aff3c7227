#include "exhibit/settings/settings.h"

#include "engine/formats/text.h"
#include "exhibit/catalog/letters.h"
#include "exhibit/catalog/presets.h"
#include "exhibit/language/english.h"
#include "exhibit/language/toml_reader.h"
#include "exhibit/settings/values.h"
#include "exhibit/settings/worlds/world_reader.h"

namespace vivarium::exhibit {
namespace {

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
  table.flag("large_text", display.aids.large_text);
  table.flag("high_contrast", display.aids.high_contrast);
  table.flag("reduced_motion", display.accessibility.reduced_motion);
  table.flag("flash_guard", display.accessibility.flash_guard);
}

std::vector<OwnCard> read_cards(const Table& root, const Folder& folder, const Languages& languages) {
  constexpr std::size_t most_cards = 200;
  std::vector<OwnCard> cards;
  for (const Table& table : root.tables("card")) {
    OwnCard card{.file = {.line = table.line("file")}};
    table.text("id", [&](const std::string& text) { card.id = id_named(text); });
    read_path(table, "file", folder, card.file.path);
    read_words(table, "title", languages, card.title);
    read_words(table, "caption", languages, card.caption);
    for (const char* needed : {"id", "file"}) {
      if (table.lacks(needed)) table.complain(needed, "is missing");
    }
    const bool is_taken = Catalog().find(card.id) != nullptr || card.id == last_pattern_id ||
                          std::ranges::count(cards, card.id, &OwnCard::id) > 0;
    if (is_taken && !card.id.empty()) table.complain("id", "is another pattern's too");
    if (cards.size() == most_cards) table.complain("", fmt::format("is over the limit of {} cards", most_cards));
    cards.push_back(std::move(card));
  }
  return cards;
}

void read_lab(const Table& table, const std::vector<OwnCard>& cards, Settings::Lab& lab) {
  std::vector<std::string> own_ids(cards.size());
  std::ranges::transform(cards, own_ids.begin(), &OwnCard::id);
  table.text("board", [&](const std::string& text) { lab.board = size_named(text, 16, 4096); });
  table.texts("presets", [&](const std::string& text) {
    const std::string id = preset_named(text, own_ids);
    if (std::ranges::count(lab.presets, id) == 0) lab.presets.push_back(id);
  });
  table.flag("names", lab.names);
  table.number("memory_mib", lab.memory_mib, std::size_t{32}, std::size_t{1} << 20U);
  table.number("drawings_mib", lab.drawings_mib, std::size_t{1}, std::size_t{1} << 20U);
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
  kiosk.hours = read_hours(table, "hours");
  kiosk.hide_line = table.line("hide");
  table.texts(
      "hide", [&](const std::string& id) { kiosk.hide.insert(formats::usual_form(formats::trimmed(id))); },
      Table::Count::any);
  read_path(table, "counts_file", folder, kiosk.counts_file);
  table.number("counts_kib", kiosk.counts_kib, std::size_t{4}, std::size_t{16'384});
}

void read_tour(const Table& table, const Folder& folder, const formats::RuleFinder& rules, Settings& settings) {
  Settings::Tour& tour = settings.tour;
  table.number("idle_seconds", tour.idle, 0.F, longest_timeout);
  table.number("scene_seconds", tour.longest_scene, 2.F, longest_timeout);
  table.text("opens", [&](const std::string& text) { tour.opens_lab = choice_among({"play", "lab"}, text) == 1; });
  table.text("second_language", [&](const std::string& text) {
    tour.second_language = plain(text).empty() ? "" : settings.languages.at(text)->code();
  });
  tour.scenes =
      read_scenes(table.tables("scene"), folder, rules, settings.languages, settings.challenges, settings.worlds);
  tour.added =
      read_scenes(table.tables("add"), folder, rules, settings.languages, settings.challenges, settings.worlds);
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

// The logo, or else the title, in the first language in which that can be spelled.
Construction emblem_of(const Settings& settings) {
  if (auto logo = settings.logo.picture ? Construction::of_logo(*settings.logo.picture) : std::nullopt) return *logo;
  for (const Words* words : {settings.languages.or_first("").get(), &english()}) {
    const std::string title = words->say(settings.title, (*words)["hero.title"]);
    const auto letters = letters_of(formats::trimmed(title));
    if (letters && !letters->empty() && letters->size() <= longest_scene_word)
      return Construction::of_word(title, longest_scene_word);
  }
  return Construction::of_word("Life");
}

std::vector<Scene> with_emblem(std::vector<Scene> scenes, const Settings& settings) {
  for (Scene& scene : scenes) {
    auto* built = std::get_if<show::Built>(&scene.show);
    if (built != nullptr && !built->construction)
      built->construction = std::make_shared<const Construction>(emblem_of(settings));
  }
  return scenes;
}

}  // namespace

std::vector<Scene> Settings::usual_scenes() const {
  std::vector<Scene> scenes = built_in_scenes();
  for (Scene& scene : scenes) {
    if (scene.colors.size() == 2 && (colors.live || colors.newborn)) scene.colors.clear();
  }
  return with_emblem(scenes, *this);
}

std::vector<Scene> Settings::all_scenes() const {
  return with_emblem(interleaved(tour.scenes.empty() ? usual_scenes() : tour.scenes, tour.added), *this);
}

bool Settings::hides(std::string_view id) const { return !hidden.empty() && hidden.contains(formats::usual_form(id)); }

Settings parse_settings(std::string_view text, const Folder& folder, Languages languages, std::vector<Fault>& faults,
                        const formats::RuleFinder& rule_files) {
  Settings settings{.languages = std::move(languages)};
  const formats::RuleFinder rules = [&](std::string_view name) {
    auto rule = rule_files ? rule_files(name) : std::nullopt;
    if (rule) settings.rule_files[std::string(name)] = rule->traits().definition;
    return rule;
  };
  TomlReader reader(text, faults);
  const Table root = reader.root();
  read_languages(root, settings.languages);
  read_words(root, "title", settings.languages, settings.title);
  read_words(root, "subtitle", settings.languages, settings.subtitle);
  read_display(root.table("display"), settings.display);
  settings.colors = read_colors(root.table("colors"));
  settings.logo.file.line = root.line("logo");
  read_path(root, "logo", folder, settings.logo.file.path);
  settings.cards = read_cards(root, folder, settings.languages);
  read_lab(root.table("lab"), settings.cards, settings.lab);
  read_kiosk(root.table("kiosk"), folder, settings.kiosk);
  settings.challenges = read_challenges(root, settings.languages, rules);
  settings.worlds = read_worlds(root, settings.languages, rules);
  settings.play_worlds = read_world_choice(root.table("play"), settings.worlds);
  read_tour(root.table("tour"), folder, rules, settings);
  read_ambient(root.table("ambient"), folder, settings.ambient);
  root.table("share").text("url", [&](const std::string& url) { settings.share_url = page_address(url); });
  reader.finish();
  return settings;
}

}  // namespace vivarium::exhibit
