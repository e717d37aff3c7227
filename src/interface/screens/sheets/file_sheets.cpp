// The Open and Save sheets: a folder's contents under a line for a name.
#include "engine/formats/text.h"
#include "interface/screens/sheets/sheet_parts.h"

namespace vivarium::screens {
namespace {

constexpr std::size_t most_rows = 300;  // typing finds the others

bool saving(const Page& page) {
  return page.session.dialogs.sheet() == exhibit::Sheet::save ||
         page.session.dialogs.sheet() == exhibit::Sheet::overwrite;
}

}  // namespace

void browser_head(const Page& page, Rect& rest) {
  const std::filesystem::path folder = page.session.files.browser().folder();
  Rect line = ui::cut_top(rest, theme::button_height, theme::gap);
  const ui::Button submit{.label = page.words[saving(page) ? "save.submit" : "open.submit"],
                          .emphasis = Emphasis::primary,
                          .enabled = !page.session.dialogs.field.text().empty()};
  control_button(page, ui::cut_right(line, 120, theme::gap), Control::submit, submit);
  typed_line(page, line, saving(page) ? "save.placeholder" : "open.placeholder");
  if (saving(page) && !page.is_phone) prose(page, rest, page.words["save.formats"], theme::caption, theme::gap);

  Rect place = ui::cut_top(rest, page.is_phone ? theme::button_height : 48, 4);
  if (ui::button(page.ui, "up", ui::cut_left(place, 56, 14),
                 {.icon = &ui::icons().up, .enabled = folder.has_relative_path(), .name = page.words["spoken.parent"]}))
    page.request(command::choose_file(".."));
  page.canvas.text(place, page.canvas.tail(formats::printable(folder.string()), theme::body, place.w), theme::body);
}

void browser_body(const Page& page, Rect& rest) {
  const std::string& typed = page.session.dialogs.field.text();
  const auto entries = page.session.files.browser().entries(saving(page) ? "" : typed);
  if (entries.empty() && typed.find('/') == std::string::npos)
    prose(page, rest, page.words["open.none"], theme::prose, 0);

  for (const exhibit::FolderEntry* entry : std::span(entries).first(std::min(entries.size(), most_rows))) {
    Rect row = ui::cut_top(rest, page.is_phone ? theme::button_height : 50);
    const std::string name = formats::printable(entry->name);
    if (ui::button(page.ui, "file." + formats::lowercase(name), row, {.emphasis = Emphasis::quiet, .name = name}))
      page.request(command::choose_file(entry->name));
    if (!page.canvas.shows(row)) continue;
    page.canvas.icon(Rect::around(ui::cut_left(row, 56, 14).center(), 22, 22),
                     entry->is_folder ? ui::icons().folder : ui::icons().file,
                     entry->is_folder ? theme::muted : page.canvas.palette().live);
    page.canvas.text(row, name, theme::control);
  }
  if (entries.size() > most_rows) {
    page.canvas.text(ui::cut_top(rest, 50), page.words.fill("open.more", {{"count", entries.size() - most_rows}}),
                     theme::body, Align::center);
  }
}

}  // namespace vivarium::screens
