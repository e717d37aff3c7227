// An SDL OpenGL window that is only cleared and shown: the memory that the exhibit's own is measured against.
#include <epoxy/gl.h>

#include <iostream>

#include "host/platform/events.h"

int main() try {
  using namespace vivarium;
  platform::Window window({.title = "Bare", .size = base::Size{1920, 1080}});
  platform::EventSource events(window);
  while (!events.collect(std::chrono::milliseconds(100)).quit) {
    glClear(GL_COLOR_BUFFER_BIT);
    window.present();
  }
  return 0;
} catch (const std::exception& error) {
  std::cerr << "bare_window: " << error.what() << '\n';
  return 1;
}
