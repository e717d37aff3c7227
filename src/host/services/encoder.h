// Frames into a GIF or an MP4, through the ffmpeg program.
#pragma once

#include <sys/types.h>

#include <csignal>
#include <cstdio>
#include <filesystem>
#include <memory>

#include "host/platform/signals.h"
#include "interface/render/picture.h"

namespace vivarium::services {

enum class Container : std::uint8_t { gif, mp4 };

class Encoder {
 public:
  // A GIF takes its colors from this many frames, which come first and are not shown.
  static constexpr int palette_frames = 8;

  // Throws, saying what to install, if there is no ffmpeg.
  static void check_installed();

  Encoder(Container container, base::Size size, int frame_rate, const std::filesystem::path& path);
  Encoder(const Encoder&) = delete;
  Encoder& operator=(const Encoder&) = delete;
  // Kills what has not finished.
  ~Encoder();

  // These throw with ffmpeg's own words.
  void add(const render::Picture& picture);
  void finish();

 private:
  using Stream = std::unique_ptr<std::FILE, int (*)(std::FILE*)>;

  explicit Encoder(std::vector<std::string> arguments);
  static std::string mp4_options(base::Size size);

  platform::Signal broken_pipe_{SIGPIPE};
  Stream complaints_;
  Stream input_;
  pid_t process_ = 0;
};

}  // namespace vivarium::services
