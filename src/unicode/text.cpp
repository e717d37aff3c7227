#include "unicode/text.h"

#include <unicode/brkiter.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>
#include <unicode/utext.h>

#include <memory>

#include "unicode/icu.h"

namespace vivarium::unicode {

std::string folded(std::string_view text) {
  icu::UnicodeString plain = to_icu(decomposed(text));
  for (std::int32_t at = plain.length() - 1; at >= 0; --at) {
    if (plain[at] >= u'\u0300' && plain[at] <= u'\u036f') plain.remove(at, 1);
  }
  return from_icu(plain.findAndReplace(u'’', u'\'').foldCase());
}

std::string composed(std::string_view text) {
  return from_icu(icu_checked(
      [&](UErrorCode& status) { return icu::Normalizer2::getNFCInstance(status)->normalize(to_icu(text), status); }));
}

std::string decomposed(std::string_view text) {
  return from_icu(icu_checked(
      [&](UErrorCode& status) { return icu::Normalizer2::getNFKDInstance(status)->normalize(to_icu(text), status); }));
}

std::vector<std::size_t> line_breaks(std::string_view text) {
  thread_local const std::unique_ptr<icu::BreakIterator> finder(icu_checked(
      [](UErrorCode& status) { return icu::BreakIterator::createLineInstance(icu::Locale::getRoot(), status); }));
  const icu::LocalUTextPointer source(icu_checked([&](UErrorCode& status) {
    // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): its length goes with it
    UText* opened = utext_openUTF8(nullptr, text.data(), std::ssize(text), &status);
    finder->setText(opened, status);
    return opened;
  }));
  const auto is_hangul = [](UChar32 letter) { return ublock_getCode(letter) == UBLOCK_HANGUL_SYLLABLES; };
  std::vector<std::size_t> breaks;
  for (std::int32_t at = finder->next(); at != icu::BreakIterator::DONE; at = finder->next()) {
    const UChar32 before = utext_previous32From(source.getAlias(), at);
    const UChar32 after = utext_char32At(source.getAlias(), at);
    const bool is_joined =
        before != ' ' && before != '-' && (u_getIntPropertyValue(after, UCHAR_LINE_BREAK) != U_LB_IDEOGRAPHIC);
    const bool is_within_word =
        after != U_SENTINEL && is_joined && (is_hangul(before) || is_hangul(after) || before < 0x80);
    if (!is_within_word) breaks.push_back(static_cast<std::size_t>(at));
  }
  return breaks;
}

}  // namespace vivarium::unicode
