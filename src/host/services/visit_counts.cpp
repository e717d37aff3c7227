#include "host/services/visit_counts.h"

#include <absl/strings/str_split.h>
#include <fmt/chrono.h>
#include <fmt/format.h>

#include "engine/formats/text.h"
#include "host/services/counts_table.h"
#include "host/services/files.h"
#include "host/services/written_date.h"

namespace vivarium::services {
namespace {

using Fields = std::map<std::string, std::string, std::less<>>;

Fields fields_of(const exhibit::Visit& visit) {
  const auto listed = [](const std::vector<std::string>& ids) { return fmt::to_string(fmt::join(ids, " ")); };
  const exhibit::VisitActivity& activity = visit.activity;
  return {{"date", fmt::format("{:%F}", fmt::localtime(std::time(nullptr) - visit.length.count()))},
          {"hour", std::to_string(visit.hour.count())},
          {"seconds", std::to_string(visit.length.count())},
          {"presets", listed(activity.presets)},
          {"language", activity.language},
          {"screens", listed(activity.screens)},
          {"tried", listed(activity.tried)},
          {"solved", listed(activity.solved)},
          {"ended", activity.ended}};
}

base::Error bad_count(std::string_view column, const std::string& text) {
  return base::Error("bad_count", {{"column", std::string(column)}, {"text", formats::printable(text.substr(0, 40))}});
}

std::int64_t whole_number(Fields& fields, const std::string& column, std::int64_t most) {
  std::string_view text = fields[column];
  const auto number = formats::take_integer(text);
  if (text == ".0" || text == ",0" || text == ".00" || text == ",00") text = {};  // three zeros could be a thousand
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
  return {std::chrono::hours(whole_number(fields, "hour", 23)),
          std::chrono::seconds(whole_number(fields, "seconds", longest_stay)),
          {{}, word("language"), list("screens"), list("tried"), list("solved"), word("ended")}};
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
    if (!date.could_be_either()) continue;
    if (!date.day(true) || !date.day(false)) return date.day(true).has_value();
    doubtful = &one;
  }
  if (doubtful == nullptr) return false;
  throw base::Error(at_line(file, doubtful->line, base::Message{"doubtful_date", {{"text", doubtful->date}}}));
}

}  // namespace

void count_visit(const exhibit::Visit& visit, const exhibit::Settings::Kiosk& settings) {
  const std::filesystem::path path = settings.counts_file;
  CountsTable table(std::filesystem::is_regular_file(path) ? read_file(path) : "", path.string());
  table.add_missing_columns();
  Fields fields = fields_of(visit);
  std::vector<std::string> cells = table.columns;
  for (std::string& cell : cells) cell = std::exchange(fields[cell], "");

  table.rows.push_back({.text = fmt::to_string(fmt::join(cells, std::string_view(&table.separator, 1)))});

  const std::size_t limit = settings.counts_kib << 10U;
  const std::size_t most = limit - std::min(table.head.size() + 1, limit / 2);
  std::size_t left = 0;
  for (const CountsTable::Row& row : table.rows) left += row.text.size() + 1;
  const std::size_t kept = left > most ? most / 2 : left;
  std::string text = table.head + '\n';
  for (const CountsTable::Row& row : table.rows) {
    if (left <= kept) text.append(row.text).append("\n");
    left -= row.text.size() + 1;
  }
  std::filesystem::create_directories(path.parent_path());
  write_file(path, text);
}

exhibit::VisitSummary read_visits(const std::string& path) {
  const std::string file = file_name(path);
  const CountsTable table(read_file(path), file);
  const auto on_line = [&](int line, const auto& read) {
    try {
      read();
    } catch (const base::Error& error) {
      throw base::Error(at_line(file, line, base::message_of(error)));
    }
  };
  std::vector<DatedVisit> visits;
  for (const CountsTable::Row& row : table.rows) {
    const std::vector<std::string> cells = table.cells_of(row.text);
    Fields fields;
    for (std::size_t index = 0; index < std::min(cells.size(), table.columns.size()); ++index)
      fields.emplace(table.columns[index], cells[index]);
    const bool is_blank = std::ranges::all_of(cells, [](const std::string& cell) { return cell.empty(); });
    if (is_blank || table.cells_of(formats::lowercase(row.text)) == table.columns) continue;
    on_line(row.line, [&] { visits.push_back({row.line, fields["date"], visit_in(fields)}); });
  }
  const bool month_first = has_months_first(visits, file);
  exhibit::VisitSummary summary;
  for (const DatedVisit& one : visits)
    on_line(one.line, [&] {
      const auto day = WrittenDate(one.date).day(month_first);
      if (!day) throw bad_count("date", one.date);
      summary.add(*day, one.visit);
    });
  return summary;
}

}  // namespace vivarium::services
