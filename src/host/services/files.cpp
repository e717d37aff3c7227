#include "host/services/files.h"

#include <fmt/format.h>
#include <unistd.h>
#include <zlib.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <memory>
#include <random>
#include <system_error>

#include "engine/formats/text.h"
#include "host/services/rule_folders.h"

namespace vivarium::services {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".vivarium-";

using File = std::unique_ptr<std::FILE, decltype([](std::FILE* file) { static_cast<void>(std::fclose(file)); })>;
using GzipFile = std::unique_ptr<gzFile_s, decltype([](gzFile file) { gzclose(file); })>;  // for plain files too

// A link stays a link, even if what it points to is not there yet.
fs::path behind_links(fs::path path) {
  constexpr int most_links = 40;
  for (int links = 0; fs::is_symlink(path = fs::absolute(path)); ++links) {
    if (links == most_links) throw std::system_error(std::make_error_code(std::errc::too_many_symbolic_link_levels));
    path = path.parent_path() / fs::read_symlink(path);
  }
  return fs::weakly_canonical(path);
}

// Drops the paths that std::filesystem puts in its own words: whoever catches this names the file.
base::Message cause_of(const std::exception& error) {
  const auto* failure = dynamic_cast<const std::system_error*>(&error);
  return failure != nullptr ? base::message_of(failure->code()) : base::message_of(error);
}

}  // namespace

std::string file_name(const std::string& path) { return path == "-" ? "standard input" : path; }

bool same_file(const std::string& first, const std::string& second) {
  std::error_code missing;
  return fs::equivalent(first, second, missing);
}

std::string read_file(const std::string& path, std::size_t most_bytes) {
  const auto failure = [&](const base::Message& cause) { return base::Error(in_file(file_name(path), cause)); };
  const GzipFile file(path == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rb"));
  if (!file) throw failure(base::last_system_error());

  std::string bytes;
  std::array<char, 1 << 16> block{};
  for (;;) {
    const int count = gzread(file.get(), block.data(), block.size());
    int error = Z_OK;
    gzerror(file.get(), &error);  // now, since zlib 1.3.2 forgets at the next read that a file was cut short
    if (error != Z_OK) throw failure(error == Z_ERRNO ? base::last_system_error() : base::Message{"bad_gzip"});
    if (count <= 0) return bytes;
    if (bytes.size() + static_cast<std::size_t>(count) > most_bytes) {
      throw failure(base::Message{"large_file", {{"size", base::size_text(most_bytes)}}});
    }
    bytes.append(block.data(), static_cast<std::size_t>(count));
  }
}

fs::path home_folder() {
  const char* home = std::getenv("HOME");
  return home == nullptr ? "" : home;
}

std::optional<fs::path> own_folder(const char* variable, std::string_view under_home) {
  if (const char* base = std::getenv(variable); base != nullptr && fs::path(base).is_absolute())
    return fs::path(base) / "vivarium";
  return home_folder().empty() ? std::nullopt : std::optional(home_folder() / under_home / "vivarium");
}

formats::PatternFile read_pattern(const std::string& path, const formats::RuleFinder& rules) {
  return formats::parse_pattern(read_file(path), file_name(path), path == "-" ? rules : rules_beside(path, rules));
}

exhibit::Source read_source(const std::string& path, const formats::RuleFinder& rules) {
  return exhibit::Source::from(read_pattern(path, rules), fs::path(file_name(path)).filename().string());
}

void replace_file(const fs::path& path, const std::function<void(const fs::path&)>& write) {
  fs::path draft;
  try {
    const fs::path target = behind_links(path);
    const fs::file_status old = fs::status(target);
    if (fs::exists(old) && !fs::is_regular_file(old)) throw base::Error("not_regular");

    const fs::path name =
        target.parent_path() / fmt::format("{}{}-{}.tmp", draft_prefix, getpid(), std::random_device()());
    const File reserved(std::fopen(name.c_str(), "wbx"));
    if (!reserved) throw base::Error(base::last_system_error());
    draft = name;
    write(draft);
    if (fsync(fileno(reserved.get())) != 0) throw base::Error(base::last_system_error());
    if (fs::exists(old)) fs::permissions(draft, old.permissions());
    fs::rename(draft, target);
  } catch (const std::exception& error) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    throw base::Error(base::Message{"not_written", {{"file", path.string()}}, {cause_of(error)}});
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  replace_file(path, [&](const fs::path& draft) {
    if (!(std::ofstream(draft, std::ios::binary) << bytes << std::flush)) throw base::Error(base::last_system_error());
  });
}

void remove_orphaned_drafts(const fs::path& folder) {
  std::error_code ignored;
  for (const fs::path& path : std::vector<fs::path>(fs::directory_iterator(folder, ignored), {})) {
    const std::string name = path.filename();
    std::string_view rest = name;
    const auto process = formats::take(rest, draft_prefix) ? formats::take_integer(rest) : std::nullopt;
    if (process && getpgid(static_cast<pid_t>(*process)) < 0 && errno == ESRCH) fs::remove(path, ignored);
  }
}

formats::Warnings save_pattern(const std::string& path, const formats::Description& about, const life::Universe& cells,
                               const std::function<bool()>& canceled) {
  const auto format = formats::format_for(path);
  if (!format) throw base::Error(in_file(path, formats::known_extensions()));
  formats::Warnings warnings;
  replace_file(path, [&](const fs::path& draft) {
    GzipFile file(gzopen(draft.c_str(), formats::is_gzip_name(path) ? "wb" : "wbT"));
    const auto sink = [&](std::string_view bytes) {
      if (canceled && canceled()) throw std::runtime_error("it was canceled");
      if (gzfwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size())
        throw base::Error(base::last_system_error());
    };
    if (!file) throw base::Error(base::last_system_error());
    warnings = write_pattern(sink, *format, about, cells);
    if (gzclose(file.release()) != Z_OK) throw base::Error(base::last_system_error());
  });
  return warnings;
}

}  // namespace vivarium::services
