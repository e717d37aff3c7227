#pragma once

#include <gtest/gtest.h>

#include "exhibit/language/english.h"

namespace vivarium::tests {

// What it throws, as the command line would say it.
template <typename Work>
std::string error_from(const Work& work) {
  try {
    work();
  } catch (const std::runtime_error& error) {
    return exhibit::in_english(error);
  }
  ADD_FAILURE() << "it threw nothing";
  return "";
}

}  // namespace vivarium::tests
