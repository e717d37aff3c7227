#include "exhibit/language/toml_reader.h"

#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>
#include <utf8.h>

#include <fmt/ranges.h>
#include <numeric>

#include <sstream>
#include "engine/formats/text.h"
#include "exhibit/language/english.h"

namespace vivarium::exhibit {
namespace {

constexpr int most_syntax_faults = 20;
constexpr int most_dots = 1000;
constexpr std::size_t longest_name = 60;

// Two letters that have changed places are one edit.
std::size_t edits(std::string_view from, std::string_view to) {
  from = from.substr(0, longest_name);
  std::vector<std::vector<std::size_t>> rows(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  std::iota(rows[0].begin(), rows[0].end(), 0);
  for (std::size_t y = 1; y <= from.size(); ++y) {
    rows[y][0] = y;
    for (std::size_t x = 1; x <= to.size(); ++x) {
      const std::size_t change = from[y - 1] == to[x - 1] ? 0 : 1;
      const bool swapped = x > 1 && y > 1 && from[y - 1] == to[x - 2] && from[y - 2] == to[x - 1];
      rows[y][x] = std::min({rows[y - 1][x] + 1, rows[y][x - 1] + 1, rows[y - 1][x - 1] + change});
      if (swapped) rows[y][x] = std::min(rows[y][x], rows[y - 2][x - 2] + 1);
    }
  }
  return rows.back().back();
}

std::vector<std::string> parts_of_name(std::string_view name) {
  return absl::StrSplit(std::string(name), absl::ByAnyChar("-_."));
}

// Whether each of the parts of `name` starts one of `other`, or with `whole` is one.
bool lies_within(std::string_view name, std::string_view other, bool whole) {
  const std::vector<std::string> others = parts_of_name(other);
  return name.size() >= 3 && std::ranges::all_of(parts_of_name(name), [&](const std::string& part) {
           return std::ranges::any_of(
               others, [&](const std::string& one) { return whole ? one == part : one.starts_with(part); });
         });
}

// In edits, or nothing if they are too many for a slip of the hand. A name that was only cut short, or added to, is
// always close.
std::optional<std::size_t> remoteness(std::string_view word, std::string_view candidate) {
  const std::size_t count = edits(word, candidate);
  if (lies_within(word, candidate, false) || lies_within(candidate, word, true)) return std::min<std::size_t>(count, 2);
  const std::size_t length = word.size() - (word.rfind('.') + 1);
  return count <= std::clamp<std::size_t>(length / 3, 1, 3) ? std::optional(count) : std::nullopt;
}

// `distance` gives nothing for those that are out of the question.
template <typename Names, typename Distance>
std::optional<std::string> closest(const Names& names, const Distance& distance) {
  std::optional<std::pair<std::size_t, std::string>> best;
  for (const std::string& name : names) {
    if (const auto how_far = distance(name); how_far && (!best || *how_far < best->first)) best.emplace(*how_far, name);
  }
  return best ? std::optional(best->second) : std::nullopt;
}

// A line that was copied from a web page has no-break spaces. Those within quotes may be meant.
std::string with_plain_spaces(std::string_view line) {
  const std::size_t quote = std::min(line.find_first_of("\"'"), line.size());
  return absl::StrReplaceAll(std::string(line.substr(0, quote)), {{"\u00a0", " "}}).append(line.substr(quote));
}

// With triple quotes, the line may start inside a text, so all of its dots count.
int dots_outside_text(std::string_view line) {
  if (line.find(R"(""")") != std::string_view::npos || line.find("'''") != std::string_view::npos)
    return static_cast<int>(std::ranges::count(line, '.'));
  int dots = 0;
  char quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (quote == '"' && line[at] == '\\') {
      ++at;
    } else if (quote != 0) {
      quote = line[at] == quote ? '\0' : quote;
    } else if (line[at] == '"' || line[at] == '\'') {
      quote = line[at];
    } else {
      dots += line[at] == '.' ? 1 : 0;
    }
  }
  return dots;
}

int line_of(const toml::source_region& source) { return static_cast<int>(source.begin.line); }

std::string as_text(const toml::node& node) {
  if (node.is_integer()) return std::to_string(node.ref<std::int64_t>());
  if (!node.is_string()) throw std::runtime_error("must be text in quotes");
  return node.ref<std::string>();
}

bool leaves_braces_open(std::string_view line) { return std::ranges::count(line, '{') > std::ranges::count(line, '}'); }

std::string syntax_fault(std::string_view line, std::string_view description) {
  if (line.starts_with('[') && description.find("redefine existing table") != std::string_view::npos)
    return fmt::format("{:.60} is in the file already; put these lines under the first one", line);
  if (leaves_braces_open(line)) return "all that is between { and } must stay on one line";
  return fmt::format(
      R"(this is not TOML, in which text, colors and a PIN go in straight quotes, as in name = "text" ({}))",
      description);
}

// The parser stops at its first error, so that line is left out and the rest is tried again.
toml::table parse_toml(std::string_view text, std::vector<Fault>& faults) {
  if (const std::size_t odd = std::min(text.find('\0'), utf8::find_invalid(text)); odd != std::string_view::npos) {
    const auto line = static_cast<int>(std::ranges::count(text.substr(0, odd), '\n')) + 1;
    faults.push_back({line, "this is not UTF-8 text; if it is UTF-16 or ANSI, save it as UTF-8"});
    return {};
  }
  std::vector<std::string> lines;
  for (formats::Lines reading(text); const auto line = reading.next();) lines.push_back(with_plain_spaces(*line));
  // The parser would go one call deeper for each dot of a name.
  const auto too_deep = [](std::string_view line) { return dots_outside_text(line) > most_dots; };
  if (const auto line = std::ranges::find_if(lines, too_deep); line != lines.end()) {
    faults.push_back(
        {static_cast<int>(line - lines.begin()) + 1, fmt::format("a line is over the limit of {} dots", most_dots)});
    return {};
  }
  for (int tries = 0; tries < most_syntax_faults; ++tries) {
    try {
      return toml::parse(fmt::format("{}\n", fmt::join(lines, "\n")));
    } catch (const toml::parse_error& error) {
      const int line = std::clamp(line_of(error.source()), 1, static_cast<int>(lines.size()));
      const std::string wrong = std::exchange(lines[static_cast<std::size_t>(line - 1)], "");
      faults.push_back({line, syntax_fault(wrong, error.description())});
      // Without a section's heading, or a part of a long value, the lines around it would only be misunderstood.
      if (wrong.starts_with('[') || leaves_braces_open(wrong) ||
          (line > 1 && wrong.find('=') == std::string_view::npos))
        return {};
    }
  }
  return {};
}

}  // namespace

std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates) {
  const auto name = closest(candidates, [&](const std::string& candidate) { return remoteness(word, candidate); });
  return name ? fmt::format("; did you mean \"{}\"?", *name) : "";
}

TomlReader::TomlReader(std::string_view text, std::vector<Fault>& faults)
    : faults_(faults), root_(parse_toml(text, faults)) {}

std::string TomlReader::written_without(std::string_view section) const {
  toml::table rest = root_;
  for (const auto& [key, node] : root_) {
    const std::string name = formats::usual_form(key.str());
    if (name == section || name.starts_with(fmt::format("{}.", section))) rest.erase(key);
  }
  std::ostringstream text;
  text << rest;
  return text.str();
}

void TomlReader::finish(Naming naming) {
  std::set<std::string> seen;
  check_keys(root_, "", naming, seen);
  std::ranges::stable_sort(faults_, {}, &Fault::line);
}

const toml::node* TomlReader::find(const toml::table& table, std::string_view key) {
  const toml::node* found = nullptr;
  for (const auto& [written, value] : table) {
    const std::size_t length = written.str().size();
    const bool leads_on = length < key.size() && key[length] == '.' && value.is_table();
    if ((length != key.size() && !leads_on) || !key.starts_with(formats::usual_form(written.str()))) continue;
    if (leads_on) opened_.insert(value.as_table());
    if (found == nullptr) found = leads_on ? find(*value.as_table(), key.substr(length + 1)) : &value;
  }
  return found;
}

void TomlReader::check_keys(const toml::table& table, const std::string& prefix, Naming naming,
                            std::set<std::string>& seen) {
  for (const auto& [written, value] : table) {
    const std::string key = formats::usual_form(written.str());
    const std::string whole = prefix + key;
    const auto complain = [&](const std::string& cause) { faults_.push_back({line_of(written.source()), cause}); };
    if (known_.contains(whole) && !(sections_.contains(whole) && value.is_table())) {
      if (!seen.insert(whole).second) complain(fmt::format("{} is set twice", whole));
    } else if (sections_.contains(whole)) {
      if (!value.is_table()) complain(fmt::format("{0} must be a section, written [{0}]", whole));
    } else if (naming == Naming::by_section) {
      complain(fmt::format("there is no setting \"{}{:.60}\"{}", prefix, written.str(), suggestion(prefix, key)));
    } else {
      std::vector<std::string> candidates(known_.begin(), known_.end());
      if (value.is_table()) candidates.insert(candidates.end(), sections_.begin(), sections_.end());
      complain(fmt::format("{:.80} does not exist{}", whole, did_you_mean(whole, candidates)));
    }
    if (opened_.contains(value.as_table())) check_keys(*value.as_table(), whole + '.', naming, seen);
    if (!value.is_array()) continue;
    for (const toml::node& item : *value.as_array()) {
      std::set<std::string> seen_in_item;
      if (opened_.contains(item.as_table())) check_keys(*item.as_table(), whole + '.', naming, seen_in_item);
    }
  }
}

// It may be misspelled, or in the wrong section.
std::string TomlReader::suggestion(const std::string& prefix, const std::string& key) const {
  const auto split = [](const std::string& name) {
    const std::size_t start = name.rfind('.') + 1;
    return std::pair{name.substr(0, start), name.substr(start)};
  };
  const auto found = closest(known_, [&](const std::string& known) {
    const auto [its_section, its_name] = split(known);
    const auto how_far = remoteness(key, its_name);
    return how_far ? std::optional(2 * *how_far + (its_section == prefix ? 0 : 3)) : std::nullopt;
  });
  if (!found) return "";
  const auto [section, name] = split(*found);
  if (section == prefix) return fmt::format("; did you mean \"{}\"?", name);
  if (section.empty()) return fmt::format("; did you mean \"{}\", above the first section?", name);
  return fmt::format("; did you mean \"{}\" under [{}]?", name, section.substr(0, section.size() - 1));
}

std::string TomlReader::Table::full(std::string_view key) const {
  return fmt::format("{}{}{}", name_, name_.empty() || key.empty() ? "" : ".", key);
}

const toml::node* TomlReader::Table::find(std::string_view key) const {
  return table_ == nullptr ? nullptr : reader_.find(*table_, key);
}

int TomlReader::Table::line(std::string_view key) const {
  const toml::node* node = find(key);
  if (node == nullptr) node = table_;
  return node == nullptr ? 1 : line_of(node->source());
}

bool TomlReader::Table::lacks(std::string_view key) const {
  const toml::node* node = find(key);
  return node == nullptr || node->value<std::string_view>() == "";
}

void TomlReader::Table::complain(std::string_view key, std::string_view cause) const {
  reader_.faults_.push_back({line(key), fmt::format("{} {}", full(key), cause)});
}

void TomlReader::Table::visit(std::string_view key, const std::function<void(const toml::node&)>& use) const {
  reader_.known_.insert(full(key));
  for (std::size_t dot = key.find('.'); dot != std::string_view::npos; dot = key.find('.', dot + 1))
    reader_.sections_.insert(full(key.substr(0, dot)));
  try {
    if (const toml::node* node = find(key)) use(*node);
  } catch (const std::runtime_error& error) {
    complain(key, in_english(error));
  }
}

TomlReader::Table TomlReader::Table::table(std::string_view key) const {
  const toml::table* found = nullptr;
  visit(key, [&](const toml::node& node) {
    if (!node.is_table()) throw std::runtime_error(fmt::format("must be a section, written [{}]", full(key)));
    reader_.opened_.insert(found = node.as_table());
  });
  return {reader_, found, full(key)};
}

std::vector<TomlReader::Table> TomlReader::Table::tables(std::string_view key) const {
  std::vector<Table> found;
  visit(key, [&](const toml::node& node) {
    if (!node.is_array_of_tables())
      throw std::runtime_error(fmt::format("must be a list of sections, each written [[{}]]", full(key)));
    for (const toml::node& item : *node.as_array()) {
      reader_.opened_.insert(item.as_table());
      found.emplace_back(reader_, item.as_table(), full(key));
    }
  });
  return found;
}

void TomlReader::Table::flag(std::string_view key, bool& target) const {
  visit(key, [&](const toml::node& node) {
    if (!node.is_boolean()) throw std::runtime_error("must be true or false, without quotes");
    target = node.ref<bool>();
  });
}

void TomlReader::Table::text(std::string_view key, const std::function<void(const std::string&)>& use) const {
  visit(key, [&](const toml::node& node) { use(as_text(node)); });
}

void TomlReader::Table::texts(std::string_view key, const std::function<void(const std::string&)>& use,
                              Count count) const {
  visit(key, [&](const toml::node& node) {
    if (!node.is_array() || (count == Count::some && node.as_array()->empty()))
      throw std::runtime_error(R"(must be a list of one or more, such as ["one", "two"])");
    for (const toml::node& item : *node.as_array()) {
      try {
        use(as_text(item));
      } catch (const std::runtime_error& error) {
        reader_.faults_.push_back({line_of(item.source()), fmt::format("{} {}", full(key), in_english(error))});
      }
    }
  });
}

void TomlReader::Table::named_texts(std::string_view key,
                                    const std::function<void(std::string_view, const std::string&)>& use) const {
  visit(key, [&](const toml::node& node) {
    if (!node.is_table()) {
      use("", as_text(node));
      return;
    }
    for (const auto& [name, value] : *node.as_table()) use(name.str(), as_text(value));
  });
}

}  // namespace vivarium::exhibit
