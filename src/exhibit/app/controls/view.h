// The lab's controls for what is seen: names and the lesson, the camera, and the board's edges.
#pragma once

#include "exhibit/app/commands.h"
#include "exhibit/board/action.h"
#include "exhibit/board/board_sizes.h"

namespace vivarium::exhibit::rows {

inline void toggle_lesson(Exhibit& e) {
  e.session().dialogs.close();
  e.lab().simulation.stride = 1;
  e.session().lessons.lesson() ? e.session().lessons.end() : e.session().lessons.begin();
}

inline bool lesson_can_go_on(const Exhibit& e) {
  const auto& lesson = e.session().lessons.lesson();
  return lesson && (lesson->standing() == Lesson::Standing::done || lesson->standing() == Lesson::Standing::wrong);
}

inline constexpr std::array of_explaining{
    in_lab(Control::names, "names", {"v"})
        .does([](Exhibit& e) { e.lab().shows_names = !e.lab().shows_names; })
        .selected_if([](const Exhibit& e) { return e.lab().shows_names; })
        .behind(Control::more),
    hands_on(Control::guide, "guide", {"shift+g"}).opens(Sheet::guide).behind(Control::carry_to_lab),
    in_lab(Control::lesson, "lesson", {"k"})
        .does(toggle_lesson)
        .selected_if([](const Exhibit& e) { return e.session().lessons.lesson().has_value(); })
        .behind(Control::toggle_running, Control::draw_tool),
    in_lab(Control::continue_lesson, "lesson.next", {"shift+k"})
        .does([](Exhibit& e) { e.session().lessons.go_on(); })
        .enabled_if(lesson_can_go_on)
        .behind(Control::lesson)
        .essential(),
    in_lab(Control::skip_lesson, "lesson.skip").saying("lesson.skip").does(toggle_lesson).essential(),
    in_lab(Control::lesson_to_challenges, "lesson.challenges")
        .saying("label.challenges")
        .behind(Control::challenges)
        .does([](Exhibit& e) {
          for (const Control next : {Control::continue_lesson, Control::challenges}) perform(command::press(next), e);
        }),
};

inline void zoom(Exhibit& e, double factor) {
  e.lab().camera().zoom(e.lab().camera().viewport().clear.center(), factor);
}

inline void pan(Exhibit& e, std::size_t key) {
  const life::Cell way = arrows.at(key).way;
  const float stride = -std::round(e.lab().camera().viewport().area.h / 6);
  e.lab().camera().pan(base::Point{static_cast<float>(way.x), static_cast<float>(way.y)} * stride);
}

inline void toggle_following(Exhibit& e) {
  Camera& camera = e.lab().camera();
  camera.following() ? camera.stop_following() : camera.follow(action_of(e.lab().board(), life::whole_plane));
}

inline life::Surface surface(const Exhibit& e) { return e.lab().board().surface(); }

template <life::Edges Choice>
constexpr ControlInfo edges(Control control, std::string_view id, std::string_view key) {
  return in_lab(control, id, {key})
      .does([](Exhibit& e) {
        const bool has_size = surface(e).edges != life::Edges::other || !surface(e).is_endless();
        if (surface(e).edges != Choice)
          e.session().change_surface({has_size ? surface(e).size : e.lab().document().chosen().size, Choice});
      })
      .enabled_if(
          [](const Exhibit& e) { return Choice != life::Edges::open || !e.lab().board().rule().traits().needs_grid; })
      .selected_if([](const Exhibit& e) { return surface(e).edges == Choice; })
      .behind(Control::more);
}

template <std::optional<life::Extent> (*Size)(life::Surface)>
constexpr ControlInfo board_size(Control control, std::string_view id, std::string_view key) {
  return in_lab(control, id, {key})
      .does([](Exhibit& e) { e.session().change_surface({Size(surface(e)).value(), surface(e).edges}); })
      .enabled_if([](const Exhibit& e) { return Size(surface(e)).has_value(); })
      .behind(Control::more);
}

inline constexpr double zoom_step = 1.5;
inline constexpr std::array of_the_view{
    in_lab(Control::fit, "fit", {"f"})
        .does([](Exhibit& e) { e.lab().camera().frame(e.lab().board().bounds(), Margin::snug); })
        .enabled_if([](const Exhibit& e) {
          return e.lab().simulation.running() || !e.lab().camera().frames(e.lab().board().bounds());
        }),
    in_lab(Control::follow, "follow", {"shift+f"}).does(toggle_following).selected_if([](const Exhibit& e) {
      return e.lab().camera().following();
    }),
    in_lab(Control::zoom_in, "zoom.in", {"i", "pageup"})
        .does([](Exhibit& e) { zoom(e, zoom_step); })
        .enabled_if([](const Exhibit& e) { return e.lab().camera().can_zoom_in(); })
        .repeating(),
    in_lab(Control::zoom_out, "zoom.out", {"o", "pagedown"})
        .does([](Exhibit& e) { zoom(e, 1 / zoom_step); })
        .enabled_if([](const Exhibit& e) { return e.lab().camera().can_zoom_out(); })
        .repeating(),
    in_lab(Control::pan, "pan", {"ctrl+left", "ctrl+right", "ctrl+up", "ctrl+down"}).does(pan).repeating(),
    edges<life::Edges::walls>(Control::walls, "edges.walls", "w"),
    edges<life::Edges::wrap>(Control::wrap, "edges.wrap", "t"),
    edges<life::Edges::open>(Control::open_edges, "edges.open", "u"),
    board_size<larger_size>(Control::larger_board, "board.larger", "b"),
    board_size<smaller_size>(Control::smaller_board, "board.smaller", "shift+b"),
    in_lab(Control::fold, "fold", {"shift+v"})
        .does([](Exhibit& e) { e.session().aids.folded = !e.session().aids.folded; })
        .selected_if([](const Exhibit& e) { return e.session().aids.folded; })
        .behind(Control::more),
};

}  // namespace vivarium::exhibit::rows
