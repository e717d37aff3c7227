#include "exhibit/keeping/record_file.h"

#include <nlohmann/json.hpp>

namespace vivarium::exhibit {
namespace {

constexpr std::uint64_t record_file_version = 1;

// The library would also take a fraction or a negative number, and change it.
std::uint64_t count_in(const nlohmann::json& value) {
  if (!value.is_number_unsigned() || value.get<std::uint64_t>() > std::numeric_limits<std::uint32_t>::max())
    throw std::runtime_error("a count is not a whole number in range");
  return value.get<std::uint64_t>();
}

std::optional<Record> record_in(const nlohmann::json& entry, const char* key) {
  if (!entry.contains(key)) return std::nullopt;
  Record record{count_in(entry.at(key).at("score"))};
  for (const nlohmann::json& cell : entry.at(key).at("cells").get_ref<const nlohmann::json::array_t&>()) {
    if (cell.size() != 2 || !cell.at(0).is_number_integer() || !cell.at(1).is_number_integer())
      throw std::runtime_error("a cell is not two whole numbers");
    record.cells.push_back({cell.at(0).get<life::Coord>(), cell.at(1).get<life::Coord>()});
  }
  std::ranges::sort(record.cells, analysis::reading_order);
  return record;
}

nlohmann::json record_json(const Record& record) {
  nlohmann::json cells = nlohmann::json::array();
  for (const life::Cell cell : record.cells) cells.push_back({cell.x, cell.y});
  return {{"score", record.score}, {"cells", cells}};
}

}  // namespace

Records records_in(std::string_view text, std::string_view today) {
  constexpr int deepest = 8;
  constexpr std::size_t most_bytes = std::size_t{1} << 20U;
  if (text.size() > most_bytes) throw base::Error("large_file", {{"size", base::size_text(most_bytes)}});
  const nlohmann::json file =
      nlohmann::json::parse(text, [](int depth, nlohmann::json::parse_event_t /*event*/, nlohmann::json& /*value*/) {
        if (depth > deepest) throw std::runtime_error("it is nested too deeply");
        return true;
      });
  if (count_in(file.at("version")) != record_file_version) throw std::runtime_error("it is of another version");
  Records records;
  for (const auto& [id, entry] : file.at("solved").get_ref<const nlohmann::json::object_t&>())
    records.solved[id] = {count_in(entry.at("solvers_today")), record_in(entry, "today"), record_in(entry, "ever")};
  if (file.at("day").get<std::string>() != today) records.begin_day();
  return records;
}

std::string record_text(const Records& records, std::string_view today) {
  nlohmann::json solved = nlohmann::json::object();
  for (const auto& [id, entry] : records.solved) {
    solved[id]["solvers_today"] = entry.solvers_today;
    if (entry.today) solved[id]["today"] = record_json(*entry.today);
    if (entry.ever) solved[id]["ever"] = record_json(*entry.ever);
  }
  return nlohmann::json{{"version", record_file_version}, {"day", today}, {"solved", solved}}.dump() + '\n';
}

}  // namespace vivarium::exhibit
