#include "host/services/visit_counts.h"

#include <absl/strings/str_split.h>
#include <fmt/chrono.h>
#include <fmt/format.h>

#include "engine/formats/text.h"
#include "host/services/counts_table.h"
#include "host/services/files.h"

namespace vivarium::services {
namespace {

using Fields = std::map<std::string, std::string, std::less<>>;

Fields fields_of(const exhibit::Visit& visit) {
  const auto listed = [](const std::vector<std::string>& ids) { return fmt::to_string(fmt::join(ids, " ")); };
  const exhibit::Doings& doings = visit.doings;
  return {{"date", fmt::format("{:%F}", fmt::localtime(std::time(nullptr) - visit.length.count()))},
          {"hour", std::to_string(visit.hour.count())},
          {"seconds", std::to_string(visit.length.count())},
          {"presets", listed(doings.presets)},
          {"language", doings.language},
          {"screens", listed(doings.screens)},
          {"tried", listed(doings.tried)},
          {"solved", listed(doings.solved)},
          {"ended", doings.ended}};
}

base::Error bad_count(std::string_view column, const std::string& text) {
  return base::Error("bad_count", {{"column", std::string(column)}, {"text", formats::printable(text.substr(0, 40))}});
}

std::int64_t whole_number(Fields& fields, const std::string& column, std::int64_t most) {
  std::string_view text = fields[column];
  const auto number = formats::take_integer(text);
  if (!number || *number < 0 || *number > most || !text.empty()) throw bad_count(column, fields[column]);
  return *number;
}

exhibit::Visit visit_in(Fields& fields) {
  constexpr std::int64_t longest_stay = 100'000'000;
  const auto word = [&](const char* column) { return formats::printable(formats::lowercase(fields[column])); };
  const auto list = [&](const char* column) -> std::vector<std::string> {
    return absl::StrSplit(word(column), ' ', absl::SkipEmpty());
  };
  return {std::chrono::hours(whole_number(fields, "hour", 23)),
          std::chrono::seconds(whole_number(fields, "seconds", longest_stay)),
          {list("presets"), word("language"), list("screens"), list("tried"), list("solved"), word("ended")}};
}

// A spreadsheet writes dates its own way: 2026-12-25, 25.12.2026, 25/12/26 or 12/25/2026.
struct WrittenDate {
  explicit WrittenDate(const std::string& whole) : text(whole) {
    std::string_view rest = whole;
    for (std::int64_t& part : parts) {
      part = formats::take_integer(rest).value_or(-1);
      if (part < 0 || part > 9999) throw bad_count("date", whole);
      has_dots = has_dots || rest.starts_with('.');
      if (rest.find_first_of("-./") == 0) rest.remove_prefix(1);
    }
    if (!rest.empty()) throw bad_count("date", whole);
  }

  bool has_year_first() const { return parts[0] > 31; }
  bool could_be_either() const { return !has_year_first() && !has_dots && parts[0] != parts[1]; }

  std::chrono::sys_days day(bool month_first) const {
    auto [day, month, year] = parts;
    if (has_year_first()) std::swap(day, year);
    if (month_first && could_be_either()) std::swap(day, month);
    const std::chrono::year_month_day date{std::chrono::year(static_cast<int>(year < 100 ? year + 2000 : year)),
                                           std::chrono::month(static_cast<unsigned>(month)),
                                           std::chrono::day(static_cast<unsigned>(day))};
    if (month > 12 || day > 31 || !date.ok()) throw bad_count("date", text);
    return date;
  }

  std::string text;
  std::array<std::int64_t, 3> parts{};
  bool has_dots = false;
};

struct DatedVisit {
  int line = 0;
  WrittenDate date;
  exhibit::Visit visit;
};

// Only a day past the 12th can tell.
bool has_months_first(const std::vector<DatedVisit>& visits, std::string_view file) {
  const DatedVisit* doubtful = nullptr;
  for (const DatedVisit& one : visits) {
    if (!one.date.could_be_either()) continue;
    if (std::max(one.date.parts[0], one.date.parts[1]) > 12) return one.date.parts[1] > 12;
    doubtful = &one;
  }
  if (doubtful == nullptr) return false;
  throw base::Error(at_line(file, doubtful->line, base::Message{"doubtful_date", {{"text", doubtful->date.text}}}));
}

}  // namespace

void count_visit(const exhibit::Visit& visit, const exhibit::Settings::Kiosk& settings) {
  const std::filesystem::path path = settings.counts_file;
  CountsTable table(std::filesystem::is_regular_file(path) ? read_file(path) : "", path.string());
  table.add_missing_columns();
  Fields fields = fields_of(visit);
  std::vector<std::string> cells = table.columns;
  for (std::string& cell : cells) cell = std::exchange(fields[cell], "");

  std::string rows;
  for (const CountsTable::Row& row : table.rows) rows.append(row.text).append("\n");
  rows += fmt::format("{}\n", fmt::join(cells, std::string_view(&table.separator, 1)));
  const std::size_t limit = settings.counts_kib << 10U;
  const std::size_t most = limit - std::min(table.head.size() + 1, limit / 2);
  if (rows.size() > most) rows.erase(0, rows.find('\n', rows.size() - most / 2) + 1);
  std::filesystem::create_directories(path.parent_path());
  write_file(path, table.head + '\n' + rows);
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
    on_line(row.line, [&] { visits.push_back({row.line, WrittenDate(fields["date"]), visit_in(fields)}); });
  }
  const bool month_first = has_months_first(visits, file);
  exhibit::VisitSummary summary;
  for (const DatedVisit& one : visits) on_line(one.line, [&] { summary.add(one.date.day(month_first), one.visit); });
  return summary;
}

}  // namespace vivarium::services
