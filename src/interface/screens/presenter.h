// The one place where input and time enter, and where pictures come out. A window and a journal drive it alike.
#pragma once

#include "interface/screens/spoken.h"

namespace vivarium::screens {

class Presenter {
 public:
  Presenter(exhibit::Options options, base::TextMetrics& metrics, base::Resize window);

  void handle(const base::Input& input);
  // For what a host asks by itself, such as the screen that a link names.
  void request(const exhibit::Command& command);
  // The same, as if the exhibit had started there: with no fade, and nothing to undo.
  void begin_with(const exhibit::Command& command);
  exhibit::Lag tick(base::WaitPolicy policy);
  // Waits for the work under way, with no time passing.
  void collect();
  // Whether the desktop's clipboard is wanted now, as a Paste input.
  bool take_paste_request() { return exhibit_.session().clipboard.take_request(); }
  // Has the keeper write. Call it after input and after time has passed, and hand back what it gives.
  std::optional<base::AutosaveFailed> keep(base::WaitPolicy policy);
  // Before the program ends.
  void finish();

  // The picture between the last tick (0) and this one (1). Asking for it has no effect on the run.
  base::Frame frame(float between = 1);
  // The same in words. A board's description may come only with a later call.
  Outline outline(base::WaitPolicy policy);
  bool is_surveying() const { return surveyor_.busy(); }
  // These two are for a screen reader, which goes to a widget by its id.
  void focus(std::string_view id);
  void activate(std::string_view id);
  // Whether the picture will stay as it is until the next input.
  bool at_rest() const { return exhibit_.at_rest() && ui_.at_rest(); }

  const exhibit::Exhibit& exhibit() const { return exhibit_; }
  const PageMemory& memory() const { return memory_; }
  const ui::Context& ui() const { return ui_; }
  base::Size size() const { return window_.size; }
  // Scrolls a widget into view and gives its middle. Nothing if there is no such widget on screen.
  std::optional<Point> reach(std::string_view id);

 private:
  void deliver(const base::Input& input);
  const Requests::Greeting* greeting_at(Point pixel) const;
  bool stays_on_tour(const base::Input& input) const;
  void wake_with(const base::Pointer& pointer);
  void update();
  void begin_pass();
  void place(const exhibit::ScreenBehavior& screen, Requests& requests);
  // Also gives the canvas that screen's scale.
  Page page_for(exhibit::Screen screen, Requests& requests, float between);
  std::optional<base::Key> declare_widgets(const Page& page);
  base::ScreenImage inert_image(exhibit::Screen screen, const Page& page);
  base::Frame screenshot();

  exhibit::Exhibit exhibit_;
  ui::Context ui_;
  base::Resize window_;
  PageMemory memory_;
  exhibit::Surveyor surveyor_;
  std::vector<Requests::Greeting> greetings_;  // of the last update
};

}  // namespace vivarium::screens
