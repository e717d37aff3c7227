#include "exhibit/keeping/drawings.h"

#include <algorithm>

namespace vivarium::exhibit {

using namespace std::chrono_literals;

Drawings::Drawings(Storage storage, std::size_t budget, std::size_t most_in_memory)
    : storage_(std::move(storage)), budget_(budget), most_in_memory_(most_in_memory) {}

const Version* Drawings::find(VersionId id) const {
  const auto found = std::ranges::find(versions_, id, &Version::id);
  return found == versions_.end() ? nullptr : &*found;
}

const Version* Drawings::newest(DrawingId drawing, bool of_play) const {
  const auto found = std::ranges::find_if(versions_, [&](const Version& version) {
    return version.name.drawing == drawing && version.name.is_of_play == of_play;
  });
  return found == versions_.end() ? nullptr : &*found;
}

std::size_t Drawings::bytes() const {
  std::size_t all = 0;
  for (const Version& version : versions_) all += version.stored.bytes;
  return all;
}

Drawings::Reader Drawings::reader(const Version& version) const {
  return [read = storage_.read, version](const std::stop_token& stop) {
    const auto file = version.unwritten ? file_of(*version.unwritten, stop) : read(version.stored.name);
    if (!file) throw base::Error(base::in_file(version.stored.name, {"no_such_file"}));
    return OpenedWork::read(*file, version.name);
  };
}

void Drawings::put(VersionId id, DrawingId drawing, Work work, Haste haste) {
  const auto now = std::chrono::floor<std::chrono::microseconds>(std::chrono::system_clock::now().time_since_epoch());
  const std::uint64_t time = std::max(static_cast<std::uint64_t>(now.count()),
                                      versions_.empty() ? 1 : versions_.front().name.microseconds + 1);
  auto version = std::ranges::find(versions_, id, &Version::id);
  if (version == versions_.end()) version = versions_.insert(versions_.begin(), {.id = id});
  version->name = VersionName::of(time, drawing, std::holds_alternative<Painting>(work), board_of(work).best_format());
  const Clock::time_point due_at = Clock::now() + (haste == Haste::soon ? 400ms : 5s);
  if (!version->has_failed) version->due_at = version->unwritten ? std::min(version->due_at, due_at) : due_at;
  version->unwritten = std::make_shared<const Work>(std::move(work));
  std::rotate(versions_.begin(), version, std::next(version));
  ++changes_;
  limit_memory();
}

// The newest always stays.
void Drawings::limit_memory() {
  const auto held = [](const Version& version) { return version.unwritten ? board_of(*version.unwritten).bytes() : 0; };
  const auto stranded = [&](const Version& version) {
    return version.has_failed || !storage_.write ? held(version) : 0;
  };
  std::size_t all = 0;
  for (const Version& version : std::span(versions_).subspan(1)) all += stranded(version);
  if (all <= most_in_memory_) return;
  const auto largest = std::ranges::max_element(std::next(versions_.begin()), versions_.end(), {}, stranded);
  largest->unwritten = nullptr;
  if (largest->stored.name.empty()) versions_.erase(largest);
}

void Drawings::remove_if(const std::function<bool(const Version&)>& goes) {
  for (const Version& version : versions_) {
    if (goes(version) && !version.stored.name.empty()) to_remove_.push_back(version.stored.name);
  }
  changes_ += std::erase_if(versions_, goes);
}

void Drawings::remove(VersionId id) {
  remove_if([id](const Version& version) { return version.id == id; });
}

void Drawings::remove(DrawingId drawing) {
  remove_if([drawing](const Version& version) { return version.name.drawing == drawing; });
  deleted_.insert(drawing);
  told_.clear();
  for (Version& version : versions_) version.due_at = {};
}

void Drawings::refresh() {
  std::map<std::string, std::size_t> unknown;
  for (const StoredItem& item : storage_.list()) unknown[item.name] = item.bytes;
  std::erase_if(versions_,
                [&](const Version& version) { return unknown.erase(version.stored.name) == 0 && !version.unwritten; });
  for (const std::string& name : to_remove_) unknown.erase(name);
  unknown.erase(writing_.name.text);
  unknown.erase(writing_.stored.name);
  for (const auto& [text, bytes] : unknown) {
    if (const auto name = VersionName::read(text); name && !deleted_.contains(name->drawing))
      versions_.push_back({unused_id(), *name, nullptr, {text, bytes}});
  }
  std::ranges::sort(versions_, std::mem_fn(&VersionName::is_newer_than), &Version::name);
  ++changes_;
}

// Removals come first, since they make room.
void Drawings::begin_writing(bool waits) {
  const auto is_due = [waits, now = Clock::now()](const Version& version) {
    return version.unwritten && (now >= version.due_at || (waits && !version.has_failed));
  };
  std::ptrdiff_t oldest = std::ssize(versions_) - 1;
  while (oldest >= 0 && !is_due(versions_[static_cast<std::size_t>(oldest)])) --oldest;
  if (to_remove_.empty() && oldest < 0) return;
  if (to_remove_.empty()) {
    writing_ = versions_[static_cast<std::size_t>(oldest)];
  } else {
    writing_ = {.stored = {to_remove_.back()}};
    to_remove_.pop_back();
  }
  const std::size_t room = budget_ - std::min(budget_, bytes() - writing_.stored.bytes);
  job_.start([storage = storage_, version = writing_, room, budget = budget_](const std::stop_token& stop) {
    const std::string file = version.unwritten ? file_of(*version.unwritten, stop) : "";
    if (file.size() > std::max(room, version.stored.bytes))
      throw base::Error("drawings_full", {{"size", base::size_text(budget)}});
    if (version.unwritten) storage.write(version.name.text, file);
    if (!version.stored.name.empty()) storage.remove(version.stored.name);
    return file.size();
  });
}

void Drawings::finish_writing(base::WaitPolicy policy) {
  const auto version = std::ranges::find(versions_, writing_.id, &Version::id);
  try {
    const auto bytes = job_.collect(policy);
    if (!bytes) return;
    if (version != versions_.end()) {
      version->stored = {writing_.name.text, *bytes};
      version->has_failed = false;
      version->due_at = Clock::now() + 400ms;
      if (version->unwritten == writing_.unwritten) version->unwritten = nullptr;
      told_.erase(writing_.name.drawing);
    } else if (writing_.unwritten) {
      to_remove_.push_back(writing_.name.text);
    }
  } catch (const std::exception& error) {
    if (version != versions_.end()) {
      version->has_failed = true;
      version->due_at = Clock::now() + 30s;  // a disk that is full now may have room later
    }
    if (told_.insert(writing_.name.drawing).second) failure_ = base::message_of(error);
  }
  writing_ = {};
}

std::optional<base::Message> Drawings::write(base::WaitPolicy policy) {
  if (!storage_.write) return std::nullopt;
  const bool waits = policy == base::WaitPolicy::endless;
  do {
    if (!waits && !job_.ready()) break;
    if (job_.busy()) finish_writing(policy);
    begin_writing(waits);
  } while (waits && job_.busy());
  return std::exchange(failure_, std::nullopt);
}

}  // namespace vivarium::exhibit
