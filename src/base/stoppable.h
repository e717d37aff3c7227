#pragma once

#include <concepts>
#include <functional>
#include <stop_token>

namespace vivarium::base {

// A function that is called with a stop token after its other arguments. One that never stops early need not take it.
template <typename Result, typename... Arguments>
struct Stoppable : std::function<Result(Arguments..., const std::stop_token&)> {
  using std::function<Result(Arguments..., const std::stop_token&)>::function;

  Stoppable() = default;
  template <std::invocable<Arguments...> Work>
  Stoppable(Work work)  // NOLINT(google-explicit-constructor): as for any std::function

      : Stoppable([work = std::move(work)](Arguments... all, const std::stop_token& /*stop*/) {
          return std::invoke(work, all...);
        }) {}
};

}  // namespace vivarium::base
