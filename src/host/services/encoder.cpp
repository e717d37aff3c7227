#include "host/services/encoder.h"

#include <absl/strings/str_split.h>
#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include <system_error>
#include <utility>

#include "engine/formats/text.h"

namespace vivarium::services {
namespace {

std::string output_options(Container container, base::Size size) {
  // Ordered dither gives the same pixels for the same colors, so it neither crawls nor shows the seam.
  if (container == Container::gif) {
    return fmt::format(
        "-filter_complex "
        "split[a][b];[a]trim=end_frame={0},palettegen[p];[b]trim=start_frame={0},setpts=PTS-STARTPTS[c];"
        "[c][p]paletteuse=dither=bayer:bayer_scale=4 -loop 0 -f gif",
        Encoder::palette_frames);
  }
  const bool even = size.width % 2 == 0 && size.height % 2 == 0;  // the usual half-size color needs that
  return fmt::format(
      "-vf scale=out_color_matrix=bt709,format={} -colorspace bt709 -color_primaries bt709 -color_trc bt709 "
      "-c:v libx264 -preset faster -crf 17 -aq-mode 3 -movflags +faststart -f mp4",
      even ? "yuv420p" : "yuv444p");
}

std::vector<std::string> arguments_for(Container container, base::Size size, int frame_rate,
                                       const std::filesystem::path& path) {
  std::vector<std::string> arguments =
      absl::StrSplit(fmt::format("-v error -f rawvideo -pixel_format rgb0 -video_size {}x{} -framerate {} -i - {} -y",
                                 size.width, size.height, frame_rate, output_options(container, size)),
                     ' ');
  arguments.push_back("file:" + path.string());
  return arguments;
}

std::system_error system_failure(int number) { return {number, std::generic_category(), "cannot start ffmpeg"}; }

}  // namespace

void Encoder::check_installed() { const Encoder trial({"-version"}); }

Encoder::Encoder(Container container, base::Size size, int frame_rate, const std::filesystem::path& path)
    : Encoder(arguments_for(container, size, frame_rate, path)) {}

Encoder::Encoder(std::vector<std::string> arguments)
    : complaints_(fdopen(memfd_create("ffmpeg", MFD_CLOEXEC), "w+"), std::fclose), input_(nullptr, std::fclose) {
  std::array<int, 2> ends{};
  if (!complaints_ || pipe2(ends.data(), O_CLOEXEC) != 0) throw system_failure(errno);
  const Stream their_end(fdopen(ends[0], "r"), std::fclose);
  input_.reset(fdopen(ends[1], "w"));

  arguments.insert(arguments.begin(), "ffmpeg");
  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& argument) { return argument.data(); });
  posix_spawn_file_actions_t streams{};
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, ends[0], STDIN_FILENO);
  for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
    posix_spawn_file_actions_adddup2(&streams, fileno(complaints_.get()), stream);
  const int failure = posix_spawnp(&process_, words.front(), &streams, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&streams);
  if (failure == ENOENT)
    throw std::runtime_error("a GIF or an MP4 needs the program ffmpeg; on Debian: sudo apt-get install ffmpeg");
  if (failure != 0) throw system_failure(failure);
}

Encoder::~Encoder() {
  if (process_ == 0) return;
  kill(process_, SIGKILL);
  waitpid(process_, nullptr, 0);
}

void Encoder::add(const render::Picture& picture) {
  const std::size_t count = picture.pixels.size();
  if (std::fwrite(picture.pixels.data(), sizeof(render::Pixel), count, input_.get()) == count) return;
  finish();
  throw std::runtime_error("ffmpeg ended too soon");
}

// It can end with status 0 after a failed write, so any complaint counts as failure.
void Encoder::finish() {
  input_.reset();
  int status = 0;
  waitpid(std::exchange(process_, 0), &status, 0);
  std::array<char, 300> complaint{};
  const bool complained = pread(fileno(complaints_.get()), complaint.data(), complaint.size() - 1, 0) > 0;
  if (status == 0 && !complained) return;
  throw std::runtime_error(
      fmt::format("ffmpeg failed: {}", formats::Lines(complaint.data()).next().value_or("it gave no reason")));
}

}  // namespace vivarium::services
