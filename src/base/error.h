// What went wrong, as data. Its words are chosen where it is shown, from [cause] in the language files.
#pragma once

#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace vivarium::base {

struct Message {
  // What goes in place of {name}.
  struct Value {
    Value(std::string_view name, std::string_view text) : name(name), text(text) {}
    Value(std::string_view name, std::integral auto number) : name(name), text(std::to_string(number)) {}

    std::string name;
    std::string text;

    bool operator==(const Value&) const = default;
  };

  std::string key;  // empty for words that come from elsewhere, which are then the only value
  std::vector<Value> values;
  std::vector<Message> causes;  // for {cause}, and then {cause2}

  bool operator==(const Message&) const = default;
};

class Error : public std::runtime_error {
 public:
  explicit Error(Message message) : std::runtime_error(message.key), message_(std::move(message)) {}
  explicit Error(std::string key, std::vector<Message::Value> values = {})
      : Error(Message{std::move(key), std::move(values)}) {}

  // what() is only its key.
  const Message& message() const { return message_; }

 private:
  Message message_;
};

// Text that is shown as it is in every language, such as a path or a library's own complaint.
Message verbatim(std::string_view text);
Message message_of(const std::exception& error);
Message message_of(std::error_code code);
// For the present value of errno.
Message last_system_error();

Message in_file(std::string_view file, Message cause);
Message at_line(std::string_view file, int line, Message cause);
// One after another. There must be at least one.
Message joined(const std::vector<Message>& messages);
// A number of bytes as a value, such as "64 MiB". It is rounded up, so a limit never reads as 0.
std::string size_text(std::size_t bytes);

}  // namespace vivarium::base
