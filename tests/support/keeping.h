// A visitor whose work is kept, and the two kinds of storage that hosts have.
#pragma once

#include "host/services/folder_storage.h"
#include "support/visitor.h"

namespace vivarium::tests {

// As a browser's: a flat list of texts, with a limit on them all.
exhibit::Storage page_storage(std::size_t quota = 5'000'000, std::map<std::string, std::string> items = {});

// One run of the program. It ends as a kill would end it, with no last write.
class KeptVisitor : public Visitor {
 public:
  explicit KeptVisitor(const exhibit::Storage& storage, bool is_reload = false, base::Size window = {1920, 1080})
      : Visitor(window, 1, {}, [&](exhibit::Options& options) {
          options.host.storage = storage;
          options.is_reload = is_reload;
        }) {}

  // Opens Your drawings, and gives how many cells each of its cards has.
  std::vector<int> cards();
};

}  // namespace vivarium::tests
