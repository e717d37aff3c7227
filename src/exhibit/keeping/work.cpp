// A painting's file has three kinds of comment: "hues" with a digit for each live cell in reading order, if it has two
// states; "drawn" with the lines of an RLE; and "cell size", if that is not its world's.
#include "exhibit/keeping/work.h"

#include "base/worker.h"
#include "engine/formats/text.h"

namespace vivarium::exhibit {
namespace {

constexpr std::string_view hues_tag = "hues ";
constexpr std::string_view drawn_tag = "drawn ";
constexpr std::string_view size_tag = "cell size ";
constexpr float size_parts = 1000;

std::string file_of(const formats::Description& about, const Board& board, const std::stop_token& stop) {
  std::string text;
  const auto collect = [&](std::string_view piece) {
    if (base::is_stopped(stop)) throw std::runtime_error("it was canceled");
    if (text.append(piece).size() > formats::max_file_bytes)
      throw base::Error("too_large_to_keep", {{"size", base::size_text(formats::max_file_bytes)}});
  };
  write_pattern(collect, board.best_format(), about, board.cells());
  return text;
}

formats::Description description_of(const Board& board) {
  return {.rule = board.rule(), .surface = board.surface(), .generation = board.generation()};
}

std::vector<std::string> comments_on(const Painting& painting) {
  constexpr std::size_t line_length = 61;
  std::vector<std::string> comments;
  const std::string hues = painting.hue_digits(painting.board);
  for (std::size_t at = 0; at < hues.size(); at += line_length)
    comments.push_back(std::string(hues_tag).append(hues, at, line_length));
  if (const auto size = painting.own_cell_size)
    comments.push_back(std::string(size_tag) + std::to_string(std::lround(*size * size_parts)));
  const std::string drawn = file_of(description_of(painting.drawn), painting.drawn, {});
  formats::Lines lines(drawn);
  while (const auto line = lines.next()) comments.push_back(std::string(drawn_tag).append(*line));
  return comments;
}

// Those with that tag, joined.
std::string take_comments(formats::Description& about, std::string_view tag, std::string_view line_end) {
  std::string text;
  std::erase_if(about.comments, [&](std::string_view comment) {
    if (comment.starts_with(tag)) text.append(comment.substr(tag.size())).append(line_end);
    return comment.starts_with(tag);
  });
  return text;
}

std::optional<Painting> take_painting(Source& source) {
  const std::string hues = take_comments(source.about, hues_tag, "");
  const std::string drawn = take_comments(source.about, drawn_tag, "\n");
  const std::string size = take_comments(source.about, size_tag, "");
  const Board board = source.board(life::open_plane);
  if (!Painting::can_hold(board)) return std::nullopt;
  Painting painting(board.surface(), board.rule());
  painting.board = painting.drawn = board;
  painting.drawing = source.drawing().value();
  if (!drawn.empty())
    painting.drawn = Source::from(formats::parse_pattern(drawn), "")
                         .board(life::open_plane)
                         .moved_to(board.surface())
                         .under(board.rule());
  std::string_view digits = size;
  if (const auto parts = formats::take_integer(digits))
    painting.own_cell_size = std::clamp(static_cast<float>(*parts) / size_parts, 1.F, play_cell_size);
  painting.set_hue_digits(hues);
  return painting;
}

}  // namespace

const Board& board_of(const Work& work) {
  return std::visit([](const auto& kind) -> const Board& { return kind.board; }, work);
}

std::string file_of(const Work& work, const std::stop_token& stop) {
  if (const auto* data = std::get_if<SaveData>(&work)) return file_of(data->about, data->board, stop);
  formats::Description about = description_of(board_of(work));
  about.comments = comments_on(std::get<Painting>(work));
  return file_of(about, board_of(work), stop);
}

OpenedWork OpenedWork::read(std::string_view file, const VersionName& name) {
  Source source = Source::from(formats::parse_pattern(file, name.text), "");
  source.origin = origin::Drawing{name.drawing};
  std::optional<Painting> painting = name.is_of_play ? take_painting(source) : std::nullopt;
  return {std::make_shared<const Source>(std::move(source)), std::move(painting)};
}

}  // namespace vivarium::exhibit
