#include "interface/screens/presenter.h"

#include "interface/screens/lab/lab_layout.h"
#include "interface/screens/overlays.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"
#include "interface/screens/sheets/sheets.h"

namespace vivarium::screens {
namespace {

using exhibit::Screen;

// How long the pattern before this one has been fading out, if it still is.
template <typename Item>
std::optional<base::Ticks> fading_for(const exhibit::CrossFade<Item>& playing) {
  return playing.leaving ? std::optional(playing.present->age()) : std::nullopt;
}

}  // namespace

Presenter::Presenter(exhibit::Options options, base::TextMetrics& metrics, base::Resize window)
    : exhibit_(std::move(options)), ui_(metrics), window_(window) {
  pass();
}

Page Presenter::page(float between) {
  const float enlargement = exhibit_.settings().display.scale;
  const LayoutScale shape = layout_scale(window_, enlargement);
  const Rect pixels = Rect::of(window_.size);
  const Point wander = exhibit_.wander() * shape.scale;
  const Rect area{std::round(wander.x) / shape.scale, std::round(wander.y) / shape.scale, pixels.w / shape.scale,
                  pixels.h / shape.scale};
  words_ = exhibit_.session().words();
  return {ui_,
          ui_.canvas(),
          exhibit_,
          exhibit_.session(),
          *words_,
          cursor_,
          area,
          shape.wide,
          window_.density * enlargement,
          between};
}

std::optional<base::Key> Presenter::pass(float between) {
  const Page now = page(between);
  ui_.begin_pass(window_.size, layout_scale(window_, exhibit_.settings().display.scale).scale);
  ui_.canvas().set_palette(palette_of(exhibit_.settings().colors));
  if (exhibit_.screen() == Screen::tour) cursor_.reset();
  parts_of(exhibit_.screen()).controls(now);
  if (exhibit_.screen() == Screen::hero || exhibit_.screen() == Screen::lab) sheets(now);
  if (exhibit_.screen() != Screen::ambient) notice(now);
  progress(now);
  still_there(now);
  return ui_.end_pass();
}

// Typing takes Enter back from whichever control had the focus.
void Presenter::type(std::string_view text) {
  if (!exhibit_.session().typing()) return;
  exhibit_.session().field().type(text);
  ui_.drop_focus();
}

void Presenter::collect() {
  exhibit_.collect(exhibit::WaitPolicy::endless);
  pass();
}

void Presenter::deliver(const base::Input& input) {
  std::visit(base::Overloaded{[this](const base::Resize& resize) { window_ = resize; },
                              [this](const base::Text& typed) { type(typed.text); },
                              [this](const base::Paste& paste) { exhibit_.paste(paste.text); },
                              [this](const base::Drop& drop) { exhibit_.session().open(drop.path); },
                              [](const base::Clock&) {}, [](const base::Reload&) {},
                              [this](const auto& for_widgets) { ui_.send(for_widgets); }},
             input);
  if (const auto key = pass()) press(key->chord, exhibit_);
  pass();  // the input may have changed which widgets there are
  if (exhibit_.session().take_screenshot_wish()) exhibit_.session().save_screenshot(frame());
}

// The press that ends the tour reaches no widget, but may have been on the name of a language, or the globe.
void Presenter::greet(Point pixel) {
  const ui::Widget* widget = ui_.widget_at(pixel);
  if (widget == nullptr) return;
  if (widget->id == info(Action::language).id) perform(Action::language, exhibit_);
  if (widget->id.starts_with(language_prefix))
    exhibit_.session().choose_language(widget->id.substr(language_prefix.size()));
}

void Presenter::handle(const base::Input& input) {
  const auto* pointer = std::get_if<base::Pointer>(&input);
  if (pointer != nullptr) {
    if (const auto release = ui_.lost_release(*pointer)) deliver(*release);
  }
  const bool was_touring = exhibit_.screen() == Screen::tour;
  if (exhibit_.admit(input, ui_.canvas().scale())) {
    deliver(input);
    return;
  }
  if (pointer != nullptr && was_touring && exhibit_.screen() == Screen::lab) greet(pointer->at);
  // A press that began among the controls must end there, whatever has come between.
  if (pointer != nullptr && pointer->phase == base::Phase::up) ui_.cancel(pointer->id);
  pass();
}

exhibit::Lag Presenter::tick(exhibit::WaitPolicy policy) {
  const bool was_at_rest = at_rest();
  const exhibit::Lag lag = exhibit_.tick(policy);
  ui_.tick();
  for (const base::Pointer& stuck : exhibit_.take_stuck_contacts()) {
    ui_.cancel(stuck.id);
    pass();
  }
  if (!was_at_rest || !at_rest()) pass();
  return lag;
}

base::ScreenImage Presenter::fading_scene(Screen screen, const Page& page) {
  const auto inert = ui_.inert();
  parts_of(screen).controls(page);
  base::ScreenImage scene = parts_of(screen).scenery(page);
  scene.layers = ui_.canvas().take_layers();
  return scene;
}

base::Frame Presenter::frame(float between) {
  Page now = page(between);
  pass(between);
  const Screen screen = exhibit_.screen();
  base::Frame picture{window_.size, parts_of(screen).scenery(now), {}};
  picture.scene.layers = ui_.canvas().take_layers();

  const auto scene_fade =
      screen == Screen::tour ? fading_for(exhibit_.tour().playing()) : fading_for(exhibit_.ambient().playing());
  if (const auto leaving = exhibit_.leaving()) {
    picture.leaving = fading_scene(*leaving, now);
    picture.leaving_opacity = 1 - base::smooth(now.time_since(exhibit_.screen_age()) / exhibit::Exhibit::cross_fade);
  } else if (scene_fade) {
    now.earlier = true;
    picture.leaving = fading_scene(screen, now);
    picture.leaving_opacity = 1 - base::smooth(now.time_since(*scene_fade) / exhibit::Autoplay::cross_fade);
  }
  return picture;
}

std::optional<Point> Presenter::reach(std::string_view id) {
  ui_.reveal(id);
  pass();
  const ui::Widget* widget = ui_.find(id);
  if (widget == nullptr || widget->visible.empty()) return std::nullopt;
  return widget->visible.center();
}

}  // namespace vivarium::screens
