// An SDL window with a current OpenGL context: 3.3 core, or else ES 3.0.
#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "base/input.h"

struct SDL_Window;

namespace vivarium::platform {

struct WindowOptions {
  std::string title;
  std::optional<base::Size> size;  // otherwise as much as the desktop has room for
  bool fullscreen = false;
  int display = 0;       // the first stands in for one that is not there
  bool captive = false;  // it keeps the whole screen and the keyboard, whatever the desktop would do
  bool unseen = false;   // only for its context, with no need of a display
};

class Window {
 public:
  // Throws if there is no display, or no usable OpenGL.
  explicit Window(const WindowOptions& options);

  static bool has_display(int number);
  // Of the picture, which is upright however the screen is turned.
  base::Resize shape() const;
  int quarter_turns() const { return quarter_turns_; }
  void set_quarter_turns(int turns) { quarter_turns_ = turns; }
  // From shares of the screen's own width and height, to pixels of the picture.
  base::Point in_picture(base::Point shares) const;
  base::Size points() const;

  bool minimized() const;
  std::chrono::nanoseconds refresh_period() const;
  void set_fullscreen(bool fullscreen);
  static void set_cursor_shown(bool shown);
  static void keep_screen_awake(bool awake);
  // Shows what was drawn. Whether it waits for the display is up to the driver.
  void present();

 private:
  struct Video {
    explicit Video(const WindowOptions& options);
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  bool open(const WindowOptions& options, int profile, int minor_version);
  void reclaim_screen();

  Video video_;
  std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_;
  std::unique_ptr<void, void (*)(void*)> context_;
  bool fullscreen_;
  bool captive_;
  int quarter_turns_ = 0;
  std::chrono::steady_clock::time_point reclaimed_at_ = std::chrono::steady_clock::now();
  std::optional<base::Size> reclaimed_from_;
};

}  // namespace vivarium::platform
