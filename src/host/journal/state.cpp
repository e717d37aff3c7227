#include "host/journal/state.h"

#include <absl/strings/str_replace.h>

#include <nlohmann/json.hpp>

#include "interface/screens/screens.h"
#include "interface/screens/sheets/sheets.h"

namespace vivarium::journal {
namespace {

using Json = nlohmann::ordered_json;

// In the order of its enum.
constexpr std::array tools{"draw", "erase", "move", "stamp", "select", "why", "whatif"};

Json or_null(std::string_view text) { return text.empty() ? Json() : Json(text); }

// Whole numbers are written without a fraction.
Json number(double value) {
  return value == std::round(value) && std::abs(value) < 1e18 ? Json(std::llround(value)) : Json(value);
}

Json pixels(base::Rect rect) { return {number(rect.x), number(rect.y), number(rect.w), number(rect.h)}; }

Json widgets(const ui::Context& ui) {
  Json all = Json::object();
  for (const ui::Widget& widget : ui.widgets()) {
    if (widget.role == ui::Role::control)
      all[widget.id] = {{"rect", pixels(widget.visible)}, {"enabled", widget.enabled}};
  }
  return all;
}

Json scene(const exhibit::Exhibit& exhibit) {
  if (exhibit.screen() != exhibit::Screen::tour) return {};
  const exhibit::PreparedScene& prepared = exhibit.tour().playing().present->prepared();
  return {{"number", prepared.index + 1},
          {"of", exhibit.tour().scene_count()},
          {"title", exhibit::english().say(prepared.scene.title, prepared.source->name)}};
}

Json kiosk(const exhibit::Exhibit& exhibit) {
  constexpr std::array accesses{"pin", "read_only", "full"};
  if (exhibit.kiosk() == nullptr) return {};
  const exhibit::StaffDoor& door = exhibit.kiosk()->door();
  const bool at_door = exhibit.screen() == exhibit::Screen::staff;
  return {{"visits", exhibit.kiosk()->visits_today()},
          {"staff", at_door ? Json(accesses.at(static_cast<std::size_t>(door.access()))) : Json()},
          {"locked", door.locked_for().count() > 0}};
}

Json why(const exhibit::Lab& lab) {
  const auto prospect = lab.prospect();
  if (!prospect) return {};
  return {{"cell", {lab.lens()->cell.x, lab.lens()->cell.y}},
          {"neighbors", prospect->neighbors},
          {"fate", prospect->name()}};
}

Json labels(const exhibit::Lab& lab) {
  Json all = Json::array();
  for (const exhibit::Label& label : lab.tracker().labels().all()) {
    if (!label.has_room) continue;
    const exhibit::Species* species = label.sighting.species;
    all.push_back({{"apgcode", or_null(label.sighting.object.apgcode)},
                   {"name", species != nullptr ? Json(species->name) : Json()},
                   {"cells", {label.box.x, label.box.y, label.box.width, label.box.height}}});
  }
  return all;
}

Json found(const exhibit::Lab& lab) {
  Json names = Json::array();
  for (const exhibit::Species* species : lab.tracker().found()) names.push_back(species->name);
  return names;
}

}  // namespace

std::string with_population(const std::string& json, life::Population population) {
  return absl::StrReplaceAll(json, {{R"("population":null)", R"("population":)" + life::to_string(population)}});
}

std::string state_of(const screens::Presenter& presenter) {
  const exhibit::Exhibit& exhibit = presenter.exhibit();
  const exhibit::Lab& lab = exhibit.lab_on_screen();
  // The cells that are described are the ones on screen.
  const bool hero = exhibit.screen() == exhibit::Screen::hero;
  const exhibit::Board& board = hero ? exhibit.soup().board() : lab.board();
  const exhibit::View view = (hero ? exhibit.soup().view() : lab.camera().view()).anchored_at({});
  const life::Surface surface = board.surface();
  const auto& notice = exhibit.session().notice();
  const life::Box selection = lab.selection();
  const exhibit::SettledState* settled_state = lab.tracker().settled_state(lab.document());
  const auto& lesson = lab.lesson();
  const Json state{
      {"screen", screens::parts_of(exhibit.screen()).name},
      {"running", hero || lab.running()},
      {"generation", board.generation()},
      {"population", nullptr},
      {"preset", or_null(hero ? "" : lab.document().active_preset())},
      {"rate", number(hero ? exhibit.soup().rate() : lab.speed().rate())},
      {"rule", board.rule().name()},
      {"edges", name(surface.edges)},
      {"grid", surface.is_open() ? Json() : Json{surface.size.width, surface.size.height}},
      {"tool", tools.at(static_cast<std::size_t>(lab.tool()))},
      {"board", pixels(hero ? base::Rect::of(presenter.size()) : lab.camera().viewport().area)},
      {"cell_size", number(view.pitch)},
      {"origin", {number(view.x), number(view.y)}},
      {"sheet", or_null(exhibit.time_left() ? "still_there" : screens::name_of(exhibit.session().sheet()))},
      {"notice", or_null(notice ? std::string_view(notice->text) : "")},
      {"typed", exhibit.session().typing() ? Json(exhibit.session().field().text()) : Json()},
      {"selection", selection.empty() ? Json() : Json{selection.x, selection.y, selection.width, selection.height}},
      {"timeline", {lab.document().start().generation(), lab.document().furthest()}},
      {"why", why(lab)},
      {"labels", labels(lab)},
      {"found", found(lab)},
      {"settled_at", settled_state != nullptr ? Json(settled_state->settles_at) : Json()},
      {"difference", board.twin() != nullptr ? number(static_cast<double>(board.difference())) : Json()},
      {"lesson", lesson ? Json{{"step", lesson->index() + 1}, {"standing", lesson->standing_name()}} : Json()},
      {"following", lab.camera().following()},
      {"busy", exhibit.busy()},
      {"focus", or_null(presenter.ui().focus())},
      {"fullscreen", exhibit.fullscreen()},
      {"cursor", exhibit.shows_cursor()},
      {"scene", scene(exhibit)},
      {"kiosk", kiosk(exhibit)},
      {"language", exhibit.session().words()->code()},
      {"widgets", widgets(presenter.ui())}};
  return with_population(state.dump(), board.population());
}

}  // namespace vivarium::journal
