#include "exhibit/language/words.h"

#include <absl/strings/str_replace.h>
#include <fmt/format.h>

#include <cmath>

#include "engine/formats/text.h"

namespace vivarium::exhibit {
namespace {

using Fillings = std::vector<std::pair<std::string, std::string>>;

std::string braced(std::string_view name) { return fmt::format("{{{}}}", name); }

auto index_of(const Words::Entries& entries) {
  std::unordered_map<std::string_view, const Words::Entry*> index(entries.size());
  for (const auto& [key, entry] : entries) index.emplace(key, &entry);
  return index;
}

}  // namespace

Words::Words(std::string code, Entries entries)
    : code_(std::move(code)),
      entries_(std::move(entries)),
      index_(index_of(entries_)),
      locale_(code_, (*this)["language.thousands"], (*this)["language.decimal"]),
      name_((*this)["language.name"]) {
  if (name_.empty()) name_ = locale_.name();
}

const Words::Entry* Words::find(std::string_view key) const {
  auto found = index_.find(key);
  if (found == index_.end()) found = index_.find(formats::usual_form(key));
  return found == index_.end() ? nullptr : found->second;
}

const Words::Entry& Words::entry(std::string_view key) const {
  const Entry* found = find(key);
  if (found == nullptr) throw std::runtime_error(fmt::format("no words for \"{}\"", key));
  return *found;
}

const std::string& Words::operator[](std::string_view key) const { return entry(key).forms.at("other"); }

std::string Words::fill(std::string_view key, std::initializer_list<Value> values) const {
  const auto& forms = entry(key).forms;
  auto form = forms.end();
  Fillings fillings;
  for (const Value& value : values) {
    fillings.emplace_back(braced(value.name), value.number ? brief_number(*value.number) : std::string(value.text));
    if (value.number && value.name == "count" && forms.size() > 1)
      form = forms.find(locale_.plural_category(static_cast<double>(*value.number)));
  }
  return absl::StrReplaceAll(form != forms.end() ? form->second : forms.at("other"), fillings);
}

std::string Words::say(const base::Message& message) const {
  if (message.key.empty()) return message.values.empty() ? "" : message.values.front().text;
  Fillings fillings;
  for (const auto& [name, text] : message.values) fillings.emplace_back(braced(name), text);
  for (std::size_t index = 0; index < message.causes.size(); ++index)
    fillings.emplace_back(index == 0 ? "{cause}" : "{cause2}", say(message.causes[index]));
  return absl::StrReplaceAll((*this)["cause." + message.key], fillings);
}

std::string Words::say(const LocalizedText& text, std::string_view otherwise) const {
  for (const std::string& code : {code_, code_.substr(0, code_.find('-'))}) {
    if (text.by_language.contains(code)) return text.by_language.at(code);
  }
  if (!text.key.empty()) return (*this)[text.key];
  for (const char* code : {"", "en"}) {
    if (text.by_language.contains(code)) return text.by_language.at(code);
  }
  return std::string(otherwise);
}

std::string Words::brief_number(life::Population value) const {
  const std::size_t digits = life::to_string(value).size();
  if (digits <= 12) return number(value);
  return fmt::format("{}e{}", fraction(static_cast<double>(value) / std::pow(10.0, digits - 1), 5), digits - 1);
}

std::vector<std::string_view> blanks_in(std::string_view text) {
  std::vector<std::string_view> names;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
    const std::size_t close = text.find_first_of("{}", open + 1);
    if (close != std::string_view::npos && text[close] == '}') names.push_back(text.substr(open + 1, close - open - 1));
  }
  return names;
}

}  // namespace vivarium::exhibit
