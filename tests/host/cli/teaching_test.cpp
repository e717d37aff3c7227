// Worksheets, and populations for a spreadsheet.
#include "interface/render/picture.h"
#include "support/shell.h"

#include <span>
#include <utility>

namespace vivarium::tests {
namespace {

TEST(Teaching, RunWritesThePopulationOfEachGeneration) {
  const Folder folder;
  EXPECT_EQ(command({"run", "--preset", "r-pentomino", "--gens", "3", "--csv", "-"}).out,
            "generation,population\n0,5\n1,6\n2,7\n3,9\n");
  const Outcome outcome =
      command({"run", "--preset", "r-pentomino", "--gens", "1103", "--csv", folder.path("p.csv"), "--json"});
  EXPECT_EQ(outcome.json()["population"], 116);
  EXPECT_THAT(folder.read("p.csv"), testing::EndsWith("\n1103,116\n"));

  const std::string pattern = folder.write("a.rle", "3o!");
  expect_refusal(command({"run", pattern, "--csv", pattern}), 2, "overwrite");
  expect_refusal(command({"run", pattern, "--csv", "-", "--gens", "1e9"}), 2, "up to");
  expect_refusal(command({"run", pattern, "--csv", "-", "--json"}), 2, "standard output");
}

// How many times the row through the middle of the grids goes into a dark cell.
int dark_cells_across(const render::Picture& picture) {
  const auto [width, height] = picture.size;
  int count = 0;
  bool was_dark = false;
  for (const render::Pixel pixel :
       std::span(picture.pixels)
           .subspan(static_cast<std::size_t>(height / 2 + 14) * static_cast<std::size_t>(width),
                    static_cast<std::size_t>(width)))
    count += !std::exchange(was_dark, pixel.r < 50) && was_dark ? 1 : 0;
  return count;
}

TEST(Teaching, AWorksheetsPixelsAreDarkCellsOnWhiteSideBySide) {
  const Folder folder;
  const auto sheet = [&](const std::string& flags) {
    EXPECT_EQ(
        shell("$V render " + folder.write("a.rle", "3o!") + " --paper --output " + folder.path("a.png") + flags).err,
        "");
    return render::picture_in(folder.read("a.png"));
  };
  const render::Picture three = sheet(" --panels 3 --size 1000x600");
  EXPECT_EQ(three.pixels.front(), (render::Pixel{255, 255, 255, 255}));
  EXPECT_GT(std::ranges::count(three.pixels, render::Pixel{0x9a, 0x9a, 0x9a, 255}), 5000) << "the grid";
  EXPECT_EQ(dark_cells_across(sheet(" --panels 3 --size 1000x1000")), 3 + 1 + 3);
  EXPECT_EQ(dark_cells_across(sheet(" --panels 3 --size 1000x1000 --every 2")), 3 + 3 + 3);
  EXPECT_EQ(dark_cells_across(sheet(" --panels 3 --size 1000x1000 --blank")), 3);
  expect_refusal(command({"render", "--preset", "breeder", "--paper", "--output", folder.path("b.png")}), 1,
                 "too many for a grid");
  expect_refusal(command({"render", "--preset", "glider", "--paper", "--output", folder.path("b.gif")}), 2, ".png");
}

}  // namespace
}  // namespace vivarium::tests
