// The one place where input and time enter, and where pictures come out. A window and a journal drive it alike.
#pragma once

#include "exhibit/app/exhibit.h"
#include "interface/screens/page.h"

namespace vivarium::screens {

class Presenter {
 public:
  Presenter(exhibit::Options options, base::TextMetrics& metrics, base::Resize window);

  void handle(const base::Input& input);
  exhibit::Lag tick(exhibit::WaitPolicy policy);
  // Waits for the work under way, with no time passing.
  void collect();
  // Before the program ends.
  void finish() { exhibit_.end_visit(); }
  // The picture between the last tick (0) and this one (1). Asking for it has no effect on the run.
  base::Frame frame(float between = 1);
  // Whether the picture will stay as it is until the next input.
  bool at_rest() const { return exhibit_.at_rest() && ui_.at_rest(); }

  const exhibit::Exhibit& exhibit() const { return exhibit_; }
  const ui::Context& ui() const { return ui_; }
  base::Size size() const { return window_.size; }
  // Scrolls a widget into view and gives its middle. Nothing if there is no such widget on screen.
  std::optional<Point> reach(std::string_view id);

 private:
  void greet(Point pixel);
  void type(std::string_view text);
  void deliver(const base::Input& input);
  Page page(float between);
  base::ScreenImage fading_scene(exhibit::Screen screen, const Page& page);
  std::optional<base::Key> pass(float between = 1);

  std::shared_ptr<const Words> words_;  // kept through a pass, in which the settings may be reloaded
  exhibit::Exhibit exhibit_;
  ui::Context ui_;
  base::Resize window_;
  std::optional<life::Cell> cursor_;
};

}  // namespace vivarium::screens
