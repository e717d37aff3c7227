#include "host/services/encoder.h"

#include <absl/strings/str_split.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <system_error>
#include <utility>

#include "base/linux.h"
#include "engine/formats/text.h"

namespace vivarium::services {
namespace {

// Ordered dither gives the same pixels for the same colors, so it neither crawls nor shows the seam.
std::string gif_options() {
  return fmt::format(
      "-filter_complex split[a][b];[a]trim=end_frame={0},palettegen[p];[b]trim=start_frame={0},setpts=PTS-STARTPTS[c];"
      "[c][p]paletteuse=dither=bayer:bayer_scale=4 -loop 0 -f gif",
      Encoder::palette_frames);
}

// The best first. Some systems' ffmpeg lacks the first, or lists the second with nothing behind it.
std::array<std::string, 3> mp4_codecs(base::Size size) {
  const bool even = size.width % 2 == 0 && size.height % 2 == 0;  // the usual half-size color needs that
  return {fmt::format("-c:v libx264 -pix_fmt {} -preset faster -crf 17 -aq-mode 3", even ? "yuv420p" : "yuv444p"),
          fmt::format("-c:v {} -pix_fmt yuv420p -b:v {}", even ? "libopenh264" : "mpeg4",
                      200'000 + 8 * size.width * size.height),
          "-c:v mpeg4 -pix_fmt yuv420p -q:v 2"};
}

std::vector<std::string> arguments_for(base::Size size, int frame_rate, std::string_view options,
                                       const std::string& output) {
  std::vector<std::string> arguments =
      absl::StrSplit(fmt::format("-v error -f rawvideo -pixel_format rgb0 -video_size {}x{} -framerate {} -i - {} -y",
                                 size.width, size.height, frame_rate, options),
                     ' ');
  arguments.push_back(output);
  return arguments;
}

std::system_error system_failure(int number) { return {number, std::generic_category(), "cannot start ffmpeg"}; }

}  // namespace

void Encoder::check_installed() { const Encoder trial({"-version"}); }

Encoder::Encoder(Container container, base::Size size, int frame_rate, const std::filesystem::path& path)
    : Encoder(arguments_for(size, frame_rate, container == Container::gif ? gif_options() : mp4_options(size),
                            "file:" + path.string())) {}

// Each codec is tried on one picture. If none works, the first will say why.
std::string Encoder::mp4_options(base::Size size) {
  const auto works = [size](const std::string& codec) {
    Encoder trial(arguments_for(size, 30, codec + " -f null", "-"));
    try {
      trial.add({size, std::vector<render::Pixel>(static_cast<std::size_t>(size.width) *
                                                  static_cast<std::size_t>(size.height))});
      trial.finish();
      return true;
    } catch (const std::runtime_error&) {
      return false;
    }
  };
  const auto codecs = mp4_codecs(size);
  const auto found = std::ranges::find_if(codecs, works);
  return "-vf scale=out_color_matrix=bt709 -colorspace bt709 -color_primaries bt709 -color_trc bt709 -movflags "
         "+faststart -f mp4 " +
         (found != codecs.end() ? *found : codecs.front());
}

Encoder::Encoder(std::vector<std::string> arguments)
    : complaints_(base::open_file_in_memory(), std::fclose), input_(nullptr, std::fclose) {
  const auto [to_read, to_write] = base::open_pipe();
  const Stream their_end(to_read, std::fclose);
  input_.reset(to_write);
  if (!complaints_ || !their_end || !input_) throw system_failure(errno);

  arguments.insert(arguments.begin(), "ffmpeg");
  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& argument) { return argument.data(); });
  posix_spawn_file_actions_t streams{};
  posix_spawn_file_actions_init(&streams);
  posix_spawn_file_actions_adddup2(&streams, fileno(to_read), STDIN_FILENO);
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
