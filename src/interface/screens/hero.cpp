// The first screen: a title over a live soup.
#include "interface/screens/key_bar.h"
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"
#include "interface/screens/shared_parts.h"

namespace vivarium::screens {
namespace {

constexpr float column_width = 630;
constexpr float spacing_and_buttons = 264;

struct HeroText {
  ui::Paragraph title;
  ui::Paragraph subtitle;
  Rect column;
  float logo = 0;  // its height
};

HeroText hero_text(const Page& page) {
  const Rect window = page.canvas.window();
  const exhibit::Settings& settings = page.exhibit.settings();
  const float width = std::min(column_width, window.w - 88);
  HeroText text{
      page.canvas.wrap(page.words.say(settings.title, page.words["hero.title"]), theme::hero_title, width, 2, 0.35F),
      page.canvas.wrap(page.words.say(settings.subtitle, page.words["hero.subtitle"]),
                       theme::hero_subtitle.sized(theme::hero_subtitle.size * width / column_width), width, 4, 0.7F)};
  text.logo = logo_height(page, 0.8F * width, std::min(120.F, window.h / 10));
  const float height = 1.3F * text.logo + text.title.height() + text.subtitle.height() + spacing_and_buttons;
  text.column = page.wide ? Rect{std::min(140.F, window.w * 0.075F), (window.h - height) / 2 + 12, width, height}
                          : Rect{std::min(72.F, (window.w - width) / 2), window.h * 0.93F - height, width, height};
  return text;
}

void stir(const Page& page) {
  const auto gesture = page.ui.backdrop("soup", page.canvas.window()).gesture;
  if (gesture) page.request(command::stir_soup(gesture->move()));
}

void hero_words(const Page& page, Rect& rest) {
  const ui::Canvas& canvas = page.canvas;
  const exhibit::Settings& settings = page.exhibit.settings();
  const float sign = logo_height(page, 0.6F * rest.w, 56);
  logo(page, ui::cut_top(rest, sign, 0.3F * sign), Align::left);
  prose(page, rest, page.words["hero.eyebrow"], theme::label.in(canvas.palette().live), 6);
  Reveal at_once(page, std::nullopt);
  reveal_title(page, at_once, rest,
               canvas.wrap(page.words.say(settings.title, page.words["hero.title"]), theme::hero_title.sized(58),
                           rest.w, 2, 0.35F),
               Align::left);
  ui::cut_top(rest, 10);
  prose(page, rest, page.words.say(settings.subtitle, page.words["hero.subtitle"]), theme::body.sized(19), 18);
}

void hero_buttons(const Page& page, Rect& rest) {
  const std::vector<Key> keys = offered_keys(page, {{Control::challenges},
                                                    {Control::enter},
                                                    {Control::tour},
                                                    {Control::drawings},
                                                    {Control::language},
                                                    {Control::access}});
  ui::Button play = button_for(page, Control::play, Emphasis::primary);
  play.style.size = 22;
  control_button(page, ui::cut_top(rest, 68, theme::gap), Control::play, play);
  ui::flow(rest, keys, rest.w / 2 - theme::gap, theme::button_height, [&](Rect area, const Key& key) {
    page.canvas.box(area, {theme::toolbar.fill, {}, theme::button_radius});
    control_button(page, area, key.control);
  });
}

// Side by side, or at the bottom.
void hero_on_a_phone(const Page& page) {
  const auto column = [&](std::string_view id, Rect room, const std::function<void(Rect&)>& draw) {
    constexpr float margin = 18;
    const float height = std::min(height_of(page, room.w - 2 * margin, draw) + 2 * margin, room.h);
    scrolling(page, id, page.wide ? Rect::around(room.center(), room.w, height) : ui::cut_bottom(room, height),
              {margin, margin}, draw);
  };
  Rect rest = page.area;
  if (page.wide) column("words", ui::cut_left(rest, rest.w / 2), [&](Rect& room) { hero_words(page, room); });
  column("buttons", rest, [&](Rect& room) {
    if (!page.wide) hero_words(page, room);
    hero_buttons(page, room);
  });
}

void hero_screen(const Page& page) {
  stir(page);
  if (page.is_phone) {
    hero_on_a_phone(page);
    return;
  }
  ui::Canvas& canvas = page.canvas;
  const HeroText text = hero_text(page);
  Rect column = text.column;

  const bool is_up = page.exhibit.navigator.screen() == exhibit::Screen::hero;
  Reveal reveal(page,
                is_up ? std::optional(page.time_since(page.exhibit.navigator.age() + base::Ticks(1))) : std::nullopt);
  reveal.next([&] {
    logo(page, ui::cut_top(column, text.logo, 0.3F * text.logo), Align::left);
    canvas.text(ui::cut_top(column, 20, 22), page.words["hero.eyebrow"], theme::eyebrow.in(canvas.palette().live));
  });
  reveal_title(page, reveal, column, text.title, Align::left);
  ui::cut_top(column, 28);
  reveal.next([&] { canvas.paragraph(ui::cut_top(column, text.subtitle.height(), 48), text.subtitle); });
  reveal.next([&] {
    for (const auto& [first, second] :
         {std::pair{Control::play, Control::challenges}, {Control::enter, Control::tour}}) {
      const bool is_main = first == Control::play;
      Rect row = ui::cut_top(column, is_main ? 72 : 60, 14);
      row.w = std::min(row.w, 520.F);
      const auto [left, right] = ui::columns(row, 14, 1, 1);
      for (const auto& [control, area] : {std::pair{first, left}, {second, right}}) {
        ui::Button button = button_for(page, control, control == Control::play ? Emphasis::primary : Emphasis::normal);
        button.style.size = 21;
        control_button(page, area, control, button);
      }
    }
  });
  reveal.next([&] {
    Rect corner = canvas.window().inset(24);
    corner.h = theme::button_height;
    language_button(page, corner, theme::toolbar.fill);
    if (page.wide) corner = {corner.x, canvas.window().bottom() - 24 - corner.h, canvas.window().w - 48, corner.h};
    for (const auto& [control, icon] :
         {std::pair{Control::access, &ui::icons().access}, {Control::drawings, &ui::icons().pencil}}) {
      const ui::Button button = button_for(page, control, Emphasis::normal, icon);
      const Rect place = ui::cut_right(corner, std::min(button_width(canvas, button, 16), corner.w), 6);
      canvas.box(place, {theme::toolbar.fill, {}, theme::button_radius});
      control_button(page, place, control, button);
    }
  });
}

base::ScreenImage hero_scenery(const Page& page) {
  const exhibit::Simulation& soup = page.exhibit.soup.simulation();
  base::ScreenImage scene{backdrop(page), cell_field(lighting_of(page), soup.afterglow(), soup.camera.view()), {}};
  scene.backdrop.first.color.a /= 4;
  scale_lines(page, scene.field, 1.3F);

  const Rect all = page.pixels();
  if (page.is_phone) {
    scene.field.veil =
        page.wide ? base::Veil{{all.w / 2, 0}, {all.w, 0}, 0.9F}
                  : base::Veil{{0, all.h - 560 * page.canvas.scale()}, {0, all.h - 760 * page.canvas.scale()}, 0.9F};
    return scene;
  }
  const Rect text = page.canvas.to_pixels(hero_text(page).column);
  scene.field.veil = page.wide ? base::Veil{{text.x + text.w * 0.8F, 0}, {text.x + text.w * 1.8F, 0}, 0.9F}
                               : base::Veil{{0, text.y + text.h * 0.05F}, {0, text.y - text.h * 0.45F}, 0.9F};
  return scene;
}

}  // namespace

constexpr ScreenLook hero_look{
    .place = [](const Page& page) { return exhibit::Placement{{page.pixels(), {}, page.canvas.scale()}}; },
    .controls = hero_screen,
    .scenery = hero_scenery,
    .title = "label.home",
    .summary = "summary.hero"};

}  // namespace vivarium::screens
