#include "host/journal/state.h"

#include "engine/formats/rules/sentence_writer.h"
#include "engine/formats/text.h"
#include "exhibit/app/attendance.h"
#include "exhibit/app/playing.h"
#include "host/services/json.h"
#include "interface/screens/sheets/sheets.h"

namespace vivarium::journal {
namespace {

using services::Json;

Json or_null(std::string_view text) { return text.empty() ? Json() : Json(text); }

// Whole numbers are written without a fraction.
Json number(double value) {
  return value == std::round(value) && std::abs(value) < 1e18 ? Json(std::llround(value)) : Json(value);
}

Json pixels(base::Rect rect) { return {number(rect.x), number(rect.y), number(rect.w), number(rect.h)}; }

Json widgets(const ui::Context& ui) {
  Json all = Json::object();
  for (const ui::Widget& widget : ui.widgets()) {
    if (widget.is_control())
      all[widget.id] = {
          {"rect", pixels(widget.visible)}, {"enabled", widget.enabled},
          {"selected", widget.selected},    {"role", ui::role_names.at(static_cast<std::size_t>(widget.role))},
          {"label", widget.label},          {"value", or_null(widget.value)}};
  }
  return all;
}

Json scene(const exhibit::Exhibit& exhibit) {
  if (exhibit.navigator.screen() != exhibit::Screen::tour) return {};
  const exhibit::PreparedScene& prepared = exhibit.tour.playing().present->prepared();
  const bool invites = prepared.scene.is<exhibit::show::Invitation>();
  const std::string& name = invites ? exhibit::english()["invitation.question"] : prepared.source->name;
  return {{"number", prepared.index + 1},
          {"of", exhibit.tour.scene_count()},
          {"title", exhibit::english().say(prepared.scene.title, name)}};
}

Json discovery_name(const std::optional<exhibit::Discovery>& discovery) {
  if (!discovery) return {};
  const auto* find = std::get_if<exhibit::Find>(&discovery->what);
  return find != nullptr ? find->id : std::get<exhibit::Sighting>(discovery->what).species->name;
}

Json play(const exhibit::Exhibit& exhibit) {
  if (exhibit.navigator.behavior().name != "play") return {};
  const exhibit::Play& play = play_on_screen(exhibit);
  return {{"world", play.world().id},
          {"mirror", play.strokes.mirrors},
          {"strokes", play.strokes.all().size()},
          {"discovery", discovery_name(play.discoveries.shown())}};
}

Json match(const exhibit::Exhibit& exhibit) {
  if (exhibit.navigator.screen() != exhibit::Screen::match) return {};
  const exhibit::Match& match = *exhibit.session().match;
  const exhibit::Scores scores = match.scores();
  Json ink = Json::array();
  for (exhibit::Hue hue = 0; hue < match.hue_count(); ++hue) ink.push_back(number(match.ink(hue)));
  return {{"standing", exhibit::Match::standing_names.at(static_cast<std::size_t>(match.standing()))},
          {"players", match.players()},
          {"seconds_left", number(base::Seconds(match.time_left()).count())},
          {"scores", std::vector(scores.begin(), scores.begin() + match.hue_count())},
          {"ink", ink}};
}

Json name_at_work(const exhibit::Exhibit& exhibit) {
  if (exhibit.navigator.screen() != exhibit::Screen::name) return {};
  const exhibit::NameDraft& draft = exhibit.session().name;
  const auto& building = exhibit.session().building;
  if (!building)
    return {
        {"standing", draft.is_picture ? "picture" : "letters"}, {"word", draft.word()}, {"dots", draft.dots().size()}};
  return {{"standing", building->is_done() ? "built" : "building"},
          {"word", building->construction().word},
          {"dots", building->construction().dots.size()}};
}

Json invent(const exhibit::Exhibit& exhibit) {
  if (exhibit.navigator.screen() != exhibit::Screen::invent) return {};
  const exhibit::Workshop& workshop = *exhibit.session().workshop;
  Json all{{"title", workshop.draft().title}, {"ended", workshop.experiment.has_ended()}};
  for (const life::StateInfo& state : workshop.draft().states) all["states"].push_back(state.name);
  for (const auto& side : workshop.experiment.sides()) {
    Json one{
        {"rule", formats::sentences_of(side->draft)}, {"populations", side->counts.back()}, {"doubts", Json::array()}};
    one["populations"][0] = 0;
    for (const auto& doubt : side->doubts)
      one["doubts"].push_back(doubt ? Json(exhibit::Doubt::kind_names.at(static_cast<std::size_t>(doubt->kind)))
                                    : Json());
    all["sides"].push_back(std::move(one));
  }
  return all;
}

Json challenge(const exhibit::Exhibit& exhibit) {
  if (exhibit.navigator.screen() != exhibit::Screen::challenge) return {};
  const exhibit::Trial& trial = exhibit.session().challenges.trial();
  const exhibit::Challenge& challenge = trial.challenge();
  const exhibit::Verdict* verdict = trial.verdict();
  const auto best = [&](exhibit::Best which) {
    const exhibit::Record* record = exhibit.records.best(challenge, which);
    return record != nullptr ? Json(record->score) : Json();
  };
  const auto digits = [&](exhibit::Bits bits, std::size_t count) {
    return challenge.is_machine() ? Json(fmt::format("{:0{}b}", bits, count)) : Json();
  };
  const life::Cell piece = trial.attempt().piece;
  return {{"id", challenge.id},
          {"standing", exhibit::Trial::standing_names.at(static_cast<std::size_t>(trial.standing()))},
          {"area", {challenge.area.x, challenge.area.y, challenge.area.width, challenge.area.height}},
          {"cells_left", trial.cells_left()},
          {"score", verdict != nullptr && verdict->score ? Json(*verdict->score) : Json()},
          {"flaw", or_null(verdict != nullptr ? exhibit::flaw_names.at(static_cast<std::size_t>(verdict->flaw)) : "")},
          {"hints", trial.hints_taken()},
          {"piece", challenge.piece.empty() && challenge.spots.empty() ? Json() : Json{piece.x, piece.y}},
          {"switches", digits(trial.attempt().inputs, challenge.switches.size())},
          {"lamps",
           digits(lamps_lit(challenge, trial.attempt(), trial.simulation().board().cells()), challenge.lamps.size())},
          {"solvers_today", exhibit.policy().is_shared ? Json(exhibit.records.solvers_today(challenge.id)) : Json()},
          {"best_today", exhibit.policy().is_shared ? best(exhibit::Best::today) : Json()},
          {"best_ever", best(exhibit::Best::ever)}};
}

Json solved(const exhibit::Exhibit& exhibit) {
  Json ids = Json::array();
  for (const auto& one : exhibit.settings().challenges) {
    if (exhibit.session().challenges.has_solved(*one)) ids.push_back(one->id);
  }
  return ids;
}

Json kiosk(const exhibit::Exhibit& exhibit) {
  constexpr std::array accesses{"pin", "read_only", "full"};
  if (!exhibit.kiosk) return {};
  const exhibit::StaffDoor& door = exhibit.kiosk->door;
  const bool at_door = exhibit.navigator.screen() == exhibit::Screen::staff;
  return {{"visits", exhibit.kiosk->visits_today()},
          {"staff", at_door ? Json(accesses.at(static_cast<std::size_t>(door.rights()))) : Json()},
          {"locked", door.locked_for().count() > 0},
          {"stays_open", exhibit.kiosk->stays_open()}};
}

Json why(const exhibit::Board& board, life::Cell cell) {
  const analysis::Explanation prospect = analysis::prospect(board.moment(), cell);
  Json fields{{"cell", {cell.x, cell.y}}, {"neighbors", prospect.neighbors}, {"fate", prospect.name()}};
  if (board.rule().states() > 2) fields.update({{"state", prospect.state}, {"next", prospect.next}});
  return fields;
}

Json why(const exhibit::Exhibit& exhibit, bool has_lab) {
  const exhibit::Lab& lab = exhibit.lab();
  if (has_lab) return lab.prospect() ? why(lab.board(), lab.editor.lens->cell) : Json();
  if (exhibit.navigator.screen() != exhibit::Screen::challenge) return {};
  const exhibit::Trial& trial = exhibit.session().challenges.trial();
  return trial.lens() ? why(trial.simulation().board(), *trial.lens()) : Json();
}

Json pointed_cell(const screens::Presenter& presenter) {
  const auto& cell = presenter.memory().pointer;
  return cell && presenter.exhibit().navigator.screen() == exhibit::Screen::lab ? Json{cell->x, cell->y} : Json();
}

Json share(const exhibit::Session& session) {
  if (session.dialogs.sheet() != exhibit::Sheet::share) return {};
  const exhibit::Share& made = session.share;
  const exhibit::Share::Code* shown = made.codes.empty() ? nullptr : &made.codes.at(made.chosen);
  return {{"link", or_null(made.link)},
          {"code", shown != nullptr ? Json(shown->link) : Json()},
          {"holds", shown != nullptr ? Json(shown->name()) : Json()}};
}

// Its cause, or all of it if it has none.
Json notice_shown(const std::optional<exhibit::Notice>& notice) {
  if (!notice) return {};
  const std::string cause = formats::printable(exhibit::english().say(notice->cause));
  return cause.empty() ? exhibit::english()[notice->kind.key] : cause;
}

Json labels(const exhibit::Lab& lab) {
  Json all = Json::array();
  for (const exhibit::Label& label : lab.tracker.labels().all()) {
    if (!label.place.has_room) continue;
    const exhibit::Species* species = label.sighting.species;
    all.push_back({{"apgcode", or_null(label.sighting.object.apgcode)},
                   {"name", species != nullptr ? Json(species->name) : Json()},
                   {"growth", or_null(label.sighting.growth)},
                   {"cells", {label.box.x, label.box.y, label.box.width, label.box.height}}});
  }
  return all;
}

Json found(const exhibit::Lab& lab) {
  Json names = Json::array();
  for (const exhibit::Species* species : lab.tracker.found()) names.push_back(species->name);
  return names;
}

}  // namespace

std::string state_of(const screens::Presenter& presenter) {
  const exhibit::Exhibit& exhibit = presenter.exhibit();
  const exhibit::Session& session = exhibit.session();
  const exhibit::Lab& lab = session.lab;
  // The cells that are described are the ones on screen. What runs by itself has no lab.
  const exhibit::Simulation& cells = exhibit.cells_on_screen();
  const bool has_visitor = !runs_by_itself(exhibit.navigator.audience());
  const bool has_own_board = exhibit.navigator.audience() == exhibit::Audience::visitor && &cells != &lab.simulation;
  const bool has_lab = has_visitor && !has_own_board;
  const exhibit::Simulation& run = has_lab ? lab.simulation : cells;
  const exhibit::Board& board = cells.board();
  const exhibit::View view = cells.camera.view().anchored_at({});
  const life::Surface surface = board.surface();
  const life::Box selection = has_lab ? lab.editor.selection.box() : life::Box{};
  const exhibit::SettledState* settled_state = has_lab ? lab.tracker.settled_state(lab.document()) : nullptr;

  const auto& lesson = session.lessons.lesson();
  const Json state{
      {"screen", exhibit.navigator.behavior().name},
      {"running", cells.running()},
      {"generation", board.generation()},
      {"population", services::json_of(board.population())},
      {"preset", or_null(cells.document().active_preset())},
      {"rate", number(cells.speed.rate())},
      {"step_size", cells.stride},
      {"rule", board.rule().name()},
      {"states", board.rule().states()},
      {"edges", name(surface.edges)},
      {"grid", surface.is_open() ? Json() : Json{surface.size.width, surface.size.height}},
      {"tool", name(has_lab ? lab.editor.tool() : exhibit::Tool::draw)},
      {"board", pixels(cells.camera.viewport().area)},
      {"cell_size", number(view.pitch)},
      {"origin", {number(view.x), number(view.y)}},
      {"sheet", or_null(time_left(exhibit) ? "still_there" : screens::name_of(exhibit.session().dialogs.sheet()))},
      {"notice", notice_shown(session.notices.shown())},
      {"typed", exhibit.session().dialogs.typing() ? Json(exhibit.session().dialogs.field.text()) : Json()},
      {"selection", selection.empty() ? Json() : Json{selection.x, selection.y, selection.width, selection.height}},
      {"pointer", pointed_cell(presenter)},
      {"timeline", {run.document().start().generation(), run.document().furthest()}},
      {"why", why(exhibit, has_lab)},
      {"labels", has_lab ? labels(lab) : Json::array()},
      {"found", has_visitor ? found(lab) : Json::array()},
      {"share", share(session)},
      {"play", play(exhibit)},
      {"match", match(exhibit)},
      {"name", name_at_work(exhibit)},
      {"invent", invent(exhibit)},
      {"waiting", session.interruption.is_waiting()},
      {"challenge", challenge(exhibit)},
      {"solved", solved(exhibit)},
      {"settled_at", settled_state != nullptr ? Json(settled_state->settles_at) : Json()},
      {"difference", board.twin() != nullptr ? number(static_cast<double>(board.difference())) : Json()},
      {"lesson",
       has_lab && lesson ? Json{{"step", lesson->index() + 1}, {"standing", lesson->standing_name()}} : Json()},

      {"following", run.camera.following()},
      {"busy", exhibit.busy()},
      {"focus", or_null(presenter.ui().focus())},
      {"fullscreen", exhibit.fullscreen},
      {"board_only", session.board_only},
      {"access",
       {{"text", session.aids.large_text}, {"contrast", session.aids.high_contrast}, {"reach", session.aids.lowered}}},
      {"cursor", shows_cursor(exhibit)},
      {"scene", scene(exhibit)},
      {"kiosk", kiosk(exhibit)},
      {"language", exhibit.session().words()->code()},
      {"widgets", widgets(presenter.ui())}};
  return state.dump();
}

}  // namespace vivarium::journal
