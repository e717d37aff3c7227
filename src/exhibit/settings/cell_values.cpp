#include "exhibit/settings/cell_values.h"

#include "engine/formats/pattern_file.h"
#include "engine/formats/text.h"
#include "exhibit/language/english.h"

namespace vivarium::exhibit {
namespace {

constexpr life::Coord farthest_place = 300;
constexpr std::size_t most_figure_cells = 5000;

std::vector<life::Coord> numbers_in(const toml::node& node, std::size_t count, std::string_view form) {
  std::vector<life::Coord> numbers;
  const toml::array* list = node.as_array();
  for (std::size_t index = 0; list != nullptr && list->size() == count && index < count; ++index) {
    const auto number = list->at(index).is_number() ? list->at(index).value<life::Coord>() : std::nullopt;
    if (number && *number >= -farthest_place && *number <= farthest_place) numbers.push_back(*number);
  }
  if (numbers.size() != count)
    throw std::runtime_error(fmt::format("must be {0}, in whole numbers from -{1} to {1}", form, farthest_place));
  return numbers;
}

formats::PatternFile pattern_named(const std::string& text, const life::Rule& rule) {
  try {
    return formats::parse_pattern(text, "", formats::with_rule(rule, {}));
  } catch (const base::Error& error) {
    throw std::runtime_error(fmt::format("is not a pattern: {}", in_english(error)));
  }
}

}  // namespace

void read_cell(const TomlReader::Table& table, std::string_view key, life::Cell& target) {
  table.visit(key, [&](const toml::node& node) {
    const auto numbers = numbers_in(node, 2, "[x, y]");
    target = {numbers[0], numbers[1]};
  });
}

void read_box(const TomlReader::Table& table, std::string_view key, life::Box& target) {
  table.visit(key, [&](const toml::node& node) {
    const auto numbers = numbers_in(node, 4, "[x, y, width, height]");
    const life::Box box{numbers[0], numbers[1], numbers[2], numbers[3]};
    if (box.empty()) throw std::runtime_error("must have a width and a height of 1 or more");
    target = box;
  });
}

void read_cells(const TomlReader::Table& table, std::string_view key, analysis::Figure& target) {
  table.visit(key, [&](const toml::node& node) {
    constexpr std::string_view form = "a list of cells such as [[1, 0], [2, 1]]";
    if (!node.is_array() || node.as_array()->empty()) throw std::runtime_error(fmt::format("must be {}", form));
    analysis::Figure cells;
    for (const toml::node& item : *node.as_array()) {
      const auto numbers = numbers_in(item, 2, form);
      cells.push_back({numbers[0], numbers[1]});
    }
    std::ranges::sort(cells, analysis::reading_order);
    if (std::ranges::adjacent_find(cells) != cells.end()) throw std::runtime_error("has a cell twice");
    target = std::move(cells);
  });
}

life::Tree cells_named(const std::string& text, const life::Rule& rule) {
  const bool is_bare = text.find('=') == std::string::npos && formats::trimmed(text).ends_with('!');
  const std::string header =
      is_bare && rule.states() > 2 ? fmt::format("x = 0, y = 0, rule = /2/{}\n", rule.states()) : "";
  const formats::PatternFile file = pattern_named(header + text, rule);
  return header.empty() ? adopted(file.cells, file.about.rule, rule) : file.cells;
}

void read_state_figure(const TomlReader::Table& table, std::string_view key, const life::Rule& rule,
                       StateFigure& target) {
  table.text(key, [&](const std::string& text) {
    if (text.empty()) return;
    if (rule == life::Rule()) {
      const formats::Description about = pattern_named(text, rule).about;
      if (about.rule.without_marks() != rule || !about.surface.is_open())
        throw std::runtime_error("must be for Conway's rule on a board with no edges");
    }
    const life::Tree cells = cells_named(text, rule);
    std::size_t count = 0;
    const bool is_near = life::Box{0, 0, 1, 1}.grown(farthest_place).contains(cells.bounds());
    if (is_near) cells.visit(life::whole_plane, [&](life::Run run) { count += static_cast<std::size_t>(run.length); });
    if (!is_near || count > most_figure_cells)
      throw std::runtime_error(
          fmt::format("is over the limit of {} live cells within {} of the corner", most_figure_cells, farthest_place));
    target = cells_on({life::open_plane, rule, 0, make_universe(life::open_plane, rule, cells)});
  });
}

void read_figure(const TomlReader::Table& table, std::string_view key, analysis::Figure& target) {
  StateFigure cells;
  read_state_figure(table, key, {}, cells);
  if (!cells.empty()) target = places_of(cells);
}

}  // namespace vivarium::exhibit
