// Reading and writing whole files. Every failure throws, naming the file and the cause.
#pragma once

#include <filesystem>
#include <functional>
#include <string>

#include "engine/formats/pattern_file.h"
#include "exhibit/board/source.h"

namespace vivarium::services {

// What messages call the file at `path`.
std::string file_name(const std::string& path);

bool same_file(const std::string& first, const std::string& second);

// Empty if there is none.
std::filesystem::path home_folder();

// The program's folder in the one that an XDG variable names, or else in `under_home`. Nothing if there is no home.
std::optional<std::filesystem::path> own_folder(const char* variable, std::string_view under_home);

// In all three, "-" is standard input, and gzip is unpacked.
std::string read_file(const std::string& path, std::size_t most_bytes = formats::max_file_bytes);
// A rule file is looked for beside the pattern first.
formats::PatternFile read_pattern(const std::string& path, const formats::RuleFinder& rules = {});
exhibit::Source read_source(const std::string& path, const formats::RuleFinder& rules = {});

// `write` fills a new file beside `path`, which then takes its place in one step. After a failure the old file is as it
// was.
void replace_file(const std::filesystem::path& path, const std::function<void(const std::filesystem::path&)>& write);

void write_file(const std::filesystem::path& path, std::string_view bytes);
// Those that replace_file() left there because its process was killed.
void remove_orphaned_drafts(const std::filesystem::path& folder);

// Replaces the file in one step, in the format that its name asks for. Gives up as soon as `canceled` says so.
formats::Warnings save_pattern(const std::string& path, const formats::Description& about, const life::Universe& cells,
                               const std::function<bool()>& canceled = {});

}  // namespace vivarium::services
