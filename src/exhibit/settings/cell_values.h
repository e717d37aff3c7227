// Reads cells and places from the settings. Each of these leaves its target alone if the key is missing or wrong.
#pragma once

#include "exhibit/catalog/figures.h"
#include "exhibit/language/toml_reader.h"

namespace vivarium::exhibit {

// [x, y]
void read_cell(const TomlReader::Table& table, std::string_view key, life::Cell& target);
// [x, y, width, height]
void read_box(const TomlReader::Table& table, std::string_view key, life::Box& target);
// [[x, y], …]
void read_cells(const TomlReader::Table& table, std::string_view key, analysis::Figure& target);
// The text of a small pattern file under Conway's rule. Its top left corner is at (0, 0).
void read_figure(const TomlReader::Table& table, std::string_view key, analysis::Figure& target);

// The same with the states of any rule. RLE needs no header to have those.
void read_state_figure(const TomlReader::Table& table, std::string_view key, const life::Rule& rule,
                       StateFigure& target);
// Throws what is wrong.
life::Tree cells_named(const std::string& text, const life::Rule& rule);

}  // namespace vivarium::exhibit
