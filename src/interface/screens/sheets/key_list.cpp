// The help sheet's list of keys, made from the table of controls.
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

struct Entry {
  std::vector<std::string> keys;
  std::string_view does;
};

// "ctrl+z" as "Ctrl+Z".
std::string written(const Words& words, std::string_view chord) {
  std::string text;
  for (std::size_t end = 0; !chord.empty(); chord.remove_prefix(std::min(end + 1, chord.size()))) {
    end = std::min(chord.find('+', 1), chord.size());
    const std::string key = fmt::format("key.{}", chord.substr(0, end));
    text +=
        (text.empty() ? "" : "+") + (words.has(key) ? words[key] : exhibit::english().uppercase(chord.substr(0, end)));
  }
  return text;
}

Entry entry_for(const Words& words, const exhibit::ControlInfo& row) {
  const std::string does = fmt::format("does.{}", row.id);
  Entry entry{{}, words.has(does) ? words[does] : label_of(row.control, words)};
  const std::string keys = fmt::format("keys.{}", row.id);
  if (words.has(keys)) return {{words[keys]}, entry.does};
  for (const std::string_view chord : row.keys) {
    if (entry.keys.size() < 2) entry.keys.push_back(written(words, chord));
  }
  return entry;
}

std::vector<Entry> all_entries(const Page& page) {
  const Words& words = page.words;
  std::vector<Entry> entries;
  using exhibit::Scope;
  using exhibit::Screen;
  // The title screen lists the lab's keys. The other screens have their own.
  const bool lists_lab = page.exhibit.navigator.screen() == Screen::hero || holds(Screen::lab, page.exhibit);
  for (const exhibit::ControlInfo& row : exhibit::all_controls()) {
    const bool is_the_labs = row.scope == Scope(Screen::lab) || row.scope == Scope(Screen::hero) ||
                             row.scope == Scope(exhibit::Where::question);
    const bool applies = !row.keys.empty() && (holds(row.scope, page.exhibit) || (lists_lab && is_the_labs));
    if (applies && std::ranges::count(page.exhibit.host().own_keys, *row.keys.begin()) == 0 && page.offers(row.control))
      entries.push_back(entry_for(words, row));
  }
  if (!lists_lab) return entries;
  for (const std::string_view other : {"tab", "press", "cursor", "paint", "nudge"}) {
    entries.push_back({{words[fmt::format("help.{}.keys", other)]}, words[fmt::format("help.{}.does", other)]});
  }
  return entries;
}

void entry_row(const Page& page, Rect area, const Entry& entry) {
  ui::Canvas& canvas = page.canvas;
  canvas.box({area.x, area.bottom() - 1, area.w, 1.4F}, {.fill = theme::mist.faded(0.06F)});
  const ui::TextStyle key_style = theme::control.sized(14);
  std::vector<std::string> from_the_right = entry.keys;
  std::ranges::reverse(from_the_right);
  for (const std::string& key : from_the_right) {
    const Rect cap =
        ui::cut_right(area, std::max(canvas.width(key, key_style) + 16, 30.F), 6).inset(0, area.h / 2 - 14);
    canvas.box(cap, {theme::mist.faded(0.07F), theme::mist.faded(0.2F), 7});
    canvas.text(cap, key, key_style, Align::center);
  }
  text_block(page, area, entry.does, theme::body);
}

}  // namespace

void key_list(const Page& page, Rect& rest) {
  const float row_height = page.is_phone ? 66 : 38;
  const std::vector<Entry> entries = all_entries(page);
  const auto columns = static_cast<std::size_t>(std::clamp(rest.w / (340 * page.canvas.text_zoom()), 1.F, 4.F));
  const float gutter = rest.w > 900 ? 56 : 24;
  const std::size_t rows = (entries.size() + columns - 1) / columns;
  const float width = (rest.w + gutter) / static_cast<float>(columns) - gutter;

  Rect table = ui::cut_top(rest, row_height * static_cast<float>(rows));
  Rect column;
  for (std::size_t index = 0; index < entries.size(); ++index) {
    if (index % rows == 0) column = ui::cut_left(table, width, gutter);
    entry_row(page, ui::cut_top(column, row_height), entries[index]);
  }
}

}  // namespace vivarium::screens
