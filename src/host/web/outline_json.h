// A screen's outline as the page's script takes it: an Outline of web/page/types.d.ts.
#pragma once

#include <nlohmann/json.hpp>

#include "interface/screens/spoken.h"

namespace vivarium::web {

inline std::string json_of(const screens::Outline& outline) {
  nlohmann::json entries = nlohmann::json::array();
  for (const ui::Transcript::Entry& entry : outline.transcript.entries) {
    entries.push_back({{"id", entry.id},
                       {"role", ui::role_names.at(static_cast<std::size_t>(entry.role))},
                       {"label", entry.label},
                       {"value", entry.value},
                       {"details", entry.details},
                       {"enabled", entry.enabled},
                       {"selected", entry.selected},
                       {"rect", {entry.visible.x, entry.visible.y, entry.visible.w, entry.visible.h}}});
  }
  const nlohmann::json all{{"title", outline.title},
                           {"summary", outline.summary},
                           {"focus", outline.focus},
                           {"entries", entries},
                           {"news", outline.transcript.news}};
  return all.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

}  // namespace vivarium::web
