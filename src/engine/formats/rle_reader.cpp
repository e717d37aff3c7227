// Run-length encoded patterns (RLE), in all the forms that they are found in.
#include <utility>

#include "engine/formats/codecs.h"
#include "engine/formats/rle_header.h"

namespace vivarium::formats {
namespace {

constexpr life::Coord longest = life::allowed_box.width;

bool has(std::string_view set, char c) { return set.find(c) != npos; }

// Whether it starts with runs that end a row.
bool has_runs(std::string_view line) {
  const std::size_t end = line.find_first_not_of("0123456789bo.ABOxyz \t");
  return end != npos && line[end] == '$';
}

// As in pA, which only a rule with many states has.
bool names_a_high_state(std::string_view cells) { return cells.size() > 1 && cells[1] >= 'A' && cells[1] <= 'X'; }

class Reader {
 public:
  explicit Reader(const RuleFinder& find) : find_(find) {}

  bool finished() const { return stage_ == Stage::finished; }

  // `may_be_cells` is false above the pattern.
  void read(std::string_view line, bool may_be_cells) {
    if (line.empty()) return;
    if (finished()) {
      read_closing_note(line);
    } else if (line.front() == '#') {
      read_comment(line.substr(1));
    } else if (const std::string_view header = stage_ == Stage::preamble ? from_rle_header(line) : "";
               !header.empty()) {
      read_header(header, header.size() < line.size());
    } else if (stage_ == Stage::cells) {
      read_cells(line);
    } else if (may_be_cells) {
      stage_ = Stage::cells;
      read_cells(after_label(line));
    } else if (std::string_view rest = line; take(rest, "rule") && take(rest, "=")) {
      use_rule(rest);
    }
  }

  PatternFile finish() {
    file_.cells = cells_.finish();
    if (!finished()) {
      const bool plausible = !file_.cells.empty() && (has_header_ || at_.y > 0);
      if (!plausible)
        throw stage_ == Stage::cells && has_header_ ? base::Error("ends_early") : base::Error("no_pattern");
      file_.warnings.push_back(base::Message{"no_end"});
    }
    return std::move(file_);
  }

 private:
  enum class Stage : std::uint8_t { preamble, cells, finished };

  void read_comment(std::string_view line) {
    std::string_view rest = line;
    const std::string tag = lowercase(take_word(rest));
    if (tag == "cxrle") {
      if (stage_ == Stage::preamble) read_extension(rest);
    } else if (tag == "r" || tag == "p") {
      if (!rest.empty() && !as_position(rest))
        use_rule(rest);  // otherwise an old-style position, which Golly ignores too
    } else {
      read_tagged_note(line, file_.about);
    }
  }

  // Nothing after the cells can change them, so a rule or a position there is only a comment.
  void read_closing_note(std::string_view line) {
    std::string_view rest = line;
    if (take(rest, "#") && !rest.empty() && has("cCdDnNoO", rest.front())) {
      read_tagged_note(rest, file_.about);
    } else if (!line.empty()) {
      if (!from_rle_header(line).empty() || has_runs(line)) warn(file_.warnings, {"second_pattern"});
      add_comment(line, file_.about);
    }
  }

  void read_extension(std::string_view rest) {
    while (!rest.empty()) {
      if (take(rest, "pos") && take(rest, "=")) {
        const life::Coord x = take_number(rest, {"Pos"}, -life::max_coord, life::max_coord);
        take(rest, ",");
        corner_ = {x, take_number(rest, {"Pos"}, -life::max_coord, life::max_coord)};
        file_.positioned = true;
      } else if (take(rest, "gen") && take(rest, "=")) {
        file_.about.generation = take_generation(rest);
      } else {
        take_word(rest);
      }
    }
  }

  // After words it may be only a sentence about a place, so more words and another header may yet come.
  void read_header(std::string_view text, bool follows_words) {
    const RleHeader header = read_rle_header(text);
    file_.stated_size = header.size;
    if (header.rule) use_rule(*header.rule);
    for (const base::Message& warning : header.warnings) warn(file_.warnings, warning);
    has_header_ = true;
    if (!follows_words || !header.cells.empty()) stage_ = Stage::cells;
    read_cells(header.cells);
  }

  void use_rule(std::string_view text) {
    if (text.ends_with(',')) text.remove_suffix(1);
    read_rule(text, file_, find_);
  }

  // Of two states, as other programs write them. Without a header, more letters would let words pass for cells.
  std::optional<int> plain_state(std::string_view line) const {
    if (has("bB.", line.front())) return 0;
    const bool is_alive =
        has("oOAxXyYzZ", line.front()) || (has_header_ && has("pqrstuvw", line.front()) && !names_a_high_state(line));
    return is_alive ? std::optional(1) : std::nullopt;
  }

  // A to X are 1 to 24, and each of p to y before one adds 24 more. This leaves the last letter.
  std::optional<int> take_state(std::string_view& line) const {
    const life::Rule& rule = file_.about.rule;
    if (rule.states() == 2) return plain_state(line);
    const char c = line.front();
    if (c >= 'p' && c <= 'y' && names_a_high_state(line)) {
      line.remove_prefix(1);
      return 24 * (c - 'o') + line.front() - 'A' + 1;
    }
    if (rule.traits().has_marks && has("acdef", c)) return c - 'a' + 1;
    const bool is_big_o = c == 'O' && rule.states() <= 'O' - 'A' + 1;
    if (c >= 'A' && c <= 'X' && !is_big_o) return c - 'A' + 1;
    return plain_state(line);
  }

  void read_cells(std::string_view line) {
    while (!line.empty() && !finished()) {
      const char c = line.front();
      if (c >= '0' && c <= '9') {
        count_ = within_limit(std::min(count_.value_or(0), longest / 10 + 1) * 10 + (c - '0'));
      } else if (const auto state = take_state(line)) {
        const life::Run run{corner_.x + at_.x, corner_.y + at_.y, take_count(),
                            checked_state(*state, file_.about.rule)};
        at_.x = within_limit(at_.x + run.length);
        if (run.state != 0) cells_.add(run);
      } else if (c == '$') {
        at_ = {0, within_limit(at_.y + take_count())};
      } else if (c == '!') {
        stage_ = Stage::finished;
        read_closing_note(trimmed(line.substr(1)));
      } else if (const std::string_view rest = trimmed(line); rest.size() < line.size()) {
        line = rest;
        continue;
      } else {
        throw base::Error("odd_cells", {{"text", excerpt(line, 12)}});
      }
      line.remove_prefix(1);
    }
  }

  life::Coord take_count() {
    const life::Coord count = std::exchange(count_, std::nullopt).value_or(1);
    if (count == 0) warn(file_.warnings, {"zero_run"});
    return std::max<life::Coord>(count, 1);
  }

  static life::Coord within_limit(life::Coord value) {
    if (value > longest) throw base::Error("far_run");
    return value;
  }

  const RuleFinder& find_;
  bool has_header_ = false;

  Stage stage_ = Stage::preamble;
  PatternFile file_;
  life::TreeBuilder cells_ = file_builder();
  life::Cell corner_;
  life::Cell at_;                     // from the corner
  std::optional<life::Coord> count_;  // kept between lines, since a line may end inside one
};

}  // namespace

PatternFile read_rle(Lines& lines, int first, const RuleFinder& find) {
  Reader reader(find);
  for (auto line = lines.next(); line; line = lines.next()) reader.read(*line, lines.number() >= first);
  return reader.finish();
}

}  // namespace vivarium::formats
