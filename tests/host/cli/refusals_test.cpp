#include <gtest/gtest.h>

#include "support/shell.h"

namespace vivarium::tests {
namespace {

TEST(Refusals, BadUsageHasStatus2) {
  expect_refusal(command({"--sparkle"}), 2, "--sparkle");
  expect_refusal(command({"--size", "big"}), 2, "--size");
  expect_refusal(command({"replay"}), 2, "JOURNAL");
  expect_refusal(command({"run"}), 2, "exactly one of");
  expect_refusal(command({"run", "--preset", "glider", "--gens", "-1"}), 2, "--gens");
  expect_refusal(command({"run", "--preset", "glider", "--grid", "32769x5"}), 2, "32768");
  expect_refusal(command({"run", "--preset", "glider", "--edges", "wrap"}), 2, "--grid");
  expect_refusal(command({"run", "--preset", "glider", "--output", "a.png"}), 2, ".rle");
  expect_refusal(command({"run", "--random", "1.5", "--grid", "9x9"}), 2, "--random");
}

TEST(Refusals, BadInputHasStatus1) {
  const Folder folder;
  expect_refusal(command({folder.path("gone.rle")}), 1, "gone.rle: No such file");
  expect_refusal(command({TESTS "/journals/broken.rle"}), 1, "broken.rle, line 3");
  expect_refusal(command({"run", folder.path()}), 1, "directory");
  expect_refusal(command({"run", "/dev/zero"}), 1, "64 MiB");
  expect_refusal(shell("head -c 70000000 /dev/zero | gzip -1 | $V run -"), 1, "64 MiB");
  expect_refusal(shell("$V run --random 0.3 --grid 99x99 --output - | gzip | head -c 900 | $V run -"), 1, "cut short");
  expect_refusal(command({"run", "--preset", "unicorn"}), 1, "unicorn");
  expect_refusal(command({"run", "--preset", "glider", "--rule", "B0/S8/3"}), 1, "B0");
}

TEST(Refusals, NoDisplayGetsOneLine) {
  expect_refusal(shell("DISPLAY= WAYLAND_DISPLAY= SDL_VIDEODRIVER=x11 $V"), 1, "no display");
}

TEST(Refusals, NoUsableOpenGlGetsOneLine) {
  expect_refusal(shell("SDL_VIDEODRIVER=offscreen LIBGL_ALWAYS_SOFTWARE=1 MESA_GL_VERSION_OVERRIDE=2.1 "
                       "MESA_GLES_VERSION_OVERRIDE=2.0 timeout 60 $V"),
                 1, "no usable OpenGL");
}

}  // namespace
}  // namespace vivarium::tests
