#include "host/services/visit_counts.h"

#include <absl/strings/str_split.h>
#include <fmt/ranges.h>

#include "engine/formats/text.h"
#include "host/services/counts_table.h"
#include "host/services/files.h"
#include "host/services/local_time.h"
#include "host/services/written_date.h"

namespace vivarium::services {
namespace {

using Fields = std::map<std::string, std::string, std::less<>>;

base::Error bad_count(std::string_view column, const std::string& text) {
  return base::Error("bad_count", {{"column", std::string(column)}, {"text", formats::printable(text.substr(0, 40))}});
}

// A spreadsheet may set thousands apart, or add zeros after a decimal mark. "1,000" could be either.
std::int64_t whole_number(Fields& fields, const std::string& column, std::int64_t most) {
  std::string_view text = fields[column];
  std::optional<std::int64_t> number = formats::take_integer(text);
  if (text == ".0" || text == ",0" || text == ".00" || text == ",00") text = {};
  const bool could_be_a_fraction = text == ".000" || text == ",000";
  while (number && *number > 0 && *number <= most && !text.empty() && !could_be_a_fraction) {
    for (const std::string_view mark : {",", ".", "'", "\u00a0", "\u202f"}) formats::take(text, mark);
    const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
    number = digits == 3 ? std::optional(*number * 1000 + formats::take_integer(text).value()) : std::nullopt;
  }
  if (!number || *number < 0 || *number > most || !text.empty()) throw bad_count(column, fields[column]);
  return *number;
}

// Less its presets, which the summary has no use for.
exhibit::Visit visit_in(Fields& fields) {
  constexpr std::int64_t longest_stay = 100'000'000;
  const auto word = [&](const char* column) {
    std::string ids = formats::lowercase(fields[column]);
    if (ids.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789- ") != std::string::npos)
      throw bad_count(column, fields[column]);
    return ids;
  };
  const auto list = [&](const char* column) -> std::vector<std::string> {
    return absl::StrSplit(word(column), ' ', absl::SkipEmpty());
  };
  return {{},
          std::chrono::hours(whole_number(fields, "hour", 23)),
          std::chrono::seconds(whole_number(fields, "seconds", longest_stay)),
          {{}, word("language"), list("screens"), list("tried"), list("solved"), word("ended"), list("played")}};
}

struct DatedVisit {
  int line = 0;
  std::string date;
  exhibit::Visit visit;
};

// Only a day past the 12th can tell.
bool has_months_first(const std::vector<DatedVisit>& visits, std::string_view file) {
  const DatedVisit* doubtful = nullptr;
  for (const DatedVisit& one : visits) {
    const WrittenDate date(one.date);
    if (date.has_doubtful_year)
      throw base::Error(at_line(file, one.line, base::Message{"doubtful_year", {{"text", one.date}}}));
    if (date.day_first == date.month_first) continue;
    if (!date.day_first || !date.month_first) return date.month_first.has_value();
    doubtful = &one;
  }
  if (doubtful == nullptr) return false;
  throw base::Error(at_line(file, doubtful->line, base::Message{"doubtful_date", {{"text", doubtful->date}}}));
}

// By their numbers.
std::map<std::int64_t, std::filesystem::path> older_files(const std::filesystem::path& path) {
  std::map<std::int64_t, std::filesystem::path> files;
  const std::string start = path.stem().string() + ".older-";
  std::error_code missing;
  for (const auto& entry :
       std::filesystem::directory_iterator(std::filesystem::absolute(path).parent_path(), missing)) {
    const std::string name = entry.path().filename();
    std::string_view rest = std::string_view(name).substr(name.starts_with(start) ? start.size() : name.size());
    if (const auto number = formats::take_integer(rest); number && rest == path.extension().string())
      files.emplace(*number, path.parent_path() / name);
  }
  return files;
}

void add_visits_of(const std::string& path, exhibit::VisitSummary& summary) {
  const std::string file = file_name(path);
  const CountsTable table(read_file(path), file);
  const auto on_line = [&](int line, const auto& read) {
    try {
      read();
    } catch (const base::Error& error) {
      summary.skipped.push_back(at_line(file, line, base::message_of(error)));
    }
  };
  std::vector<DatedVisit> visits;
  for (const CountsTable::Row& row : table.rows) {
    const std::vector<std::string>& cells = row.cells;
    Fields fields;
    for (std::size_t index = 0; index < std::min(cells.size(), table.columns.size()); ++index)
      fields.emplace(table.columns[index], cells[index]);
    const bool is_blank = std::ranges::all_of(cells, [](const std::string& cell) { return cell.empty(); });
    if (is_blank || table.repeats_heading(row)) continue;
    on_line(row.line, [&] { visits.push_back({row.line, fields["date"], visit_in(fields)}); });
  }
  const bool month_first = has_months_first(visits, file);
  for (const DatedVisit& one : visits)
    on_line(one.line, [&] {
      const auto day = WrittenDate(one.date).*(month_first ? &WrittenDate::month_first : &WrittenDate::day_first);
      if (!day) throw bad_count("date", one.date);
      summary.add(*day, one.visit);
    });
}

}  // namespace

void count_visit(const exhibit::Visit& visit, const exhibit::Settings::Kiosk& settings) {
  const std::filesystem::path path = settings.counts_file;
  CountsTable table(std::filesystem::is_regular_file(path) ? read_file(path) : "", path.string());
  table.add_missing_columns();
  Fields fields;
  for (std::size_t index = 0;
       const std::string& cell : cells_of(visit, date_text(visit.date.value_or(local_clock().date.value()))))
    fields.emplace(exhibit::visit_columns.at(index++), cell);
  std::vector<std::string> cells = table.columns;
  for (std::string& cell : cells) cell = std::exchange(fields[cell], "");
  const std::string line = csv_line(cells, table.separator);

  std::string text = table.head + '\n';
  for (const CountsTable::Row& row : table.rows) text.append(row.text).append("\n");
  std::filesystem::create_directories(path.parent_path());
  if (!table.rows.empty() && text.size() + line.size() > settings.counts_kib << 10U) {
    const auto older = older_files(path);
    const std::int64_t number = older.empty() ? 1 : older.rbegin()->first + 1;
    std::filesystem::rename(path, path.parent_path() / fmt::format("{}.older-{:03}{}", path.stem().string(), number,
                                                                   path.extension().string()));
    text = table.head + '\n';
  }
  write_file(path, text + line);
}

exhibit::VisitSummary read_visits(const std::string& path) {
  exhibit::VisitSummary summary;
  const auto older = older_files(path);
  for (const auto& [number, file] : older) add_visits_of(file, summary);
  if (older.empty() || std::filesystem::exists(path)) add_visits_of(path, summary);
  if (summary.count() == 0 && !summary.skipped.empty()) throw base::Error(summary.skipped.front());
  return summary;
}

bool has_counts(const std::string& path) { return std::filesystem::exists(path) || !older_files(path).empty(); }

}  // namespace vivarium::services
