#include "exhibit/language/words.h"

#include <absl/strings/str_replace.h>
#include <fmt/core.h>
#include <unicode/dcfmtsym.h>
#include <unicode/normalizer2.h>
#include <unicode/numberformatter.h>
#include <unicode/plurrule.h>

#include <cmath>

#include "engine/formats/text.h"

namespace vivarium::exhibit {
namespace {

using Fillings = std::vector<std::pair<std::string, std::string>>;

constexpr std::string_view nested_blank = "cause";  // and any name that starts so
constexpr int deepest_nesting = 4;

// ICU tells of failures through an argument. With the locale data that it always has, only memory can run out.
template <typename Call>
auto checked(const Call& call) {
  UErrorCode status = U_ZERO_ERROR;
  auto result = call(status);
  if (U_FAILURE(status) != 0) throw std::runtime_error(fmt::format("ICU failed: {}", u_errorName(status)));
  return result;
}

icu::UnicodeString unicode(std::string_view text) { return icu::UnicodeString::fromUTF8(text); }

std::string narrow(const icu::UnicodeString& text) {
  std::string bytes;
  return text.toUTF8String(bytes);
}

std::string braced(std::string_view name) { return fmt::format("{{{}}}", name); }

// What stands in `text` for each blank of `pattern`. A blank ends where the words after it are first found.
std::optional<Fillings> fillings_of(std::string_view text, std::string_view pattern) {
  const std::size_t lead = std::min(pattern.find('{'), pattern.size());
  if (!text.starts_with(pattern.substr(0, lead))) return std::nullopt;
  text.remove_prefix(lead);
  pattern.remove_prefix(lead);
  Fillings fillings;
  while (!pattern.empty()) {
    const std::string_view blank = pattern.substr(0, pattern.find('}') + 1);
    const std::string_view after = pattern.substr(blank.size(), pattern.find('{', 1) - blank.size());
    pattern.remove_prefix(blank.size() + after.size());
    const std::size_t end = pattern.empty() ? text.rfind(after) : text.find(after);
    if (end == std::string_view::npos) return std::nullopt;
    fillings.emplace_back(blank, text.substr(0, end));
    text.remove_prefix(end + after.size());
  }
  return text.empty() ? std::optional(fillings) : std::nullopt;
}

}  // namespace

struct Words::Locale {
  icu::Locale place;
  std::unique_ptr<icu::PluralRules> plurals;
  icu::number::LocalizedNumberFormatter numbers;

  Locale(const std::string& code, std::string_view thousands, std::string_view decimal)
      : place(code.c_str()),
        plurals(checked([&](UErrorCode& status) { return icu::PluralRules::forLocale(place, status); })) {
    auto symbols = checked([&](UErrorCode& status) { return icu::DecimalFormatSymbols(place, status); });
    if (!thousands.empty()) symbols.setSymbol(icu::DecimalFormatSymbols::kGroupingSeparatorSymbol, unicode(thousands));
    if (!decimal.empty()) symbols.setSymbol(icu::DecimalFormatSymbols::kDecimalSeparatorSymbol, unicode(decimal));
    numbers = icu::number::NumberFormatter::withLocale(place).symbols(symbols);
  }
};

Words::Words(std::string code, Entries entries)
    : code_(std::move(code)),
      entries_(std::move(entries)),
      locale_(std::make_unique<Locale>(code_, (*this)["language.thousands"], (*this)["language.decimal"])),
      name_((*this)["language.name"]) {
  icu::UnicodeString own;
  if (name_.empty()) name_ = narrow(locale_->place.getDisplayName(locale_->place, own).toTitle(nullptr));
}

Words::~Words() = default;

bool Words::has(std::string_view key) const { return entries_.contains(formats::usual_form(key)); }

const Words::Entry& Words::entry(std::string_view key) const {
  const auto found = entries_.find(formats::usual_form(key));
  if (found == entries_.end()) throw std::runtime_error(fmt::format("no words for \"{}\"", key));
  return found->second;
}

const std::string& Words::operator[](std::string_view key) const { return entry(key).forms.at("other"); }

std::string Words::fill(std::string_view key, std::initializer_list<Value> values) const {
  const auto& forms = entry(key).forms;
  auto form = forms.end();
  Fillings fillings;
  for (const Value& value : values) {
    fillings.emplace_back(braced(value.name), value.number ? brief_number(*value.number) : std::string(value.text));
    if (value.number && value.name == "count" && forms.size() > 1)
      form = forms.find(narrow(locale_->plurals->select(static_cast<double>(*value.number))));
  }
  return absl::StrReplaceAll(form != forms.end() ? form->second : forms.at("other"), fillings);
}

// Entries with a cause inside come first, and count only if that cause is known too. Then the longest wins.
std::optional<std::string> Words::reworded(std::string_view section, std::string_view english, int depth) const {
  const std::string prefix = fmt::format("{}.", section);
  std::optional<std::string> best;
  std::pair<bool, std::size_t> best_rank;
  for (auto at = entries_.lower_bound(prefix); at != entries_.end() && at->first.starts_with(prefix); ++at) {
    const Entry& candidate = at->second;
    auto fillings = fillings_of(english, candidate.original);
    if (!fillings) continue;
    std::pair rank{false, candidate.original.size()};
    bool known = true;
    for (auto& [blank, text] : *fillings) {
      if (!known || !blank.substr(1).starts_with(nested_blank)) continue;
      const auto inner = depth < deepest_nesting ? reworded(section, text, depth + 1) : std::nullopt;
      rank.first = known = inner.has_value();
      text = inner.value_or("");
    }
    if (!known || rank < best_rank) continue;
    best_rank = rank;
    best = absl::StrReplaceAll(candidate.forms.at("other"), *fillings);
  }
  return best;
}

std::string Words::reword(std::string_view section, std::string_view english) const {
  return reworded(section, english, 0).value_or(std::string(english));
}

std::string Words::say(const LocalizedText& wording, std::string_view otherwise) const {
  for (const std::string& code : {code_, code_.substr(0, code_.find('-'))}) {
    if (wording.contains(code)) return wording.at(code);
  }
  if (wording.contains("")) return reword("scene", wording.at(""));
  return wording.contains("en") ? wording.at("en") : std::string(otherwise);
}

std::string Words::number(life::Population value) const {
  return narrow(checked([&](UErrorCode& status) {
    return locale_->numbers.formatDecimal(life::to_string(value), status).toString(status);
  }));
}

std::string Words::brief_number(life::Population value) const {
  const std::size_t digits = life::to_string(value).size();
  if (digits <= 12) return number(value);
  return fmt::format("{}e{}", fraction(static_cast<double>(value) / std::pow(10.0, digits - 1), 5), digits - 1);
}

std::string Words::fraction(double value, int digits) const {
  const auto rounding = locale_->numbers.precision(icu::number::Precision::maxSignificantDigits(digits));
  return narrow(checked([&](UErrorCode& status) { return rounding.formatDouble(value, status).toString(status); }));
}

std::string Words::uppercase(std::string_view text) const { return narrow(unicode(text).toUpper(locale_->place)); }

std::string Words::lowercase(std::string_view text) const { return narrow(unicode(text).toLower(locale_->place)); }

std::string folded(std::string_view text) {
  icu::UnicodeString plain = checked(
      [&](UErrorCode& status) { return icu::Normalizer2::getNFKDInstance(status)->normalize(unicode(text), status); });
  for (std::int32_t at = plain.length() - 1; at >= 0; --at) {
    if (plain[at] >= u'\u0300' && plain[at] <= u'\u036f') plain.remove(at, 1);
  }
  return narrow(plain.findAndReplace(u'’', u'\'').foldCase());
}

std::string composed(std::string_view text) {
  return narrow(checked(
      [&](UErrorCode& status) { return icu::Normalizer2::getNFCInstance(status)->normalize(unicode(text), status); }));
}

std::vector<std::string_view> blanks_in(std::string_view text) {
  std::vector<std::string_view> names;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{', open + 1)) {
    const std::size_t close = text.find_first_of("{}", open + 1);
    if (close != std::string_view::npos && text[close] == '}') names.push_back(text.substr(open + 1, close - open - 1));
  }
  return names;
}

}  // namespace vivarium::exhibit
