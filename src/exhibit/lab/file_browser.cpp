#include "exhibit/lab/file_browser.h"

#include "engine/formats/text.h"
#include "unicode/text.h"

namespace vivarium::exhibit {

std::vector<const FolderEntry*> FileBrowser::entries(std::string_view part) const {
  const std::string wanted = unicode::folded(formats::trimmed(part));
  std::vector<const FolderEntry*> found;
  for (const auto& [key, entry] : entries_) {
    if (key.find(wanted) != std::string::npos) found.push_back(&entry);
  }
  return found;
}

std::filesystem::path FileBrowser::resolved(std::string_view typed) const {
  const bool at_home = typed == "~" || typed.starts_with("~/");
  const auto path = (at_home ? access_->home / std::filesystem::path(typed.substr(1)).relative_path() : folder_ / typed)
                        .lexically_normal();
  return path.has_filename() ? path : path.parent_path();
}

void FileBrowser::enter(const std::filesystem::path& folder) {
  const std::vector<FolderEntry> all = access_->list(folder);
  folder_ = folder;
  entries_.clear();
  for (const FolderEntry& entry : all) {
    std::string key = unicode::folded(entry.name);
    const bool may_be_pattern = formats::format_for(key) || formats::is_gzip_name(key) || key.ends_with(".txt");
    if (!key.starts_with('.') && (entry.is_folder || may_be_pattern)) entries_.emplace_back(std::move(key), entry);
  }
  std::ranges::sort(entries_, {}, [](const auto& entry) {
    return std::pair{!entry.second.is_folder, std::string_view(entry.first)};
  });
}

}  // namespace vivarium::exhibit
