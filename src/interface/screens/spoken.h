// A screen in words, for a screen reader. It is made from the same pass as the picture.
#pragma once

#include "exhibit/lab/board_survey.h"
#include "interface/screens/page.h"

namespace vivarium::screens {

struct Outline {
  std::string title;
  std::string summary;
  ui::Transcript transcript;
  std::string focus;
};

// Such as "3 gliders and a block; growing".
std::string board_in_words(const Words& words, const exhibit::BoardSurvey& survey);
// Its place, counted from the corner of `within` unless that is empty; its state; and its neighbors.
std::string cell_in_words(const Words& words, const exhibit::Board& board, life::Cell cell, life::Box within);

// A board that fills the window, as a widget whose value is `cursor`. The arrow keys bring the focus to it, so that
// Enter then presses `enter`, and not whatever had the focus before.
std::optional<base::Pointer> whole_board(const Page& page, std::string_view id, Rect area, std::string cursor,
                                         Control enter);

}  // namespace vivarium::screens
