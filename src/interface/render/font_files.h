// The files under fonts/, built into the program. They are apart from base/assets.h, so that the engine links without
// them.
#pragma once

#include <map>
#include <string_view>

namespace vivarium::render::font_files {

std::string_view get(std::string_view path);
const std::map<std::string_view, std::string_view>& all();

}  // namespace vivarium::render::font_files
