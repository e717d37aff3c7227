// The built-in languages, and a curator's files laid over them. docs/languages.md describes the files.
#pragma once

#include <filesystem>
#include <functional>

#include "exhibit/language/english.h"
#include "exhibit/language/fault.h"
#include "exhibit/language/words.h"

namespace vivarium::exhibit {

// "pt_BR.UTF-8" as "pt-br". Empty if it cannot be a language's code.
std::string language_code(std::string_view text);

struct Languages {
  std::vector<std::shared_ptr<const Words>> all;
  std::vector<std::string> offered;  // the codes that a visitor chooses among
  std::string first = "en";
  bool first_was_chosen = false;  // by the settings or a flag

  static const Languages& built_in();

  // The one with that code, or else the one that it is a variety of. Null if there is neither.
  std::shared_ptr<const Words> find(std::string_view code) const;
  // Throws, listing the codes, where find() gives null.
  std::shared_ptr<const Words> at(std::string_view code) const;
  std::shared_ptr<const Words> or_first(std::string_view code) const;
  std::vector<std::string> fonts() const;

  // Throws if the file cannot be used as a font.
  using FontTrial = std::function<void(const std::string& path)>;
  // The file's name says which language it changes or adds. Whatever is wrong in it is left out.
  void add(const std::filesystem::path& path, std::string_view text, std::vector<Fault>& faults,
           const FontTrial& try_font = {});
  void start_in(std::string_view code);
};

// Every entry, as a language file.
std::string file_for(const Words& words);

}  // namespace vivarium::exhibit
