// Makes cells of a grid's rows, one by one. It throws wherever they could be read in two ways.
#pragma once

#include <set>

#include "engine/formats/grids/grid.h"

namespace vivarium::formats {

class RowReader {
 public:
  // The grid must outlive it.
  explicit RowReader(const TextGrid& grid);

  bool is_alive(Symbol symbol) const;
  // Whether a row may leave out the dead cells at its end.
  bool has_short_rows() const { return !dead_ || dead_ == U'.'; }

  void pass_empty_line() { ++gap_; }
  // `spaces` is how far its line is indented.
  void read(const Row& row, std::size_t spaces);
  // `is_plaintext` is whether comments have said that it is.
  void finish(PatternFile& file, bool is_plaintext);

 private:
  struct Shape {
    std::size_t indent = 0;
    std::size_t width = 0;
  };

  bool is_table() const { return !grid_.has_joined_rows && grid_.widest > 1; }
  // Whether an empty line is a dead row, as in plaintext.
  bool is_picture() const { return has_short_rows() && !is_table(); }
  void check_symbols(const Row& row, std::u32string_view cells) const;
  void compare_with_first(Shape shape);
  void add(std::u32string_view cells);

  const TextGrid& grid_;
  std::optional<Symbol> dead_;  // with none, dead cells are blank
  std::size_t rows_ = 0;
  std::size_t gap_ = 0;         // the empty lines since the last row
  std::set<std::size_t> gaps_;  // between rows, since the first with life
  std::optional<Shape> first_;  // of the rows with life
  std::optional<base::Message> fault_;
  std::set<Symbols> pairs_;  // the rows of two cells
  bool has_live_border_ = true;
  bool has_uneven_indents_ = false;
  life::Extent size_;
  life::TreeBuilder cells_ = file_builder();
};

}  // namespace vivarium::formats
