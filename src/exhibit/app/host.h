// What the exhibit needs from the machine: files, the clipboard, settings and a log. cli/ wires them up.
#pragma once

#include <filesystem>
#include <functional>

#include "base/frame.h"
#include "exhibit/board/source.h"
#include "exhibit/settings/settings.h"

namespace vivarium::exhibit {

struct FolderEntry {
  std::string name;
  bool is_folder = false;
};

// A board, and what a file should say about it.
struct SaveData {
  formats::Description about;
  Board board;
};

// All that a kiosk counts about a visitor.
struct Visit {
  std::chrono::hours hour{0};      // of the day, at its start
  std::chrono::seconds length{0};  // from the first touch to the last
  std::vector<std::string> presets;
};

struct RenderStats {
  std::string renderer;
  double frame_rate = 0;
};

using Log = std::function<void(std::string_view line)>;

// Each throws with a message for the visitor. open and save are called on other threads.
struct Host {
  std::function<Source(const std::string& path)> open;
  std::function<formats::Warnings(const std::string& path, const SaveData&, const std::stop_token&)> save;
  std::function<std::vector<FolderEntry>(const std::filesystem::path& folder)> list;
  std::function<std::filesystem::file_type(const std::filesystem::path&)> look_up;
  std::filesystem::path first_folder;
  std::filesystem::path home;

  // Makes the picture at once, and gives what will write it as PNG, on any thread.
  std::function<std::function<void(const std::filesystem::path&)>(const base::Frame&)> photograph;

  std::function<void(const std::string& text)> copy;
  // Nothing if the text will come as a Paste input instead, as it must to get into a recording.
  std::function<std::optional<std::string>()> clipboard;

  std::function<Settings()> read_settings;
  std::function<void(const Visit&, const Settings::Kiosk&)> count;
  std::function<RenderStats()> render_stats = [] { return RenderStats{}; };
  Log log = [](std::string_view /*line*/) {};
};

}  // namespace vivarium::exhibit
