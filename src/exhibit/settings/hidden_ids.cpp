#include "exhibit/settings/hidden_ids.h"

#include <vector>

namespace vivarium::exhibit {

std::set<std::string> with_dependents(std::set<std::string> ids) {
  // Where the first is hidden, so are the others. A row comes before the rows of its others.
  const std::vector<std::vector<std::string>> rows{
      {"enter", "lab"},
      {"lab", "guide", "paste"},
      {"more", "rule", "goto", "edges.walls", "edges.wrap", "edges.open", "board.larger", "board.smaller", "names",
       "about", "help", "tour"},
      {"speed", "faster", "slower"},
      {"undo", "redo"},
      {"start", "lesson"},
      {"tool.draw", "lesson"},
      {"lesson", "lesson.next"},
      {"tool.select", "select_all", "cut", "copy", "delete", "delete.outside", "fill"},
      {"tool.stamp", "paste"},
      {"challenges", "lesson.challenges"}};
  for (const auto& row : rows) {
    if (ids.contains(row.front())) ids.insert(row.begin(), row.end());
  }
  return ids;
}

}  // namespace vivarium::exhibit
