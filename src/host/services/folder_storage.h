// A folder as the exhibit's storage.
#pragma once

#include <filesystem>

#include "exhibit/keeping/storage.h"

namespace vivarium::services {

// The folder is made when something is first written.
exhibit::Storage folder_storage(const std::filesystem::path& folder);

}  // namespace vivarium::services
