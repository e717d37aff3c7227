// Whatever a hand has made is in the storage, whatever happens next.
#include <fmt/format.h>

#include <list>

#include "support/keeping.h"
#include "support/property.h"

namespace vivarium::tests {
namespace {

using exhibit::Screen;

// What a window shows of the visitor's work.
struct WorkInSight {
  explicit WorkInSight(Visitor& visitor)
      : screen(visitor.presenter().exhibit().navigator.screen()),
        document(visitor.presenter().exhibit().lab().document()),
        painting(visitor.presenter().exhibit().play().painting()),
        is_paused(!visitor.presenter().exhibit().play().simulation().running()) {}

  life::Pattern in_lab() const { return cells_of(document.start().cells()); }
  life::Pattern in_play() const { return cells_of(painting.board.cells()); }

  Screen screen;
  exhibit::Document document;
  exhibit::Painting painting;
  bool is_paused;
};

// Two windows or tabs that share a storage.
class Desk {
 public:
  Desk(exhibit::Storage storage, const Folder& folder, bool is_a_page)
      : storage_(std::move(storage)), folder_(folder), is_a_page_(is_a_page) {}

  void move_at_random() {
    Window& window = windows_.at(between(0, 7) == 0 ? 1 : 0);
    if (!window.visitor) start(window, false);
    const WorkInSight before(*window.visitor);
    if (between(0, 11) == 0) {
      restart(window, before);
    } else if (before.screen == Screen::play) {
      move_in_play(window, before);
    } else {
      move_in_lab(window, before);
    }
  }

  bool has_every_drawing() {
    exhibit::Drawings drawings(storage_, 0, 0);
    drawings.refresh();
    std::vector<life::Pattern> kept;
    for (const exhibit::Version& version : drawings.versions())
      kept.push_back(cells_of(drawings.reader(version)({}).source->board(life::open_plane).cells()));
    const auto is_kept = [&](const life::Pattern& cells) {
      return cells.runs().empty() || std::ranges::count(kept, cells) > 0;
    };
    return std::ranges::all_of(finished_, is_kept) && std::ranges::all_of(windows_, [&](Window& window) {
             if (!window.visitor) return true;
             const WorkInSight now(*window.visitor);
             return (!window.has_drawn || is_kept(now.in_lab())) && (!window.has_painted || is_kept(now.in_play()));
           });
  }

 private:
  struct Window {
    std::optional<KeptVisitor> visitor;
    bool has_drawn = false;    // the lab's cells are a hand's
    bool has_painted = false;  // and Play's, which have not run since
  };

  void start(Window& window, bool is_reload) {
    window.visitor.emplace(storage_, is_reload, base::Size{640, 480});
    window.has_drawn = window.has_painted = false;
    if ((*window.visitor)["screen"] == "hero") window.visitor->key("enter");
  }

  // A kill, or in a page a reload or another link.
  void restart(Window& window, const WorkInSight& before) {
    if (window.has_drawn) finished_.push_back(before.in_lab());
    const bool is_reload = is_a_page_ && coin();
    start(window, is_reload);
    if (windows_.back().visitor) return;  // the other one may have been the last to write
    const WorkInSight after(*window.visitor);
    RC_ASSERT(after.painting.board.population() == before.painting.board.population());
    RC_ASSERT(after.painting.board.rule() == before.painting.board.rule() && after.is_paused == before.is_paused);
    if (is_reload && before.document.is_original()) RC_ASSERT(after.in_lab() == before.in_lab());
  }

  void move_in_lab(Window& window, const WorkInSight& before) {
    const std::string click = fmt::format("click {} {}", between(60, 300), between(110, 200));
    const std::string paste = "paste 3o$obo!";
    const std::string link = "paste https://example.org/?rle=bo$2bo$3o!";
    const std::string held = "key ctrl+a\nkey shift+n\nrepeat shift+n\nrepeat shift+n\nkey d";
    const std::string save = fmt::format("key ctrl+s\ntext {}\nkey enter", folder_.path(std::to_string(++saves_)));
    std::vector<std::string> lines{"key c",
                                   "key k",
                                   "key n",
                                   "key left",
                                   "key r",
                                   "key 2",
                                   "key 0",
                                   "key backspace",
                                   "key ctrl+z",
                                   "key ctrl+y",
                                   "key shift+p",
                                   "key shift+p",
                                   paste,
                                   link,
                                   held,
                                   save,
                                   "key space\nwait 0.5\nkey space",
                                   "key ctrl+a\nkey delete\nkey d"};
    lines.insert(lines.end(), 6, click);
    const auto line = *rc::gen::elementOf(lines);
    RC_LOG() << line << '\n';
    window.visitor->play(line);
    const WorkInSight after(*window.visitor);
    if (after.in_play() != before.in_play()) {  // the lab's cells go on there
      finished_.remove(before.in_play());
      window.has_painted = false;
    }
    if (after.document.run_id() == before.document.run_id()) return;

    // Undo goes back to work on a drawing, and a stroke is its next state.
    const bool travels = line == "key ctrl+z" || line == "key ctrl+y";
    const bool revises = (line == click && !before.document.has_run()) || travels;
    if (revises) finished_.remove(before.in_lab());
    if (window.has_drawn && !revises) finished_.push_back(before.in_lab());
    window.has_drawn = line == click || line == paste || line == link ||
                       (travels && after.document.is_original() && after.document.is_handmade());
  }

  void move_in_play(Window& window, const WorkInSight& before) {
    const std::string tap = fmt::format("click {} {}", between(10, 460), between(10, 250));
    const std::string run = before.is_paused ? "key space\nwait 0.3\nkey space" : "wait 0.3\nkey space";
    const auto line = *rc::gen::elementOf(
        std::vector<std::string>{tap, tap, tap, run, "key c", "key ctrl+z", "key l", "size 480 640", "size 640 480",
                                 "size 600 600", "key w\nclick world.maze", "key w\nclick world.life"});
    RC_LOG() << line << '\n';
    window.visitor->play(line);
    const WorkInSight after(*window.visitor);
    if (line.starts_with("size")) RC_ASSERT(after.painting.board.population() == before.painting.board.population());
    if (after.document.run_id() != before.document.run_id() && std::exchange(window.has_drawn, false))
      finished_.push_back(before.in_lab());
    if (line == run || line == "key c") {
      if (std::exchange(window.has_painted, false)) finished_.push_back(before.in_play());
    } else if (after.in_play() != before.in_play()) {
      finished_.remove(before.in_play());
      finished_.remove(after.in_play());
      window.has_painted = (line == tap && before.is_paused) || (window.has_painted && line.starts_with("size"));
    }
  }

  exhibit::Storage storage_;
  const Folder& folder_;
  bool is_a_page_;
  int saves_ = 0;
  std::array<Window, 2> windows_;
  std::list<life::Pattern> finished_;  // what something other than its own next stroke has followed
};

void try_desks(bool is_a_page) {
  for_all(25, [&] {
    const Folder folder;
    Desk desk(is_a_page ? page_storage() : services::folder_storage(folder.path("state")), folder, is_a_page);
    for (int move = 0; move < 45; ++move) {
      desk.move_at_random();
      RC_ASSERT(desk.has_every_drawing());
    }
  });
}

TEST(NoDrawingIsLost, ThroughAnythingThatTwoWindowsDoInAFolder) { try_desks(false); }

TEST(NoDrawingIsLost, ThroughAnythingThatTwoTabsDoInABrowser) { try_desks(true); }

}  // namespace
}  // namespace vivarium::tests
