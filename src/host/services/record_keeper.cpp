#include "host/services/record_keeper.h"

#include "host/services/files.h"
#include "host/services/record_file.h"

namespace vivarium::services {
namespace {

constexpr std::size_t most_record_bytes = std::size_t{1} << 20U;
constexpr std::string_view any_day = "any";

exhibit::Records records_at(const std::filesystem::path& path, std::string_view day) {
  return records_in(read_file(path, most_record_bytes), day);
}

// Under a name that no earlier one has.
std::filesystem::path set_aside(const std::filesystem::path& path) {
  std::filesystem::path aside = fmt::format("{}.damaged", path.string());
  for (int number = 2; std::filesystem::exists(aside); ++number)
    aside = fmt::format("{}.damaged-{}", path.string(), number);
  std::filesystem::rename(path, aside);
  return aside;
}

}  // namespace

RecordKeeper::RecordKeeper(const std::optional<std::filesystem::path>& folder, exhibit::Options& options)
    : is_shared_(options.mode != exhibit::Mode::kiosk), log_(options.host.log) {
  if (folder) path_ = *folder / (is_shared_ ? "solved.json" : "records.json");
  if (folder && options.records.solved.empty()) options.records = read();
  written_ = options.records;
}

exhibit::Records RecordKeeper::read() const {
  try {
    try {
      if (std::filesystem::exists(path_)) return records_at(path_, local_date());
    } catch (const std::exception& error) {
      log_(fmt::format("the records cannot be read, and are set aside as {}: {}", set_aside(path_).string(),
                       exhibit::in_english(error)));
    }
  } catch (const std::exception& error) {
    log_(fmt::format("the records cannot be read: {}", exhibit::in_english(error)));
  }
  return {};
}

void RecordKeeper::collect(base::WaitPolicy policy) {
  try {
    job_.glance(policy);
  } catch (const std::exception& error) {
    log_(fmt::format("the records were not saved: {}", exhibit::in_english(error)));
  }
}

void RecordKeeper::watch(const exhibit::Records& records, base::WaitPolicy policy) {
  collect(policy);
  if (path_.empty() || job_.busy() || records == written_) return;
  written_ = records;
  job_.start([records, path = path_, is_shared = is_shared_](const std::stop_token& /*stop*/) {
    exhibit::Records all = records;
    try {
      if (is_shared && std::filesystem::exists(path)) all.add_solved(records_at(path, local_date()));
    } catch (const std::exception&) {
      set_aside(path);
    }
    std::filesystem::create_directories(path.parent_path());
    write_file(path, record_text(all, local_date()));
    return true;
  });
  collect(policy);
}

exhibit::Records read_recorded_records(const std::string& path) {
  try {
    return records_at(path, any_day);
  } catch (const base::Error&) {
    throw;
  } catch (const std::exception& error) {
    throw base::Error(in_file(path, base::message_of(error)));
  }
}

std::string copy_records_beside(const std::string& journal, const exhibit::Records& records) {
  const std::filesystem::path copy = std::filesystem::absolute(journal).concat(".records.json");
  write_file(copy, record_text(records, any_day));
  return copy;
}

}  // namespace vivarium::services
