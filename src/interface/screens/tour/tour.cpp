// A scene of the tour: its words in one corner, a prompt in the other, and the action clear of both.
#include "interface/screens/scenery.h"
#include "interface/screens/screens.h"
#include "interface/screens/tour/tour_parts.h"

namespace vivarium::screens {
namespace {

using exhibit::ScenePlayer;

constexpr float caption_width = 830;
constexpr float prompt_height = 62;
constexpr float echo_gap = 22;

struct Caption {
  ui::Paragraph label;
  ui::Paragraph title;
  ui::Paragraph text;
  ui::Paragraph echo_title;  // these two in the second language, if there is one
  ui::Paragraph echo_text;
  Rect area;
};

const exhibit::RuleSteps* rule_steps(const ScenePlayer& player) { return player.director<exhibit::RuleSteps>(); }

// What a scene says where the settings do not.
exhibit::SceneWords own_words(const Words& words, const ScenePlayer& player) {
  if (rule_steps(player) == nullptr) return player.prepared().own_words(words);
  const auto [title, text] = rule_words(words, *rule_steps(player));
  return {words["three_rules.label"], title, text};
}

Caption caption_for(const Page& page, const ScenePlayer& player, Rect room) {
  const exhibit::PreparedScene& prepared = player.prepared();
  const Words& words = page.words;
  const bool changes = rule_steps(player) != nullptr;
  const auto [label, name, sentence] = own_words(words, player);
  const float width = std::min(caption_width, page.wide ? room.w * (page.is_phone ? 0.62F : 0.52F) : room.w);
  const float size = std::sqrt(width / caption_width);
  const float title_size = page.is_phone ? 34 : theme::scene_title.size * size;
  const ui::TextStyle label_style =
      theme::eyebrow.sized(page.is_phone ? 13 : theme::for_visitors.size).in(page.canvas.palette().newborn);
  Caption caption{
      page.canvas.wrap(words.say(prepared.scene.label, words.uppercase(label)), label_style, width,
                       page.is_phone ? 3 : 1, 0.6F),
      page.canvas.wrap(words.say(prepared.scene.title, name), theme::scene_title.sized(title_size), width, 1, 0.5F),
      page.canvas.wrap(words.say(prepared.scene.caption, sentence),
                       theme::hero_subtitle.sized(theme::hero_subtitle.size * size), width, page.is_phone ? 6 : 4,
                       0.7F)};
  // Words that change within a scene must not move its cells.
  const float text_height = changes ? 3 * theme::hero_subtitle.size * theme::hero_subtitle.leading * size : 0;
  const float title_height = changes ? title_size * theme::scene_title.leading : caption.title.height();
  float height = std::max(caption.label.height(), 24.F) + 10 + title_height + 12 +
                 std::max(caption.text.height(), text_height) + 58;
  if (const Words* second = second_words(page)) {
    const auto [its_label, its_name, its_sentence] = own_words(*second, player);
    const ui::TextStyle title_style = theme::heading.sized(34 * size).in(page.canvas.palette().live);
    const ui::TextStyle text_style = theme::hero_subtitle.sized(24 * size);
    caption.echo_title = page.canvas.wrap(second->say(prepared.scene.title, its_name), title_style, width, 1, 0.5F);
    caption.echo_text =
        page.canvas.wrap(second->say(prepared.scene.caption, its_sentence), text_style, width, changes ? 2 : 4, 0.7F);
    height += echo_gap + (changes ? title_style.size * title_style.leading + 2 * text_style.size * text_style.leading
                                  : caption.echo_title.height() + caption.echo_text.height());
  }
  caption.area = {room.x, room.bottom() - height, width, height};
  return caption;
}

// A dash for each scene, and a longer one that fills for this scene.
void progress_marks(const Page& page, Rect row, const ScenePlayer& player) {
  constexpr float present_share = 3.5F;
  const std::size_t count = std::max(page.exhibit.tour.scene_count(), player.prepared().index + 1);
  const float unit = std::min(32.F, row.w / (static_cast<float>(count) + present_share));
  for (std::size_t index = 0; index < count; ++index) {
    const bool is_present = index == player.prepared().index;
    Rect dash = ui::cut_left(row, is_present ? std::max(unit * (present_share - 0.75F), 12.F) : unit * 0.75F, unit / 4);
    page.canvas.box(dash, {theme::mist.faded(0.24F), {}, dash.h});
    dash.w *= player.progress();
    if (is_present) page.canvas.box(dash, {page.canvas.palette().live, {}, dash.h});
  }
}

void draw_caption(const Page& page, const Caption& caption, const ScenePlayer& player) {
  ui::Canvas& canvas = page.canvas;
  Rect rest = caption.area;
  // Whatever strays behind the words is dimmed.
  const float softness = page.wide ? 260 : 150;
  const Rect window = canvas.window();
  const Rect shade{-softness, rest.y, (page.wide ? rest.right() : window.w + softness) + softness, window.h + softness};
  canvas.glow(shade.inset(-0.2F * softness), softness / 2, canvas.palette().top.faded(0.96F), softness * 0.6F);
  canvas.glow(shade, softness / 3, canvas.palette().top.faded(0.7F), softness / 3);

  const auto* steps = rule_steps(player);
  const base::Ticks shown_for =
      steps != nullptr ? steps->age_of_words(player.age()) : player.age() - exhibit::Autoplay::cross_fade / 3;
  Reveal reveal(page, page.time_since(shown_for));
  reveal.next([&] { canvas.paragraph(ui::cut_top(rest, std::max(caption.label.height(), 24.F), 10), caption.label); });
  reveal.next([&] { canvas.paragraph(ui::cut_top(rest, caption.title.height(), 12), caption.title); });
  reveal.next([&] { canvas.paragraph(ui::cut_top(rest, caption.text.height()), caption.text); });
  reveal.next([&] {
    Rect echo = rest;
    ui::cut_top(echo, echo_gap);
    canvas.paragraph(ui::cut_top(echo, caption.echo_title.height()), caption.echo_title);
    canvas.paragraph(echo, caption.echo_text);
  });
  Rect footer = ui::cut_bottom(rest, 5);
  language_pills(page, footer, footer.w / 4);
  progress_marks(page, footer, player);
}

Point tour_margin(const Page& page) {
  if (page.is_phone) return {18, 34};
  return {std::min(110.F, page.canvas.window().w * 0.065F), std::min(92.F, page.canvas.window().h * 0.07F)};
}

// To two futures. Gives its height.
float draw_key(const Page& page, Rect room, const exhibit::Board& board) {
  const float prompt_width = second_words(page) == nullptr ? 280 : 500;
  const Rect row{room.x, room.y + (page.wide ? 11 : prompt_height + 16), page.wide ? room.w - prompt_width : room.w, 0};
  if (board.twin() == nullptr) return 0;
  if (page.is_phone)
    return legend(page, {room.right() - 0.36F * room.w, prompt_height + 16, 0.36F * room.w, 0}, board, Align::right).h;
  return legend(page, row, board, Align::left).h;
}

void draw_prompt(const Page& page, Rect room) {
  ui::Canvas& canvas = page.canvas;
  const ui::TextStyle style = theme::strong.sized(page.is_phone ? 18 : 24).in(canvas.palette().live);
  const std::string words = prompt_words(page);
  room = {room.x, page.is_phone ? theme::phone_margin : room.y, room.w, prompt_height};
  const Rect pill = ui::cut_right(room, std::min(canvas.width(words, style) + 78, room.w));
  page.ui.interact("play", pill, {words});
  canvas.box(pill, {theme::toolbar.fill, theme::mist.faded(0.2F), pill.h});

  constexpr base::Ticks breath = std::chrono::seconds(3);
  const float phase = base::Seconds(page.exhibit.motion.uptime() % breath) / breath;
  const float lit = page.exhibit.accessibility().reduced_motion ? 1 : base::smooth(std::abs(2 * phase - 1));
  Rect rest = pill;
  const Rect dot = Rect::around(ui::cut_left(rest, 48).center() + Point{10, 0}, 9, 9);
  canvas.glow(dot, dot.h, style.color.faded(0.7F * lit), 12);
  canvas.box(dot, {style.color.faded(0.55F + 0.45F * lit), {}, dot.h});
  canvas.text(rest, words, style);
}

void tour_screen(const Page& page) {
  const ScenePlayer& player = page.item_of(page.exhibit.tour.playing());
  const Rect room = page.area.inset(tour_margin(page).x, tour_margin(page).y);
  if (player.prepared().scene.is<exhibit::show::Invitation>()) {
    invitation(page, player);
    return;
  }
  if (const auto* demo = player.director<exhibit::MachineDemo>())
    machine_labels(page, demo->machine(), player.simulation, {{}, demo->machine().solution.piece, demo->inputs()},
                   demo->is_settled(player.simulation));
  draw_caption(page, caption_for(page, player, room), player);
  if (rule_steps(player) != nullptr) rule_example(page, player);
  draw_prompt(page, room);
  draw_key(page, room, player.simulation.board());
}

exhibit::Placement tour_place(const Page& page) {
  const ScenePlayer& player = page.item_of(page.exhibit.tour.playing());
  if (!player.prepared().camera) return {{page.pixels(), page.pixels(), page.canvas.scale()}, {}, page.earlier};
  const Rect window = page.canvas.window();
  const Point margin = tour_margin(page);
  const Rect room = page.area.inset(margin.x, margin.y);
  const auto unseen = page.canvas.fade(0);
  const float key_height = draw_key(page, room, player.simulation.board());

  // Measured from the window, so that the camera takes no part in the wandering.
  const Rect stage = window.inset(margin.x / 2, margin.y / 2);
  const Rect words = caption_for(page, player, room).area.moved(window.corner() - page.area.corner()).inset(-36);
  const float below_prompt = margin.y + prompt_height + 16 + (page.wide ? 0 : key_height);
  const float top = page.wide && key_height == 0 ? stage.y : below_prompt;
  const Rect above{stage.x, top, stage.w, words.y - top};
  const Rect beside{words.right(), below_prompt, stage.right() - words.right(), stage.bottom() - below_prompt};
  return {{page.pixels(), page.canvas.to_pixels(above), page.canvas.scale()},
          page.canvas.to_pixels(page.wide ? beside : above),
          page.earlier};
}

base::ScreenImage tour_scenery(const Page& page) {
  const ScenePlayer& player = page.item_of(page.exhibit.tour.playing());
  base::ScreenImage scene{backdrop(page), cell_field(page, player.simulation), {}};
  if (const auto* gliders = player.director<exhibit::GlidersAtWork>())
    color_by_letter(scene.field, *gliders->construction, player.simulation);
  scale_lines(page, scene.field, 0.8F);
  return scene;
}

}  // namespace

constexpr ScreenLook tour_look{.place = tour_place,
                               .controls = tour_screen,
                               .scenery = tour_scenery,
                               .title = "summary.tour_title",
                               .summary = "summary.tour"};

}  // namespace vivarium::screens
