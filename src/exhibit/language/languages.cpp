#include "exhibit/language/languages.h"

#include <fmt/ranges.h>
#include <sstream>

#include "base/assets.h"
#include "engine/formats/text.h"
#include "exhibit/language/toml_reader.h"
#include "unicode/text.h"

namespace vivarium::exhibit {
namespace {

using Entries = Words::Entries;

constexpr std::array<std::string_view, 6> plural_categories{"zero", "one", "two", "few", "many", "other"};
// These are otherwise those that go with the language's code.
constexpr std::array<std::string_view, 4> optional_keys{"language.name", "language.thousands", "language.decimal",
                                                        "language.font"};

// The exhibit no longer says these, but a file that was written for an earlier release may have them.
constexpr auto retired_keys = std::to_array<std::string_view>(
    {"open.earlier", "speed.per_step", "cause.mcell", "cause.history", "cause.other_history", "cause.boundary",
     "challenge.not_gate.second_hint", "challenge.and_gate.second_hint", "challenge.or_gate.second_hint"});

std::string text_in(const toml::node& node, std::string_view key, std::string_view original) {
  if (!node.is_string()) throw std::runtime_error("must be text in quotes");
  std::string text = unicode::composed(formats::printable(node.ref<std::string>()));
  if (std::ranges::count(optional_keys, key) > 0) return text;
  if (formats::trimmed(text).empty()) throw std::runtime_error("is empty; leave it out to keep the built-in words");
  const std::vector<std::string_view> allowed = blanks_in(original);
  for (const std::string_view blank : blanks_in(text)) {
    if (allowed.empty() || std::ranges::count(allowed, blank) > 0) continue;
    throw std::runtime_error(
        fmt::format("has {{{:.30}}}, but only {{{}}} can be filled in", blank, fmt::join(allowed, "}, {")));
  }
  return std::string(formats::trimmed(text));
}

decltype(Words::Entry::forms) forms_in(const toml::node& node, std::string_view key, std::string_view original) {
  if (!node.is_table()) return {{"other", text_in(node, key, original)}};
  if (original.find("{count}") == std::string_view::npos)
    throw std::runtime_error("must be text in quotes: it has no {count} to pick a plural form by");
  decltype(Words::Entry::forms) forms;
  for (const auto& [name, form] : *node.as_table()) {
    const std::string category = formats::usual_form(name.str());
    if (std::ranges::count(plural_categories, category) == 0)
      throw std::runtime_error(fmt::format("can only have the forms {}", fmt::join(plural_categories, ", ")));
    forms[category] = text_in(form, key, original);
  }
  if (!forms.contains("other")) throw std::runtime_error("needs the form \"other\"");
  return forms;
}

// Lays a language file over the entries that its language has so far.
void overlay(const TomlReader::Table& file, Entries& entries, const std::filesystem::path& folder,
             const Languages::FontTrial& try_font) {
  for (const std::string_view key : retired_keys) file.visit(key, [](const toml::node& /*node*/) {});
  for (auto& [key, entry] : entries) {
    const auto inside = entries.lower_bound(key + '.');
    const bool is_section_too = inside != entries.end() && inside->first.starts_with(key + '.');
    file.visit(key, [&](const toml::node& node) {
      if (is_section_too && node.is_table()) return;
      auto forms = forms_in(node, key, entry.original);
      if (std::string& font = forms.at("other"); key == "language.font" && !font.empty()) {
        font = folder / font;
        if (try_font) try_font(font);
      }
      entry.forms = std::move(forms);
      entry.translated = true;
    });
  }
}

std::string in_quotes(const std::string& text) {
  std::ostringstream quoted;
  quoted << toml::toml_formatter(toml::value(text), toml::format_flags::allow_unicode_strings);
  return quoted.str();
}

}  // namespace

std::string language_code(std::string_view text) {
  std::string code = formats::lowercase(formats::trimmed(text.substr(0, text.find_first_of(".@"))));
  std::ranges::replace(code, '_', '-');
  const std::size_t letters = code.substr(0, code.find('-')).size();
  const bool fits = (letters == 2 || letters == 3) && code.size() <= 16 &&
                    code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
  return fits ? code : "";
}

const Languages& Languages::built_in() {
  static const Languages languages = [] {
    Languages made{{shared_english()}, {"en"}};
    for (const auto& [path, text] : base::assets::all()) {
      std::vector<Fault> faults;
      if (path.starts_with("content/languages/") && !path.ends_with("/en.toml")) made.add(path, text, faults);
      if (!faults.empty()) throw std::runtime_error(faults.front().described(path));
    }
    return made;
  }();
  return languages;
}

std::shared_ptr<const Words> Languages::find(std::string_view code) const {
  const std::string exact = language_code(code);
  for (const std::string& wanted : {exact, exact.substr(0, exact.find('-'))}) {
    if (const auto found = std::ranges::find(all, wanted, &Words::code); found != all.end()) return *found;
  }
  return nullptr;
}

std::shared_ptr<const Words> Languages::at(std::string_view code) const {
  if (auto words = find(code)) return words;
  std::vector<std::string> codes;
  std::ranges::transform(all, std::back_inserter(codes), &Words::code);
  throw std::runtime_error(
      fmt::format(R"(names "{:.30}", which has no file in the folder "languages" beside the settings; there are {})",
                  code, fmt::join(codes, ", ")));
}

std::shared_ptr<const Words> Languages::or_first(std::string_view code) const {
  auto words = find(code);
  return words ? words : at(first);
}

std::vector<std::string> Languages::fonts() const {
  std::vector<std::string> paths;
  for (const auto& words : all) {
    if (const std::string& path = (*words)["language.font"]; !path.empty()) paths.push_back(path);
  }
  return paths;
}

void Languages::add(const std::filesystem::path& path, std::string_view text, std::vector<Fault>& faults,
                    const FontTrial& try_font) {
  const std::string code = language_code(path.stem().string());
  if (code.empty() || path.stem().has_extension()) {
    faults.push_back({1, "its name must be a language's code, such as fr.toml or pt-BR.toml", path});
    return;
  }
  const std::shared_ptr<const Words> known = find(code);
  const bool is_new = !known || known->code() != code;
  Entries entries = (known ? known : all.front())->entries();
  for (auto& [key, entry] : entries) {
    const bool is_optional = std::ranges::count(optional_keys, key) > 0;
    if (is_new && is_optional) entry.forms = {{"other", ""}};
    if (!known) entry.translated = is_optional;
  }

  std::vector<Fault> found;
  TomlReader reader(text, found);
  overlay(reader.root(), entries, path.parent_path(), try_font);
  reader.finish(TomlReader::Naming::whole_key);
  for (const Fault& fault : found) faults.push_back({fault.line, fault.cause, path});

  const auto words = std::make_shared<const Words>(code, std::move(entries));
  if (is_new) {
    all.push_back(words);
    offered.push_back(code);
  } else {
    std::ranges::replace(all, known, words);
  }
}

void Languages::start_in(std::string_view code) {
  first = at(code)->code();
  first_was_chosen = true;
  if (std::ranges::count(offered, first) == 0) offered.insert(offered.begin(), first);
}

std::string file_for(const Words& words) {
  std::string text;
  std::string section;
  for (const auto& [key, entry] : words.entries()) {
    const std::size_t dot = key.find('.');
    if (std::exchange(section, key.substr(0, dot)) != key.substr(0, dot)) text += fmt::format("\n[{}]\n", section);
    std::string name = key.substr(dot + 1);
    // TOML cannot have words at "lesson" and also a table of that name.
    if (const std::size_t last = key.rfind('.'); last != dot && words.has(key.substr(0, last))) name = in_quotes(name);
    std::vector<std::string> forms;
    forms.reserve(entry.forms.size());
    for (const auto& [category, form] : entry.forms) forms.push_back(fmt::format("{} = {}", category, in_quotes(form)));
    text += fmt::format("{} = {}{}\n", name,
                        forms.size() == 1 ? in_quotes(words[key]) : fmt::format("{{ {} }}", fmt::join(forms, ", ")),
                        entry.translated ? "" : "  # still English");
  }
  return text;
}

}  // namespace vivarium::exhibit
