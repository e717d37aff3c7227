// What the counts add up to, as four small charts.
#pragma once

#include "interface/screens/page.h"

namespace vivarium::screens {

void visit_charts(const Page& page, Rect& area);

}  // namespace vivarium::screens
