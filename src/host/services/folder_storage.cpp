#include "host/services/folder_storage.h"

#include "host/services/files.h"

namespace vivarium::services {
namespace {

namespace fs = std::filesystem;

constexpr std::array<std::string_view, 3> storage_folders{"", "drawings", "earlier"};

void check(const std::error_code& error, const fs::path& path) {
  if (error) throw base::Error(in_file(path.string(), base::message_of(error)));
}

std::vector<exhibit::StoredItem> items_in(const fs::path& folder) {
  std::vector<exhibit::StoredItem> items;
  for (const fs::path part : storage_folders) {
    std::error_code gone;
    if (!fs::is_directory(folder / part, gone)) continue;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder / part)) {
      const std::uintmax_t bytes = entry.file_size(gone);
      if (!gone) items.push_back({part / entry.path().filename(), bytes});
    }
  }
  return items;
}

}  // namespace

exhibit::Storage folder_storage(const fs::path& folder) {
  for (const std::string_view part : storage_folders) remove_orphaned_drafts(folder / part);
  return {.list = [folder] { return items_in(folder); },
          .read =
              [folder](const std::string& name) {
                std::error_code missing;
                return fs::exists(folder / name, missing) ? std::optional(read_file(folder / name)) : std::nullopt;
              },
          .write =
              [folder](const std::string& name, std::string_view bytes) {
                std::error_code error;
                fs::create_directories((folder / name).parent_path(), error);
                check(error, folder);
                write_file(folder / name, bytes);
              },
          .remove =
              [folder](const std::string& name) {
                std::error_code error;
                fs::remove(folder / name, error);
                check(error, folder / name);
              }};
}

}  // namespace vivarium::services
