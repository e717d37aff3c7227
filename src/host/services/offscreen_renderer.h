// Pictures with no display, and their way into a file.
#pragma once

#include <filesystem>
#include <functional>

#include "host/platform/window.h"
#include "interface/render/renderer.h"

namespace vivarium::services {

struct OffscreenRenderer {
  explicit OffscreenRenderer(render::Fonts& fonts) : renderer(fonts) {}

  platform::Window window{{.size = base::Size{1, 1}, .unseen = true}};
  render::Renderer renderer;
};

// Gives what will write it as PNG, replacing the file in one step.
std::function<void(const std::filesystem::path&)> png_writer(render::Picture picture);

}  // namespace vivarium::services
