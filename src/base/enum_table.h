// A table with one row for each value of an enum. With a row too few or too many, it does not compile.
#pragma once

#include <algorithm>
#include <array>

namespace vivarium::base {

// `Key` is the member that holds the value. The enum's last name is `count`.
template <auto Key, typename Row, std::size_t Size>
constexpr bool has_one_row_each(const std::array<Row, Size>& rows) {
  using Enum = std::remove_cvref_t<decltype(rows.front().*Key)>;
  return Size == static_cast<std::size_t>(Enum::count) && std::ranges::all_of(rows, [&](const Row& row) {
           return row.*Key < Enum::count && std::ranges::count(rows, row.*Key, Key) == 1;
         });
}

template <auto Key, const auto& Rows>
inline constexpr auto rows_in_order = [] {
  std::array<decltype(Rows.data()), Rows.size()> places{};
  for (const auto& row : Rows) places.at(static_cast<std::size_t>(row.*Key)) = &row;
  return places;
}();

template <auto Key, const auto& Rows>
constexpr const auto& row_for(std::remove_cvref_t<decltype(Rows.front().*Key)> value) {
  static_assert(has_one_row_each<Key>(Rows), "each value of the enum needs exactly one row");
  return *rows_in_order<Key, Rows>[static_cast<std::size_t>(value)];
}

}  // namespace vivarium::base
