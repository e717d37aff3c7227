// The files under shaders/ and content/, built into the program so that it runs from any folder.
#pragma once

#include <map>
#include <string_view>

namespace vivarium::base::assets {

// By path from the project's root, such as "shaders/board.frag". Throws if there is no such file.
std::string_view get(std::string_view path);
const std::map<std::string_view, std::string_view>& all();

}  // namespace vivarium::base::assets

// The same for fonts/, in a library of their own, so that the engine links without them.
namespace vivarium::base::font_files {
std::string_view get(std::string_view path);
}
