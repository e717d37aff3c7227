// The folder where unsaved work is kept. Several programs may share one. Each of these throws on failure.
#pragma once

#include <filesystem>
#include <optional>

#include "exhibit/board/document.h"

namespace vivarium::services {

class WorkFolder {
 public:
  static constexpr std::size_t most_earlier = 100;
  static constexpr std::size_t most_earlier_soups = 5;

  explicit WorkFolder(std::filesystem::path path) : path_(std::move(path)) {}

  std::filesystem::path earlier() const { return path_ / "earlier"; }
  // The autosave, if there is one.
  std::optional<std::filesystem::path> latest() const;
  void remove_drafts() const;

  // Makes it the autosave. What was there goes to earlier(), unless this object wrote it for the same `work_id`.
  void keep(const exhibit::SaveData& data, int work_id, bool is_soup);
  // Removes an autosave that holds just these cells, now that `file` does too.
  void release(const exhibit::Board& board, const std::filesystem::path& file) const;

 private:
  struct Written {
    std::size_t hash = 0;
    int work_id = 0;
    bool is_soup = false;
  };

  std::vector<std::filesystem::path> autosaves() const;
  void set_aside(const std::filesystem::path& autosave, std::string_view bytes, bool is_soup) const;

  std::filesystem::path path_;
  std::optional<Written> written_;
};

}  // namespace vivarium::services
