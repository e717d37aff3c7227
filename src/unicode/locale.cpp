#include "unicode/locale.h"

#include <unicode/dcfmtsym.h>
#include <unicode/numberformatter.h>
#include <unicode/plurrule.h>

#include "unicode/icu.h"

namespace vivarium::unicode {

struct Locale::State {
  icu::Locale place;
  std::unique_ptr<icu::PluralRules> plurals;
  icu::number::LocalizedNumberFormatter numbers;

  State(const std::string& code, std::string_view thousands, std::string_view decimal)
      : place(code.c_str()),
        plurals(icu_checked([&](UErrorCode& status) { return icu::PluralRules::forLocale(place, status); })) {
    auto symbols = icu_checked([&](UErrorCode& status) { return icu::DecimalFormatSymbols(place, status); });
    if (!thousands.empty()) symbols.setSymbol(icu::DecimalFormatSymbols::kGroupingSeparatorSymbol, to_icu(thousands));
    if (!decimal.empty()) symbols.setSymbol(icu::DecimalFormatSymbols::kDecimalSeparatorSymbol, to_icu(decimal));
    numbers = icu::number::NumberFormatter::withLocale(place).symbols(symbols);
  }
};

Locale::Locale(const std::string& code, std::string_view thousands, std::string_view decimal)
    : state_(std::make_unique<State>(code, thousands, decimal)) {}

Locale::~Locale() = default;

std::string Locale::name() const {
  icu::UnicodeString own;
  return from_icu(state_->place.getDisplayName(state_->place, own).toTitle(nullptr));
}

std::string Locale::plural_category(double count) const { return from_icu(state_->plurals->select(count)); }

std::string Locale::whole_number(const std::string& digits) const {
  return from_icu(
      icu_checked([&](UErrorCode& status) { return state_->numbers.formatDecimal(digits, status).toString(status); }));
}

std::string Locale::fraction(double value, int significant_digits) const {
  const auto rounding = state_->numbers.precision(icu::number::Precision::maxSignificantDigits(significant_digits));
  return from_icu(
      icu_checked([&](UErrorCode& status) { return rounding.formatDouble(value, status).toString(status); }));
}

std::string Locale::uppercase(std::string_view text) const { return from_icu(to_icu(text).toUpper(state_->place)); }

std::string Locale::lowercase(std::string_view text) const { return from_icu(to_icu(text).toLower(state_->place)); }

}  // namespace vivarium::unicode
