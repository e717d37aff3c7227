// One version of a drawing, from and to the pattern file that keeps it.
#pragma once

#include <variant>

#include "exhibit/board/document.h"
#include "exhibit/keeping/version_name.h"
#include "exhibit/play/painting.h"

namespace vivarium::exhibit {

// From the lab, or from Play.
using Work = std::variant<SaveData, Painting>;

const Board& board_of(const Work& work);
// Throws if the file would be too large to be opened again.
std::string file_of(const Work& work, const std::stop_token& stop);

struct OpenedWork {
  std::shared_ptr<const Source> source;  // for the lab
  std::optional<Painting> painting;      // if it is Play's

  // Throws if the file is damaged.
  static OpenedWork read(std::string_view file, const VersionName& name);
};

}  // namespace vivarium::exhibit
