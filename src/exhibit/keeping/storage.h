// All that a host does to keep work: it stores bytes under names. What is kept, and when, is decided above it.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace vivarium::exhibit {

struct StoredItem {
  std::string name;  // it may have one folder before it, as in "drawings/a.rle"
  std::size_t bytes = 0;
};

// Several programs may share one. Jobs call these, and each throws with a message for the visitor.
struct Storage {
  std::function<std::vector<StoredItem>()> list = [] { return std::vector<StoredItem>(); };
  // Nothing if there is no such item.
  std::function<std::optional<std::string>(const std::string& name)> read = [](const std::string& /*name*/) {
    return std::nullopt;
  };
  // In one step. With none, all work stays in memory.
  std::function<void(const std::string& name, std::string_view bytes)> write;
  // An item that is not there counts as removed.
  std::function<void(const std::string& name)> remove = [](const std::string& /*name*/) {};
};

}  // namespace vivarium::exhibit
