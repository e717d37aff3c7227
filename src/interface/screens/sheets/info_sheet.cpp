// The Info sheet: what a pattern's file says of it. Long comments come a page at a time.
#include "interface/screens/lab/lab_parts.h"
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

constexpr std::size_t piece_bytes = 600;  // a longer line is shown as several
constexpr std::size_t pieces_a_page = 60;

// Takes it off the front of `line`: up to a space if there is one, and never within a character.
std::string_view take_piece(std::string_view& line) {
  std::size_t end = line.size();
  if (end > piece_bytes) {
    const std::size_t space = line.substr(piece_bytes / 2, piece_bytes / 2).rfind(' ');
    end = space != std::string_view::npos ? piece_bytes / 2 + space + 1 : piece_bytes;
    while ((static_cast<unsigned char>(line[end]) & 0xC0U) == 0x80U) --end;
  }
  return std::exchange(line, line.substr(end)).substr(0, end);
}

// With the first piece of the next page, if there is one.
std::vector<std::string_view> page_of(std::span<const std::string> lines, std::size_t number) {
  std::vector<std::string_view> pieces;
  std::size_t index = 0;
  for (std::string_view line : lines) {
    for (bool first = true; first || !line.empty(); first = false) {
      const std::string_view piece = take_piece(line);
      if (index++ >= number * pieces_a_page) pieces.push_back(piece);
      if (pieces.size() > pieces_a_page) return pieces;
    }
  }
  return pieces;
}

void plain_text(const Page& page, Rect& rest, std::string_view text, const ui::TextStyle& style) {
  const ui::Paragraph paragraph = page.canvas.wrap(text.empty() ? " " : text, style, rest.w, piece_bytes);
  const Rect area = ui::cut_top(rest, std::max(paragraph.height(), style.size));
  if (page.canvas.shows(area)) page.canvas.paragraph(area, paragraph);
}

void info_field(const Page& page, Rect& rest, std::string_view key, std::string_view text) {
  if (text.empty()) return;
  section_label(page, rest, key);
  const std::string_view shown = take_piece(text);
  plain_text(page, rest, std::string(shown) + (text.empty() ? "" : "…"), theme::prose.in(theme::text));
  ui::cut_top(rest, 18);
}

void comment_pages(const Page& page, Rect& rest, std::span<const std::string> comments) {
  std::size_t& number = page.memory.info_page;
  const std::vector<std::string_view> pieces = page_of(comments, number);
  const bool has_more = pieces.size() > pieces_a_page;
  section_label(page, rest, "info.comments");
  for (const std::string_view piece : std::span(pieces).first(std::min(pieces.size(), pieces_a_page)))
    plain_text(page, rest, piece, theme::body.sized(17).in(theme::text));
  if (!has_more && number == 0) return;
  ui::cut_top(rest, 18);
  const auto [left, right] = ui::columns(ui::cut_top(rest, theme::button_height), theme::gap, 1, 1);
  if (ui::button(page.ui, "info.earlier", left, {.label = page.words["info.earlier"], .enabled = number > 0})) --number;
  if (ui::button(page.ui, "info.later", right, {.label = page.words["info.later"], .enabled = has_more})) ++number;
}

}  // namespace

void info_body(const Page& page, Rect& rest) {
  const exhibit::Document& document = page.lab.document();
  const formats::Description* about = document.credits();
  const exhibit::Preset* preset =
      about != nullptr ? page.exhibit.settings().catalog.find(document.source().card_id()) : nullptr;
  const bool has_own_name = about != nullptr && preset == nullptr && !about->name.empty();
  info_field(page, rest, "info.name", has_own_name ? about->name : board_title(page));
  if (about != nullptr) info_field(page, rest, "info.author", about->author);
  info_field(page, rest, "info.rule", document.board().rule().name());
  if (preset != nullptr) {
    info_field(page, rest, "info.comments", preset->in(page.words, "caption"));
  } else if (about != nullptr && !about->comments.empty()) {
    comment_pages(page, rest, about->comments);
  } else {
    prose(page, rest, page.words["info.none"], theme::body, 0);
  }
}

}  // namespace vivarium::screens
