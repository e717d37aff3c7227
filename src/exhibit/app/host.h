// What the exhibit needs from the machine.
#pragma once

#include "exhibit/keeping/storage.h"
#include "exhibit/kiosk/kiosk.h"
#include "exhibit/lab/clipboard.h"

namespace vivarium::exhibit {

struct RenderStats {
  std::string renderer;
  double frame_rate = 0;
};

struct Host {
  FileAccess files;
  Storage storage;
  std::function<std::string()> today = [] { return std::string(); };  // such as "2026-03-01"
  Clipboard::Export copy;                                             // none where there is no desktop
  bool is_a_page = false;
  bool can_fill_the_screen = true;
  std::function<Settings()> read_settings;
  std::vector<std::string_view> own_keys;  // which never reach the exhibit, as a browser keeps some
  VisitCounts counts;
  std::function<RenderStats()> render_stats = [] { return RenderStats{}; };
  base::Log log = [](std::string_view /*line*/) {};
};

}  // namespace vivarium::exhibit
