#include "host/services/work_folder.h"

#include <dirent.h>
#include <fmt/chrono.h>
#include <sys/file.h>

#include <algorithm>
#include <limits>
#include <regex>

#include "host/services/files.h"

namespace vivarium::services {
namespace {

namespace fs = std::filesystem;

// Held while the folder's files are looked at and replaced. It ends with the process, however that ends.
class FolderLock {
 public:
  explicit FolderLock(const fs::path& folder) : folder_(opendir(folder.c_str()), closedir) {
    if (folder_) flock(dirfd(folder_.get()), LOCK_EX);
  }

 private:
  std::unique_ptr<DIR, int (*)(DIR*)> folder_;
};

std::string whole_file(const fs::path& path) { return read_file(path, std::numeric_limits<std::size_t>::max()); }

void make_folder(const fs::path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw base::Error(in_file(folder.string(), base::message_of(error)));
}

// Only those that this program named, the oldest first. Release 1.0 named them by a count of milliseconds.
std::vector<fs::path> own_files_in(const fs::path& folder) {
  static const std::regex own(R"((\d{13}|\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d_\d{3}(_soup)?)\.(rle|mc))");
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (entry.is_regular_file() && !entry.is_symlink() && std::regex_match(entry.path().filename().string(), own))
      files.push_back(entry.path());
  }
  std::ranges::sort(files, {}, [](const fs::path& path) { return std::pair{fs::last_write_time(path), path}; });
  return files;
}

// Soups are counted apart, so that pressing Randomize never pushes a drawing out.
void prune(const fs::path& folder) {
  std::vector<fs::path> files = own_files_in(folder);
  std::ranges::reverse(files);
  std::size_t drawings = 0;
  std::size_t soups = 0;
  for (const fs::path& file : files) {
    const bool is_soup = file.stem().string().ends_with("_soup");
    if (is_soup ? ++soups > WorkFolder::most_earlier_soups : ++drawings > WorkFolder::most_earlier) fs::remove(file);
  }
}

fs::path unused_name(const fs::path& folder, std::string_view ending) {
  using namespace std::chrono;
  for (auto time = floor<milliseconds>(system_clock::now());; time += 1ms) {
    fs::path path = folder / fmt::format("{:%F_%H-%M-%S}_{:03}{}", fmt::localtime(system_clock::to_time_t(time)),
                                         time.time_since_epoch().count() % 1000, ending);
    if (!fs::exists(fs::symlink_status(path))) return path;
  }
}

}  // namespace

// A kill at just the wrong moment leaves both kinds.
std::vector<fs::path> WorkFolder::autosaves() const {
  std::vector<fs::path> files{path_ / "autosave.rle", path_ / "autosave.mc"};
  std::error_code missing;
  std::erase_if(files, [&](const fs::path& file) { return !fs::is_regular_file(file, missing); });
  std::ranges::sort(files, {}, [&](const fs::path& file) { return fs::last_write_time(file, missing); });
  return files;
}

std::optional<fs::path> WorkFolder::latest() const {
  const std::vector<fs::path> files = autosaves();
  return files.empty() ? std::nullopt : std::optional(files.back());
}

void WorkFolder::remove_drafts() const {
  remove_orphaned_drafts(path_);
  remove_orphaned_drafts(earlier());
}

// After a failed write it is there already.
void WorkFolder::set_aside(const fs::path& autosave, std::string_view bytes, bool is_soup) const {
  make_folder(earlier());
  const std::vector<fs::path> files = own_files_in(earlier());
  if (!files.empty() && fs::file_size(files.back()) == bytes.size() && whole_file(files.back()) == bytes) return;
  write_file(unused_name(earlier(), (is_soup ? "_soup" : "") + autosave.extension().string()), bytes);
  prune(earlier());
}

void WorkFolder::keep(const exhibit::SaveData& data, int work_id, bool is_soup) {
  constexpr std::hash<std::string> hash;
  make_folder(path_);
  const FolderLock lock(path_);
  const std::vector<fs::path> old = autosaves();
  for (const fs::path& file : old) {
    const std::string bytes = whole_file(file);
    const bool is_ours = written_ && written_->hash == hash(bytes);
    if (!is_ours || written_->work_id != work_id) set_aside(file, bytes, is_ours && written_->is_soup);
  }
  const fs::path autosave = (path_ / "autosave").concat(extension(data.board.best_format()));
  save_pattern(autosave, data.about, data.board.cells());
  written_ = {hash(whole_file(autosave)), work_id, is_soup};
  for (const fs::path& file : old) {
    if (file != autosave) fs::remove(file);
  }
}

void WorkFolder::release(const exhibit::Board& board, const fs::path& file) const {
  const FolderLock lock(path_);
  for (const fs::path& autosave : autosaves()) {
    std::optional<exhibit::Board> kept;
    try {
      if (!same_file(autosave, file)) kept = read_source(autosave).board(life::open_plane);
    } catch (const base::Error&) {  // NOLINT(bugprone-empty-catch): what cannot be read is not these cells
    }
    if (kept && kept->surface().box() == board.surface().box() && kept->rule() == board.rule() &&
        kept->cells().difference(board.cells()) == 0)
      fs::remove(autosave);
  }
}

}  // namespace vivarium::services
