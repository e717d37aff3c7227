// The actions of the lab that have keys.
#include <cmath>

#include "exhibit/app/action_tables.h"
#include "exhibit/board/action.h"
#include "exhibit/board/board_sizes.h"

namespace vivarium::exhibit {
namespace {

constexpr double zoom_step = 1.5;

const Document& document(const Exhibit& exhibit) { return exhibit.lab().document(); }

void restart(Exhibit& exhibit, Which /*which*/) {
  exhibit.lab().simulation.seek(document(exhibit).start().generation());
}

// To what was loaded; in the lesson, to what was drawn.
void reset(Exhibit& exhibit, Which which) {
  if (exhibit.session().lessons.lesson()) {
    restart(exhibit, which);
  } else {
    exhibit.lab().reset();
  }
}

template <Tool Choice>
ActionInfo tool(Action action, std::string_view id, std::string_view key) {
  return {action,
          id,
          Scope::lab,
          {key},
          [](Exhibit& e, Which) { e.lab().editor.set_tool(Choice); },
          nullptr,
          [](const Exhibit& e) { return e.lab().editor.tool() == Choice; }};
}

template <life::Edges Choice>
ActionInfo edges(Action action, std::string_view id, std::string_view key) {
  constexpr auto chosen = [](const Exhibit& e) { return e.lab().board().surface().edges == Choice; };
  const auto choose = [](Exhibit& e, Which) {
    if (!decltype(chosen)()(e)) e.session().change_surface({e.lab().board().surface().size, Choice});
  };
  return {action, id, Scope::lab, {key}, choose, nullptr, chosen};
}

template <std::optional<life::Extent> (*Size)(life::Surface)>
ActionInfo board_size(Action action, std::string_view id, std::string_view key) {
  const auto resize = [](Exhibit& e, Which) {
    if (const auto size = Size(e.lab().board().surface()))
      e.session().change_surface({*size, e.lab().board().surface().edges});
  };
  return {action, id,     Scope::lab,
          {key},  resize, [](const Exhibit& e) { return Size(e.lab().board().surface()).has_value(); }};
}

void toggle_running(Exhibit& exhibit, Which /*which*/) {
  if (exhibit.lab().simulation.running()) {
    exhibit.lab().simulation.pause();
  } else {
    exhibit.lab().simulation.start();
  }
}

// A kiosk's visitor will draw next, with a finger, and may not know how to zoom.
void clear(Exhibit& exhibit, Which /*which*/) {
  Lab& lab = exhibit.lab();
  lab.clear(lab.board().rule(), [&camera = lab.camera(), is_kiosk = exhibit.kiosk.has_value()] {
    constexpr double finger = 20;
    if (is_kiosk && camera.view().pitch < finger * camera.viewport().scale) camera.frame(life::Box::centered({5, 5}));
  });
}

void take_lens(Exhibit& exhibit, Which /*which*/) {
  Lab& lab = exhibit.lab();
  lab.editor.set_tool(Tool::why);
  lab.camera().close_in_on(
      [&](life::Extent sight) { return busiest_spot(lab.board(), lab.camera().in_sight(), sight); });
}

void load_preset(Exhibit& exhibit, Which key) {
  const std::uint64_t which = std::get<std::uint64_t>(key);
  if (which < exhibit.cards().size()) exhibit.session().choose(*exhibit.cards()[which]);
}

// A glider makes the better first stamp: the preset on the board is there already.
void take_stamp(Exhibit& exhibit, Which /*which*/) {
  Lab& lab = exhibit.lab();
  lab.editor.take_up(lab.editor.stamp() ? *lab.editor.stamp()
                                        : Stamp(*preset_with_id("glider").source, lab.changes.budget()));
}

void toggle_following(Exhibit& exhibit, Which /*which*/) {
  Camera& camera = exhibit.lab().camera();
  if (camera.following()) {
    camera.stop_following();
  } else {
    camera.follow(action_of(exhibit.lab().board(), life::whole_plane));
  }
}

void toggle_lesson(Exhibit& exhibit, Which /*which*/) {
  exhibit.session().dialogs.close();
  if (exhibit.session().lessons.lesson()) {
    exhibit.session().lessons.end();
  } else {
    exhibit.session().lessons.begin();
  }
}

bool lesson_can_go_on(const Exhibit& exhibit) {
  const auto& lesson = exhibit.session().lessons.lesson();
  return lesson && (lesson->standing() == Lesson::Standing::done || lesson->standing() == Lesson::Standing::wrong);
}

void zoom(Exhibit& exhibit, double factor) {
  Camera& camera = exhibit.lab().camera();
  camera.zoom(camera.viewport().clear.center(), factor);
}

void pan(Exhibit& exhibit, Which way) {
  constexpr std::array<base::Point, 4> ways{{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}};
  Camera& camera = exhibit.lab().camera();
  camera.pan(ways.at(std::get<std::uint64_t>(way)) * std::round(camera.viewport().area.h / 6));
}

}  // namespace

std::vector<ActionInfo> lab_actions() {
  return {
      {Action::toggle_running,
       "start",
       Scope::lab,
       {"space"},
       toggle_running,
       [](const Exhibit& e) { return e.lab().simulation.running() || e.lab().simulation.can_advance(); }},
      {Action::restart,
       "restart",
       Scope::lab,
       {"home"},
       restart,
       [](const Exhibit& e) { return e.lab().simulation.position() > document(e).start().generation(); }},
      repeating({Action::step,
                 "step",
                 Scope::lab,
                 {"n", "right"},
                 [](Exhibit& e, Which) { e.lab().simulation.step(); },
                 [](const Exhibit& e) {
                   return !e.lab().simulation.running() && !e.lab().simulation.jump() &&
                          e.lab().simulation.can_advance();
                 }}),
      repeating({Action::step_back,
                 "back",
                 Scope::lab,
                 {"left"},
                 [](Exhibit& e, Which) { e.lab().simulation.seek(e.lab().simulation.position() - 1); },
                 [](const Exhibit& e) { return e.lab().simulation.position() > document(e).start().generation(); }}),
      repeating({Action::faster,
                 "faster",
                 Scope::lab,
                 {"+", "=", "shift+=", "shift++", "keypad +"},
                 [](Exhibit& e, Which) { e.lab().simulation.speed.faster(); },
                 [](const Exhibit& e) { return !e.lab().simulation.speed.is_fastest(); }}),
      repeating({Action::slower,
                 "slower",
                 Scope::lab,
                 {"-", "keypad -"},
                 [](Exhibit& e, Which) { e.lab().simulation.speed.slower(); },
                 [](const Exhibit& e) { return !e.lab().simulation.speed.is_slowest(); }}),
      {Action::reset,
       "reset",
       Scope::lab,
       {"backspace"},
       reset,
       [](const Exhibit& e) {
         return e.session().lessons.lesson() ? document(e).has_run() : !document(e).is_as_loaded();
       }},
      {Action::randomize, "randomize", Scope::lab, {"r"}, [](Exhibit& e, Which) { e.lab().randomize(); }},
      {Action::clear,
       "clear",
       Scope::lab,
       {"c"},
       clear,
       [](const Exhibit& e) { return e.lab().board().has_life() || e.lab().board().generation() > 0; }},
      repeating({Action::undo,
                 "undo",
                 Scope::lab,
                 {"ctrl+z"},
                 [](Exhibit& e, Which) { e.lab().changes.undo(); },
                 [](const Exhibit& e) { return e.lab().changes.history.can_undo(); }}),
      repeating({Action::redo,
                 "redo",
                 Scope::lab,
                 {"ctrl+y", "ctrl+shift+z"},
                 [](Exhibit& e, Which) { e.lab().changes.redo(); },
                 [](const Exhibit& e) { return e.lab().changes.history.can_redo(); }}),
      sheet<Sheet::go_to>(Action::go_to, "goto", Scope::lab, {"g"}),
      {Action::load_preset, "preset", Scope::lab, {"1", "2", "3", "4", "5", "6", "7", "8", "9"}, load_preset},
      beside_typing(sheet<Sheet::patterns>(Action::patterns, "patterns", Scope::lab, {"ctrl+f"})),
      beside_typing(not_in_kiosk({Action::save,
                                  "save",
                                  Scope::lab,
                                  {"ctrl+s"},
                                  [](Exhibit& e, Which) { e.session().files.browse(Sheet::save); }})),
      sheet<Sheet::rule>(Action::pick_rule, "rule", Scope::lab, {"shift+l"}),
      sheet<Sheet::info>(Action::info, "info", Scope::lab, {"ctrl+i"}),
      tool<Tool::draw>(Action::draw_tool, "tool.draw", "d"),
      tool<Tool::erase>(Action::erase_tool, "tool.erase", "e"),
      {Action::stamp_tool,
       "tool.stamp",
       Scope::lab,
       {"p"},
       take_stamp,
       nullptr,
       [](const Exhibit& e) { return e.lab().editor.tool() == Tool::stamp; }},

      tool<Tool::select>(Action::select_tool, "tool.select", "s"),
      tool<Tool::move>(Action::move_tool, "tool.move", "m"),
      {Action::why_tool,
       "tool.why",
       Scope::lab,
       {"h"},
       take_lens,
       nullptr,
       [](const Exhibit& e) { return e.lab().editor.tool() == Tool::why; }},
      tool<Tool::what_if>(Action::what_if_tool, "tool.whatif", "j"),
      {Action::stop_comparing,
       "whatif.stop",
       Scope::lab,
       {"shift+j"},
       [](Exhibit& e, Which) { e.lab().changes.make(&Document::drop_twin); },
       [](const Exhibit& e) { return e.lab().board().twin() != nullptr; }},
      {Action::names,
       "names",
       Scope::lab,
       {"v"},
       [](Exhibit& e, Which) { e.lab().shows_names = !e.lab().shows_names; },
       nullptr,
       [](const Exhibit& e) { return e.lab().shows_names; }},
      {Action::lesson,
       "lesson",
       Scope::lab,
       {"k"},
       toggle_lesson,
       nullptr,
       [](const Exhibit& e) { return e.session().lessons.lesson().has_value(); }},
      {Action::continue_lesson,
       "lesson.next",
       Scope::lab,
       {"shift+k"},
       [](Exhibit& e, Which) { e.session().lessons.go_on(); },
       lesson_can_go_on},
      {Action::fit,
       "fit",
       Scope::lab,
       {"f"},
       [](Exhibit& e, Which) { e.lab().camera().frame(e.lab().board().bounds(), Margin::snug); },
       [](const Exhibit& e) {
         return e.lab().simulation.running() || !e.lab().camera().frames(e.lab().board().bounds());
       }},
      {Action::follow,
       "follow",
       Scope::lab,
       {"shift+f"},
       toggle_following,
       nullptr,
       [](const Exhibit& e) { return e.lab().camera().following(); }},
      repeating({Action::zoom_in,
                 "zoom.in",
                 Scope::lab,
                 {"i", "pageup"},
                 [](Exhibit& e, Which) { zoom(e, zoom_step); },
                 [](const Exhibit& e) { return e.lab().camera().can_zoom_in(); }}),
      repeating({Action::zoom_out,
                 "zoom.out",
                 Scope::lab,
                 {"o", "pagedown"},
                 [](Exhibit& e, Which) { zoom(e, 1 / zoom_step); },
                 [](const Exhibit& e) { return e.lab().camera().can_zoom_out(); }}),
      repeating({Action::pan, "pan", Scope::lab, {"ctrl+left", "ctrl+right", "ctrl+up", "ctrl+down"}, pan}),
      edges<life::Edges::walls>(Action::walls, "edges.walls", "w"),
      edges<life::Edges::wrap>(Action::wrap, "edges.wrap", "t"),
      edges<life::Edges::open>(Action::open_edges, "edges.open", "u"),
      board_size<larger_size>(Action::larger_board, "board.larger", "b"),
      board_size<smaller_size>(Action::smaller_board, "board.smaller", "shift+b"),
      sheet<Sheet::more>(Action::more, "more", Scope::lab, {"f2"}),
      sheet<Sheet::rules>(Action::rules, "rules", Scope::lab, {"l"}),
  };
}

}  // namespace vivarium::exhibit
