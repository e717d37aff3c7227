// Goes through every screen and sheet on a phone, and measures all that is there.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "interface/screens/sheets/sheets.h"
#include "support/solver.h"

namespace vivarium::tests {
namespace {

// Its language, its size in points, and whether it has Larger text.
class Phone : public testing::TestWithParam<std::tuple<std::string, base::Size, bool>> {
 protected:
  static constexpr int density = 2;

  std::unique_ptr<Visitor> arrive(exhibit::Mode mode, const std::string& more = "") const {
    const auto& [code, size, is_larger] = GetParam();
    const std::string settings = fmt::format(
        "language = '{}'\nshare.url = 'https://example.org/'\ndisplay = {{large_text = {}, reduced_motion = true}}\n{}",
        code, is_larger, more);
    const services::ExhibitOptions options{.mode = mode, .config = folder.write("settings.toml", settings)};
    auto visitor = std::make_unique<Visitor>(base::Size{64, 64}, 1, options,
                                             [](exhibit::Options& start) { start.host.is_a_page = true; });
    visitor->play(fmt::format("size {} {} {}", density * size.width, density * size.height, density));
    return visitor;
  }

  void fault(std::string_view what, std::string_view which) { faults.insert(fmt::format("{}: {}", what, which)); }

  void measure_text(const base::Frame& picture) {
    for (const base::Layer& layer : picture.scene.layers) {
      for (const base::Mark& mark : layer.marks) {
        if (mark.text.empty()) continue;
        if (mark.font.size < 14 * density) fault("small", mark.text);
        const bool is_off_screen =
            mark.clip == base::Rect::of(picture.size) && intersection(mark.rect, mark.clip) != mark.rect;
        if (mark.text.ends_with("…") || is_off_screen) fault("cut", mark.text);
        const base::Rect shown = intersection(mark.rect, mark.clip);
        for (const base::Mark& other : layer.marks) {
          if (&mark < &other && !intersection(shown, intersection(other.rect, other.clip)).empty())
            fault("overlap", mark.text + " / " + other.text);
        }
      }
    }
  }

  void measure_targets(const screens::Presenter& presenter) {
    const auto& widgets = presenter.ui().widgets();
    for (const ui::Widget& widget : widgets) {
      if (!widget.is_control()) continue;
      const base::Rect whole =
          widget.scroller.empty() ? widget.visible : base::Rect{0, 0, widget.area.w * scale(), widget.area.h * scale()};
      if (std::min(whole.w, whole.h) < 44 * density) fault("small target", widget.id);
      for (const ui::Widget& other : widgets) {
        const base::Rect shared = intersection(widget.visible, other.visible);
        if (&widget < &other && other.is_control() && other.id != "notice" && std::min(shared.w, shared.h) > 1)
          fault("overlap", widget.id + " / " + other.id);
      }
    }
  }

  void measure_board(Visitor& visitor) {
    const exhibit::Exhibit& exhibit = visitor.presenter().exhibit();
    const exhibit::Viewport& viewport = exhibit.cells_on_screen().camera.viewport();
    const std::string screen = visitor["screen"];
    if (screen != "lab" && screen != "play" && screen != "challenge" && screen != "invent") return;
    base::Rect board = screen == "challenge" ? viewport.clear : viewport.area;
    if (screen == "invent") {  // with its graphs
      const ui::Widget* boards = visitor.presenter().ui().find("invent board");
      if (boards == nullptr) return;  // a sheet lies over it
      board = boards->visible;
    }
    const base::Rect window = base::Rect::of(visitor.presenter().size());
    if (board.w * board.h < window.w * window.h / 2) fault("small board", screen);
  }

  void look(Visitor& visitor) {
    measure_text(visitor.presenter().frame());
    measure_targets(visitor.presenter());
    measure_board(visitor);
    sheets_seen.insert(visitor.presenter().exhibit().session().dialogs.sheet());
  }

  // Down to the end of whatever scrolls.
  void go(Visitor& visitor, std::initializer_list<std::string_view> steps) {
    for (const std::string_view step : steps) {
      visitor.play(fmt::format("{}\nwait {}", step, 0.2));
      if (visitor.presenter().exhibit().navigator.leaving()) visitor.wait(0.35);
      look(visitor);
      std::vector<std::string> hidden;
      for (const ui::Widget& widget : visitor.presenter().ui().widgets()) {
        if (widget.is_control() && widget.visible.empty()) hidden.push_back(widget.id);
      }
      for (const std::string& id : hidden) {
        if (const ui::Widget* widget = visitor.presenter().ui().find(id); widget == nullptr || !widget->visible.empty())
          continue;
        if (!visitor.presenter().reach(id)) fault("out of reach", id);
        visitor.wait(0.1);
        measure_text(visitor.presenter().frame());
      }
    }
  }

  static float scale() { return ui::theme::phone_scale * density; }
  void TearDown() override {
    for (const std::string& one : faults) ADD_FAILURE() << one;
  }

  Folder folder;
  std::set<std::string> faults;
  std::set<exhibit::Sheet> sheets_seen;
};

TEST_P(Phone, EverySheetAndTheScreensUnderThem) {
  const auto visitor = arrive(exhibit::Mode::desk);
  go(*visitor, {"", "click access", "click close\nclick language", "click close\nclick play",
                "click 100 200\nclick worlds", "click world.heartbeat", "click things", "click close\nclick menu",
                "click close\nkey shift+s", "click close\nkey ctrl+z\nclick clear", "touch 1 down 200 100\nclick clear",
                "click call_off\ntouch 1 up 200 100\nclick things\nclick name\nkey escape\nkey n"});
  if ((*visitor)["name"]["standing"] == "letters") visitor->click("name.picture");
  go(*visitor, {"", "click name.letters\ntext Wa", "click name.build", "click name.home",
                "click close\nkey escape\nkey escape\nkey v", "key 4\nkey space", "click match.stop",
                "key escape\nkey shift+p\nwait 6.1\nclick menu\nclick home", "click drawings", "click delete.1",
                "key escape\nkey escape\nclick enter", "click step", "click tools", "click tool.select\nkey ctrl+a",
                "click tools\nclick tool.move", "key p", "key h"});
  visitor->point("click", life::Cell{-3, -6});
  go(*visitor, {"", "key j"});
  visitor->point("click", life::Cell{0, 0});
  go(*visitor, {"", "key escape\nkey d\nclick more", "click rules", "key ctrl+i", "key a", "key f1", "key shift+g",
                "key ctrl+f", "key escape\nkey g", "key escape\nkey q", "key escape\nkey shift+l",
                "click rule.type\ntext B0/S/3", "key escape\nkey k", "key k\nkey b\nkey r\nkey shift+b",
                "key escape\nkey ctrl+s", "text " + folder.write("a.rle", "") + "\nkey enter"});
  visitor->play("key escape\nkey escape\npaste 3o$obo\nwait 0.2");
  look(*visitor);
  for (const char* rule : {"WireWorld", "ForestFire:T9,9", "LifeHistory"})
    go(*visitor, {fmt::format("paste x = 2, y = 1, rule = {} AC!", rule), "key l", "key escape"});
  go(*visitor,
     {"key ctrl+o", "key escape\nkey shift+i", "click rename", "key escape\nclick starter.epidemic\nclick compare",
      "click share.3.b", "click percent.25\nclick done", "click counts.1", "click done\nclick state.add"});

  const auto kiosk =
      arrive(exhibit::Mode::kiosk,
             "kiosk = {pin = '1111', idle_seconds = 3, hours = '9:00-17:00', counts_file = 'c.csv'}" + beehive_tour);
  go(*kiosk, {"key x\nwait 0.6\nclick 100 200\nkey shift+t", "key escape\nwait 3.2", "key x\nkey l\nclick more",
              "key escape\nkey ctrl+f\nclick pattern.acorn\nclick start\nwait 3.2", "click afresh\nkey ctrl+shift+q",
              "text 1111\nkey enter", "click visits"});
  for (int sheet = 0; sheet < static_cast<int>(exhibit::Sheet::count); ++sheet)
    EXPECT_TRUE(sheets_seen.contains(static_cast<exhibit::Sheet>(sheet)))
        << screens::name_of(static_cast<exhibit::Sheet>(sheet));
}

TEST_P(Phone, TheChallenges) {
  const auto visitor = arrive(exhibit::Mode::desk);
  go(*visitor, {"click challenges"});
  for (const auto& challenge : exhibit::built_in_challenges()) {
    go(*visitor, {"click challenge." + challenge->id, "click hint"});
    EXPECT_THAT(visitor->presenter().outline(base::WaitPolicy::none).transcript.entries,
                testing::Contains(testing::Field(
                    &ui::Traits::label, visitor->presenter().exhibit().session().words()->say(challenge->task, ""))));
    for (std::size_t spot = 2; spot <= challenge->spots.size(); ++spot)
      go(*visitor, {fmt::format("click spot.{}", spot)});
    visitor->play("click leave\nwait 0.05");
  }
  Solver(*visitor).attempt("five-cells", {{1, 1}, {2, 1}, {3, 1}, {2, 2}, {2, 3}});
  go(*visitor, {""});
}

TEST_P(Phone, TheTour) {
  const auto visitor = arrive(exhibit::Mode::attract, "tour.scene_seconds = 2");
  for (std::size_t scene = 0; scene < visitor->presenter().exhibit().tour.scene_count(); ++scene) {
    visitor->wait(0.8);
    look(*visitor);
    visitor->wait(1.2);
  }
}

INSTANTIATE_TEST_SUITE_P(Sizes, Phone,
                         testing::Combine(testing::Values("en", "es", "ko"),
                                          testing::Values(base::Size{320, 520}, base::Size{520, 320}), testing::Bool()),
                         [](const auto& all) {
                           return fmt::format("{}{}{}", std::get<0>(all.param), std::get<1>(all.param).width,
                                              std::get<2>(all.param) ? "Larger" : "");
                         });

TEST(APhone, PinchesFromAnyDistance) {
  Visitor visitor({390, 664});
  visitor.play("click enter\nwait 0.6");
  const Json before = visitor.state();
  visitor.play(
      "touch 0 down 195 170\ntouch 1 down 195 450\ntouch 0 move 195 200\ntouch 1 move 195 420\ntouch 0 move 195 "
      "260\ntouch 1 move 195 360");
  EXPECT_LT(visitor["cell_size"], before["cell_size"]);
  EXPECT_EQ(visitor["population"], before["population"]);
}

TEST(APhone, ANoticeLeavesTheHeaderAndTheBoardToTheFinger) {
  Visitor visitor({390, 664});
  visitor.play("click enter\nwait 0.6\nkey c\npaste Dear reader\nwait 0.2");
  const base::Rect cross = visitor.rect("notice");
  EXPECT_GT(cross.y, visitor.rect("undo").bottom());
  visitor.point("click", base::Point{195, cross.center().y});
  EXPECT_EQ(visitor["population"], 1);
}

}  // namespace
}  // namespace vivarium::tests
