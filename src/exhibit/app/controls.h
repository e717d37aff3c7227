// The table of controls, which buttons, keys, the help sheet and kiosk.hide all read.
#pragma once

#include <span>
#include <variant>

#include "exhibit/app/exhibit.h"

namespace vivarium::exhibit {

enum class Where : std::uint8_t {
  question,
  hands_on,  // any screen of a newcomer or a visitor
  anywhere,
  // These two do not wait while a task holds commands back.
  staff,
  at_once,
};
// Where a command is heeded. A screen counts only while no question lies over it.
using Scope = std::variant<Screen, Where>;
bool holds(Scope scope, const Exhibit& exhibit);

// A list that a constant can hold.
template <typename Item, std::size_t Most>
class Few {
 public:
  constexpr Few(std::initializer_list<Item> items = {}) : size_(items.size()) {
    std::ranges::copy(items, items_.begin());
  }
  constexpr const Item* begin() const { return items_.data(); }
  constexpr const Item* end() const { return items_.data() + size_; }
  constexpr bool empty() const { return size_ == 0; }

 private:
  std::array<Item, Most> items_{};
  std::size_t size_;
};

struct ControlInfo {
  using Test = bool (*)(const Exhibit&);

  Control control{};
  std::string_view id;  // of its widget, and in kiosk.hide
  Scope scope;
  Few<std::string_view, 9> keys;
  std::string_view words;                                         // their key, unless that is "label." and the id
  void (*on_press)(Exhibit&) = nullptr;                           // none for what is dragged
  void (*on_key)(Exhibit&, std::size_t place) = nullptr;          // in its place, if each key means something else
  Sheet sheet = Sheet::none;                                      // or else a press opens and closes this,
  void (*on_submit)(Exhibit&) = nullptr;                          // which then has a line to type in if this is set
  Test is_enabled = [](const Exhibit& /*e*/) { return true; };    // whether it would do anything
  Test is_selected = [](const Exhibit& /*e*/) { return false; };  // for a switch, or one of several choices
  Test is_shown = [](const Exhibit& /*e*/) { return true; };
  Few<Control, 2> needs;  // it is hidden along with any of these
  bool can_be_hidden = true;
  bool needs_desktop = false;  // it leads to files, or out of the exhibit
  bool repeats = false;        // while its key is held; a switch would only flicker
  bool works_while_typing = false;
  bool interrupts = false;  // others in Play or in a match, and so waits for them

  // Rows are written with these.
  template <typename Value>
  constexpr ControlInfo with(Value ControlInfo::* member, std::type_identity_t<Value> value) const {
    ControlInfo changed = *this;
    changed.*member = value;
    return changed;
  }
  constexpr auto saying(std::string_view key) const { return with(&ControlInfo::words, key); }
  constexpr auto does(decltype(on_press) act) const { return with(&ControlInfo::on_press, act); }
  constexpr auto does(decltype(on_key) act) const { return with(&ControlInfo::on_key, act); }
  constexpr auto opens(Sheet which) const { return with(&ControlInfo::sheet, which); }
  constexpr auto submitting(decltype(on_submit) act) const { return with(&ControlInfo::on_submit, act); }
  constexpr auto enabled_if(Test test) const { return with(&ControlInfo::is_enabled, test); }
  constexpr auto selected_if(Test test) const { return with(&ControlInfo::is_selected, test); }
  constexpr auto shown_if(Test test) const { return with(&ControlInfo::is_shown, test); }
  constexpr auto behind(auto... others) const { return with(&ControlInfo::needs, {others...}); }
  constexpr auto essential() const { return with(&ControlInfo::can_be_hidden, false); }
  constexpr auto desktop_only() const { return with(&ControlInfo::needs_desktop, true); }
  constexpr auto repeating() const { return with(&ControlInfo::repeats, true); }
  constexpr auto interrupting() const { return with(&ControlInfo::interrupts, true); }
  constexpr auto while_typing() const { return with(&ControlInfo::works_while_typing, true); }
};

constexpr ControlInfo in_lab(Control control, std::string_view id, decltype(ControlInfo::keys) keys = {}) {
  return {control, id, Screen::lab, keys};
}
constexpr ControlInfo hands_on(Control control, std::string_view id, decltype(ControlInfo::keys) keys = {}) {
  return {control, id, Where::hands_on, keys};
}

inline constexpr std::array tool_controls{Control::draw_tool,   Control::erase_tool, Control::stamp_tool,
                                          Control::select_tool, Control::move_tool,  Control::why_tool,
                                          Control::what_if_tool};
inline constexpr std::array aid_switches{Control::large_text, Control::high_contrast, Control::less_motion,
                                         Control::lowered};

// In the order of the help sheet.
std::span<const ControlInfo> all_controls();
std::vector<std::string_view> all_keys();
const ControlInfo& info(Control control);
const std::string& label_of(Control control, const Words& words);
bool is_hidden(Control control, const Settings& settings);
// Whether it can be pressed on the screen that is up.
bool is_in_scope(Control control, const Exhibit& exhibit);
bool is_offered(Control control, const Exhibit& exhibit);
// Whether it would do anything, on its own screen.
bool has_effect(Control control, const Exhibit& exhibit);
inline bool is_selected(Control control, const Exhibit& exhibit) { return info(control).is_selected(exhibit); }

// Presses the control that has this key, if any. While a line is being typed, most keys are its own.
void press_key(std::string_view chord, Exhibit& exhibit);
// Whether the key is about the window, and not about what is in it.
bool is_for_the_window(std::string_view chord, const Exhibit& exhibit);
// Whether holding the key down should repeat it.
bool repeats(std::string_view chord, const Exhibit& exhibit);

}  // namespace vivarium::exhibit
