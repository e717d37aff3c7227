// The heart of the immediate-mode widgets. A pass declares every widget anew. Input is routed by the widgets of the
// last pass, and the next pass hands it to the one it was meant for, so a press needs no hover before it and a press
// and its release may come at the same instant.
#pragma once

#include <functional>
#include <map>
#include <optional>

#include "base/input.h"
#include "interface/ui/canvas.h"
#include "interface/ui/scroll.h"
#include "interface/ui/transcript.h"

namespace vivarium::ui {

// What one pointer did to a widget, in pixels.
struct Gesture {
  base::Pointer pointer;
  Point from;         // where it was before
  bool held = false;  // false for a mouse that only passes over

  base::PointerMove move() const { return {pointer, from}; }
};

struct Response {
  bool clicked = false;  // by a pointer, or by Enter
  bool focused = false;
  std::optional<Point> hovered_at;  // the mouse's pixel, if it is over the widget
  float hover = 0;                  // eased, from 0 to 1
  float press = 0;
  base::Ticks attention{0};  // how long it has been hovered or focused
  std::optional<Gesture> gesture;
  std::optional<base::Wheel> wheel;
};

class Context {
 public:
  explicit Context(base::TextMetrics& metrics) : canvas_(metrics) {}

  Canvas& canvas() { return canvas_; }

  // Input, for the next pass.
  void send(const base::Pointer& pointer);
  // A press, for that widget whatever lies over it.
  void send_to(std::string_view id, const base::Pointer& pointer);
  void send(const base::Wheel& wheel);
  void send(const base::Key& key);
  // The release of a pointer that is down already, as it must have been lost.
  std::optional<base::Pointer> lost_release(const base::Pointer& pointer) const;
  // Ends a press without a click.
  void cancel(const base::Pointer& pointer);
  // Forgets a press, and tells no widget.
  void drop_grip(int pointer) { grips_.erase(pointer); }
  void tick();
  bool at_rest() const;

  void begin_pass(base::Size window, float scale);
  // Gives back the key, if no widget took it.
  std::optional<base::Key> end_pass();

  Response interact(std::string_view id, Rect area, Traits traits);
  Response backdrop(std::string_view id, Rect area) { return interact(id, area, {.role = Role::backdrop}); }
  bool has_key(std::string_view chord) const { return !inert_ && key_ && key_->chord == chord; }
  bool take_key(std::string_view chord);
  void move_focus(int by);
  void set_focus(std::string_view id);
  void drop_focus() { focus_.clear(); }
  // Moves toward 1 while `on`, and back to 0, taking `time` either way.
  float ease(std::string_view id, bool on, base::Seconds time);
  // Everything declared so far is out of reach.
  void begin_modal();
  // Widgets declared meanwhile are only drawn.
  Scoped<bool> inert(bool inert = true) { return {inert_, inert_ || inert}; }
  // `content` lays itself out from the corner of `view`, as if nothing were scrolled.
  void scroll(std::string_view id, Axis axis, Rect view, float length, float padding,
              const std::function<void()>& content);

  // Of the pass that `declare` makes.
  Transcript transcribe(const std::function<void()>& declare);
  // Says that a text which is on screen is news.
  void announce(std::string_view text);

  // Of the last pass.
  const std::vector<Widget>& widgets() const { return widgets_; }
  const Widget* find(std::string_view id) const;
  const Widget* widget_at(Point pixel) const;
  const std::string& focus() const { return focus_; }
  void reveal(std::string_view id);

 private:
  struct Grip {
    std::string widget;  // empty once the press has become a scroll
    std::string scroller;
    base::Pointer pointer;
    Point start;
  };
  struct Fade {
    float value = 0;
    float pace = 0;  // a tick; negative on the way back
    base::Ticks on_for{0};
  };
  struct Delivery {
    std::string widget;
    bool click = false;
    std::optional<Gesture> gesture;
    std::optional<base::Wheel> wheel;
  };
  struct Region {
    std::string scroller;
    Point offset;
    std::optional<Rect> view;
  };

  void continue_grip(Grip& grip, const base::Pointer& pointer);
  bool is_pressed(const Widget& widget) const;
  const Fade& fade(std::string key, bool on, base::Seconds time);
  void keep_focus_alive();

  Canvas canvas_;
  std::vector<Widget> widgets_;
  std::vector<Widget> declared_;
  bool modal_ = false;
  bool was_modal_ = false;  // in the last pass
  bool inert_ = false;
  Region region_;
  std::optional<Transcript> transcript_;

  std::optional<Point> mouse_;
  std::string hovered_;
  std::map<int, Grip> grips_;
  Delivery delivery_;
  std::optional<base::Key> key_;
  std::string focus_;
  std::string focus_under_modal_;
  std::map<std::string, Fade> fades_;
  std::map<std::string, Scroll> scrolls_;
};

}  // namespace vivarium::ui
