// What was kept when a recording began. That will change, so the recording has copies beside it.
#pragma once

#include "host/journal/line.h"

namespace vivarium::journal {

// Makes the copies, and names them in `header`. It must come before the exhibit has written anything.
void copy_beside(const std::string& journal, const exhibit::Exhibit& exhibit, Header& header);

// Gives the options what the header names, on top of their own storage. The copies are never changed.
// Throws if one cannot be read.
void offer_copies(const Header& header, exhibit::Options& options);

}  // namespace vivarium::journal
