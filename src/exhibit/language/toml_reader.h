// Reads a TOML file that a person wrote, and collects all of its faults instead of stopping at the first.
// Keys may be in any letter case, and have hyphens or spaces for underscores.
#pragma once

#include <fmt/format.h>
#include <toml++/toml.h>

#include <functional>
#include <set>

#include "exhibit/language/fault.h"

namespace vivarium::exhibit {

// To end a complaint with: `; did you mean "…"?`, or nothing if no candidate is close to `word`.
std::string did_you_mean(std::string_view word, const std::vector<std::string>& candidates);

class TomlReader {
 public:
  // Asking for a key makes it known. A key may have dots, which a file can write as sections or within quotes.
  // Each of these leaves its target alone if the key is missing or wrong.
  class Table {
   public:
    Table(TomlReader& reader, const toml::table* table, std::string name)
        : reader_(reader), table_(table), name_(std::move(name)) {}

    Table table(std::string_view key) const;
    std::vector<Table> tables(std::string_view key) const;
    // Of the key, or of the table if it has no such key.
    int line(std::string_view key = "") const;
    // Whether it is missing, or an empty text.
    bool lacks(std::string_view key) const;
    void complain(std::string_view key, std::string_view cause) const;

    // `use` may throw what is wrong with the value, here and below.
    void visit(std::string_view key, const std::function<void(const toml::node&)>& use) const;
    void flag(std::string_view key, bool& target) const;
    // A whole number counts as its digits.
    void text(std::string_view key, const std::function<void(const std::string&)>& use) const;
    enum class Count : std::uint8_t { some, any };
    void texts(std::string_view key, const std::function<void(const std::string&)>& use,
               Count count = Count::some) const;
    // One text, whose name is empty, or a table of them.
    void named_texts(std::string_view key, const std::function<void(std::string_view, const std::string&)>& use) const;

    template <typename Target, typename Number>
    void number(std::string_view key, Target& target, Number least, Number most) const {
      visit(key, [&](const toml::node& node) {
        const auto value = node.is_number() ? node.value<Number>() : std::nullopt;
        if (!value || !(*value >= least && *value <= most)) {
          throw std::runtime_error(fmt::format("must be a {}number from {} to {}, without quotes",
                                               std::is_integral_v<Number> ? "whole " : "", least, most));
        }
        const Number checked = *value;
        target = Target(checked);
      });
    }

   private:
    std::string full(std::string_view key) const;
    const toml::node* find(std::string_view key) const;

    TomlReader& reader_;
    const toml::table* table_;  // null if the file has none
    std::string name_;
  };

  TomlReader(std::string_view text, std::vector<Fault>& faults);

  Table root() { return {*this, &root_, ""}; }
  // The file again, with no comments, and without that section.
  std::string written_without(std::string_view section) const;
  // How a key that does not exist is answered: as a setting under its section, or with a whole dotted key.
  enum class Naming : std::uint8_t { by_section, whole_key };
  // Reports the keys that nobody asked for, and puts the faults in the order of their lines.
  void finish(Naming naming = Naming::by_section);

 private:
  const toml::node* find(const toml::table& table, std::string_view key);
  void check_keys(const toml::table& table, const std::string& prefix, Naming naming, std::set<std::string>& seen);
  std::string suggestion(const std::string& prefix, const std::string& key) const;

  std::vector<Fault>& faults_;
  toml::table root_;
  std::set<std::string> known_;
  std::set<std::string> sections_;  // what comes before a dot in the keys that were asked for
  std::set<const toml::table*> opened_;
};

}  // namespace vivarium::exhibit
