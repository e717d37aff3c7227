// Patterns as people spell them out: in a chat, a spreadsheet or a program's output.
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "engine/formats/pattern_file.h"
#include "support/errors.h"
#include "support/optimized/reference.h"
#include "support/property.h"

namespace vivarium::tests {
namespace {

using Rows = std::vector<std::vector<bool>>;

struct Spelling {
  std::string dead;
  std::string alive;
  std::string between_cells;
  std::string row_start;
  std::string row_end;
  std::string between_rows = "\n";
  std::string start;
  std::string end;
};

life::Pattern shape_read(std::string_view text) {
  return shape_of(cells_of(*make_universe(life::open_plane, {}, formats::parse_pattern(text).cells)));
}

template <typename Item>
Item any_of(std::initializer_list<Item> items) {
  return *rc::gen::elementOf(std::vector<Item>(items));
}

// With at least one live cell.
Rows any_rows(life::Coord least_side) {
  Rows rows(static_cast<std::size_t>(between(least_side, 7)),
            std::vector<bool>(static_cast<std::size_t>(between(least_side, 9))));
  const life::Coord percent = any_of({15, 50, 85});
  for (auto& row : rows) {
    for (auto&& cell : row) cell = between(1, 100) <= percent;
  }
  rows.at(static_cast<std::size_t>(between(0, std::ssize(rows) - 1))).front() = true;
  return rows;
}

life::Pattern shape_in(const Rows& rows) {
  const auto cells = life::make_universe(life::open_plane, {});
  for (life::Coord y = 0; const auto& row : rows) {
    for (life::Coord x = 0; const bool alive : row) cells->set(std::array{life::Run{x++, y, 1}}, alive);
    ++y;
  }
  return shape_of(cells_of(*cells));
}

Spelling any_spelling() {
  using Pair = std::pair<const char*, const char*>;
  const auto [dead, alive] = any_of<Pair>({{".", "O"},
                                           {".", "*"},
                                           {".", "#"},
                                           {"-", "X"},
                                           {"_", "x"},
                                           {"0", "1"},
                                           {"0", "1"},
                                           {"·", "●"},
                                           {"□", "■"},
                                           {"⬜", "🟩"},
                                           {".", "@"}});
  return any_of<Spelling>({{dead, alive},
                           {dead, alive, " "},
                           {dead, alive, "\t"},
                           {dead, alive, ","},
                           {dead, alive, "; "},
                           {dead, alive, " | ", "| ", " |"},
                           {dead, alive, "", "  \"", "\"", ",\n", "[\n", "\n]"},
                           {"0", "1", ", ", "[", "]", ", ", "[", "]"},
                           {"0", "1", ",", "{", "}", ",\n ", "int grid[][] = {", "};"},
                           {"0.", "1.", " ", "[", "]", "\n ", "[", "]"},
                           {"0", "1", " ", "", "", "; ", "[", "]"},
                           {"False", "True", ", ", "[", "]", ",\n", "array([", "])"},
                           {"FALSE", "TRUE", "\t"}});
}

std::string spelled(const Rows& rows, const Spelling& way) {
  std::vector<std::string> lines;
  for (const auto& row : rows) {
    std::vector<std::string_view> cells;
    cells.reserve(row.size());
    for (const bool alive : row) cells.emplace_back(alive ? way.alive : way.dead);
    lines.push_back(fmt::format("{}{}{}", way.row_start, fmt::join(cells, way.between_cells), way.row_end));
  }
  return fmt::format("{}{}{}", way.start, fmt::join(lines, way.between_rows), way.end);
}

std::string as_rle(const Rows& rows) {
  const std::string header = fmt::format("x = {}, y = {}\n", rows.front().size(), rows.size());
  return (coin() ? header : "") + spelled(rows, {"b", "o", "", "", "", coin() ? "$" : "$\n", "", "!"});
}

std::string any_prose() {
  std::vector<std::string_view> lines(static_cast<std::size_t>(between(0, 3)));
  for (std::string_view& line : lines) {
    line = any_of<std::string_view>({"",
                                     "",
                                     "Hi all,",
                                     "Wow!",
                                     "Look at this one (found in 2019):",
                                     "It costs $5, or so.",
                                     "My pattern",
                                     "# Homework 3",
                                     "xx",
                                     "xoxo",
                                     "Bob",
                                     "boo!",
                                     "...",
                                     "--",
                                     "----------",
                                     "1. Draw it",
                                     "42",
                                     ":-)",
                                     "O.K.",
                                     "See https://example.org/a?b=1 for more",
                                     "A 5 x 5 grid [not to scale]",
                                     "Sent from my phone",
                                     "¡Mirá qué lindo!",
                                     "이것 좀 보세요"});
  }
  return fmt::to_string(fmt::join(lines, "\n"));
}

TEST(Grids, EverySpellingOfARectangleIsRead) {
  for_all(1500, [] {
    Rows rows = any_rows(3);
    rows.front().front() = true;
    rows.front().back() = false;
    const std::string text = spelled(rows, any_spelling());
    RC_LOG() << text;
    RC_ASSERT(shape_read(text) == shape_in(rows));
  });
}

TEST(Grids, AnyPatternAmidAnyProseIsReadExactlyOrRefused) {
  int refused = 0;
  constexpr int cases = 6000;
  for_all(cases, [&] {
    const Rows rows = any_rows(2);
    const Spelling sheet{"", any_of({"1", "x"}), any_of({"\t", ","})};
    const std::string pattern =
        any_of({spelled(rows, any_spelling()), spelled(rows, any_spelling()), spelled(rows, sheet), as_rle(rows)});
    const std::string text = fmt::format("{}\n{}\n{}", any_prose(), pattern, any_prose());
    RC_LOG() << text;
    RC_PRE(pattern.find_first_of("xX") == std::string::npos ||
           text.find("\nxx") == std::string::npos);  // it may be a row
    try {
      RC_ASSERT(shape_read(text) == shape_in(rows));
    } catch (const base::Error&) {
      ++refused;
    }
  });
  EXPECT_LT(refused, cases / 4);
}

TEST(Grids, WhatCouldBeReadInTwoWaysIsRefusedByItsCause) {
  for (const auto& [text, cause] : {std::pair{"OXO\nOOX\nXXX", "“O” or “X”"},
                                    {"0,1,0\n0,1\n1,1,1", "line 2"},
                                    {"0,1,0\n#N/A,0,1\n1,1,1", "line 2"},
                                    {"NaN,1,0\n0,0,1\n1,1,1", "line 1"},
                                    {"1\t1\t\n1\t\t1\n\tn/a\t", "line 3"},
                                    {"0 1\n1 0\n1 1", "#Life 1.06"},
                                    {"-X-\n--X\n\nXXX\nX--", "empty line"},
                                    {"Here it is: .O.\n..O\nOOO", "line 1"},
                                    {"\x89PNG\r\n\x1a\n", "picture"}}) {
    EXPECT_THAT(error_from([&] { formats::parse_pattern(text); }), testing::HasSubstr(cause)) << text;
  }
}

TEST(Grids, WhatSaysWhatItIsOutranksWhatOnlyLooksLikeSomething) {
  const life::Pattern glider = shape_read("bo$2bo$3o!");
  for (const char* text :
       {"https://example.org/?rle=bo$2bo$3o!\nxx", "Wow!\nbo$2bo$3o!", "boo!\nx = 3, y = 3\nbo$2bo$3o!",
        "OO\nOO\nis a block, and this is not:\nx = 3, y = 3\nbo$2bo$3o!"})
    EXPECT_EQ(shape_read(text), glider) << text;
  EXPECT_THAT(formats::parse_pattern("https://example.org/?rle=bo$2bo$3o!\nxx").warnings, testing::SizeIs(1));
}

}  // namespace
}  // namespace vivarium::tests
