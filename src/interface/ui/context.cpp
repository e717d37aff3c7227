#include "interface/ui/context.h"

namespace vivarium::ui {
namespace {

using base::Phase;
using base::Pointer;

constexpr float drag_threshold = 10;  // in units: a finger wobbles this much in a tap
constexpr float wheel_stride = 140;

bool takes_focus(const Widget& widget) {
  return widget.enabled && (widget.is_control() || widget.role == Role::canvas);
}

}  // namespace

const Widget* Context::find(std::string_view id) const {
  const auto found = std::ranges::find(widgets_, id, &Widget::id);
  return found == widgets_.end() ? nullptr : &*found;
}

const Widget* Context::widget_at(Point pixel) const {
  const Widget* topmost = nullptr;
  for (const Widget& widget : widgets_) {
    if (widget.visible.contains(pixel)) topmost = &widget;
  }
  return topmost;
}

std::optional<Pointer> Context::lost_release(const Pointer& pointer) const {
  const auto grip = grips_.find(pointer.id);
  if (pointer.phase != Phase::down || grip == grips_.end() || grip->second.pointer.button != pointer.button)
    return std::nullopt;
  return Pointer{pointer.id, Phase::up, grip->second.pointer.at, pointer.button};
}

void Context::send(const Pointer& pointer) {
  const Point from = mouse_.value_or(pointer.at);
  mouse_ = pointer.id == Pointer::mouse ? std::optional(pointer.at) : std::nullopt;

  if (const auto grip = grips_.find(pointer.id); grip != grips_.end()) {
    if (pointer.phase != Phase::move && pointer.button != grip->second.pointer.button) return;  // one button at a time
    continue_grip(grip->second, pointer);
    if (pointer.phase == Phase::up) grips_.erase(grip);
    return;
  }
  const Widget* widget = widget_at(pointer.at);
  if (pointer.phase == Phase::down) {
    focus_.clear();
    focus_under_modal_.clear();
  }
  if (widget == nullptr) {
    if (!canvas_.to_pixels(canvas_.window()).contains(pointer.at)) mouse_.reset();
  } else if (pointer.phase == Phase::down) {
    grips_[pointer.id] = {widget->id, widget->scroller, pointer, pointer.at};
    delivery_ = {.widget = widget->id, .gesture = Gesture{pointer, pointer.at, true}};
  } else if (pointer.phase == Phase::move && mouse_) {
    delivery_ = {.widget = widget->id, .gesture = Gesture{pointer, from, false}};
  }
}

void Context::send_to(std::string_view id, const Pointer& pointer) {
  grips_[pointer.id] = {std::string(id), {}, pointer, pointer.at};
  delivery_ = {.widget = std::string(id), .gesture = Gesture{pointer, pointer.at, true}};
}

void Context::cancel(const Pointer& pointer) {
  const auto found = grips_.find(pointer.id);
  if (found != grips_.end() && found->second.pointer.button == pointer.button) {
    auto grip = grips_.extract(found);
    Pointer& last = grip.mapped().pointer;
    last.phase = Phase::up;
    delivery_ = {.widget = grip.mapped().widget, .gesture = Gesture{last, last.at, true}};
  }
}

void Context::continue_grip(Grip& grip, const Pointer& pointer) {
  Point from = std::exchange(grip.pointer.at, pointer.at);
  grip.pointer.phase = pointer.phase;

  if (const auto found = scrolls_.find(grip.scroller); found != scrolls_.end() && found->second.can_move()) {
    Scroll& scroll = found->second;
    if (!grip.widget.empty() && std::abs(scroll.distance(pointer.at - grip.start)) > drag_threshold * canvas_.scale()) {
      grip.widget.clear();
      from = grip.start;
    }
    if (grip.widget.empty()) {
      scroll.drag((pointer.at - from) * (1 / canvas_.scale()));
      if (pointer.phase == Phase::up) scroll.fling();
      return;
    }
  }
  const Widget* under = widget_at(pointer.at);
  const bool click = pointer.phase == Phase::up && pointer.button == base::Button::left && under != nullptr &&
                     under->id == grip.widget;
  delivery_ = {.widget = grip.widget, .click = click, .gesture = Gesture{grip.pointer, from, true}};
}

void Context::send(const base::Wheel& wheel) {
  mouse_ = wheel.at;
  const Widget* widget = widget_at(wheel.at);
  if (widget == nullptr) return;
  if (widget->scroller.empty()) {
    delivery_ = {.widget = widget->id, .wheel = wheel};
  } else {
    scrolls_[widget->scroller].move(-wheel.steps * wheel_stride);
  }
}

void Context::send(const base::Key& key) {
  key_ = key;
  if (take_key("tab")) move_focus(1);
  if (take_key("shift+tab")) move_focus(-1);
}

bool Context::take_key(std::string_view chord) {
  if (!has_key(chord)) return false;
  key_.reset();
  return true;
}

void Context::move_focus(int by) {
  const auto count = std::ssize(widgets_);
  auto at = std::ranges::find(widgets_, focus_, &Widget::id) - widgets_.begin();
  if (at == count && by > 0) at = -1;
  for (auto tries = count; tries > 0; --tries) {
    at = (at + by + count) % count;
    const Widget& widget = widgets_[static_cast<std::size_t>(at)];
    if (!takes_focus(widget)) continue;
    set_focus(widget.id);
    return;
  }
}

void Context::set_focus(std::string_view id) {
  focus_ = id;
  reveal(focus_);
}

void Context::reveal(std::string_view id) {
  const Widget* widget = find(id);
  if (widget != nullptr && !widget->scroller.empty()) scrolls_[widget->scroller].reveal(widget->area);
}

void Context::tick() {
  for (auto& [id, fade] : fades_) {
    fade.value = std::clamp(fade.value + fade.pace, 0.F, 1.F);
    fade.on_for = fade.pace > 0 ? fade.on_for + base::Ticks(1) : base::Ticks(0);
  }
  std::erase_if(fades_, [](const auto& entry) { return entry.second.value == 0 && entry.second.pace < 0; });
  for (auto& [id, scroll] : scrolls_) scroll.tick();
}

bool Context::at_rest() const {
  return std::ranges::all_of(fades_,
                             [](const auto& entry) { return entry.second.value == 1 && entry.second.pace > 0; }) &&
         std::ranges::all_of(scrolls_, [](const auto& entry) { return entry.second.at_rest(); });
}

void Context::begin_pass(base::Size window, float scale) {
  canvas_.begin(window, scale);
  declared_.clear();
  modal_ = false;
  // Whatever this pass does not hold up fades away, so nothing is left lit by a widget that has gone.
  for (auto& [id, fade] : fades_) fade.pace = -std::abs(fade.pace);

  const Widget* under = mouse_ ? widget_at(*mouse_) : nullptr;
  const auto grip = grips_.find(Pointer::mouse);
  const bool hovers = under != nullptr && (grip == grips_.end() || grip->second.widget == under->id);
  hovered_ = hovers ? under->id : "";
}

std::optional<base::Key> Context::end_pass() {
  std::swap(widgets_, declared_);
  was_modal_ = modal_;
  delivery_ = {};
  keep_focus_alive();
  std::erase_if(scrolls_, [this](const auto& entry) { return find(entry.first) == nullptr; });
  return std::exchange(key_, std::nullopt);
}

// The keyboard's focus goes into a sheet that opens, and comes back when it closes.
void Context::keep_focus_alive() {
  if (!focus_.empty() && find(focus_) == nullptr) {
    focus_ = !modal_ && find(focus_under_modal_) != nullptr ? focus_under_modal_ : "";
    if (modal_) move_focus(1);
  }
  if (!modal_) focus_under_modal_ = focus_;
}

void Context::begin_modal() {
  if (inert_) return;
  declared_.clear();
  if (transcript_) transcript_->entries.clear();
  modal_ = true;
}

Transcript Context::transcribe(const std::function<void()>& declare) {
  const Scoped<std::optional<Transcript>> transcript(transcript_, Transcript());
  const Scoped<decltype(Canvas::listener)> listener(canvas_.listener,
                                                    [this](std::string_view text, Rect area, Rect visible) {
                                                      if (!inert_) transcript_->add_text(text, area, visible);
                                                    });
  declare();
  return std::move(*transcript_);
}

void Context::announce(std::string_view text) {
  if (transcript_ && !inert_) transcript_->news.emplace_back(text);
}

const Context::Fade& Context::fade(std::string key, bool on, base::Seconds time) {
  static constexpr Fade off;
  if (on && !inert_) {
    Fade& fade = fades_[std::move(key)];
    fade.pace = base::Ticks(1) / time;
    return fade;
  }
  const auto found = fades_.find(key);
  return found == fades_.end() ? off : found->second;
}

float Context::ease(std::string_view id, bool on, base::Seconds time) {
  return base::smooth(fade(std::string(id), on, time).value);
}

bool Context::is_pressed(const Widget& widget) const {
  return std::ranges::any_of(grips_, [&](const auto& entry) {
    const Grip& grip = entry.second;
    return grip.widget == widget.id && grip.pointer.button == base::Button::left &&
           widget.visible.contains(grip.pointer.at);
  });
}

Response Context::interact(std::string_view id, Rect area, Traits traits) {
  if (inert_) return {};
  Rect visible =
      canvas_.to_pixels(area).moved(canvas_.to_pixels({-region_.offset.x, -region_.offset.y, 0, 0}).corner());
  visible = intersection(visible, canvas_.to_pixels(region_.view.value_or(canvas_.window())));
  const Widget& widget = declared_.emplace_back(
      Widget{std::move(traits), std::string(id), visible.empty() ? Rect{} : visible, area, region_.scroller});

  if (transcript_) transcript_->add(widget);

  Response response;
  response.focused = focus_ == id;
  if (!widget.enabled) return response;
  if (hovered_ == id) response.hovered_at = mouse_;
  // A sheet may have a widget with the same id as one beneath it.
  const bool is_covered = was_modal_ && !modal_ && find(id) != nullptr;
  if (delivery_.widget == id && !is_covered) {
    response.clicked = delivery_.click;
    response.gesture = delivery_.gesture;
    response.wheel = delivery_.wheel;
  }
  if (response.focused && take_key("return")) response.clicked = true;
  if (!widget.is_control()) return response;

  const Fade& hover = fade(widget.id + " hover", response.hovered_at || response.focused, theme::hover_time);
  response.hover = base::smooth(hover.value);
  response.attention = hover.on_for;
  response.press = ease(widget.id + " press", is_pressed(widget), theme::hover_time);
  return response;
}

void Context::scroll(std::string_view id, Axis axis, Rect view, float length, float padding,
                     const std::function<void()>& content) {
  Scroll& scroll = scrolls_[std::string(id)];
  scroll.arrange(axis, view, length, padding);
  const Scoped<Region> region(region_, {std::string(id), {}, view});
  backdrop(id, view);
  // For what has no widgets that Tab could bring into view. A board has the first claim on the arrows.
  const bool has_arrows = std::ranges::count(declared_, Role::canvas, &Widget::role) == 0;
  if (axis == Axis::vertical && (take_key("pagedown") || (has_arrows && take_key("down")))) scroll.move(wheel_stride);
  if (axis == Axis::vertical && (take_key("pageup") || (has_arrows && take_key("up")))) scroll.move(-wheel_stride);
  region_.offset = scroll.offset();
  const auto clip = canvas_.clip(view);
  if (const Rect thumb = scroll.thumb(); !thumb.empty()) canvas_.box(thumb, {theme::muted.faded(0.6F), {}, thumb.w});
  const auto shift = canvas_.shift(scroll.shown_offset() * -1);
  content();
}

}  // namespace vivarium::ui
