#include "host/services/autosave.h"

#include <ostream>

#include "engine/formats/text.h"
#include "host/services/files.h"

namespace vivarium::services {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;
using formats::Format;

constexpr auto pause_between = 500ms;
constexpr auto pause_after_failure = 30s;
constexpr std::size_t most_earlier = 20;

fs::path autosave_in(const fs::path& folder, Format format) { return (folder / "autosave").concat(extension(format)); }

void remove_but(const fs::path& folder, std::optional<Format> kept) {
  for (const Format format : {Format::rle, Format::macrocell}) {
    std::error_code ignored;
    if (format != kept) fs::remove(autosave_in(folder, format), ignored);
  }
}

std::vector<fs::path> files_in(const fs::path& folder) { return {fs::directory_iterator(folder), {}}; }

std::string read_whole(const fs::path& path) { return read_file(path, std::numeric_limits<std::size_t>::max()); }

// Other work is about to take the autosave's place, and one stray click must not cost an evening's drawing.
// After a failed write it is there already.
void set_aside(const fs::path& autosave) {
  const fs::path folder = autosave.parent_path() / "earlier";
  fs::create_directories(folder);
  const auto now = std::chrono::floor<std::chrono::milliseconds>(std::chrono::system_clock::now().time_since_epoch());
  if (!fs::is_empty(folder) && read_whole(std::ranges::max(files_in(folder))) == read_whole(autosave)) return;
  write_file((folder / std::to_string(now.count())).concat(autosave.extension().string()), read_whole(autosave));
  std::vector<fs::path> files = files_in(folder);
  std::ranges::sort(files, std::greater());
  for (; files.size() > most_earlier; files.pop_back()) fs::remove(files.back());
}

}  // namespace

// A kill at just the wrong moment leaves both.
std::optional<fs::path> Autosave::left_over() const {
  if (!folder_) return std::nullopt;
  std::error_code missing;  // which gives the earliest time there is
  const fs::path newer =
      std::ranges::max({autosave_in(*folder_, Format::rle), autosave_in(*folder_, Format::macrocell)}, {},
                       [&](const fs::path& path) { return fs::last_write_time(path, missing); });
  return fs::is_regular_file(newer, missing) ? std::optional(newer) : std::nullopt;
}

std::optional<exhibit::Source> Autosave::recover() {
  if (folder_) {
    remove_orphaned_drafts(*folder_);
    remove_orphaned_drafts(*folder_ / "earlier");
  }
  const auto path = left_over();
  try {
    return path ? std::optional(read_source(*path)) : std::nullopt;
  } catch (const std::exception& error) {
    log_ << "vivarium: warning: " << formats::printable(exhibit::in_english(error)) << '\n';
    return std::nullopt;
  }
}

void Autosave::watch(const exhibit::Exhibit& exhibit) {
  if (!folder_) return;
  collect(base::WaitPolicy::brief);
  const exhibit::Document& document = exhibit.lab().document();
  const exhibit::Board& board = document.start();  // running only leads away from what was made
  const bool is_kept = seen_ && seen_->shares_cells_with(board);
  if (exhibit.session().files.is_saved()) {
    const bool was_recovered =
        !board_id_ && exhibit.recovered() && document.active_preset() == exhibit.recovered()->id();
    if (is_kept || was_recovered) {
      collect(base::WaitPolicy::endless);
      remove_but(*folder_, std::nullopt);
      unwritten_.reset();
      seen_.reset();
    }
  } else if (!is_kept && document.is_original()) {
    if (unwritten_ && board_id_ != document.board_id() && !job_.busy()) write();
    replaces_other_work_ = std::exchange(board_id_, document.board_id()) != document.board_id() || replaces_other_work_;
    unwritten_ = document.save_data(board);
    seen_ = board;
  }
  if (!job_.busy() && Clock::now() > due_at_) write();
}

void Autosave::write() {
  if (!unwritten_) return;
  due_at_ = Clock::now() + pause_between;
  writing_ = {*std::exchange(unwritten_, std::nullopt), std::exchange(replaces_other_work_, false)};
  job_.start([folder = *folder_, other_work = writing_->replaces_other_work ? left_over() : std::nullopt,
              work = writing_->work](const std::stop_token& /*stop*/) {
    const Format format = work.board.best_format();
    fs::create_directories(folder);
    if (other_work) set_aside(*other_work);
    save_pattern(autosave_in(folder, format), work.about, work.board.cells());
    remove_but(folder, format);
    return true;
  });
}

// A disk that is full now may have room later.
void Autosave::collect(base::WaitPolicy policy) {
  try {
    if (job_.collect(policy)) writing_.reset();
  } catch (const std::exception& error) {
    if (!unwritten_) unwritten_ = writing_->work;
    replaces_other_work_ = replaces_other_work_ || writing_->replaces_other_work;
    due_at_ = Clock::now() + pause_after_failure;
    if (!std::exchange(complained_, true))
      log_ << "vivarium: warning: no autosave: " << formats::printable(exhibit::in_english(error)) << '\n';
  }
}

void Autosave::finish() {
  collect(base::WaitPolicy::endless);
  write();
  collect(base::WaitPolicy::endless);
}

}  // namespace vivarium::services
