// Plays a journal on a virtual clock, through the very code that a window drives.
#pragma once

#include <iosfwd>

#include "host/journal/line.h"
#include "interface/screens/presenter.h"

namespace vivarium::journal {

// From the journal's first lines. `source` names it in errors.
Header header_of(std::string_view text, std::string_view source);

// What the exhibit is to start with. `read_files` gives the host, the settings in the header's language, and all else
// that it names, or throws.
exhibit::Options options_for(const Header& header, const std::function<exhibit::Options(const Header&)>& read_files);

class Player {
 public:
  using SaveScreenshot = std::function<void(const base::Frame&, const std::string& path)>;
  using Listener = std::function<void(std::string_view line)>;  // hears of each that has been played

  // `state` lines print to `out`.
  Player(screens::Presenter& presenter, std::ostream& out, SaveScreenshot camera)
      : presenter_(presenter), out_(out), camera_(std::move(camera)) {}

  // Throws at the first line that cannot be carried out, with its number.
  // It ends early where the window would have quit.
  void play(std::string_view text, std::string_view source, const Listener& listener = {});

 private:
  void finish_work();
  void keep();
  void carry_out(const Command& command);
  void wait(const Wait& wait);
  void click(base::Point at);
  void click(const std::string& id);

  screens::Presenter& presenter_;
  std::ostream& out_;
  SaveScreenshot camera_;
  std::chrono::duration<double> time_{0};
  base::Ticks ticks_{0};
  bool after_input_ = false;
};

}  // namespace vivarium::journal
