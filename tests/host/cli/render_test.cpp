// Pictures and films.
#include <fmt/format.h>
#include <gmock/gmock.h>

#include <set>

#include "exhibit/view/engine_loop.h"
#include "interface/screens/scenery.h"
#include "support/visitor.h"

namespace vivarium::tests {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

// As ffmpeg reads them back, in RGB.
std::vector<std::string> frames_in(const std::string& path, base::Size size) {
  const std::string all = shell(fmt::format("ffmpeg -v error -i '{}' -vsync 0 -f rawvideo -pix_fmt rgb24 -", path)).out;
  const std::size_t length = std::size_t{3} * static_cast<std::size_t>(size.width * size.height);
  EXPECT_EQ(all.size() % length, 0U);
  std::vector<std::string> frames;
  for (std::size_t at = 0; at < all.size(); at += length) frames.push_back(all.substr(at, length));
  return frames;
}

double mean_difference(const std::string& first, const std::string& second) {
  double sum = 0;
  for (std::size_t at = 0; at < first.size(); ++at)
    sum += std::abs(static_cast<std::uint8_t>(first[at]) - static_cast<std::uint8_t>(second.at(at)));
  return sum / static_cast<double>(first.size());
}

TEST(OpenGlRender, APngShowsThatGenerationInTheExhibitsColors) {
  const Folder folder;
  const std::string path = folder.path("-a $b;.PNG");
  const auto color_at = [&](const char* generations, std::size_t x, std::size_t y) {
    const Outcome outcome = command(
        {"render", "--preset", "blinker", "--gens", generations, "--size", "201x100", "--output", path, "--json"});
    EXPECT_EQ(outcome.json()["generation"], std::stoll(generations));
    const std::string pixel = frames_in(path, {201, 100}).at(0).substr(3 * (y * 201 + x), 3);
    return std::vector<std::uint8_t>(pixel.begin(), pixel.end());
  };
  const auto near = [](int value) { return testing::AllOf(testing::Ge(value - 12), testing::Le(value + 12)); };
  EXPECT_THAT(color_at("0", 110, 50), ElementsAre(near(0x3b), near(0xe8), near(0xff)));
  EXPECT_LT(color_at("0", 100, 40)[1], 100);
  EXPECT_THAT(color_at("1000000001", 100, 40), ElementsAre(near(0xb6), near(0xff), near(0x3c)));
  EXPECT_LT(color_at("1000000001", 110, 50)[1], 120);
}

// Two rounds in one file must be the one round twice, so the step across the seam is a step like any other.
TEST(OpenGlRender, TheGifOfAnOscillatorOrASpaceshipHasNoSeam) {
  const Folder folder;
  for (const auto& [preset, period] : {std::pair{"pulsar", 3U}, {"glider", 4U}}) {
    const std::string path = folder.path("loop.gif");
    const Outcome outcome = command({"render", "--preset", preset, "--size", "120x90", "--output", path, "--json",
                                     "--speed", "5", "--seconds", fmt::format("{}", 0.4 * period)});
    ASSERT_EQ(outcome.status, 0) << outcome.err;
    EXPECT_EQ(outcome.json()["period"], period);
    EXPECT_THAT(folder.read("loop.gif"), HasSubstr(std::string("NETSCAPE2.0\3\1\0\0", 15)));  // for ever
    const std::vector<std::string> frames = frames_in(path, {120, 90});
    const std::size_t round = std::size_t{5} * period;
    ASSERT_EQ(frames.size(), 2 * round);
    for (std::size_t index = 0; index < round; ++index) EXPECT_TRUE(frames[index] == frames[index + round]) << index;
    EXPECT_GT(mean_difference(frames[0], frames[5]), 1);
  }
}

TEST(OpenGlRender, AFilmIsSlowedOrWarnedOfButNeverBlurred) {
  const Folder folder;
  const std::string path = folder.path("a.gif");
  for (const char* preset : {"blinker", "heavyweight-spaceship"}) {
    EXPECT_EQ(command({"render", "--preset", preset, "--size", "160x90", "--output", path}).err, "");
    const std::vector<std::string> frames = frames_in(path, {160, 90});
    EXPECT_GT(mean_difference(frames.front(), frames[frames.size() / 2]), 2) << preset;
    for (const std::string& frame : frames)
      EXPECT_TRUE(std::ranges::any_of(frame, [](std::uint8_t part) { return part > 230; }));
  }
  EXPECT_THAT(command({"render", "--preset", "blinker", "--size", "90x90", "--speed", "10", "--output", path}).err,
              HasSubstr("may flash"));
}

TEST(OpenGlRender, AnMp4HasTheSizeAndLengthThatWereAskedFor) {
  const Folder folder;
  const std::string path = folder.path("a:b.mp4");
  for (const base::Size size : {base::Size{160, 90}, {33, 21}}) {
    const Outcome outcome =
        shell(fmt::format("echo 'b2o$2o$bo!' | $V render - --seconds 0.5 --size {}x{} --output '{}' --json", size.width,
                          size.height, path));
    EXPECT_EQ(outcome.json()["period"], nullptr) << outcome.err;
    const std::vector<std::string> frames = frames_in(path, size);
    ASSERT_EQ(frames.size(), 15U);
    EXPECT_GT(mean_difference(frames.front(), frames.back()), 1);
  }
}

TEST(OpenGlRender, AnMp4NeedsNoParticularCodec) {
  const Folder folder;
  const std::string choosy =
      "#!/bin/sh\ncase \"$*\" in *libx264*|*-crf*) exit 8; esac\nPATH=${PATH#*:} exec ffmpeg \"$@\"";
  std::filesystem::permissions(folder.write("tools/ffmpeg", choosy), std::filesystem::perms::owner_all);
  const Outcome outcome =
      shell(fmt::format("PATH={}:$PATH $V render --preset acorn --seconds 0.5 --size 160x90 --output {}",
                        folder.path("tools"), folder.path("a.mp4")));
  ASSERT_EQ(outcome.status, 0) << outcome.err;
  EXPECT_EQ(frames_in(folder.path("a.mp4"), {160, 90}).size(), 15U);
}

TEST(OpenGlRender, AFailureLeavesTheOldFileAndNoOther) {
  const Folder folder;
  const Folder tools;
  std::filesystem::permissions(tools.write("broken/ffmpeg", "#!/bin/sh\necho No such encoder >&2; exit 1"),
                               std::filesystem::perms::owner_all);
  const auto render = [&](const std::string& before, const std::string& name, const std::string& more = "") {
    const Outcome outcome = shell(fmt::format("{} $V render --preset acorn --size 200x200 --output {} {}", before,
                                              folder.write(name, "precious"), more));
    EXPECT_EQ(folder.read(name), "precious");
    return outcome;
  };
  const std::string full_disk = "ulimit -c 0; ulimit -f 8; MESA_SHADER_CACHE_DISABLE=true";
  expect_refusal(render("PATH=" + tools.path(), "a.gif"), 1, "apt-get install ffmpeg");
  expect_refusal(render("PATH=" + tools.path("broken"), "a.mp4"), 1, "No such encoder");
  expect_refusal(render(full_disk, "a.png"), 1, "File too large");
  expect_refusal(render(full_disk, "a.gif", "--seconds 0.4"), 1, "ffmpeg failed");
  expect_refusal(render("timeout --preserve-status -s INT 3", "a.mp4", "--seconds 3000 --speed 1"), 1, "stopped after");
  expect_refusal(render("", "a.jpg"), 2, ".png, .gif or .mp4");
  EXPECT_THAT(folder.names(), ElementsAre("a.gif", "a.jpg", "a.mp4", "a.png"));
}

// A terminal sends Ctrl+C to ffmpeg as well, which may be the first to go.
TEST(OpenGlRender, AnInterruptionIsNotBlamedOnFfmpeg) {
  const Folder folder;
  const Folder tools;
  const std::string interrupted =
      "#!/bin/sh\n[ $1 = -version ] && exit\nhead -c 1 >/dev/null; kill -INT $PPID; exit 255";
  std::filesystem::permissions(tools.write("ffmpeg", interrupted), std::filesystem::perms::owner_all);
  expect_refusal(shell(fmt::format("PATH={}:$PATH $V render --preset blinker --size 200x200 --output {}", tools.path(),
                                   folder.path("a.mp4"))),
                 1, "stopped after");
  EXPECT_THAT(folder.names(), ElementsAre());
}

TEST(OpenGlRender, F12SavesTheWindowAndReplacesNothing) {
  const Folder folder;
  folder.write("pulsar-1.png", "precious");
  const Outcome outcome = shell(fmt::format(
      R"(cd '{}' && printf 'key enter\nkey g\nwait 1\nshot a.png\nkey f12\nkey f12\nstate' | $V replay - --size 480x640)",
      folder.path()));
  EXPECT_EQ(outcome.json()["notice"], folder.path("pulsar-3.png"));
  EXPECT_EQ(folder.read("pulsar-1.png"), "precious");
  EXPECT_TRUE(folder.read("pulsar-2.png") == folder.read("a.png"));
  EXPECT_TRUE(folder.read("pulsar-3.png") == folder.read("a.png"));
}

TEST(ExportRun, AGunLoopsOnceItsStreamHasLeftThePicture) {
  const exhibit::Board gun = exhibit::preset_with_id("gosper-glider-gun").source->board(life::open_plane);
  const auto loop = engine_loop_of(gun.moved_to(life::open_plane), {320, 180}, {});
  ASSERT_TRUE(loop);
  EXPECT_EQ(loop->repetition.period, 30U);
  const life::Box picture = loop->subject.grown(loop->subject.width);
  EXPECT_EQ(cells_of(loop->start.advanced(30).cells(), picture), cells_of(loop->start.cells(), picture));
  EXPECT_NE(cells_of(loop->start.advanced(15).cells(), picture), cells_of(loop->start.cells(), picture));
}

TEST(ExportRun, EveryPresetThatRepeatsEndsItsLoopAsItBegan) {
  const exhibit::Settings settings;
  for (const exhibit::Preset& preset : exhibit::built_in_presets()) {
    if (preset.kind != "oscillator" && preset.kind != "spaceship") continue;
    SCOPED_TRACE(preset.id());
    const exhibit::Board start = preset.source->board(life::open_plane).moved_to(life::open_plane);
    const auto loop = repetition_of(start.moment());
    ASSERT_TRUE(loop);
    EXPECT_EQ(std::pair(loop->period, loop->travel), std::pair(preset.period, preset.travel));
    const exhibit::ExportPlan plan{loop->period, static_cast<std::int64_t>(loop->period) * 4, loop};
    exhibit::ExportRun run(start, plan, {320, 180}, {});
    const auto lit = [&] {
      const base::CellField field = screens::picture_of(run, {320, 180}, settings).scene.field;
      std::set<std::tuple<long, long, int, int, int>> cells;
      for (int index = 0; const base::CellLook look : field.cells) {
        const auto [row, column] = std::div(index++, field.size.width);
        const base::Point at =
            field.origin + base::Point{static_cast<float>(column), static_cast<float>(row)} * field.pitch;
        if (look.presence + look.trail > 0 && field.area.contains(at))
          cells.emplace(std::lround(at.x + 0.01F), std::lround(at.y + 0.01F), look.presence, look.youth, look.trail);
      }
      return std::pair{cells, field.style.live.g};
    };
    const auto first = lit();
    for (std::int64_t tick = 0; tick < plan.ticks; ++tick) run.tick();
    EXPECT_FALSE(first.first.empty());
    EXPECT_TRUE(lit() == first);
  }
}

}  // namespace
}  // namespace vivarium::tests
