#include "engine/formats/codecs.h"
#include "engine/formats/rules/rule_text.h"

namespace vivarium::formats {
namespace {

constexpr std::size_t line_limit = 70;  // the format's own

class RunWriter {
 public:
  explicit RunWriter(Output& out) : out_(out) {}

  void put(life::Coord count, std::string_view tag) {
    if (count == 0) return;
    const fmt::format_int digits(count);
    const std::string_view prefix(digits.data(), count == 1 ? 0 : digits.size());
    if (line_.size() + prefix.size() + tag.size() > line_limit) end_line();
    line_.append(prefix).append(tag);
  }

  void end_line() {
    out_.line("{}", line_);
    line_.clear();
  }

 private:
  Output& out_;
  std::string line_;
};

std::vector<std::string> tags_for(int states) {
  if (states == 2) return {"b", "o"};
  std::vector<std::string> tags{"."};
  for (int state = 0; state + 1 < states; ++state) {
    tags.emplace_back(state < 24 ? 0 : 1, static_cast<char>('o' + state / 24));
    tags.back() += static_cast<char>('A' + state % 24);
  }
  return tags;
}

void write_box(Output& out, const Description& about, const life::Universe& cells, life::Box box) {
  out.line("x = {}, y = {}, rule = {}", box.width, box.height, rule_text(about.rule, about.surface));
  const std::vector<std::string> tags = tags_for(about.rule.states());
  RunWriter writer(out);
  life::Cell at{box.x, box.y};
  cells.visit(box, [&](life::Run run) {
    writer.put(run.y - at.y, "$");
    writer.put(run.x - (run.y == at.y ? at.x : box.x), tags[0]);
    writer.put(run.length, tags.at(run.state));
    at = {run.x + run.length, run.y};
  });
  writer.put(1, "!");
  writer.end_line();
  write_definition(out, "", about.rule);
}

}  // namespace

void write_rle(Output& out, const Description& about, const life::Universe& cells) {
  const life::Box box = cells.bounds();
  // Golly honors this line only when it comes first.
  out.line("#CXRLE Pos={},{}{}", box.x, box.y, about.generation == 0 ? "" : fmt::format(" Gen={}", about.generation));
  write_tagged_notes(out, about);
  write_box(out, about, cells, box);
}

std::string rle_of_box(const life::Universe& cells, life::Box box, const life::Rule& rule) {
  std::string text;
  const Sink sink = [&](std::string_view piece) { text += piece; };
  Output out(sink);
  write_box(out, {.rule = rule}, cells, box);
  out.flush();
  return text;
}

}  // namespace vivarium::formats
