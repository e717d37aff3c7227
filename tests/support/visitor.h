// Somebody at the exhibit: speaks in journal lines, and sees what `state` shows.
#pragma once

#include <nlohmann/json.hpp>
#include <sstream>

#include "exhibit/app/attendance.h"
#include "host/journal/player.h"
#include "host/services/startup.h"
#include "interface/render/fonts.h"
#include "support/shell.h"

namespace vivarium::tests {

using Json = nlohmann::json;

base::Rect rect_of(const Json& numbers);

class Visitor {
 public:
  // On the hero.
  explicit Visitor(base::Size window = {1920, 1080}, std::uint64_t seed = 1,
                   const services::ExhibitOptions& options = {},
                   const std::function<void(exhibit::Options&)>& change = {});

  void play(std::string_view journal);
  void click(std::string_view widget);
  void key(std::string_view chord);
  void wait(double seconds);
  // A line that ends in a position, such as "down" or "touch 1 move".
  void point(std::string_view command, base::Point at, std::string_view rest = "");
  void point(std::string_view command, life::Cell cell) { point(command, pixel_of(cell)); }
  void drag(std::initializer_list<life::Cell> way);

  Json state() const;
  Json operator[](const std::string& field) const { return state().at(field); }
  bool can(const std::string& widget) const { return state().at("widgets").at(widget).at("enabled"); }
  base::Rect rect(const std::string& widget) const { return rect_of(state().at("widgets").at(widget).at("rect")); }
  // The middle of a cell, by the state's origin and cell size.
  base::Point pixel_of(life::Cell cell) const;
  life::Pattern cells() const;
  // Whether any line of text on screen holds these words.
  bool reads(std::string_view words);

  std::string log() const { return log_.str(); }

  screens::Presenter& presenter() { return presenter_; }
  render::Fonts& fonts() { return fonts_; }

 private:
  std::ostringstream log_;
  render::Fonts fonts_;
  screens::Presenter presenter_;
  std::ostringstream printed_;
  journal::Player player_;
};

class LabVisitor : public Visitor {
 public:
  explicit LabVisitor(base::Size window = {1920, 1080}, std::uint64_t seed = 1) : Visitor(window, seed) {
    play("key enter\nwait 1");
  }
};

// For settings: a tour of one scene that stays as it is, on the open plane.
inline const std::string beehive_tour = "\ntour.scene = [{preset = 'beehive'}]";

// For settings: a touch on the tour takes its cells to the lab.
inline const std::string opens_lab = "tour.opens = 'lab'\n";

class PlayVisitor : public Visitor {
 public:
  explicit PlayVisitor(base::Size window = {1920, 1080}) : Visitor(window) { play("click play\nwait 0.6"); }

  const exhibit::Play& in_play() { return presenter().exhibit().play(); }
};

// In one of the other modes, or with settings, which are in the file "settings.toml" of the folder.
class ModeVisitor : public Visitor {
 public:
  ModeVisitor(exhibit::Mode mode, const Folder& folder, std::string_view settings = "", base::Size window = {1280, 720})
      : Visitor(window, 1, {.mode = mode, .config = folder.write("settings.toml", settings)}) {}
};

}  // namespace vivarium::tests
