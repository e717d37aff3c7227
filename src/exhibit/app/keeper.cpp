#include "exhibit/app/keeper.h"

#include <fmt/format.h>

#include "exhibit/app/exhibit.h"
#include "exhibit/app/hiding.h"
#include "exhibit/app/playing.h"
#include "exhibit/language/english.h"

namespace vivarium::exhibit {
namespace {

constexpr const char* place_name = "place.json";

constexpr auto remembered_aids = std::to_array<std::pair<bool VisitorAids::*, std::optional<bool> Place::*>>(
    {{&VisitorAids::large_text, &Place::large_text},
     {&VisitorAids::high_contrast, &Place::high_contrast},
     {&VisitorAids::less_motion, &Place::less_motion},
     {&VisitorAids::lowered, &Place::lowered},
     {&VisitorAids::folded, &Place::folded}});

// The exhibit starts without what cannot be read.
void try_to_read(std::string_view what, const base::Log& log, const std::function<void()>& read) {
  try {
    read();
  } catch (const std::exception& error) {
    log(fmt::format("going on without {}: {}", what, in_english(error)));
  }
}

}  // namespace

Keeper::Keeper(Exhibit& exhibit)
    : drawings(exhibit.host().storage, exhibit.settings().lab.drawings_mib << 20U,
               exhibit.settings().lab.budget().history()),
      exhibit_(exhibit),
      records_(exhibit.host().storage, exhibit.policy().is_shared, exhibit.host().today, exhibit.host().log) {}

bool Keeper::is_work(const std::string& name) { return name == place_name || VersionName::read(name); }

void Keeper::restore(bool keeps_language, bool same_place) {
  if (exhibit_.records.solved.empty() && exhibit_.mode() != Mode::ambient) exhibit_.records = records_.read();
  records_.begin_with(exhibit_.records);
  if (!exhibit_.policy().keeps_work) return;
  const Host& host = exhibit_.host();
  exhibit_.session().challenges.remember(exhibit_.records);
  try_to_read("the drawings", host.log, [&] { drawings.refresh(); });
  last_pattern.find_in(drawings);
  std::optional<std::string> file;
  try_to_read(place_name, host.log, [&] {
    file = host.storage.read(place_name);
    if (file) place_ = Place::read(*file);
  });
  restore_choices(keeps_language);
  try_to_read("Play's board", host.log, [&] { restore_play(file.has_value()); });
  if (same_place) try_to_read("the lab's board", host.log, [&] { restore_screen(); });
  if (!file) place_ = present_place();  // there is nothing to write until something is chosen
}

void Keeper::restore_choices(bool keeps_language) {
  Session& session = exhibit_.session();
  const bool is_offered = std::ranges::count(exhibit_.settings().languages.offered, place_.language) > 0;
  if (is_offered && !keeps_language) session.choose_language(place_.language);
  for (const auto& [aid, remembered] : remembered_aids)
    session.aids.*aid = (place_.*remembered).value_or(session.aids.*aid);
}

// The page of release 1.1 kept Play's board, and no place.
void Keeper::restore_play(bool has_place) {
  Play& play = exhibit_.play();
  if (!has_place) place_.in_play = VersionName::read("play").value().drawing;
  const WorldList worlds = worlds_in(exhibit_.settings());
  if (const auto world = std::ranges::find(worlds, place_.world, &World::id); world != worlds.end())
    play.choose(*world);
  const Version* version = place_.in_play ? drawings.newest(*place_.in_play, true) : nullptr;
  const std::optional<Painting> painting = version != nullptr ? drawings.reader(*version)({}).painting : std::nullopt;
  if (painting) play.open(*painting, world_to_play(exhibit_, painting->board.rule()));
  if (play.simulation().running() == place_.is_paused) play.toggle_running();
  play.strokes.mirrors = place_.mirrors;
  play.forget_steps();
  if (painting) play_versions.go_on_with(version->id, play);
}

void Keeper::restore_screen() {
  const Version* version = place_.in_lab ? drawings.newest(*place_.in_lab, false) : nullptr;
  if (version != nullptr) {
    const auto source = drawings.reader(*version)({}).source;
    exhibit_.lab().changes.make({[&](Document& document) { document.load(source, source->board(document.chosen())); }});
  }
  if (place_.screen != "play" && (place_.screen != "lab" || version == nullptr)) return;
  exhibit_.show(place_.screen == "play" ? Screen::play : Screen::lab);
  exhibit_.navigator.cut_to(exhibit_.navigator.screen());
}

Place Keeper::present_place() const {
  const Session& session = exhibit_.session();
  const Document& document = session.lab.document();
  const bool has_drawing = document.is_original() || document.source().drawing() == document.drawing();
  Place now{.language = session.language().empty() ? place_.language : session.language(),
            .screen = std::string(exhibit_.navigator.behavior().name),
            .in_lab = has_drawing && document.start().has_life() ? std::optional(document.drawing()) : std::nullopt,
            .in_play = session.play.is_blank() ? std::nullopt : std::optional(session.play.drawing()),
            .world = session.play.world().id,
            .is_paused = !session.play.simulation().running(),
            .mirrors = session.play.strokes.mirrors};
  for (const auto& [aid, remembered] : remembered_aids) {
    if (session.aids.*aid != exhibit_.settings().display.aids.*aid) now.*remembered = session.aids.*aid;
  }
  return now;
}

void Keeper::watch() {
  if (!exhibit_.policy().keeps_work) return;
  lab_versions_.watch(exhibit_.lab().document(), drawings);
  play_versions.watch(exhibit_.play(), drawings);
  watch_inventions();
  collect(base::WaitPolicy::none);
}

// All changes to a rule since it was opened are one version of it.
void Keeper::watch_inventions() {
  const std::optional<Workshop>& workshop = exhibit_.session().workshop;
  if (!workshop || std::exchange(inventions_.revision, workshop->revision()) == workshop->revision() ||
      !workshop->is_original())
    return;
  const VersionId version = inventions_.versions.try_emplace(workshop->opening(), drawings.unused_id()).first->second;
  drawings.put(version, workshop->drawing(),
               save_data_of(workshop->versions(), workshop->experiment.sides().front()->start));
}

bool Keeper::shows_list() const { return exhibit_.session().dialogs.sheet() == Sheet::drawings; }

void Keeper::collect(base::WaitPolicy policy) {
  last_pattern.update(drawings, exhibit_.lab().document(), policy);
  if (shows_list()) list.update(drawings, policy);
}

bool Keeper::busy() const { return last_pattern.busy() || (shows_list() && list.busy()); }

void Keeper::write_place(base::WaitPolicy policy) {
  const Storage& storage = exhibit_.host().storage;
  try {
    place_job_.glance(policy);
    if (!storage.write || place_job_.busy() || present_place() == place_) return;
    place_ = present_place();
    place_job_.start([write = storage.write, file = place_.file()] {
      write(place_name, file);
      return true;
    });
    place_job_.glance(policy);
  } catch (const std::exception& error) {
    exhibit_.host().log(fmt::format("{} was not saved: {}", place_name, in_english(error)));
  }
}

std::optional<base::Message> Keeper::write(base::WaitPolicy policy) {
  const std::optional<base::Message> unrecorded = records_.write(exhibit_.records, policy);
  if (!exhibit_.policy().keeps_work) return std::nullopt;
  drawings.set_budget(exhibit_.settings().lab.drawings_mib << 20U);
  const std::optional<base::Message> unkept = drawings.write(policy);
  if (unkept) exhibit_.host().log("a drawing is not kept: " + english().say(*unkept));
  write_place(policy);
  return unkept ? unkept : unrecorded;
}

}  // namespace vivarium::exhibit
