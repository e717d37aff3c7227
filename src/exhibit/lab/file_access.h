// What the lab needs from the machine's files.
#pragma once

#include <filesystem>
#include <functional>
#include <stop_token>

#include "base/frame.h"
#include "exhibit/board/document.h"

namespace vivarium::exhibit {

struct FolderEntry {
  std::string name;
  bool is_folder = false;
};

// Each throws with a message for the visitor. open, save and write are called by jobs.
struct FileAccess {
  OpenPattern open;
  formats::RuleFinder find_rule;  // or none
  std::function<formats::Warnings(const std::string& path, const SaveData&, const std::stop_token&)> save;
  std::function<void(const std::filesystem::path&, const std::string& text)> write;
  std::function<std::vector<FolderEntry>(const std::filesystem::path& folder)> list;
  std::function<std::filesystem::file_type(const std::filesystem::path&)> look_up;
  // Set where the machine has its own way to choose files. Open then calls this, and Save asks for no name.
  std::function<void()> pick;
  std::filesystem::path first_folder;
  std::filesystem::path home;
  // Makes the picture at once, and gives what a job can write it with, as PNG.
  std::function<std::function<void(const std::filesystem::path&)>(const base::Frame&)> photograph;
};

}  // namespace vivarium::exhibit
