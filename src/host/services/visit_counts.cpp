#include "host/services/visit_counts.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "engine/formats/text.h"
#include "host/services/files.h"

namespace vivarium::services {

void count_visit(const exhibit::Visit& visit, const exhibit::Settings::Kiosk& settings) {
  constexpr std::string_view heading = "date,hour,seconds,presets";
  const std::filesystem::path path = settings.counts_file;
  const std::string old = std::filesystem::is_regular_file(path) ? read_file(path) : "";
  formats::Lines lines(old);
  if (lines.next().value_or(heading) != heading)
    throw std::runtime_error(
        fmt::format("{}: it is not a file of counts, which starts with {}", path.string(), heading));

  std::string rows;
  while (const auto line = lines.next()) rows.append(*line).append("\n");
  rows += fmt::format("{:%F},{},{},{}\n", fmt::localtime(std::time(nullptr) - visit.length.count()), visit.hour.count(),
                      visit.length.count(), fmt::join(visit.presets, " "));
  const std::size_t most = (settings.counts_kib << 10U) - heading.size() - 1;
  if (rows.size() > most) rows.erase(0, rows.find('\n', rows.size() - most / 2) + 1);

  std::filesystem::create_directories(path.parent_path());
  write_file(path, fmt::format("{}\n{}", heading, rows));
}

}  // namespace vivarium::services
