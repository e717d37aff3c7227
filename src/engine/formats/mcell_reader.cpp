// MCell's files (.mcl): settings after a #, and runs of cells after #L.
#include "engine/formats/codecs.h"
#include "engine/formats/rules/rule_text.h"

namespace vivarium::formats {
namespace {

class McellReader {
 public:
  explicit McellReader(const RuleFinder& find) : find_(find) {}

  void read(std::string_view line) {
    const std::string tag = lowercase(take_word(line));
    if (tag == "#l") {
      read_cells(line);
    } else if (tag == "#d") {
      add_comment(line, file_.about);
    } else if (tag == "#game") {
      game_ = lowercase(line);
    } else if (tag == "#board") {
      const life::Coord width = take_number(line, {"#BOARD"}, 1, life::max_grid_side);
      take(line, "x");
      board_ = {width, take_number(line, {"#BOARD"}, 1, life::max_grid_side)};
    } else if (tag == "#wrap") {
      wraps_ = take_number(line, {"#WRAP"}, 0, 1) == 1;
    } else if ((tag == "#golly" || tag == "#rule") && !file_.states_rule) {
      if (tag == "#rule" && game_ != "life" && game_ != "generations" && game_ != "larger than life") refuse_game();
      read_rule(line, file_, find_);
    }
  }

  // MCell puts a pattern in the middle of its board.
  PatternFile finish() {
    if (game_ != "life" && !file_.states_rule) refuse_game();
    file_.cells = cells_.finish();
    if (!board_) return std::move(file_);
    file_.about.surface = {*board_, wraps_ ? life::Edges::wrap : life::Edges::walls};
    file_.cells = file_.cells.shifted(life::Cell{} - file_.cells.bounds().center());
    file_.positioned = true;
    return std::move(file_);
  }

 private:
  [[noreturn]] void refuse_game() const { throw base::Error("mcell_game", {{"text", excerpt(game_, 40)}}); }

  // A small letter adds 24 for each place in the alphabet to the state after it.
  void read_cells(std::string_view line) {
    constexpr life::Coord longest = 1'000'000'000;
    for (; !line.empty(); line = trimmed(line.substr(1))) {
      const char c = line.front();
      const life::Coord count = std::max<life::Coord>(count_, 1);
      if (c >= '0' && c <= '9') {
        count_ = 10 * count_ + (c - '0');
      } else if (c >= 'a' && c <= 'j') {
        high_ = 24 * (c - 'a' + 1);
      } else if (c == '$') {
        at_ = {0, at_.y + count};
        count_ = 0;
      } else if (c == '.' || (c >= 'A' && c <= 'X')) {
        if (c != '.') cells_.add({at_.x, at_.y, count, checked_state(high_ + c - 'A' + 1, file_.about.rule)});
        at_.x += count;
        count_ = high_ = 0;
      } else {
        throw base::Error("odd_cells", {{"text", excerpt(line, 12)}});
      }
      if (count_ > longest) throw base::Error("far_run");
    }
  }

  const RuleFinder& find_;
  PatternFile file_;
  life::TreeBuilder cells_ = file_builder();
  std::string game_ = "life";
  std::optional<life::Extent> board_;
  bool wraps_ = false;
  life::Cell at_;
  life::Coord count_ = 0;
  int high_ = 0;
};

}  // namespace

PatternFile read_mcell(Lines& lines, int first, const RuleFinder& find) {
  McellReader reader(find);
  lines.go_to(first);
  while (const auto line = lines.next()) reader.read(*line);
  return reader.finish();
}

}  // namespace vivarium::formats
