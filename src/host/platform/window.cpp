#include "host/platform/window.h"

#include <SDL.h>
#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace vivarium::platform {
namespace {

bool is_set(const char* variable) {
  const char* value = SDL_getenv(variable);
  return value != nullptr && *value != '\0';
}

// Left to itself, SDL falls back on a driver that shows nothing, and the exhibit would run unseen.
std::string visible_drivers() {
  std::string drivers;
  for (int index = 0; index < SDL_GetNumVideoDrivers(); ++index) {
    const std::string_view name = SDL_GetVideoDriver(index);
    const bool blind = name == "offscreen" || name == "dummy" || name == "evdev";
    // Wayland's library would print a complaint of its own.
    const bool hopeless = name == "wayland" && !is_set("XDG_RUNTIME_DIR") && !is_set("WAYLAND_DISPLAY");
    if (!blind && !hopeless) drivers += fmt::format("{}{}", drivers.empty() ? "" : ",", name);
  }
  return drivers;
}

base::Size screen_size(int display) {
  SDL_Rect screen{0, 0, 1280, 720};
  SDL_GetDisplayBounds(display, &screen);
  return {screen.w, screen.h};
}

base::Size size_for_desktop(int display) {
  SDL_Rect room{0, 0, 1280, 720};
  SDL_GetDisplayUsableBounds(display, &room);
  const int width = std::min(room.w * 9 / 10, room.h * 9 / 10 * 16 / 9);
  return {width, room.h > room.w ? room.h * 9 / 10 : width * 9 / 16};
}

}  // namespace

Window::Video::Video(const WindowOptions& options) {
  SDL_SetHint(SDL_HINT_APP_NAME, "Vivarium");
  SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0");
  SDL_SetHint(SDL_HINT_MOUSE_AUTO_CAPTURE, "0");
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1");
  SDL_SetHint(SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0");
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");         // it would make SIGTERM look like a request to close
  SDL_SetHint(SDL_HINT_QUIT_ON_LAST_WINDOW_CLOSE, "0");  // and so SDL_QUIT only ever means a lost display
  SDL_SetHint(SDL_HINT_ALLOW_ALT_TAB_WHILE_GRABBED, "0");
  // It needs no title bar, and libdecor shows no window at all if its plugin is missing.
  if (options.captive) SDL_SetHint(SDL_HINT_VIDEO_WAYLAND_ALLOW_LIBDECOR, "0");
  // SDL_VIDEODRIVER in the environment still has the last word.
  SDL_SetHint(SDL_HINT_VIDEODRIVER, options.unseen ? "offscreen" : visible_drivers().c_str());
  if (SDL_Init(SDL_INIT_VIDEO) != 0) {
    throw std::runtime_error(
        fmt::format("no display to open a window on; check DISPLAY or WAYLAND_DISPLAY, or with no desktop that the "
                    "screen is on ({})",
                    SDL_GetError()));
  }
}

Window::Video::~Video() { SDL_Quit(); }

Window::Window(const WindowOptions& options)
    : video_(options),
      window_(nullptr, SDL_DestroyWindow),
      context_(nullptr, SDL_GL_DeleteContext),
      fullscreen_(options.fullscreen),
      captive_(options.captive) {
  if (!open(options, SDL_GL_CONTEXT_PROFILE_CORE, 3) && !open(options, SDL_GL_CONTEXT_PROFILE_ES, 0)) {
    throw std::runtime_error(fmt::format("no usable OpenGL: version 3.3 or ES 3.0 is needed ({})", SDL_GetError()));
  }
  SDL_GL_SetSwapInterval(1);
  if (!options.unseen) SDL_ShowWindow(window_.get());
  if (captive_) SDL_SetWindowKeyboardGrab(window_.get(), SDL_TRUE);
}

bool Window::open(const WindowOptions& options, int profile, int minor_version) {
  window_.reset();
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, profile);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
  SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, minor_version);
  for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
    SDL_GL_SetAttribute(channel, 8);
  SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

  const int display = has_display(options.display) ? options.display : 0;
  const auto centered = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(static_cast<unsigned>(display)));
  base::Size size = options.size ? *options.size : size_for_desktop(display);
  // With no window manager, nobody would stretch it.
  if (options.captive || (options.fullscreen && !options.size)) size = screen_size(display);
  Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
  if (options.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
  window_.reset(SDL_CreateWindow(options.title.c_str(), centered, centered, size.width, size.height, flags));
  if (window_) context_.reset(SDL_GL_CreateContext(window_.get()));
  return context_ != nullptr;
}

bool Window::has_display(int number) { return number < SDL_GetNumVideoDisplays(); }

base::Size Window::points() const {
  base::Size size;
  SDL_GetWindowSize(window_.get(), &size.width, &size.height);
  return {std::max(size.width, 1), std::max(size.height, 1)};
}

base::Resize Window::shape() const {
  base::Size pixels;
  SDL_GL_GetDrawableSize(window_.get(), &pixels.width, &pixels.height);
  pixels = {std::max(pixels.width, 1), std::max(pixels.height, 1)};
  return {turned(pixels, quarter_turns_), static_cast<float>(pixels.width) / static_cast<float>(points().width)};
}

base::Point Window::in_picture(base::Point shares) const {
  for (int turn = 0; turn < quarter_turns_; ++turn) shares = {shares.y, 1 - shares.x};
  const base::Rect picture = base::Rect::of(shape().size);
  return {std::round(shares.x * picture.w), std::round(shares.y * picture.h)};
}

bool Window::minimized() const {
  return (SDL_GetWindowFlags(window_.get()) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN)) != 0;
}

std::chrono::nanoseconds Window::refresh_period() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return std::chrono::nanoseconds(std::chrono::seconds(1)) / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

// SDL does not notice when a window manager ends full screen, so this goes by the window's size and title bar. Each
// shape is tried once, since some desktops never give a window the very size of their screen.
void Window::reclaim_screen() {
  int title_bar = 0;
  SDL_GetWindowBordersSize(window_.get(), &title_bar, nullptr, nullptr, nullptr);
  const base::Size size = points();
  const base::Size shown{size.width, size.height - title_bar};
  const bool shrunk = shown != screen_size(SDL_GetWindowDisplayIndex(window_.get()));
  const auto now = std::chrono::steady_clock::now();
  if (!shrunk) reclaimed_from_.reset();
  if ((!minimized() && (!shrunk || reclaimed_from_ == shown)) || now - reclaimed_at_ < std::chrono::seconds(1)) return;
  reclaimed_at_ = now;
  reclaimed_from_ = shown;
  SDL_RestoreWindow(window_.get());
  SDL_RaiseWindow(window_.get());
  for (const Uint32 flags : {0U, Uint32{SDL_WINDOW_FULLSCREEN_DESKTOP}}) SDL_SetWindowFullscreen(window_.get(), flags);
}

void Window::set_fullscreen(bool fullscreen) {
  if (captive_) reclaim_screen();
  if (std::exchange(fullscreen_, fullscreen) == fullscreen) return;
  SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

void Window::set_cursor_shown(bool shown) { SDL_ShowCursor(shown ? SDL_ENABLE : SDL_DISABLE); }

void Window::keep_screen_awake(bool awake) { (awake ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)(); }

void Window::present() { SDL_GL_SwapWindow(window_.get()); }

}  // namespace vivarium::platform
