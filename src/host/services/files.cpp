#include "host/services/files.h"

#include <fmt/core.h>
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

namespace vivarium::cli {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view draft_prefix = ".vivarium-";

struct Closer {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, Closer>;

struct GzipCloser {
  void operator()(gzFile file) const { gzclose(file); }
};
using GzipFile = std::unique_ptr<gzFile_s, GzipCloser>;  // reads and writes plain files too

std::string last_error() { return std::generic_category().message(errno); }

}  // namespace

std::string file_name(const std::string& path) { return path == "-" ? "standard input" : path; }

bool same_file(const std::string& first, const std::string& second) {
  std::error_code missing;
  return fs::equivalent(first, second, missing);
}

std::string read_file(const std::string& path, std::size_t most_bytes) {
  const auto failure = [&](std::string_view cause) {
    return std::runtime_error(fmt::format("{}: {}", file_name(path), cause));
  };
  const GzipFile file(path == "-" ? gzdopen(dup(STDIN_FILENO), "rb") : gzopen(path.c_str(), "rb"));
  if (!file) throw failure(last_error());

  std::string bytes;
  std::array<char, 1 << 16> block{};
  for (int count = 0; (count = gzread(file.get(), block.data(), block.size())) > 0;) {
    if (bytes.size() + static_cast<std::size_t>(count) > most_bytes) {
      const bool large = most_bytes >> 20U > 0;
      throw failure(fmt::format("the file is over the limit of {} {}, unpacked", most_bytes >> (large ? 20U : 10U),
                                large ? "MiB" : "KiB"));
    }
    bytes.append(block.data(), static_cast<std::size_t>(count));
  }
  int error = Z_OK;
  gzerror(file.get(), &error);
  if (error != Z_OK) throw failure(error == Z_ERRNO ? last_error() : "the gzip data is damaged or cut short");
  return bytes;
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

formats::PatternFile read_pattern(const std::string& path) {
  return formats::parse_pattern(read_file(path), file_name(path));
}

exhibit::Source read_source(const std::string& path) {
  return exhibit::Source::from(read_pattern(path), fs::path(file_name(path)).filename().string());
}

void replace_file(const fs::path& path, const std::function<void(const fs::path&)>& write) {
  fs::path draft;
  try {
    const fs::path target = fs::weakly_canonical(fs::absolute(path));  // a link stays a link
    const fs::file_status old = fs::status(target);
    if (fs::exists(old) && !fs::is_regular_file(old)) throw std::runtime_error("it is not a regular file");

    const fs::path name =
        target.parent_path() / fmt::format("{}{}-{}.tmp", draft_prefix, getpid(), std::random_device()());
    const File reserved(std::fopen(name.c_str(), "wbx"));
    if (!reserved) throw std::runtime_error(last_error());
    draft = name;
    write(draft);
    if (fsync(fileno(reserved.get())) != 0) throw std::runtime_error(last_error());
    if (fs::exists(old)) fs::permissions(draft, old.permissions());
    fs::rename(draft, target);
  } catch (const std::exception& error) {
    std::error_code ignored;
    fs::remove(draft, ignored);
    const auto* failure = dynamic_cast<const std::system_error*>(&error);
    throw std::runtime_error(fmt::format("{}: cannot write: {}", path.string(),
                                         failure != nullptr ? failure->code().message() : error.what()));
  }
}

void write_file(const fs::path& path, std::string_view bytes) {
  replace_file(path, [&](const fs::path& draft) {
    if (!(std::ofstream(draft, std::ios::binary) << bytes << std::flush)) throw std::runtime_error(last_error());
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
  if (!format) throw std::runtime_error(fmt::format("{}: the name must end in {}", path, formats::known_extensions()));
  formats::Warnings warnings;
  replace_file(path, [&](const fs::path& draft) {
    GzipFile file(gzopen(draft.c_str(), formats::is_gzip_name(path) ? "wb" : "wbT"));
    const auto sink = [&](std::string_view bytes) {
      if (canceled && canceled()) throw std::runtime_error("it was canceled");
      if (gzfwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size()) throw std::runtime_error(last_error());
    };
    if (!file) throw std::runtime_error(last_error());
    warnings = write_pattern(sink, *format, about, cells);
    if (gzclose(file.release()) != Z_OK) throw std::runtime_error(last_error());
  });
  return warnings;
}

exhibit::Host local_host() {
  const auto clipboard = std::make_shared<std::string>();
  std::error_code gone;
  const fs::path here = fs::current_path(gone);
  exhibit::Host host{.first_folder = gone ? "/" : here, .home = home_folder()};
  host.look_up = [](const fs::path& path) {
    std::error_code unreachable;
    return fs::status(path, unreachable).type();
  };
  // Reading a pipe or a device could go on for ever.
  host.open = [](const std::string& path) {
    std::error_code ignored;
    if (path == "-" || fs::is_other(path, ignored)) throw std::runtime_error(path + ": it is not a regular file");
    return read_source(path);
  };
  host.save = [](const std::string& path, const exhibit::SaveData& work, const std::stop_token& stop) {
    return save_pattern(path, work.about, work.board.cells(), [&] { return stop.stop_requested(); });
  };
  host.list = [](const fs::path& folder) {
    std::error_code error;
    const fs::directory_iterator listing(folder, error);
    if (error) throw std::runtime_error(fmt::format("{}: {}", folder.string(), error.message()));
    std::vector<exhibit::FolderEntry> entries;
    for (const fs::directory_entry& entry : listing)
      entries.push_back({entry.path().filename(), entry.is_directory(error)});
    return entries;
  };
  host.copy = [clipboard](const std::string& text) { *clipboard = text; };
  host.clipboard = [clipboard] { return *clipboard; };
  return host;
}

}  // namespace vivarium::cli
