#include "exhibit/settings/cell_values.h"

#include "engine/formats/pattern_file.h"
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

void read_figure(const TomlReader::Table& table, std::string_view key, analysis::Figure& target) {
  table.text(key, [&](const std::string& text) {
    if (text.empty()) return;
    formats::PatternFile file;
    try {
      file = formats::parse_pattern(text);
    } catch (const base::Error& error) {
      throw std::runtime_error(fmt::format("is not a pattern: {}", in_english(error)));
    }
    const life::Rule& rule = file.about.rule;
    if (rule.without_marks() != life::Rule() || !file.about.surface.is_open())
      throw std::runtime_error("must be for Conway's rule on a board with no edges");
    const auto cells = make_universe(life::open_plane, life::Rule(), adopted(file.cells, rule, {}));
    if (!life::Box{0, 0, 1, 1}.grown(farthest_place).contains(cells->bounds()) ||
        cells->population() > most_figure_cells)
      throw std::runtime_error(
          fmt::format("is over the limit of {} live cells within {} of the corner", most_figure_cells, farthest_place));
    target = analysis::figure_in({*cells, life::open_plane}, life::whole_plane, most_figure_cells);
  });
}

}  // namespace vivarium::exhibit
