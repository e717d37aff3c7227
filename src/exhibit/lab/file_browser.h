// The folder that files are opened from and saved to.
#pragma once

#include "exhibit/lab/file_access.h"

namespace vivarium::exhibit {

class FileBrowser {
 public:
  explicit FileBrowser(const FileAccess& access) : access_(&access), folder_(access.first_folder) {}

  const std::filesystem::path& folder() const { return folder_; }
  // Folders first, then pattern files, each by name. Only names that hold `part`, in any letter case.
  std::vector<const FolderEntry*> entries(std::string_view part) const;
  // From the folder, unless it starts with / or ~.
  std::filesystem::path resolved(std::string_view typed) const;

  // Throws, and stays where it is, if the folder cannot be read.
  void enter(const std::filesystem::path& folder);

 private:
  const FileAccess* access_;
  std::filesystem::path folder_;
  std::vector<std::pair<std::string, FolderEntry>> entries_;  // each after its folded name
};

}  // namespace vivarium::exhibit
