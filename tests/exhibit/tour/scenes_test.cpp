// The kinds of scene that a curator can ask for.
#include <gmock/gmock.h>

#include "exhibit/catalog/figures.h"
#include "support/optimized/reference.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

class SceneKinds : public testing::Test {
 protected:
  std::unique_ptr<Visitor> watch(std::string_view scene, exhibit::Mode mode = exhibit::Mode::attract) const {
    return std::make_unique<ModeVisitor>(mode, folder, fmt::format("tour.scene = [{{{}}}]", scene));
  }
  static bool is_mirrored(const life::Pattern& pattern) {
    std::vector<life::Cell> images;
    for (const life::Cell cell : each_cell(pattern)) images.push_back(exhibit::reflections(cell).back());
    return pattern_of(images) == pattern;
  }

  Folder folder;
};

TEST_F(SceneKinds, ASoupFillsTheScreenMirroredOrNotUnderAnyRule) {
  const auto plain = watch("soup = 0.5, rule = 'b36/s23'");
  EXPECT_NEAR((*plain)["population"].get<double>(), 128 * 72 / 2.0, 200);
  EXPECT_TRUE((*plain)["rule"] == "B36/S23" && !is_mirrored(plain->cells()));
  const auto mirrored = watch("soup = 0.3, mirror = true, rule = 'Day & Night', start = 5");
  mirrored->wait(1);
  EXPECT_TRUE((*mirrored)["generation"] == 14 && (*mirrored)["population"] > 100 && is_mirrored(mirrored->cells()));
}

TEST_F(SceneKinds, CopiesNeverMeet) {
  for (const auto& [scene, population] :
       {std::pair{"preset = 'glider', copies = 40", 200}, {"presets = ['pulsar'], copies = 6", 288}}) {
    const auto visitor = watch(scene);
    const exhibit::Board board = visitor->presenter().exhibit().cells_on_screen().board();
    EXPECT_TRUE(board.population() <= population && board.population() > population * 3 / 4) << scene;
    EXPECT_EQ(board.advanced(1200).population(), board.population()) << scene;
  }
  const exhibit::Board fleet = watch("presets = ['copperhead', 'lightweight-spaceship', 'loafer']")
                                   ->presenter()
                                   .exhibit()
                                   .cells_on_screen()
                                   .board();
  EXPECT_EQ(fleet.advanced(1400).population(), fleet.population());
}

TEST_F(SceneKinds, AWordIsHeldBeforeItRuns) {
  const auto visitor = watch("word = 'i', hold = 2, cell_size = 60");
  visitor->wait(1.9);
  EXPECT_EQ(shape_of(visitor->cells()),
            pattern_of({{0, 0}, {1, 0}, {2, 0}, {1, 1}, {1, 2}, {1, 3}, {1, 4}, {1, 5}, {0, 6}, {1, 6}, {2, 6}}));
  visitor->wait(0.5);
  EXPECT_GT((*visitor)["generation"], 0);
}

TEST_F(SceneKinds, APullBackDoublesItsSpeedAsTheViewDoubles) {
  folder.write("wide.rle", "3o1274b3o!");
  const auto visitor =
      watch("file = 'wide.rle', camera = 'pull back', speed = 4, seconds = 10, ends_on_settling = false");
  visitor->wait(0.3);
  const Json first = visitor->state();
  visitor->wait(9.5);
  EXPECT_NEAR((*visitor)["rate"].get<double>(), 64, 1);
  EXPECT_NEAR(first["rate"].get<double>(), 4, 0.1);
  EXPECT_GT(first["cell_size"].get<double>(), 6 * (*visitor)["cell_size"].get<double>());
}

TEST_F(SceneKinds, TheRulesAreShownOneAfterAnother) {
  const auto visitor = watch("show = 'rules', seconds = 15");
  for (int generation = 0; const char* rule : {"Birth", "Survival", "Death"}) {
    visitor->wait(2);
    const auto example =
        visitor->presenter().exhibit().tour.playing().present->director<exhibit::RuleSteps>()->example().value();
    EXPECT_TRUE(visitor->reads(rule) && (*visitor)["generation"] == generation++ && (*visitor)["cell_size"] > 50);
    visitor->wait(2);
    EXPECT_EQ(visitor->presenter().exhibit().cells_on_screen().board().is_alive(example.cell), generation < 3);
  }
}

TEST_F(SceneKinds, AGhostFingerDrawsOnTheInvitation) {
  const auto visitor = watch("show = 'invitation'");
  visitor->wait(2.5);
  const auto looks = visitor->presenter().frame().scene.field.cells;
  EXPECT_GT(std::ranges::count(looks, 255, &base::CellLook::ghost), 40);
  EXPECT_TRUE(is_mirrored(visitor->cells()));
  visitor->wait(1);
  EXPECT_FALSE(is_mirrored(visitor->cells()));
}

TEST_F(SceneKinds, AChosenLanguageStaysOnTheTourGoesIntoPlayAndIsForgotten) {
  const auto visitor = watch("preset = 'glider'", exhibit::Mode::kiosk);
  visitor->play("click language.es\nwait 1");
  EXPECT_TRUE((*visitor)["screen"] == "tour" && visitor->reads("Planeador") && (*visitor)["kiosk"]["visits"] == 0);
  visitor->wait(110);
  EXPECT_EQ((*visitor)["language"], "en");
  visitor->play("click language.ko\nclick 600 200");
  EXPECT_TRUE((*visitor)["screen"] == "play" && (*visitor)["language"] == "ko");
}

TEST_F(SceneKinds, FaultsAreNamed) {
  for (const auto& [scene, fault] : {std::pair{"word = '생명'", "Latin letters"},
                                     {"soup = 0.3, preset = 'block'", "only one of"},
                                     {"preset = 'block', mirror = true", "only with a soup"},
                                     {"soup = 0.3, copies = 3", "needs a preset"},
                                     {"soup = 0.3, rule = 'B0/S8/3'", "B0"},
                                     {"soup = 30", "0.99"},
                                     {"word = ' '", "needs a letter"},
                                     {"word = '\u3000'", "needs a letter"},
                                     {"soup = 0.3, flip_x = 1", "single pattern"}}) {
    const Outcome outcome =
        command({"check-config", folder.write("c.toml", fmt::format("tour.scene = [{{{}}}]", scene))});
    EXPECT_THAT(outcome.err, testing::HasSubstr(fault));
  }
}

TEST_F(SceneKinds, TheAmbientModeCanTakeTheToursLook) {
  ModeVisitor visitor(exhibit::Mode::ambient, folder, "ambient.look = 'tour'", {1000, 700});
  visitor.wait(1);
  EXPECT_TRUE(visitor["cell_size"] == 15 && visitor["population"] > 100 && is_mirrored(visitor.cells()));
  EXPECT_EQ(visitor.presenter().frame().scene.field.style.newborn, ui::theme::green);
}

}  // namespace
}  // namespace vivarium::tests
