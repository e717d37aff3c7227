#include "exhibit/app/links.h"

#include <fmt/ranges.h>

#include <absl/strings/str_split.h>
#include "engine/formats/share_link.h"
#include "engine/formats/text.h"
#include "exhibit/app/inventing.h"

namespace vivarium::exhibit {
namespace {

std::optional<std::string> part_of(const Link& link, std::string_view name) {
  const auto found = link.find(name);
  return found == link.end() ? std::nullopt : std::optional(found->second);
}

Link parts_of(std::string_view fragment) {
  Link link;
  for (const auto part : absl::StrSplit(std::string(fragment), '&'))
    link.insert(std::pair<std::string, std::string>(absl::StrSplit(part, absl::MaxSplits('=', 1))));
  return link;
}

base::Error unknown_part(const std::string& text) {
  return base::Error("unknown_in_link", {{"text", formats::printable(text.substr(0, 40))}});
}

std::string lab_link(const Exhibit& exhibit) {
  const Document& document = exhibit.lab().document();
  const auto* linked = std::get_if<origin::Link>(&document.source().origin);
  if (linked != nullptr && document.starts_as_loaded()) return "cells=" + linked->cells;
  const bool is_a_preset = exhibit.settings().catalog.find(document.active_preset()) != nullptr;
  return is_a_preset && document.starts_as_loaded() ? fmt::format("preset={}", document.active_preset()) : "screen=lab";
}

// Hints, switches, the piece, and then the cells.
std::string attempt_part(const Trial& trial) {
  const Attempt& attempt = trial.own_attempt();
  std::vector<life::Coord> numbers{static_cast<life::Coord>(trial.hints_taken()), attempt.inputs, attempt.piece.x,
                                   attempt.piece.y};
  for (const life::Cell cell : attempt.cells) numbers.insert(numbers.end(), {cell.x, cell.y});
  return fmt::format("attempt={}", fmt::join(numbers, "_"));
}

void resume(Trial& trial, std::string_view part) {
  const auto next = [&] {
    formats::take(part, "_");
    return formats::take_integer(part);
  };
  const auto hints = static_cast<std::size_t>(next().value_or(0));
  Attempt attempt{.inputs = static_cast<Bits>(next().value_or(0))};
  attempt.piece = {next().value_or(0), next().value_or(0)};
  while (const auto x = next()) attempt.cells.push_back({*x, next().value_or(0)});
  trial.resume(attempt, hints);
}

void follow_language(const Link& link, Arrival arrival, Exhibit& e) {
  const auto code = part_of(link, "lang");
  if (!code || (arrival == Arrival::back && !e.session().language().empty())) return;
  const auto words = e.settings().languages.find(*code);
  if (!words) throw unknown_part(*code);
  e.session().choose_language(words->code());
}

bool open_in_play(const Source& source, const Link& link, Exhibit& e) {
  const Board board = source.board(life::open_plane);
  if (!Painting::can_hold(board)) return false;
  Painting painting(board.surface(), board.rule());
  painting.board = painting.drawn = board;
  if (const auto hues = part_of(link, "hues")) painting.set_hue_digits(formats::unpacked_from_link(*hues));
  e.session().carrier.forget();
  e.session().remember(board.rule());
  e.play().open(painting, world_to_play(e, board.rule()));
  e.play().toggle_running();
  return true;
}

void follow_screen(const std::string& name, Arrival arrival, Exhibit& e) {
  if (name == "lab" || name == "title") {
    e.show(name == "lab" ? Screen::lab : Screen::hero);
  } else if (name == "play") {
    if (e.session().carrier.holds_plays_cells()) return_to_play(e);
    e.show(Screen::play);
  } else if (name == "challenges") {
    show_challenges(e);
  } else if (name == "invent") {
    begin_inventing(e);
  } else if (name == "tour") {
    start_tour(e);
  } else if (name == "match") {
    arrival == Arrival::back&& e.session().match ? e.show(Screen::match) : begin_match(e);
  } else if (name == "name") {
    e.session().building.reset();
    arrival == Arrival::back ? e.show(Screen::name) : begin_name(e);
  } else {
    throw unknown_part(name);
  }
}

void follow_board(const Link& link, Arrival arrival, Exhibit& e) {
  const auto screen = part_of(link, "screen");
  const std::string name = formats::lowercase(screen.value_or(""));
  const auto is_in_lab = [&](const char* part) {
    return lab_link(e) == fmt::format("{}={}", part, part_of(link, part).value_or(""));
  };
  if (arrival == Arrival::back && (is_in_lab("preset") || is_in_lab("cells"))) {
    e.show(Screen::lab);
    return;
  }
  const std::optional<Source> source = pattern_in(link, e.settings());
  if (name == "invent" && source && (arrival == Arrival::afresh || !e.session().workshop)) {
    open_invention(e, versions_of(source->about.rule, part_of(link, "versus").value_or("")));
  } else if (source && name != "invent" && (name != "play" || !open_in_play(*source, link, e))) {
    e.session().files.load([source] { return Source(*source); });
    e.show(Screen::lab);
  } else if (screen) {
    follow_screen(name, arrival, e);
  }
}

void follow_challenge(const Link& link, Arrival /*arrival*/, Exhibit& e) {
  const auto id = part_of(link, "challenge");
  if (!id) return;
  show_challenges(e);
  const auto challenge = with_id(e.settings().challenges, formats::lowercase(*id));
  if (!challenge) throw unknown_part(*id);
  Challenges& challenges = e.session().challenges;
  const bool is_open = challenges.has_trial() && &challenges.trial().challenge() == challenge.get();
  command::open_challenge(challenge).run(e);
  if (const auto attempt = part_of(link, "attempt"); attempt && !is_open) resume(challenges.trial(), *attempt);
}

void follow_name(const Link& link, Arrival /*arrival*/, Exhibit& e) {
  if (const auto word = part_of(link, "word")) build(e, Construction::of_word(*word));
  if (const auto dots = part_of(link, "dots")) build(e, Construction::of_picture(dots_of_link(*dots)));
}

// A page that could be a kiosk would be one by now.
void follow_mode(const Link& link, Arrival /*arrival*/, Exhibit& /*e*/) {
  if (const auto mode = part_of(link, "mode")) throw unknown_part(*mode);
}

}  // namespace

Address address_of(const Exhibit& exhibit) {
  const Session& session = exhibit.session();
  const Screen screen = exhibit.navigator.screen();
  Address address{
      screen == Screen::hero
          ? ""
          : fmt::format("screen={}", screen == Screen::match ? "match" : exhibit.navigator.behavior().name)};
  if (screen == Screen::name && session.building) address.link = link_part_of(session.building->construction());
  if (screen == Screen::challenge) {
    const Trial& trial = session.challenges.trial();
    address = {"challenge=" + trial.challenge().id, attempt_part(trial)};
  }
  if (screen == Screen::invent)
    address.detail = session.workshop->link().substr(session.workshop->link().find('&') + 1);
  address.place = address.link;
  if (screen == Screen::lab) address.link = lab_link(exhibit);
  if (!session.language().empty())
    address.link.append(address.link.empty() ? "lang=" : "&lang=").append(session.language());
  return address;
}

Command command::follow(Link link, Arrival arrival) {
  return {Where::at_once, [link = std::move(link), arrival](Exhibit& e) {
            e.session().waiting_command = nullptr;
            e.session().tasks.cancel();
            e.session().notices.dismiss();
            const auto is_named = [&](const char* part) { return link.contains(part); };
            if (std::ranges::none_of(std::array{"screen", "preset", "cells", "challenge", "word", "dots"}, is_named))
              e.show(Screen::hero);
            for (const auto follow_part : {follow_language, follow_board, follow_challenge, follow_name, follow_mode})
              e.session().notices.attempt(notice::not_opened, [&] { follow_part(link, arrival, e); });
          }};
}

Command command::paste_text(std::string text) {
  return {Where::anywhere, [text = std::move(text)](Exhibit& e) {
            const std::string_view line = formats::trimmed(text);
            const std::size_t fragment = line.find("#screen=");
            const bool is_our_link = fragment != std::string_view::npos &&
                                     line.find("&cells=") != std::string_view::npos &&
                                     line.find_first_of(" \r\n") == std::string_view::npos;
            if (is_our_link && e.policy().has_desktop && !e.is_typing()) {
              follow(parts_of(line.substr(fragment + 1)), Arrival::afresh).run(e);
            } else {
              e.session().clipboard.paste(text, holds(Screen::lab, e));
            }
          }};
}

std::optional<Source> pattern_in(const Link& link, const Settings& settings) {
  if (const auto id = part_of(link, "preset")) {
    const Preset* preset = settings.catalog.find(formats::lowercase(*id));
    if (preset == nullptr) throw unknown_part(*id);
    return *preset->source;
  }
  const auto cells = part_of(link, "cells");
  if (!cells) return std::nullopt;
  Source source = Source::from(formats::pattern_of_share(*cells), "");
  source.origin = origin::Link{*cells};
  return source;
}

std::string play_parts_of(const Painting& painting, const Board& cells) {
  const std::string hues = painting.hue_digits(cells);
  return hues.find_first_not_of('0') == std::string::npos
             ? "screen=play&"
             : fmt::format("screen=play&hues={}&", formats::packed_for_link(hues));
}

}  // namespace vivarium::exhibit
