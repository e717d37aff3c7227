// What a journal's `state` line prints.
#pragma once

#include "interface/screens/presenter.h"

namespace vivarium::journal {

// One line of JSON.
std::string state_of(const screens::Presenter& presenter);

}  // namespace vivarium::journal
