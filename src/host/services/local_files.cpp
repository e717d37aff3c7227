#include "host/services/local_files.h"

#include "host/services/files.h"
#include "host/services/rule_folders.h"

namespace vivarium::services {

namespace fs = std::filesystem;

exhibit::FileAccess local_files(const std::optional<std::string>& rule_folder) {
  std::error_code gone;
  const fs::path here = fs::current_path(gone);
  exhibit::FileAccess access{
      .find_rule = installed_rules(rule_folder), .first_folder = gone ? "/" : here, .home = home_folder()};
  access.look_up = [](const fs::path& path) {
    std::error_code unreachable;
    return fs::status(path, unreachable).type();
  };
  // Reading a pipe or a device could go on for ever.
  access.open = [installed = access.find_rule](const std::string& path, const formats::RuleFinder& rules) {
    std::error_code ignored;
    if (path == "-" || fs::is_other(path, ignored)) throw base::Error(in_file(path, base::Message{"not_regular"}));
    return read_source(path, rules ? rules : installed);
  };
  access.save = [](const std::string& path, const exhibit::SaveData& work, const std::stop_token& stop) {
    return save_pattern(path, work.about, work.board.cells(), [&] { return stop.stop_requested(); });
  };
  access.write = write_file;
  access.list = [](const fs::path& folder) {
    std::error_code error;
    const fs::directory_iterator listing(folder, error);
    if (error) throw base::Error(in_file(folder.string(), base::message_of(error)));
    std::vector<exhibit::FolderEntry> entries;
    for (const fs::directory_entry& entry : listing)
      entries.push_back({entry.path().filename(), entry.is_directory(error)});
    return entries;
  };
  return access;
}

}  // namespace vivarium::services
