#include "host/web/keeper.h"

#include "host/services/record_file.h"
#include "host/web/browser.h"

namespace vivarium::web {
namespace {

constexpr std::size_t most_kept_bytes = std::size_t{2} << 20U;  // a page may store five million characters in all

std::string stored(const char* name) { return ask_browser<std::string>("stored", std::string(name)); }

bool store(const char* name, const std::string& text) { return ask_browser<bool>("store", std::string(name), text); }

// What cannot be read is moved out of the way, and stops nothing.
template <typename Use>
void read_stored(const char* name, const Use& use) {
  const std::string text = stored(name);
  try {
    if (!text.empty()) use(text);
  } catch (const std::exception&) {
    store(fmt::format("{}.damaged", name).c_str(), text);
  }
}

bool store_board(const char* name, const exhibit::SaveData& work) {
  std::string text;
  const auto collect = [&](std::string_view piece) {
    if (text.append(piece).size() > most_kept_bytes) throw base::Error("no_storage");
  };
  try {
    if (work.board.bytes() > 4 * most_kept_bytes) return false;
    write_pattern(collect, work.board.best_format(), work.about, work.board.cells());
  } catch (const std::exception&) {
    return false;
  }
  return store(name, text);
}

exhibit::Source stored_source(const std::string& text) {
  return exhibit::Source::from(formats::parse_pattern(text), "");
}

// Untouched soup is not kept: it would take the place of a drawing.
bool is_a_drawing(const exhibit::Document& document) {
  return document.is_original() && document.content() != exhibit::Content::soup;
}

std::string_view place_of(const exhibit::Exhibit& exhibit) {
  const exhibit::Document& document = exhibit.lab().document();
  const bool has_own_work = is_a_drawing(document) || document.active_preset() == exhibit::recovered_id;
  return exhibit.navigator.screen() == exhibit::Screen::lab && has_own_work ? "drawing"
                                                                            : exhibit.navigator.behavior().name;
}

}  // namespace

void Keeper::offer(exhibit::Options& options, std::vector<exhibit::Command>& commands) {
  using exhibit::Action;
  read_stored("lab", [&](const std::string& text) { options.recovered = stored_source(text); });
  read_stored("play", [&](const std::string& text) { options.play = stored_source(text).board(life::open_plane); });
  read_stored("solved",
              [&](const std::string& text) { options.records = services::records_in(text, services::local_date()); });
  records_ = options.records;
  const auto place = ask_browser<std::string>("placeBeforeReload");
  if (place == "drawing" && options.recovered) {
    std::erase_if(commands, [](const exhibit::Command& command) { return command.action != Action::choose_language; });
    commands.insert(commands.end(), {{Action::enter}, {Action::load_recovered}});
  }
  if (place == "play") commands.push_back({Action::play});
}

std::optional<base::AutosaveFailed> Keeper::keep(const exhibit::Exhibit& exhibit) {
  ask_browser("notePlace", std::string(place_of(exhibit)));
  if (std::exchange(records_, exhibit.records) != exhibit.records) {
    exhibit::Records all = records_;  // with what another tab has solved meanwhile
    read_stored("solved",
                [&](const std::string& text) { all.add_solved(services::records_in(text, services::local_date())); });
    store("solved", services::record_text(all, services::local_date()));
  }
  const exhibit::Board& play = exhibit.play().board();
  if (exhibit.navigator.screen() == exhibit::Screen::play && (!play_ || !play_->shares_cells_with(play)))
    store_board("play", {{.rule = play.rule(), .surface = play.surface()}, play_.emplace(play)});

  const exhibit::Document& document = exhibit.lab().document();
  if (std::exchange(lab_run_, document.run_id()) == document.run_id() || !is_a_drawing(document)) return std::nullopt;
  const bool has_failed = !store_board("lab", document.save_data(document.start()));
  const bool is_news = !std::exchange(has_complained_, has_failed) && has_failed;
  return is_news ? std::optional(base::AutosaveFailed{{"no_storage"}}) : std::nullopt;
}

}  // namespace vivarium::web
