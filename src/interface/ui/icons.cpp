#include "interface/ui/icons.h"

#include <numbers>

namespace vivarium::ui {
namespace {

using base::Icon;
using Stroke = std::vector<base::Point>;

// Clockwise, in turns from twelve o'clock.
Stroke arc(base::Point center, float radius, float from, float to) {
  constexpr int pieces = 16;
  Stroke points;
  for (int piece = 0; piece <= pieces; ++piece) {
    const float angle = 2 * std::numbers::pi_v<float> * std::lerp(from, to, static_cast<float>(piece) / pieces);
    points.push_back(center + base::Point{std::sin(angle), -std::cos(angle)} * radius);
  }
  return points;
}

Icon mirrored(Icon icon) {
  for (Stroke& stroke : icon.strokes) {
    for (base::Point& point : stroke) point.x = 24 - point.x;
  }
  return icon;
}

Icons draw_icons() {
  const Icon undo{{{{8, 4}, {4, 8}, {8, 12}}, {{4, 8}, {14, 8}}, arc({14, 14}, 6, 0, 0.5F), {{14, 20}, {9, 20}}}};
  const Icon step{{{{5, 5}, {15, 12}, {5, 19}, {5, 5}}, {{19, 5}, {19, 19}}}};
  // clang-format off: a stroke or two a line
  return {
      .play = {{{{6, 4.5F}, {19, 12}, {6, 19.5F}, {6, 4.5F}}}, true},
      .pause = {{{{6.5F, 5}, {9, 5}, {9, 19}, {6.5F, 19}, {6.5F, 5}},
                 {{15, 5}, {17.5F, 5}, {17.5F, 19}, {15, 19}, {15, 5}}}, true},
      .step = step,
      .pencil = {{{{4, 20}, {5, 15}, {16, 4}, {20, 8}, {9, 19}, {4, 20}}}},
      .eraser = {{{{20, 20}, {8, 20}, {3.5F, 15.5F}, {14, 4}, {20.5F, 10.5F}, {11, 20}}, {{8, 10.5F}, {14, 16.5F}}}},
      .move = {{{{12, 3}, {12, 21}}, {{3, 12}, {21, 12}},
                {{9, 6}, {12, 3}, {15, 6}}, {{9, 18}, {12, 21}, {15, 18}},
                {{6, 9}, {3, 12}, {6, 15}}, {{18, 9}, {21, 12}, {18, 15}}}},
      .undo = undo,
      .redo = mirrored(undo),
      .fit = {{{{4, 9}, {4, 4}, {9, 4}}, {{15, 4}, {20, 4}, {20, 9}},
               {{20, 15}, {20, 20}, {15, 20}}, {{9, 20}, {4, 20}, {4, 15}}}},
      .plus = {{{{12, 5}, {12, 19}}, {{5, 12}, {19, 12}}}},
      .minus = {{{{5, 12}, {19, 12}}}},
      .cross = {{{{6, 6}, {18, 18}}, {{18, 6}, {6, 18}}}},
      .alert = {{arc({12, 12}, 10, 0, 0.5F), arc({12, 12}, 10, 0.5F, 1), {{12, 7}, {12, 13}}, {{12, 16.8F}, {12, 17}}}},
      .stamp = {{{{9, 12}, {9, 4}, {15, 4}, {15, 12}}, {{5, 12}, {19, 12}, {19, 16}, {5, 16}, {5, 12}}, {{4, 20}, {20, 20}}}},
      .select = {{{{4, 7}, {4, 4}, {7, 4}}, {{11, 4}, {13, 4}}, {{17, 4}, {20, 4}, {20, 7}}, {{20, 11}, {20, 13}},
                  {{20, 17}, {20, 20}, {17, 20}}, {{13, 20}, {11, 20}}, {{7, 20}, {4, 20}, {4, 17}}, {{4, 13}, {4, 11}}}},
      .rotate = {{arc({12, 12}, 8, 0.32F, 0.75F), arc({12, 12}, 8, 0.75F, 1.17F), {{20, 3}, {20, 9}, {14, 9}}}},
      .flip = {{{{12, 3}, {12, 21}}, {{8, 7}, {8, 17}, {2.5F, 17}, {8, 7}}, {{16, 7}, {16, 17}, {21.5F, 17}, {16, 7}}}},
      .follow = {{arc({12, 12}, 7, 0, 0.5F), arc({12, 12}, 7, 0.5F, 1), arc({12, 12}, 1, 0, 1),
                  {{12, 2}, {12, 5}}, {{12, 19}, {12, 22}}, {{2, 12}, {5, 12}}, {{19, 12}, {22, 12}}}},
      .backspace = {{{{8, 5}, {22, 5}, {22, 19}, {8, 19}, {2, 12}, {8, 5}}, {{11, 9}, {17, 15}}, {{17, 9}, {11, 15}}}},
      .up = {{{{12, 20}, {12, 4}}, {{5, 11}, {12, 4}, {19, 11}}}},
      .folder = {{{{3, 5}, {9, 5}, {11, 8}, {21, 8}, {21, 19}, {3, 19}, {3, 5}}}},
      .file = {{{{5, 3}, {14, 3}, {19, 8}, {19, 21}, {5, 21}, {5, 3}}, {{14, 3}, {14, 8}, {19, 8}}}},
      .check = {{{{4, 13}, {9, 18}, {20, 6}}}},
      .back = mirrored(step),
      .lens = {{arc({11, 11}, 7, 0, 0.5F), arc({11, 11}, 7, 0.5F, 1), {{16, 16}, {21, 21}}}},
      .fork = {{{{12, 21}, {12, 13}, {4, 4}}, {{12, 13}, {20, 4}}, {{4, 10}, {4, 4}, {10, 4}}, {{14, 4}, {20, 4}, {20, 10}}}},
      .globe = {{arc({12, 12}, 10, 0, 0.5F), arc({12, 12}, 10, 0.5F, 1), {{2, 12}, {22, 12}},
                 arc({1.5F, 12}, 14.5F, 0.129F, 0.371F), arc({22.5F, 12}, 14.5F, 0.629F, 0.871F)}},
  };
  // clang-format on
}

}  // namespace

const Icons& icons() {
  static const Icons all = draw_icons();
  return all;
}

}  // namespace vivarium::ui
