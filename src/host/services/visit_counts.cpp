#include "host/services/visit_counts.h"

#include <absl/strings/str_split.h>
#include <fmt/chrono.h>
#include <fmt/format.h>

#include <map>

#include "engine/formats/text.h"
#include "host/services/files.h"

namespace vivarium::services {
namespace {

constexpr std::string_view usual_heading = "date,hour,seconds,presets";

using Fields = std::map<std::string, std::string>;

// With the separator and the columns of `heading`. Nothing unless that names every field.
std::optional<std::string> row_under(std::string heading, const Fields& fields) {
  std::erase(heading, '"');
  for (const char separator : {',', ';', '\t'}) {
    std::vector<std::string> row = absl::StrSplit(formats::lowercase(heading), separator);
    Fields missing = fields;
    for (std::string& column : row) {
      const auto field = missing.extract(std::string(formats::trimmed(column)));
      column = field ? field.mapped() : "";
    }
    if (missing.empty()) return fmt::to_string(fmt::join(row, std::string_view(&separator, 1)));
  }
  return std::nullopt;
}

}  // namespace

void count_visit(const exhibit::Visit& visit, const exhibit::Settings::Kiosk& settings) {
  const Fields fields{{"date", fmt::format("{:%F}", fmt::localtime(std::time(nullptr) - visit.length.count()))},
                      {"hour", std::to_string(visit.hour.count())},
                      {"seconds", std::to_string(visit.length.count())},
                      {"presets", fmt::to_string(fmt::join(visit.presets, " "))}};
  const std::filesystem::path path = settings.counts_file;
  std::string old = std::filesystem::is_regular_file(path) ? read_file(path) : "";
  if (formats::trimmed(old).empty()) old = usual_heading;

  // Any lines above the heading stay, such as a title or Excel's "sep=;". Tabs at a line's ends are columns too.
  std::string head;
  std::string rows;
  std::optional<std::string> row;
  for (const auto line : absl::StrSplit(old, absl::ByAnyChar("\r\n"), absl::SkipEmpty())) {
    (row ? rows : head).append(line.begin(), line.end()).append("\n");
    if (!row) row = row_under(std::string(line.substr(line.rfind("\xef\xbb\xbf", 0) == 0 ? 3 : 0)), fields);
  }
  if (!row) throw base::Error(in_file(path.string(), base::Message{"not_counts", {{"heading", usual_heading}}}));

  rows.append(*row).append("\n");
  const std::size_t limit = settings.counts_kib << 10U;
  const std::size_t most = limit - std::min(head.size(), limit / 2);
  if (rows.size() > most) rows.erase(0, rows.find('\n', rows.size() - most / 2) + 1);
  std::filesystem::create_directories(path.parent_path());
  write_file(path, head + rows);
}

}  // namespace vivarium::services
