#include "host/services/offscreen_renderer.h"

#include "host/services/files.h"

namespace vivarium::services {

std::function<void(const std::filesystem::path&)> png_writer(render::Picture picture) {
  return
      [picture = std::move(picture)](const std::filesystem::path& path) { write_file(path, render::png_of(picture)); };
}

}  // namespace vivarium::services
