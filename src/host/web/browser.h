// The way to the page's script. web/page/types.d.ts lists what it offers.
#pragma once

#include <emscripten/val.h>

#include <span>
#include <string>

namespace vivarium::web {

template <typename Result = void, typename... Arguments>
Result ask_browser(const char* function, const Arguments&... arguments) {
  return emscripten::val::module_property("browser").call<Result>(function, arguments...);
}

// It is good only until memory next grows.
template <typename Item>
emscripten::val view_of(std::span<Item> items) {
  return emscripten::val(
      emscripten::typed_memory_view(items.size_bytes(), reinterpret_cast<const std::uint8_t*>(items.data())));
}

}  // namespace vivarium::web
