#include "exhibit/keeping/record_keeper.h"

#include <fmt/format.h>

#include "exhibit/keeping/record_file.h"
#include "exhibit/language/english.h"

namespace vivarium::exhibit {
namespace {

// A damaged file gets a name that no earlier one has.
Records stored_records(const Storage& storage, const std::string& name, std::string_view today, const base::Log& log) {
  const std::optional<std::string> file = storage.read(name);
  try {
    return file ? records_in(*file, today) : Records();
  } catch (const std::exception& error) {
    if (!storage.write) throw;
    std::string aside = name + ".damaged";
    for (int number = 2; storage.read(aside); ++number) aside = fmt::format("{}.damaged-{}", name, number);
    storage.write(aside, file.value());
    storage.remove(name);
    log(fmt::format("the records cannot be read, and are set aside as {}: {}", aside, in_english(error)));
    return {};
  }
}

}  // namespace

RecordKeeper::RecordKeeper(Storage storage, bool is_for_kiosk, Today today, base::Log log)
    : storage_(std::move(storage)),
      is_shared_(!is_for_kiosk),
      name_(is_for_kiosk ? "records.json" : "solved.json"),
      today_(std::move(today)),
      log_(std::move(log)) {}

Records RecordKeeper::read() {
  try {
    return stored_records(storage_, name_, today_(), log_);
  } catch (const std::exception& error) {
    log_(fmt::format("the records cannot be read: {}", in_english(error)));
    return {};
  }
}

std::optional<base::Message> RecordKeeper::write(const Records& records, base::WaitPolicy policy) {
  try {
    job_.glance(policy);
    if (!storage_.write || job_.busy() || records == written_) return std::nullopt;
    // What this window has had and let go of is not taken in again.
    job_.start([all = records, had = std::exchange(written_, records), storage = storage_, name = name_,
                today = today_(), is_shared = is_shared_] {
      Records others = is_shared ? stored_records(storage, name, today, [](std::string_view /*line*/) {}) : Records();
      std::erase_if(others.solved, [&](const auto& entry) {
        return had.solved.contains(entry.first) && !all.solved.contains(entry.first);
      });
      Records joined = all;
      joined.add_solved(others);
      storage.write(name, record_text(joined, today));
      return true;
    });
    job_.glance(policy);
    return std::nullopt;
  } catch (const std::exception& error) {
    log_(fmt::format("the records were not saved: {}", in_english(error)));
    return base::message_of(error);
  }
}

}  // namespace vivarium::exhibit
