// The words of one language, by their dotted keys, with its plural forms and its way of writing numbers.
#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "base/error.h"
#include "engine/life/space.h"
#include "unicode/locale.h"

namespace vivarium::exhibit {

// A text of the settings.
struct LocalizedText {
  std::map<std::string, std::string, std::less<>> by_language;  // by code; under "" is the one that is meant for all
  std::string key;                                              // of built-in words, which stand in for that one
};

class Words {
 public:
  struct Entry {
    std::map<std::string, std::string, std::less<>> forms;  // by plural category; there is always "other"
    std::string original;                                   // the built-in English
    bool translated = false;
  };
  using Entries = std::map<std::string, Entry, std::less<>>;

  // What goes in place of {name}. A number that is named "count" also picks the plural form.
  struct Value {
    Value(std::string_view name, std::string_view text) : name(name), text(text) {}
    Value(std::string_view name, life::Population number) : name(name), number(number) {}

    std::string_view name;
    std::string_view text;
    std::optional<life::Population> number;
  };

  Words(std::string code, Entries entries);
  Words(const Words&) = delete;
  Words& operator=(const Words&) = delete;
  ~Words() = default;

  // In lowercase, such as "es" or "pt-br".
  const std::string& code() const { return code_; }
  // In the language itself.
  const std::string& name() const { return name_; }
  const Entries& entries() const { return entries_; }

  // A key may be in any letter case, and have hyphens or spaces for underscores.
  bool has(std::string_view key) const { return find(key) != nullptr; }
  // Throws if there are none.
  const std::string& operator[](std::string_view key) const;
  // Values are put in as they are: braces in them mean nothing.
  std::string fill(std::string_view key, std::initializer_list<Value> values) const;
  std::string say(const base::Message& message) const;
  std::string say(const LocalizedText& text, std::string_view otherwise) const;

  std::string number(life::Population value) const { return locale_.whole_number(life::to_string(value)); }
  // Past twelve digits it is rounded, with a power of ten.
  std::string brief_number(life::Population value) const;
  std::string fraction(double value, int digits) const { return locale_.fraction(value, digits); }
  std::string uppercase(std::string_view text) const { return locale_.uppercase(text); }
  std::string lowercase(std::string_view text) const { return locale_.lowercase(text); }

 private:
  const Entry* find(std::string_view key) const;
  const Entry& entry(std::string_view key) const;

  std::string code_;
  Entries entries_;
  std::unordered_map<std::string_view, const Entry*> index_;  // a frame asks for hundreds
  unicode::Locale locale_;
  std::string name_;
};

// A state's name is translated only if it is one that the built-in rules use too.
inline std::string state_word(const Words& words, const std::string& name) {
  return words.has("state." + name) ? words["state." + name] : name;
}

// The names in braces, in order.
std::vector<std::string_view> blanks_in(std::string_view text);

}  // namespace vivarium::exhibit
