// The files of this machine, for the exhibit.
#pragma once

#include "exhibit/lab/file_access.h"

namespace vivarium::services {

exhibit::FileAccess local_files(const std::optional<std::string>& rule_folder = {});

}  // namespace vivarium::services
