#include "base/error.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <new>

namespace vivarium::base {

Message verbatim(std::string_view text) { return {.values = {{"text", text}}}; }

Message message_of(const std::exception& error) {
  if (const auto* ours = dynamic_cast<const Error*>(&error)) return ours->message();
  if (dynamic_cast<const std::bad_alloc*>(&error) != nullptr) return Message{"no_memory"};
  return verbatim(error.what());
}

Message message_of(std::error_code code) {
  using Row = std::pair<std::errc, const char*>;
  constexpr auto known = std::to_array<Row>({{std::errc::no_such_file_or_directory, "no_such_file"},
                                             {std::errc::permission_denied, "not_allowed"},
                                             {std::errc::is_a_directory, "is_folder"},
                                             {std::errc::not_a_directory, "not_folder"},
                                             {std::errc::no_space_on_device, "disk_full"},
                                             {std::errc{EDQUOT}, "quota"},
                                             {std::errc::read_only_file_system, "read_only"},
                                             {std::errc::filename_too_long, "long_name"},
                                             {std::errc::io_error, "disk_fault"}});
  const auto row = std::ranges::find(known, std::errc{code.value()}, &Row::first);
  return row != known.end() ? Message{row->second} : verbatim(code.message());
}

Message last_system_error() { return message_of(std::error_code(errno, std::generic_category())); }

Message in_file(std::string_view file, Message cause) {
  return Message{"in_file", {{"file", file}}, {std::move(cause)}};
}

Message at_line(std::string_view file, int line, Message cause) {
  return Message{"at_line", {{"file", file}, {"line", line}}, {std::move(cause)}};
}

Message joined(const std::vector<Message>& messages) {
  Message all = messages.at(0);
  for (std::size_t index = 1; index < messages.size(); ++index) all = Message{"several", {}, {all, messages[index]}};
  return all;
}

std::string size_text(std::size_t bytes) {
  const unsigned shift = bytes >> 20U > 0 ? 20 : 10;
  return std::to_string((bytes + (std::size_t{1} << shift) - 1) >> shift) + (shift == 20 ? " MiB" : " KiB");
}

}  // namespace vivarium::base
