// How one language counts, writes numbers and changes letter case.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace vivarium::unicode {

class Locale {
 public:
  // The two signs overrule the language's own, unless they are empty.
  Locale(const std::string& code, std::string_view thousands, std::string_view decimal);
  Locale(const Locale&) = delete;
  Locale& operator=(const Locale&) = delete;
  ~Locale();

  // In the language itself.
  std::string name() const;
  // Such as "one" or "other".
  std::string plural_category(double count) const;
  std::string whole_number(const std::string& digits) const;
  std::string fraction(double value, int significant_digits) const;
  std::string uppercase(std::string_view text) const;
  std::string lowercase(std::string_view text) const;

 private:
  struct State;
  std::unique_ptr<const State> state_;
};

}  // namespace vivarium::unicode
