#include "interface/screens/presenter.h"

#include <cmath>

#include "interface/screens/overlays.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"
#include "interface/screens/sheets/sheets.h"
#include "interface/screens/window_layout.h"

namespace vivarium::screens {

using exhibit::Audience;

Presenter::Presenter(exhibit::Options options, base::TextMetrics& metrics, base::Resize window)
    : exhibit_(std::move(options)), ui_(metrics), window_(window) {
  update();
}

void Presenter::begin_pass() {
  const exhibit::VisitorAids& aids = exhibit_.session().aids;
  const bool has_large_text = aids.large_text && exhibit_.navigator.audience() != Audience::staff;
  ui_.begin_pass(window_.size, 1);
  ui_.canvas().set_palette(palette_of(exhibit_.settings().colors));
  ui_.canvas().set_text_zoom(has_large_text ? theme::large_text_zoom : 1);
  ui_.canvas().set_high_contrast(aids.high_contrast);
}

Page Presenter::page_for(exhibit::Screen screen, Requests& requests, float between) {
  const float enlargement = exhibit_.settings().display.scale;
  const bool is_lowered = exhibit_.session().aids.lowered && exhibit_.is_tall() && look_of(screen).can_be_lowered;
  const WindowLayout layout = (is_lowered ? lower_half : whole_window)(window_, enlargement);
  ui_.canvas().set_scale(layout.scale);
  ui_.canvas().set_least_text(
      layout.is_phone ? static_cast<int>(std::ceil(theme::phone_text * layout.scale / theme::phone_scale - 0.01F))
                      : theme::smallest_text);
  const Point wander = exhibit_.motion.wander() * (layout.is_phone ? 0 : layout.scale);
  return {.ui = ui_,
          .canvas = ui_.canvas(),
          .exhibit = exhibit_,
          .session = exhibit_.session(),
          .lab = exhibit_.lab(),
          .words = *exhibit_.session().words(),
          .requests = requests,
          .memory = memory_,
          .stage = ui_.canvas().to_units(layout.pixels),
          .area = ui_.canvas().to_units(layout.pixels.moved({std::round(wander.x), std::round(wander.y)})),
          .wide = layout.wide,
          .is_phone = layout.is_phone,
          .density = window_.density * enlargement,
          .between = between};
}

// Gives back the key that no widget took.
std::optional<base::Key> Presenter::declare_widgets(const Page& page) {
  const Audience audience = exhibit_.navigator.audience();
  const ScreenLook& look = look_of(exhibit_.navigator.screen());
  sign_above(page);
  look.controls(page);
  if (audience == Audience::newcomer || audience == Audience::visitor) sheets(page, look.has_trays && !page.is_phone);
  if (audience != Audience::onlooker) notice(page);
  progress(page);
  still_there(page);
  return ui_.end_pass();
}

void Presenter::place(const exhibit::ScreenBehavior& screen, Requests& requests) {
  Page page = page_for(screen.screen, requests, 1);
  for (const bool earlier : {false, true}) {
    page.earlier = earlier;
    if (!earlier || screen.inner_fade(exhibit_)) screen.place(exhibit_, look_of(screen.screen).place(page));
  }
}

// The screens read the exhibit and ask for changes. Each change may bring other widgets, which may ask for more.
void Presenter::update() {
  constexpr int most_passes = 4;
  exhibit_.window = window_;
  for (int pass = 0; pass < most_passes; ++pass) {
    Requests requests;
    exhibit_.keeper.watch();
    begin_pass();
    if (exhibit_.navigator.audience() == Audience::passer_by) memory_ = {};
    for (const exhibit::ScreenBehavior* screen : exhibit_.navigator.showing()) place(*screen, requests);
    const std::optional<base::Key> key = declare_widgets(page_for(exhibit_.navigator.screen(), requests, 1));
    greetings_ = std::move(requests.greetings);
    exhibit_.lab().tracker.place_labels(requests.labels);
    for (const exhibit::Command& asked : requests.commands) perform(asked, exhibit_);
    if (key) press_key(key->chord, exhibit_);
    if (requests.commands.empty() && !key) break;
  }
  exhibit_.keeper.watch();
  if (exhibit_.session().files.take_screenshot_wish()) exhibit_.session().files.save_screenshot(screenshot());
}

void Presenter::collect() {
  exhibit_.collect(base::WaitPolicy::endless);
  update();
}

void Presenter::request(const exhibit::Command& command) {
  perform(command, exhibit_);
  update();
}

void Presenter::begin_with(const exhibit::Command& command) {
  perform(command, exhibit_);
  exhibit_.collect(base::WaitPolicy::endless);
  exhibit_.lab().changes.history.forget();
  exhibit_.navigator.cut_to(exhibit_.navigator.screen());
  update();
}

std::optional<base::AutosaveFailed> Presenter::keep(base::WaitPolicy policy) {
  const auto failure = exhibit_.keeper.write(policy);
  return failure ? std::optional(base::AutosaveFailed{*failure}) : std::nullopt;
}

void Presenter::finish() {
  end_visit(exhibit_);
  exhibit_.play().let_go();
  exhibit_.keeper.watch();
  keep(base::WaitPolicy::endless);
}

void Presenter::deliver(const base::Input& input) {
  std::visit(
      base::Overloaded{[this](const base::Resize& resize) { window_ = resize; },
                       [this](const base::Text& typed) {
                         perform(command::type_text(typed.text), exhibit_);
                         // Typing takes Enter back from whichever control had the focus.
                         if (exhibit_.is_typing()) ui_.drop_focus();
                       },
                       [this](const base::Paste& paste) { perform(command::paste_text(paste.text), exhibit_); },
                       [this](const base::Drop& drop) { perform(command::open_file(drop.path), exhibit_); },
                       [this](const base::Clock& clock) { perform(command::set_clock(clock), exhibit_); },
                       [this](const base::Composing& made) { perform(command::compose_text(made.text), exhibit_); },
                       [this](const base::AutosaveFailed& failed) {
                         perform(command::tell(exhibit::notice::not_autosaved, failed.cause), exhibit_);
                       },
                       [this](const base::Reload&) { perform(command::reload(), exhibit_); },
                       [this](const auto& for_widgets) { ui_.send(for_widgets); }},
      input);
  update();
  update();  // a widget that has just come under the mouse is hovered
}

const Requests::Greeting* Presenter::greeting_at(Point pixel) const {
  const auto found =
      std::ranges::find_if(greetings_, [&](const auto& greeting) { return greeting.pixels.contains(pixel); });
  return found == greetings_.end() ? nullptr : &*found;
}

// A language is chosen without leaving it.
bool Presenter::stays_on_tour(const base::Input& input) const {
  const auto* key = std::get_if<base::Key>(&input);
  if (key != nullptr && (key->chord == "tab" || key->chord == "shift+tab")) return true;
  if (key != nullptr) return key->chord == "return" && ui_.focus().starts_with(info(Control::language).id);
  const auto* pointer = std::get_if<base::Pointer>(&input);
  return pointer != nullptr && exhibit_.after_tour() != exhibit::Screen::lab && greeting_at(pointer->at) != nullptr;
}

void Presenter::wake_with(const base::Pointer& pointer) {
  if (const Requests::Greeting* greeting = greeting_at(pointer.at)) perform(greeting->command, exhibit_);
  const std::string_view widget = look_of(exhibit_.navigator.screen()).takes_waking_press;
  if (!widget.empty() && pointer.phase == base::Phase::down) ui_.send_to(widget, pointer);
}

void Presenter::handle(const base::Input& input) {
  using Outcome = exhibit::InputGate::Outcome;
  const auto* pointer = std::get_if<base::Pointer>(&input);
  if (pointer != nullptr) {
    if (const auto release = ui_.lost_release(*pointer)) deliver(*release);
  }
  const bool was_asking = time_left(exhibit_).has_value();
  const Outcome outcome = admit(exhibit_, input, ui_.canvas().scale(), stays_on_tour(input));
  if (outcome == Outcome::passes) {
    deliver(input);
    return;
  }
  if (pointer != nullptr && (outcome == Outcome::wakes || outcome == Outcome::joins_waking)) wake_with(*pointer);
  const Requests::Greeting* answer = was_asking && pointer != nullptr ? greeting_at(pointer->at) : nullptr;
  if (answer != nullptr && !time_left(exhibit_) && pointer->phase == base::Phase::down)
    perform(answer->command, exhibit_);
  // A press that began among the controls must end there, whatever has come between.
  if (pointer != nullptr && pointer->phase == base::Phase::up) ui_.cancel(*pointer);
  update();
}

exhibit::Lag Presenter::tick(base::WaitPolicy policy) {
  const bool was_at_rest = at_rest();
  const exhibit::Lag lag = exhibit_.tick(policy);
  ui_.tick();
  for (const base::Pointer& stuck : exhibit_.stuck_contacts) {
    ui_.cancel(stuck);
    update();
  }
  if (!was_at_rest || !at_rest()) update();
  return lag;
}

base::ScreenImage Presenter::inert_image(exhibit::Screen screen, const Page& page) {
  const auto inert = ui_.inert();
  look_of(screen).controls(page);
  base::ScreenImage image = look_of(screen).scenery(page);
  image.layers = ui_.canvas().take_layers();
  return image;
}

// A sheet that is still fading out is left out.
base::Frame Presenter::screenshot() {
  if (exhibit_.session().dialogs.sheet() != exhibit::Sheet::none) return frame();
  Requests unheeded;
  begin_pass();
  const exhibit::Screen screen = exhibit_.navigator.screen();
  base::Frame picture{window_.size, inert_image(screen, page_for(screen, unheeded, 1)), {}};
  begin_pass();
  declare_widgets(page_for(screen, unheeded, 1));
  return picture;
}

base::Frame Presenter::frame(float between) {
  const exhibit::Navigator& navigator = exhibit_.navigator;
  const ScreenLook& look = look_of(navigator.screen());
  Requests unheeded;
  begin_pass();
  Page page = page_for(navigator.screen(), unheeded, between);
  declare_widgets(page);
  base::Frame picture{window_.size, look.scenery(page), {}};
  picture.scene.layers = ui_.canvas().take_layers();
  if (const auto leaving = navigator.leaving()) {
    const float scale = ui_.canvas().scale();
    picture.leaving = inert_image(*leaving, page_for(*leaving, unheeded, between));
    ui_.canvas().set_scale(scale);
    picture.leaving_opacity = 1 - base::smooth(page.time_since(navigator.age()) / exhibit::Navigator::cross_fade);
    if (navigator.just_woke() && !look.takes_waking_press.empty()) picture.leaving_opacity *= 0.45F;
  } else if (const auto age = navigator.behavior().inner_fade(exhibit_)) {
    page.earlier = true;
    picture.leaving = inert_image(navigator.screen(), page);
    picture.leaving_opacity = 1 - base::smooth(page.time_since(*age) / exhibit::Autoplay::cross_fade);
  }
  return picture;
}

Outline Presenter::outline(base::WaitPolicy policy) {
  const ScreenLook& look = look_of(exhibit_.navigator.screen());
  Requests unheeded;
  begin_pass();
  const Page page = page_for(exhibit_.navigator.screen(), unheeded, 1);
  Outline outline{.transcript = ui_.transcribe([&] { declare_widgets(page); }), .focus = ui_.focus()};
  if (!look.title.empty()) outline.title = page.words[look.title];
  if (!look.summary.empty()) outline.summary = page.words[look.summary];
  for (ui::Transcript::Entry& entry : outline.transcript.entries) {
    if (entry.role != ui::Role::canvas || !entry.id.ends_with("board")) continue;
    const exhibit::Simulation& cells = exhibit_.cells_on_screen();
    if (const auto& survey = surveyor_.look(cells.board(), cells.running(), exhibit_.motion.uptime(), policy))
      entry.details = board_in_words(page.words, *survey);
  }
  return outline;
}

void Presenter::focus(std::string_view id) {
  ui_.set_focus(id);
  update();
}

void Presenter::activate(std::string_view id) {
  const ui::Widget* widget = ui_.find(id);
  if (widget == nullptr || !widget->enabled) return;
  const auto* greeting = time_left(exhibit_) ? greeting_at(widget->visible.center()) : nullptr;
  const std::optional<exhibit::Command> answer = greeting != nullptr ? std::optional(greeting->command) : std::nullopt;
  focus(id);
  handle(base::Key{"return"});
  if (answer) request(*answer);
}

std::optional<Point> Presenter::reach(std::string_view id) {
  ui_.reveal(id);
  update();
  const ui::Widget* widget = ui_.find(id);
  if (widget == nullptr || widget->visible.empty()) return std::nullopt;
  return widget->visible.center();
}

}  // namespace vivarium::screens
