// All that a pass shows, in its order, for somebody who listens to the screen.
#pragma once

#include <vector>

#include "interface/ui/widget.h"

namespace vivarium::ui {

struct Transcript {
  struct Entry : Widget {
    std::string details;  // the words that are drawn on it, besides its label
  };

  void add(const Widget& widget) {
    if (widget.role != Role::backdrop) entries.push_back({widget, {}});
  }

  void add_text(std::string_view text, base::Rect area, base::Rect visible) {
    Entry* last = entries.empty() ? nullptr : &entries.back();
    const bool lies_on_it =
        last != nullptr && last->role != Role::text && last->role != Role::canvas && last->area.contains(area.center());
    if (!lies_on_it) {
      entries.push_back({{{std::string(text), Role::text}, {}, visible, area}, {}});
    } else if (last->role != Role::text_line && last->label.find(text) == std::string::npos) {
      last->details.append(last->details.empty() ? "" : ", ").append(text);
    }
  }

  std::vector<Entry> entries;
  std::vector<std::string> news;  // to be said when they appear
};

}  // namespace vivarium::ui
