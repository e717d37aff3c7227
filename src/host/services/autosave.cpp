#include "host/services/autosave.h"

#include <ostream>

#include "engine/formats/text.h"
#include "host/services/files.h"

namespace vivarium::services {
namespace {

using namespace std::chrono_literals;

constexpr auto pause_between = 500ms;
constexpr auto pause_after_failure = 30s;
constexpr std::size_t most_waiting_bytes = std::size_t{256} << 20U;  // while the disk fails

}  // namespace

Autosave::Autosave(const std::optional<std::filesystem::path>& folder, std::ostream& log)
    : folder_(folder ? std::make_shared<WorkFolder>(*folder) : nullptr), log_(log) {}

void Autosave::offer(exhibit::Options& options) {
  if (!folder_) return;
  options.host.files.earlier_folder = std::filesystem::absolute(folder_->earlier()).lexically_normal();
  try {
    folder_->remove_drafts();
    if (const auto path = left_over(); path && !options.recovered) options.recovered = read_source(*path);
  } catch (const std::exception& error) {
    log_ << "vivarium: warning: " << formats::printable(exhibit::in_english(error)) << '\n';
  }
}

void Autosave::note(const exhibit::Session& session) {
  const exhibit::Document& document = session.lab.document();
  const bool is_saved = session.files.is_saved();
  if (seen_run_ == document.run_id() && seen_saved_ == is_saved) return;
  seen_run_ = document.run_id();
  seen_saved_ = is_saved;
  if (!is_saved && !document.is_original()) return;

  // Running only leads away from what was made, so it is the run's start that counts.
  Entry entry{document.save_data(document.start()), document.work_id(), document.content() == exhibit::Content::soup};
  if (is_saved) entry.saved_as = session.files.save_path();
  const bool supersedes = waiting_.size() > (job_.busy() ? 1U : 0U) && !is_saved && !waiting_.back().saved_as &&
                          waiting_.back().work_id == entry.work_id;
  if (supersedes) waiting_.pop_back();
  waiting_.push_back(std::move(entry));
  has_news_ = true;

  std::size_t bytes = 0;
  for (const Entry& other : waiting_) bytes += other.data.board.bytes();
  if (bytes > most_waiting_bytes && waiting_.size() > 2) {
    const auto largest = std::max_element(waiting_.begin() + 1, waiting_.end() - 1, [](const Entry& a, const Entry& b) {
      return std::pair{a.is_soup, a.data.board.bytes()} < std::pair{b.is_soup, b.data.board.bytes()};
    });
    waiting_.erase(largest);
  }
}

std::optional<base::AutosaveFailed> Autosave::watch(const exhibit::Exhibit& exhibit, base::WaitPolicy policy) {
  if (!folder_) return std::nullopt;
  note(exhibit.session());
  if (policy == base::WaitPolicy::endless) {
    if (has_news_) finish();
  } else if (job_.ready()) {
    collect(policy);
    if (Clock::now() > due_at_) write();
  }
  return std::exchange(failure_, std::nullopt);
}

void Autosave::write() {
  if (waiting_.empty()) return;
  // Only the latest work can still change, so any before it need not wait.
  due_at_ = Clock::now() + (waiting_.size() > 1 ? 0ms : pause_between);
  job_.start([folder = folder_, entry = waiting_.front()](const std::stop_token& /*stop*/) {
    if (entry.saved_as) {
      folder->release(entry.data.board, *entry.saved_as);
    } else {
      folder->keep(entry.data, entry.work_id, entry.is_soup);
    }
    return true;
  });
}

// A disk that is full now may have room later.
void Autosave::collect(base::WaitPolicy policy) {
  try {
    if (job_.collect(policy)) waiting_.pop_front();
  } catch (const std::exception& error) {
    due_at_ = Clock::now() + pause_after_failure;
    if (std::exchange(has_news_, false)) failure_ = {base::message_of(error)};
    if (!std::exchange(complained_, true))
      log_ << "vivarium: warning: no autosave: " << formats::printable(exhibit::in_english(error)) << '\n';
  }
}

void Autosave::finish() {
  collect(base::WaitPolicy::endless);
  for (std::size_t before = waiting_.size() + 1; waiting_.size() < std::exchange(before, waiting_.size());) {
    write();
    collect(base::WaitPolicy::endless);
  }
}

}  // namespace vivarium::services
