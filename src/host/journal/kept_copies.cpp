#include "host/journal/kept_copies.h"

#include "exhibit/keeping/record_file.h"
#include "host/services/files.h"
#include "host/services/folder_storage.h"

namespace vivarium::journal {
namespace {

namespace fs = std::filesystem;

// All records count as today's, so that a recording plays the same on any day.
constexpr std::string_view any_day = "any";

exhibit::Records recorded_records(const std::string& path) {
  const std::string file = services::read_file(path);
  try {
    return exhibit::records_in(file, any_day);
  } catch (const std::exception& error) {
    throw base::Error(in_file(path, base::message_of(error)));
  }
}

// By their names in the storage.
std::map<std::string, fs::path> copies_named(const Header& header) {
  std::map<std::string, fs::path> copies;
  if (header.recovered) {
    services::read_source(*header.recovered, {});
    copies["autosave.rle"] = *header.recovered;
  }
  if (!header.kept) return copies;
  if (!fs::is_directory(*header.kept)) throw base::Error(base::in_file(*header.kept, {"no_such_file"}));
  for (const exhibit::StoredItem& item : services::folder_storage(*header.kept).list())
    copies[item.name] = fs::path(*header.kept) / item.name;
  return copies;
}

}  // namespace

void copy_beside(const std::string& journal, const exhibit::Exhibit& exhibit, Header& header) {
  header.records.reset();
  header.kept.reset();
  if (!exhibit.records.solved.empty()) {
    header.records = fs::absolute(journal).concat(".records.json");
    services::write_file(*header.records, record_text(exhibit.records, any_day));
  }
  if (!exhibit.policy().keeps_work) return;
  const fs::path folder = fs::absolute(journal).concat(".kept");
  const exhibit::Storage copy = services::folder_storage(folder);
  const exhibit::Storage& kept = exhibit.host().storage;
  for (const exhibit::StoredItem& old : copy.list()) {
    if (exhibit::Keeper::is_work(old.name)) copy.remove(old.name);
  }
  for (const exhibit::StoredItem& item : kept.list()) {
    const auto bytes = exhibit::Keeper::is_work(item.name) ? kept.read(item.name) : std::nullopt;
    if (!bytes) continue;
    copy.write(item.name, *bytes);
    header.kept = folder;
  }
}

void offer_copies(const Header& header, exhibit::Options& options) {
  if (header.records) options.records = recorded_records(*header.records);
  const auto copies = std::make_shared<const std::map<std::string, fs::path>>(copies_named(header));
  exhibit::Storage& storage = options.host.storage;
  storage.list = [copies, own = storage.list] {
    std::vector<exhibit::StoredItem> items = own();
    for (const auto& [name, path] : *copies) items.push_back({name, fs::file_size(path)});
    return items;
  };
  storage.read = [copies, own = storage.read](const std::string& name) {
    return copies->contains(name) ? services::read_file(copies->at(name)) : own(name);
  };
  storage.remove = [copies, own = storage.remove](const std::string& name) {
    if (!copies->contains(name)) own(name);
  };
}

}  // namespace vivarium::journal
