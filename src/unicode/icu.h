// The few steps that every use of ICU needs.
#pragma once

#include <unicode/unistr.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace vivarium::unicode {

// ICU tells of failures through an argument. With the locale data that it always has, only memory can run out.
template <typename Call>
auto icu_checked(const Call& call) {
  UErrorCode status = U_ZERO_ERROR;
  auto result = call(status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(std::string("ICU failed: ") + u_errorName(status));
  return result;
}

inline icu::UnicodeString to_icu(std::string_view text) { return icu::UnicodeString::fromUTF8(text); }

inline std::string from_icu(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

}  // namespace vivarium::unicode
