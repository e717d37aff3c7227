#include "host/services/studio.h"

#include "host/services/files.h"

namespace vivarium::cli {

std::function<void(const std::filesystem::path&)> png_writer(render::Picture picture) {
  return [picture = std::move(picture)](const std::filesystem::path& path) { write_file(path, png_of(picture)); };
}

}  // namespace vivarium::cli
