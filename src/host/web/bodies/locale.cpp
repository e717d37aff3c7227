#include "unicode/locale.h"

#include "host/web/browser.h"

namespace vivarium::unicode {

struct Locale::State {
  emscripten::val script;

  template <typename... Arguments>
  std::string ask(const char* function, const Arguments&... arguments) const {
    return script.call<std::string>(function, arguments...);
  }
};

Locale::Locale(const std::string& code, std::string_view thousands, std::string_view decimal)
    : state_(std::make_unique<State>(
          web::ask_browser<emscripten::val>("locale", code, std::string(thousands), std::string(decimal)))) {}

Locale::~Locale() = default;

std::string Locale::name() const { return state_->ask("name"); }

std::string Locale::plural_category(double count) const { return state_->ask("pluralCategory", count); }

std::string Locale::whole_number(const std::string& digits) const { return state_->ask("wholeNumber", digits); }

std::string Locale::fraction(double value, int significant_digits) const {
  return state_->ask("fraction", value, significant_digits);
}

std::string Locale::uppercase(std::string_view text) const { return state_->ask("uppercase", std::string(text)); }

std::string Locale::lowercase(std::string_view text) const { return state_->ask("lowercase", std::string(text)); }

}  // namespace vivarium::unicode
