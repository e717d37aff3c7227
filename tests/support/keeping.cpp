#include "support/keeping.h"

#include <mutex>

namespace vivarium::tests {

exhibit::Storage page_storage(std::size_t quota, std::map<std::string, std::string> items) {
  const auto all = std::make_shared<decltype(items)>(std::move(items));
  const auto mutex = std::make_shared<std::mutex>();
  return {.list =
              [=] {
                const std::scoped_lock lock(*mutex);
                std::vector<exhibit::StoredItem> list;
                for (const auto& [name, text] : *all) list.push_back({name, text.size()});
                return list;
              },
          .read =
              [=](const std::string& name) {
                const std::scoped_lock lock(*mutex);
                return all->contains(name) ? std::optional(all->at(name)) : std::nullopt;
              },
          .write =
              [=](const std::string& name, std::string_view bytes) {
                const std::scoped_lock lock(*mutex);
                std::size_t used = bytes.size();
                for (const auto& [other, text] : *all) used += other == name ? 0 : text.size();
                if (used > quota) throw base::Error("no_storage");
                (*all)[name] = bytes;
              },
          .remove =
              [=](const std::string& name) {
                const std::scoped_lock lock(*mutex);
                all->erase(name);
              }};
}

std::vector<int> KeptVisitor::cards() {
  if (state()["sheet"] != "drawings") key("shift+d");
  const exhibit::DrawingList& list = presenter().exhibit().keeper.list;
  std::vector<int> populations;
  for (const exhibit::DrawingList::Card& card : list.cards())
    populations.push_back(*list.picture(card) ? static_cast<int>((*list.picture(card))->population) : -1);
  return populations;
}

}  // namespace vivarium::tests
